"""What a game is played for."""

from __future__ import annotations

from dataclasses import dataclass

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Match, MatchScoring, Rules
from fifteentwo.rules.match import GAME_POINTS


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

    def skunk_counts(self, side: int) -> bool:
        """Whether this side would gain more by a skunk than by a plain win."""
        win, skunk, _ = self.game_points
        return skunk > win and (self.needs is None or self.needs[side] > win)


PLAIN = Stakes()
