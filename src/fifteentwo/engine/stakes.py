"""What a game is played for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Match, MatchScoring, Rules
from fifteentwo.rules.match import GAME_POINTS

# Where no tables give them: the chances of the six results for the side that does not deal first.
_TYPICAL_GAME = (0.38, 0.06, 0.0, 0.47, 0.09, 0.0)
# A longer match, or one that a game can change less than this, is played for its game points.
_LONGEST_MATCH, _SETTLED = 200, 1e-9


@dataclass(frozen=True, slots=True)
class Stakes:
    """The game alone, which is the default; its game points; or a match.

    >>> Stakes("tournament").game_points
    (2, 3, 3)
    >>> Stakes.of(Match.new(Rules(), length=5))
    Stakes(scoring='skunks', needs=(5, 5))
    """

    scoring: MatchScoring = "plain"
    # In a match, by side: the game points that it still lacks.
    needs: tuple[int, ...] | None = None

    def __post_init__(self) -> None:
        Match.new(Rules(), scoring=self.scoring)
        if self.needs is not None and (len(self.needs) < 2 or min(self.needs) < 1):
            phrase = Phrase("In a match that is not over, each side lacks a point or more.")
            raise CribbageError("match-length", phrase)

    @classmethod
    def of(cls, match: Match) -> Stakes:
        """For a match's next game. A lone game is played to win, unless it is a tournament's."""
        if match.length == 1:
            return cls("tournament") if match.scoring == "tournament" else PLAIN
        if match.scoring == "plain":
            return PLAIN
        return cls(match.scoring, tuple(match.length - won for won in match.points))

    @property
    def game_points(self) -> tuple[int, int, int]:
        """For a win, a skunk and a double skunk."""
        return GAME_POINTS[self.scoring]

    def net_points(self, rules: Rules) -> tuple[int, ...]:
        """Own game points less the opponent's, for each of the six results.

        Those are a win, a skunk and a double skunk, and then the same three losses.
        """
        points = [self.game_points[min(depth, len(rules.skunk_lines))] for depth in range(3)]
        return (*points, *(-lost for lost in points))

    def match_chances(
        self, side: int, rules: Rules, opening: Sequence[float] = _TYPICAL_GAME
    ) -> tuple[float, ...] | None:
        """After each result, this side's chance of winning a match between two sides.

        `opening` is the chance of each result of a new game, for the side that does not deal.
        """
        if self.needs is None or len(self.needs) != 2 or max(self.needs) > _LONGEST_MATCH:
            return None
        own, other = self.needs[side], self.needs[1 - side]
        return _match_chances(own, other, self.net_points(rules)[:3], tuple(opening))

    def worths(
        self, side: int, rules: Rules, opening: Sequence[float] = _TYPICAL_GAME
    ) -> tuple[float, ...]:
        """What each result is worth to this side, if a plain win is 1 and a plain loss 0.

        >>> Stakes("tournament").worths(0, Rules())
        (1.0, 1.25, 1.25, 0.0, -0.25, -0.25)
        """
        values = self.match_chances(side, rules, opening)
        if values is None or values[0] - values[3] < _SETTLED:
            values = self.net_points(rules)
        return tuple((value - values[3]) / (values[0] - values[3]) for value in values)

    def skunk_counts(self, side: int) -> bool:
        """Whether this side would gain more by a skunk than by a plain win."""
        win, skunk, _ = self.game_points
        return skunk > win and (self.needs is None or self.needs[side] > win)


PLAIN = Stakes()


@lru_cache(64)
def _match_chances(
    own: int, other: int, points: tuple[int, ...], opening: tuple[float, ...]
) -> tuple[float, ...]:
    """Worked back from the end of the match. The loser of a game deals first in the next."""
    as_pone: dict[tuple[int, int], float] = {}
    as_dealer: dict[tuple[int, int], float] = {}
    for mine in range(1, own + 1):
        for theirs in range(1, other + 1):
            after = (
                *(as_pone.get((mine - won, theirs), 1.0) for won in points),
                *(as_dealer.get((mine, theirs - lost), 0.0) for lost in points),
            )
            as_pone[mine, theirs] = sum(map(mul, opening, after))
            as_dealer[mine, theirs] = sum(map(mul, opening[3:] + opening[:3], after))
    return after
