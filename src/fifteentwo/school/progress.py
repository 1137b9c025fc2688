"""A player's games added up, beside the averages of good players."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from fifteentwo.protocol.school import Mean, Totals

# Points a deal between good players: Chambers, for the American Cribbage Congress.
PUBLISHED = {
    "dealer-hand": 8.0,
    "dealer-crib": 4.7,
    "dealer-play": 3.5,
    "pone-hand": 8.1,
    "pone-play": 2.0,
}


class Mistake(NamedTuple):
    drill: str
    position: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Study:
    """One game, stored as JSON under these names. ``names`` and ``scores`` go by seat."""

    names: list[str]
    scores: list[int]
    won: bool
    # The deepest skunk given in a win, or the one suffered in a loss.
    skunk: int
    resigned: bool
    # By part of a deal, such as "dealer-hand", what it scored each time.
    parts: dict[str, list[int]]
    # What the errors of each theme cost: chances of winning or, with three or four, points.
    costs: dict[str, float]
    errors: int
    miscounts: int
    # What all the choices cost, as the review gives it. Release 1.0.0 did not store it.
    cost: float | None = None


def totals(studies: Sequence[Study]) -> Totals:
    return Totals(
        games=len(studies),
        wins=sum(study.won for study in studies),
        skunks_given=sum(study.won and study.skunk > 0 for study in studies),
        skunks_taken=sum(not study.won and study.skunk > 0 for study in studies),
        means=[_mean(part, studies) for part in PUBLISHED],
    )


def _mean(part: str, studies: Sequence[Study]) -> Mean:
    """The published figures are for two players, so only such games count."""
    points = [p for study in studies if is_for_two(study) for p in study.parts.get(part, ())]
    mean = fmean(points) if points else None
    return Mean(part=part, mean=mean, deals=len(points), published=PUBLISHED[part])


def is_for_two(study: Study) -> bool:
    return len(study.names) == 2


def game_cost(study: Study) -> float | None:
    """The chance of winning given up in a whole game for two; None for any other game."""
    return study.cost if is_for_two(study) and not study.resigned else None
