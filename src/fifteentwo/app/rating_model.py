"""OpenSkill's Bradley-Terry model, on the scale of Elo. docs/ratings.md measures its parameters."""

import math
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

START = 1500.0
# About 220 points lie between our weakest level and our strongest.
START_DEVIATION = 80.0
# The luck of one game. With this, a lead of 400 points means odds of ten to one.
LUCK = 400 / math.log(10) / math.sqrt(2)
# How far a player's strength may move between two games.
DRIFT = 1.5
# With fewer games a rating is marked as provisional, and is on no leaderboard.
PROVISIONAL_GAMES = 10


class Rating(NamedTuple):
    value: float = START
    deviation: float = START_DEVIATION
    games: int = 0

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


@cache
def our_model() -> "BradleyTerryFull":
    # Slow to import, and a game against the computer never needs it.
    from openskill.models import BradleyTerryFull

    # The default gamma shrinks the deviation more slowly than the evidence allows.
    return BradleyTerryFull(START, START_DEVIATION, LUCK, tau=DRIFT, gamma=lambda *_: 1.0)


def after_game(
    sides: Sequence[Sequence[Rating]],
    places: Sequence[int],
    model: "BradleyTerryFull | None" = None,
) -> list[list[Rating]]:
    """``places`` goes by side: the lowest is the winner's, and equal ones are shared."""
    model = model or our_model()
    teams = [[model.rating(each.value, each.deviation) for each in side] for side in sides]
    rated = model.rate(teams, ranks=[float(place) for place in places])
    return [
        [Rating(new.mu, new.sigma, old.games + 1) for old, new in zip(side, team, strict=True)]
        for side, team in zip(sides, rated, strict=True)
    ]
