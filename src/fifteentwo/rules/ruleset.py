"""The choices that make one form of cribbage differ from another."""

from dataclasses import dataclass
from typing import Literal, get_args

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase

Counting = Literal["auto", "own", "muggins"]

# The cards that a seat keeps after its throw, and the cards in a complete crib.
KEEP_SIZE = 4
CRIB_SIZE = 4
_SKUNK_LINES = {121: (91, 61), 61: (31,)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A rule set: 2 to 4 players, to 121 or 61, and who does the counting."""

    players: int = 2
    target: int = 121
    counting: Counting = "auto"

    def __post_init__(self) -> None:
        if self.players not in (2, 3, 4):
            raise CribbageError("players", Phrase("Cribbage is for two, three or four players."))
        if self.target not in _SKUNK_LINES:
            raise CribbageError("target", Phrase("A game is played to 121 or to 61."))
        if self.counting not in get_args(Counting):
            raise CribbageError("counting", Phrase("Counting is one of auto, own and muggins."))

    @property
    def sides(self) -> int:
        return 3 if self.players == 3 else 2

    @property
    def cards_dealt(self) -> int:
        return 6 if self.players == 2 else 5

    @property
    def cards_thrown(self) -> int:
        return self.cards_dealt - KEEP_SIZE

    @property
    def crib_from_deck(self) -> int:
        return CRIB_SIZE - self.players * self.cards_thrown

    @property
    def skunk_lines(self) -> tuple[int, ...]:
        """The scores that a loser must reach to escape a skunk, then a double skunk."""
        return _SKUNK_LINES[self.target]

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_after(self, seat: int) -> tuple[int, ...]:
        """Every seat, clockwise from the left of this one, which comes last."""
        return tuple((seat + step) % self.players for step in range(1, self.players + 1))
