"""The par holes and the chart of chances, both read from the engine's table for two players."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from fifteentwo.engine import Engine
from fifteentwo.rules import Rules

# Mean points between good players; `benchmarks/coach_luck.py --means` measures them.
PONE_POINTS, DEALER_POINTS, HAND_POINTS = 10, 16, 8

# Nearer the finish the steep holes are those of pegging out, and further off there are none.
_PAR_NEEDS = range(8, 71)
_SMOOTHING, _APART = 3, 7


class ParNeeds(NamedTuple):
    """How far from the finish each seat wants to start a deal, nearest first."""

    dealer: tuple[int, ...]
    pone: tuple[int, ...]


@lru_cache(maxsize=4)
def dealer_chances(engine: Engine) -> list[list[float]]:
    """Before a deal, by the holes that the dealer needs and then the pone."""
    target = Rules().target
    scores = range(target, -1, -1)
    return [[engine.chance_before_deal((own, other), True) for other in scores] for own in scores]


@lru_cache(maxsize=4)
def par_needs(engine: Engine) -> ParNeeds:
    """A par hole is one where the chance of winning climbs fastest, over all the other's scores."""
    table = [row[1:] for row in dealer_chances(engine)[1:]]
    dealer = [0.0, *map(sum, table)]
    pone = [0.0, *(len(column) - sum(column) for column in zip(*table, strict=True))]
    return ParNeeds(_steepest(dealer), _steepest(pone))


def _steepest(by_need: list[float]) -> tuple[int, ...]:
    def slope(need: int) -> float:
        steps = range(1, _SMOOTHING + 1)
        return sum(by_need[max(need - step, 1)] - by_need[need + step] for step in steps)

    return tuple(
        need
        for need in _PAR_NEEDS
        if need == max(range(need - _APART, need + _APART + 1), key=slope)
    )


def par_holes(engine: Engine, target: int, dealer: bool) -> list[int]:
    needs = par_needs(engine)
    return sorted(target - n for n in (needs.dealer if dealer else needs.pone) if n < target)


def contour(engine: Engine, target: int, dealer: bool, level: float) -> list[float]:
    """For each own score, the other's score at which the own chance falls to this level."""
    table = dealer_chances(engine)

    def chance_at(own: int) -> Callable[[int], float]:
        need = target - own
        if dealer:
            return lambda other: table[need][target - other]
        return lambda other: 1 - table[target - other][need]

    return [_crossing(chance_at(own), target, level) for own in range(target)]


def _crossing(chance: Callable[[int], float], target: int, level: float) -> float:
    below = next((score for score in range(target) if chance(score) < level), target)
    if below in (0, target):
        return below
    high, low = chance(below - 1), chance(below)
    return round(below - 1 + (high - level) / (high - low), 1)
