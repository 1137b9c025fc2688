"""The drills that the coach marks: the discard and the card."""

from itertools import islice
from urllib.parse import parse_qsl

from fifteentwo.cards import Cards, codes
from fifteentwo.coach import judge
from fifteentwo.coach.position_query import read_position, write_position
from fifteentwo.coach.to_json import verdict_json
from fifteentwo.coach.verdict import SOUND, grade
from fifteentwo.engine import Engine
from fifteentwo.i18n import Translator
from fifteentwo.protocol.coach import Verdict
from fifteentwo.protocol.school import ChoiceExercise, Drill
from fifteentwo.rules import Discard, Phase, Play, View
from fifteentwo.school.drills import fresh_decisions
from fifteentwo.scoring import past_the_limit

# Each candidate costs an analysis, so the search for a choice that matters has to end.
_CANDIDATES = 12


def fresh_position(engine: Engine, drill: Drill, seed: int) -> str:
    for view in islice(fresh_decisions(Phase(drill), seed), _CANDIDATES):
        position = write_position(view)
        if can_go_wrong(engine, view_at(position)):
            break
    return position


def view_at(position: str) -> View:
    return read_position(dict(parse_qsl(position)))


def can_go_wrong(engine: Engine, view: View) -> bool:
    analysis = engine.analyse(view)
    return any(grade(analysis, option) not in SOUND for option in analysis.options)


def exercise_json(position: str, t: Translator) -> ChoiceExercise:
    """The question alone: nothing in it gives the answer away."""
    view = view_at(position)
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
        "own_crib": view.dealer == view.seat,
        "scores": list(view.scores),
        "target": view.rules.target,
        "starter": str(view.starter) if view.starter else None,
        "discards": codes(view.discards),
        "plays": [{"own": seat == view.seat, "card": str(card)} for seat, card in view.plays],
        "pile": codes(view.pile),
        "count": view.count,
        "opponent_holds": view.held[1],
        "opponent_gone": bool(view.gone),
    }


def judge_answer(
    engine: Engine, position: str, cards: Cards, t: Translator
) -> tuple[Verdict, bool]:
    """The coach's verdict, and whether the answer counts as right."""
    move = Play(0, cards[0]) if len(cards) == 1 else Discard(0, cards)
    verdict = judge(engine, view_at(position), move)
    return verdict_json(verdict, t), verdict.grade in SOUND
