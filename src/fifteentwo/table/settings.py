"""What a table is opened with, and who sits at it."""

from dataclasses import dataclass

from fifteentwo.engine.levels import check_level
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Counting, Match, MatchScoring, Rules

HUMAN = "human"
STAND_IN_LEVEL = "club"


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """``seats`` holds "human" or a level for each seat; ``language`` is that of the records."""

    seats: tuple[str, ...]
    target: int = 121
    counting: Counting = "auto"
    match_to: int = 1
    match_scoring: MatchScoring = "skunks"
    teach: bool = False
    language: str = "en"
    # Makes the cards repeatable, and therefore every game practice.
    seed: int | None = None
    # By side, where each game starts. That too makes it practice.
    scores: tuple[int, ...] | None = None

    def __post_init__(self) -> None:
        Match.new(self.rules, self.match_to, self.match_scoring)
        for seat in self.seats:
            if seat != HUMAN:
                check_level(seat)
        if HUMAN not in self.seats:
            raise CribbageError("no-human", Phrase("At least one seat must be for a person."))

    @property
    def rules(self) -> Rules:
        return Rules(players=len(self.seats), target=self.target, counting=self.counting)


@dataclass(frozen=True, slots=True, kw_only=True)
class Player:
    """A computer has a level, and a person a name, perhaps empty. A free seat has neither."""

    name: str | None = None
    level: str | None = None
    # The hash of the seat's token; None once the person has left for good.
    key: str | None = None
    stood_in: bool = False

    @property
    def free(self) -> bool:
        return self.name is None and self.level is None

    @property
    def playing(self) -> bool:
        """A person who is making their own moves."""
        return self.name is not None and not self.stood_in

    @property
    def computer(self) -> str | None:
        """The level that moves for this seat, if a computer does."""
        return STAND_IN_LEVEL if self.stood_in else self.level


@dataclass(frozen=True, slots=True)
class SeatKey:
    """A seat, with the hash of its token. It stops working when the person leaves."""

    table: str
    seat: int
    key: str | None
