"""The drills that the coach marks: the discard and the card."""

from collections.abc import Iterator
from itertools import islice
from urllib.parse import parse_qsl

from fifteentwo.cards import Cards, codes
from fifteentwo.coach import judge
from fifteentwo.coach.position_query import TypedPosition, read_typed_position, write_position
from fifteentwo.coach.to_json import verdict_json
from fifteentwo.coach.verdict import SOUND, grade
from fifteentwo.engine import Engine, Stakes
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.protocol.coach import Verdict
from fifteentwo.protocol.school import ChoiceExercise, Drill
from fifteentwo.rules import Discard, Phase, Play, Rules, View
from fifteentwo.school.drills import fresh_decisions
from fifteentwo.scoring import past_the_limit

# Each candidate costs an analysis, so the search for a choice that matters has to end.
_CANDIDATES = 12


def fresh_position(engine: Engine, rules: Rules, drill: Drill, seed: int) -> str:
    for view in islice(fresh_decisions(rules, Phase(drill), seed), _CANDIDATES):
        position = write_position(view)
        if can_go_wrong(engine, view_at(position)):
            break
    return position


def view_at(position: str) -> View:
    return _read(position).view


def as_stored(position: str) -> str:
    view, _, _, stakes = _read(position)
    return write_position(view, stakes)


def _read(position: str) -> TypedPosition:
    asked = read_typed_position(dict(parse_qsl(position)), "en")
    if asked.view.rules.players != 2:
        raise CribbageError("players", Phrase("This drill is for games of two players."))
    return asked


def can_go_wrong(engine: Engine, view: View) -> bool:
    analysis = engine.analyse(view)
    return any(grade(analysis, option) not in SOUND for option in analysis.options)


def exercise_json(position: str, t: Translator) -> ChoiceExercise:
    """The question alone: nothing in it gives the answer away."""
    view, _, _, stakes = _read(position)
    laying = view.phase is Phase.PLAY
    blocked = [card for card in view.hand if laying and Play(0, card) not in view.actions]
    return {
        "drill": "play" if laying else "discard",
        "position": position,
        "hand": codes(view.hand),
        "pick": 1 if laying else view.rules.cards_thrown,
        "unplayable": {
            str(card): t(past_the_limit(card, view.count + card.value).phrase) for card in blocked
        },
        "own_crib": view.own_crib,
        "scores": list(view.scores),
        "target": view.rules.target,
        "starter": str(view.starter) if view.starter is not None else None,
        "discards": codes(view.discards),
        "plays": [{"own": seat == view.seat, "card": str(card)} for seat, card in view.plays],
        "pile": codes(view.pile),
        "count": view.count,
        "opponent_holds": view.held[1],
        "opponent_gone": bool(view.gone),
        "notes": [t(note) for note in _conditions(view.rules, stakes)],
    }


def _conditions(rules: Rules, stakes: Stakes) -> Iterator[Phrase]:
    """Whatever makes this other than the standard game, played only to win."""
    if not rules.is_standard:
        yield rules.summary
    if stakes.needs:
        own, other = stakes.needs
        yield Phrase(
            "Skunks count. Game points to win the match: you {own}, they {other}.",
            own=own,
            other=other,
        )
    elif stakes.skunk_counts(0):
        yield Phrase("Skunks count.")


def move_of(cards: Cards) -> Discard | Play:
    return Play(0, cards[0]) if len(cards) == 1 else Discard(0, cards)


def judge_answer(
    engine: Engine, position: str, cards: Cards, t: Translator
) -> tuple[Verdict, bool]:
    """The coach's verdict, and whether the answer counts as right."""
    view, _, _, stakes = _read(position)
    verdict = judge(engine, view, move_of(cards), stakes)
    return verdict_json(verdict, t), verdict.grade in SOUND
