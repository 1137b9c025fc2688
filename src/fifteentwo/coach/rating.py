"""A player's level, from what their errors cost, on the ladder of the computer's levels.

The cost of an error is always ``Verdict.loss``, and the error rate is its mean. Luck still has a
say in that mean: the same slip costs nothing in a decided game, and half a win in a close finish.
So the level counts each decision by how open the game was, and no error as more than a blunder.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import sqrt
from typing import Any, Literal, NamedTuple

from fifteentwo.coach.verdict import Verdict
from fifteentwo.engine.levels import LEVELS, Level
from fifteentwo.rules import Phase, Rules

Part = Literal["discard", "play"]
PARTS: tuple[Part, ...] = ("discard", "play")

# The ladders were measured with these limits, in the chance of winning and in points.
_MOST_CHANCE, _MOST_POINTS = 0.05, 2.5
# Standard errors to each end of a 90% interval.
_Z = 1.645
_TOP = len(LEVELS) - 1
_STEPS_A_LEVEL = 20


class Tally(NamedTuple):
    """Decisions added up. ``capped`` and ``weight`` are their cost and number for the level."""

    decisions: int = 0
    cost: float = 0.0
    capped: float = 0.0
    weight: float = 0.0


class Ladder(NamedTuple):
    """By level, weakest first: the capped cost for a unit of weight, and its variance."""

    rates: tuple[float, ...]
    variances: tuple[float, ...]
    # Of the decisions from which each level was measured.
    weight: float


@dataclass(frozen=True, slots=True)
class Rating:
    """Places run from 0, the weakest level, to 4. The true one is in the interval 9 times in 10."""

    decisions: int
    error_rate: float
    place: float
    lowest: float
    highest: float

    @property
    def level(self) -> Level:
        return LEVELS[round(self.place)]

    @property
    def low(self) -> Level:
        return LEVELS[round(self.lowest)]

    @property
    def high(self) -> Level:
        return LEVELS[round(self.highest)]


@dataclass(frozen=True, slots=True)
class Performance(Rating):
    """The rating of all decisions, and of each kind where there was one."""

    discard: Rating | None
    play: Rating | None


def performance(judged: Iterable[Verdict]) -> Performance | None:
    """Of one seat's verdicts in one game. None if it had no decision."""
    judged = list(judged)
    if not judged:
        return None
    first = judged[0]
    return rate(tallies(judged), ladders_for(game_key(first.view.rules), first.best.win is None))


def tallies(judged: Iterable[Verdict]) -> dict[Part, Tally]:
    real = [verdict for verdict in judged if verdict.is_real]
    return {
        part: add(_tally(verdict) for verdict in real if verdict.view.phase is Phase(part))
        for part in PARTS
    }


def _tally(verdict: Verdict) -> Tally:
    chance, cost = verdict.best.win, verdict.loss
    if chance is None:
        return Tally(1, cost, min(cost, _MOST_POINTS), 1.0)
    capped = min(cost, _MOST_CHANCE)
    # With skunks at stake a decided game can still be misplayed, so an error has some weight.
    return Tally(1, cost, capped, max(4 * chance * (1 - chance), capped / _MOST_CHANCE))


def add(many: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*many, strict=True)))


def rate(by_part: Mapping[Part, Tally], ladders: Mapping[str, Ladder]) -> Performance | None:
    """Of any number of games that share these ladders."""
    whole = _rating(add(by_part.values()), ladders["all"])
    if whole is None:
        return None
    discard, play = (_rating(by_part[part], ladders[part]) for part in PARTS)
    return Performance(
        whole.decisions, whole.error_rate, whole.place, whole.lowest, whole.highest, discard, play
    )


def _rating(tally: Tally, ladder: Ladder) -> Rating | None:
    """The interval holds each place from which a player might well have given these figures."""
    if not tally.decisions:
        return None
    weight = max(tally.weight, 1e-9)
    seen = min(tally.capped / weight, ladder.rates[0])
    steps = _steps(ladder)
    _, nearest = min((abs(rate - seen), place) for place, rate, _ in steps)
    # The ladder's own figures are uncertain too.
    doubt = _Z**2 * (1 / weight + 1 / ladder.weight)
    likely = [place for place, rate, variance in steps if (rate - seen) ** 2 <= doubt * variance]
    likely.append(nearest)
    return Rating(tally.decisions, tally.cost / tally.decisions, nearest, min(likely), max(likely))


@cache
def _steps(ladder: Ladder) -> list[tuple[float, float, float]]:
    """Each place, with its rate and variance."""
    places = (step / _STEPS_A_LEVEL for step in range(_TOP * _STEPS_A_LEVEL + 1))
    return [(place, _at(ladder.rates, place), _at(ladder.variances, place)) for place in places]


def _at(by_level: Sequence[float], place: float) -> float:
    """Between two levels, on the scale of square roots, where the noise is about even."""
    below = min(int(place), _TOP - 1)
    low, high = sqrt(by_level[below]), sqrt(by_level[below + 1])
    return (low + (high - low) * (place - below)) ** 2


def rules_of(key: str) -> Rules:
    variant, players, target = key.split("/")
    return Rules(variant=variant, players=int(players), target=int(target))


def game_key(rules: Rules) -> str:
    """Games with the same key are rated together."""
    return f"{rules.variant}/{rules.players}/{rules.target}"


@cache
def ladders_for(key: str, in_points: bool) -> Mapping[str, Ladder]:
    """For "all" and each part. A game that was not measured borrows the first in its unit."""
    unit = "points" if in_points else "chance"
    measured = _measured()[unit]
    found = measured.get(key) or next(iter(measured.values()))
    return {
        part: Ladder(tuple(each["rates"]), tuple(each["variances"]), each["weight"])
        for part, each in found.items()
    }


@cache
def _measured() -> dict[str, dict[str, dict[str, dict[str, Any]]]]:
    """`benchmarks/rating.py --write` makes the file."""
    return dict(json.loads(files(__package__).joinpath("ladders.json").read_text("utf-8")))
