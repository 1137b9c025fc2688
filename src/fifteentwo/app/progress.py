"""A profile's games, studied by the coach and added up."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from fifteentwo.app.dependencies import Clock, EngineRunner
from fifteentwo.app.drills import due_mistakes, keep_mistakes
from fifteentwo.app.store import GameKey, Store, StoredMistake
from fifteentwo.engine import Engine
from fifteentwo.engine.levels import NAMES
from fifteentwo.errors import RecordError
from fifteentwo.i18n import Translator
from fifteentwo.protocol import school as protocol
from fifteentwo.rules import DEFAULT_VARIANT, VARIANTS, Rules, variant_named
from fifteentwo.school.levels import Studied, level_of, level_reports
from fifteentwo.school.next_steps import Played, Step, next_steps
from fifteentwo.school.pages import LESSONS, page
from fifteentwo.school.progress import DEFINITION, Mistake, Study, game_cost, totals
from fifteentwo.school.study import study
from fifteentwo.table import FinishedGame

GAMES_A_CALL = 4
_NO_FINDINGS = {"definition": DEFINITION}


class Progress:
    def __init__(self, store: Store, engine: EngineRunner, clock: Clock) -> None:
        self._store = store
        self._engine = engine
        self._clock = clock

    def summary(self, profile: str, t: Translator, variant: str | None = None) -> protocol.Progress:
        """Of one variant: by default, that of the last game that was studied."""
        finished = self._finished(profile)
        with self._store.learning(profile) as learning:
            findings, done = learning.studies(), learning.lessons_done()
            every = [
                (game, seat, found)
                for game, seat in finished
                if (found := Study.read(findings.get(_key(game), {})))
            ]
            played = [found.variant for *_, found in every]
            variant = variant_named(variant or (DEFAULT_VARIANT, *played)[-1]).name
            due = Counter(m.drill for m in due_mistakes(learning, self._clock(), variant))
        studied = [(game, seat, found) for game, seat, found in every if found.variant == variant]
        counted = [(game, found) for game, seat, found in studied if _counts(game, seat)]
        opposed = [Played(found, _level_against(game)) for game, found in counted]
        dated = [Studied(*_key(game), _time(game), found) for game, found in counted]
        return {
            **totals([found for _, found in counted]),
            "variant": variant,
            "variants": [
                {"name": name, "title": t(each.title)}
                for name, each in VARIANTS.items()
                if name in (DEFAULT_VARIANT, variant, *played)
            ],
            "levels": level_reports(dated, t),
            "waiting": sum(_waits(game, findings) for game, _ in finished),
            "history": [_game_json(*each, t) for each in studied],
            "next": [_step_json(step, t) for step in next_steps(opposed, done, due, variant)],
        }

    def study_more(self, profile: str, most: int = GAMES_A_CALL) -> protocol.Studied:
        """Has the coach go through a few more games, latest first, and keeps their mistakes."""
        with self._store.learning(profile) as learning:
            findings = learning.studies()
        games = reversed(self._finished(profile))
        waiting = [(game, seat) for game, seat in games if _waits(game, findings)]
        for game, seat in waiting[:most]:
            found, mistakes = self._engine.run("review", _study, game.record, seat)
            # What an earlier study found of a record that can no longer be read is kept.
            older = Study.read(findings.get(_key(game), {}))
            found = found or (asdict(older) if older else {}) | _NO_FINDINGS
            with self._store.learning(profile, write=True) as learning:
                # A game that is studied again must not bring back mistakes that are now learnt.
                if learning.put_study(_key(game), found):
                    made = (
                        StoredMistake(position, drill, 0, game.finished, *_key(game))
                        for drill, position in mistakes
                    )
                    keep_mistakes(learning, made)
        studied = min(len(waiting), most)
        return {"studied": studied, "waiting": len(waiting) - studied}

    def _finished(self, profile: str) -> list[tuple[FinishedGame, int]]:
        return [(game, game.seat_at(seat)) for game, seat in self._store.finished_games(profile)]


def _study(engine: Engine, record: str, seat: int) -> tuple[dict[str, Any], list[Mistake]]:
    """A damaged record has no findings, so that it does not hold up the other games."""
    try:
        found, mistakes = study(engine, record, seat)
    except RecordError:
        return {}, []
    return asdict(found), mistakes


def _key(game: FinishedGame) -> GameKey:
    return game.table_id, game.number


def _waits(game: FinishedGame, findings: Mapping[GameKey, dict[str, Any]]) -> bool:
    """An older study is shown until a new one replaces it."""
    found = findings.get(_key(game), {})
    is_current = found.get("definition") == DEFINITION and Study.read(found) is not None
    return not is_current and found != _NO_FINDINGS


def _time(game: FinishedGame) -> str:
    return game.time.isoformat(timespec="seconds")


def _counts(game: FinishedGame, seat: int) -> bool:
    """After a take-back, or on the same cards again, the player has seen what was to come."""
    return not (game.practice[seat] or game.same_cards)


def _level_against(game: FinishedGame) -> str | None:
    return next(filter(None, game.levels), None) if len(game.levels) == 2 else None


def _game_json(game: FinishedGame, own: int, found: Study, t: Translator) -> protocol.PastGame:
    rules = Rules(players=len(found.names), variant=found.variant)
    level = level_of([found]) if _counts(game, own) else None
    rivals = [seat for seat in rules.seats_after(own) if rules.side_of(seat) != rules.side_of(own)]
    return {
        "table": game.table_id,
        "game": game.number,
        "finished": _time(game),
        "players": rules.players,
        "against": [
            t(NAMES[rival]) if (rival := game.levels[seat]) else found.names[seat]
            for seat in rivals
        ],
        "scores": [found.scores[seat] for seat in (own, *rivals)][: rules.sides],
        "won": found.won,
        "skunk": found.skunk,
        "resigned": found.resigned,
        "timed_out": game.timed_out,
        "practice": game.practice[own],
        "same_cards": game.same_cards,
        "errors": found.errors,
        "cost": game_cost(found) if _counts(game, own) else None,
        "level": t(NAMES[level.level]) if level else None,
    }


def _step_json(step: Step, t: Translator) -> protocol.Step:
    """The page has its own names for the drills and the guided deal."""
    names: dict[tuple[str, str], str] = {("game", level): t(name) for level, name in NAMES.items()}
    names |= {("lesson", lesson): page(lesson, t.language)["title"] for lesson in LESSONS}
    name = names.get((step.kind, step.subject))
    return {"kind": step.kind, "subject": step.subject, "name": name, "why": t(step.why)}
