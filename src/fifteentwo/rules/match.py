"""A series of games, and what each win is worth."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.rules.board import Board
from fifteentwo.rules.ruleset import Rules
from fifteentwo.rules.state import State

MatchScoring = Literal["skunks", "plain", "tournament"]

# What a plain win, a skunk and a double skunk are worth.
GAME_POINTS = {"skunks": (1, 2, 3), "plain": (1, 1, 1), "tournament": (2, 3, 3)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Match:
    """The first side to ``length`` points wins. ``dealer`` deals first in the next game."""

    length: int
    scoring: MatchScoring
    points: tuple[int, ...]
    dealer: int | None = None

    @classmethod
    def new(cls, rules: Rules, length: int = 1, scoring: MatchScoring = "skunks") -> Match:
        if length < 1:
            raise CribbageError("match-length", Phrase("A match is played to 1 or more."))
        if scoring not in GAME_POINTS:
            phrase = Phrase("Match scoring is one of skunks, plain and tournament.")
            raise CribbageError("match-scoring", phrase)
        return cls(length=length, scoring=scoring, points=(0,) * rules.sides)

    @property
    def winner(self) -> int | None:
        return next((side for side, won in enumerate(self.points) if won >= self.length), None)

    def after(self, game: State) -> Match:
        """The match once this finished game is counted."""
        return self._credit(game.winner, game.board, game.dealer, game.resigned)

    def after_board(self, board: Board, last_dealer: int | None) -> Match:
        """The same for a game played with real cards, of which only the pegs are known."""
        return self._credit(board.winner, board, last_dealer, None)

    def _credit(
        self, winner: int | None, board: Board, last_dealer: int | None, resigned: int | None
    ) -> Match:
        if winner is None:
            raise CribbageError("unfinished", Phrase("The game is not over yet."))
        worth = GAME_POINTS[self.scoring][max(board.skunks)]
        points = tuple(won + worth * (side == winner) for side, won in enumerate(self.points))
        # Among several losers the lowest deals; then whoever was due to deal soonest.
        rules = board.rules
        losers = [s for s in rules.seats_after(last_dealer or 0) if rules.side_of(s) != winner]
        lowest = max(losers, key=lambda seat: board.needs[rules.side_of(seat)])
        return replace(self, points=points, dealer=lowest if resigned is None else resigned)
