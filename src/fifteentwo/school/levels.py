"""A player's level over their latest games, and how it has moved."""

from collections.abc import Sequence
from typing import NamedTuple

from fifteentwo.coach.rating import (
    PARTS,
    Performance,
    Rating,
    add,
    ladders_for,
    rate,
    rules_of,
)
from fifteentwo.engine.levels import LEVELS, NAMES
from fifteentwo.i18n import Translator
from fifteentwo.protocol import school as protocol
from fifteentwo.rules import Rules
from fifteentwo.school.progress import Study

RATED_GAMES = 20
CHARTED_GAMES = 30


class Studied(NamedTuple):
    table: str
    game: int
    finished: str
    study: Study


def level_of(studies: Sequence[Study]) -> Performance | None:
    """Over the latest of these that were played under the same rules as the last."""
    rated = [study for study in studies if study.tallies]
    if not rated:
        return None
    last = rated[-1]
    alike = [study for study in rated if study.rules == last.rules][-RATED_GAMES:]
    by_part = {part: add(study.tally(part) for study in alike) for part in PARTS}
    return rate(by_part, ladders_for(last.rules, last.in_points))


def level_reports(games: Sequence[Studied], t: Translator) -> list[protocol.LevelReport]:
    """One for each set of rules, the last played first. ``games`` is oldest first."""
    rated = [game for game in games if level_of([game.study])]
    keys = dict.fromkeys(game.study.rules for game in reversed(rated))
    return [_report([game for game in rated if game.study.rules == key], t) for key in keys]


def _report(games: Sequence[Studied], t: Translator) -> protocol.LevelReport:
    studies = [game.study for game in games]
    return {
        "title": _title(rules_of(studies[-1].rules), t),
        "unit": "points" if studies[-1].in_points else "chance",
        "counted": min(len(games), RATED_GAMES),
        "ladder": [t(NAMES[level]) for level in LEVELS],
        "games": [
            {
                "table": game.table,
                "game": game.game,
                "finished": game.finished,
                "alone": _ratings_json([game.study], t),
                "after": _ratings_json(studies[: n + 1], t),
            }
            for n, game in list(enumerate(games))[-CHARTED_GAMES:]
        ],
    }


def _title(rules: Rules, t: Translator) -> str:
    return t("{players} players, to {target}", players=rules.players, target=rules.target)


def rating_json(rating: Rating, t: Translator) -> protocol.LevelRating:
    return {
        "decisions": rating.decisions,
        "error_rate": round(rating.error_rate, 6),
        "level": t(NAMES[rating.level]),
        "low": t(NAMES[rating.low]),
        "high": t(NAMES[rating.high]),
        "place": rating.place,
        "lowest": rating.lowest,
        "highest": rating.highest,
    }


def _ratings_json(studies: Sequence[Study], t: Translator) -> protocol.LevelRatings:
    found = level_of(studies)
    assert found is not None
    return {
        "all": rating_json(found, t),
        "discard": rating_json(found.discard, t) if found.discard else None,
        "play": rating_json(found.play, t) if found.play else None,
    }
