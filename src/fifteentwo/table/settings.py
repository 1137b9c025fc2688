"""What a table is opened with, and who sits at it."""

from dataclasses import dataclass

from fifteentwo.engine.levels import check_level
from fifteentwo.errors import CribbageError
from fifteentwo.frozen import quick_init
from fifteentwo.i18n import Phrase
from fifteentwo.rules import DEFAULT_VARIANT, Counting, Game, Match, MatchScoring, Rules

HUMAN = "human"
STAND_IN_LEVEL = "club"
SHORTEST_CLOCK = 5
LONGEST_CLOCK = 7 * 86_400


def check_clock(seconds_per_move: int | None) -> None:
    if seconds_per_move is not None and not SHORTEST_CLOCK <= seconds_per_move <= LONGEST_CLOCK:
        phrase = Phrase(
            "A clock gives from {least} to {most} seconds for each move.",
            least=SHORTEST_CLOCK,
            most=LONGEST_CLOCK,
        )
        raise CribbageError("clock", phrase)


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """``seats`` holds "human" or a level for each seat; ``language`` is that of the records."""

    seats: tuple[str, ...]
    variant: str = DEFAULT_VARIANT
    # None for the variant's own.
    target: int | None = None
    counting: Counting = "auto"
    match_to: int = 1
    match_scoring: MatchScoring = "skunks"
    # The scoring was asked for, so even a single game is played for its game points.
    for_game_points: bool = False
    # In practice of one game of a match: by side, the game points that it lacked.
    match_needs: tuple[int, ...] | None = None
    teach: bool = False
    # The people sit round one device, and one key opens all their seats.
    shared: bool = False
    language: str = "en"
    # None for no clock.
    seconds_per_move: int | None = None
    # Each of the rest makes every game practice. A seed makes the cards repeatable.
    seed: int | None = None
    # By side, where each game starts.
    scores: tuple[int, ...] | None = None
    # The seat that deals first.
    dealer: int | None = None

    def __post_init__(self) -> None:
        rules = self.rules
        Match.new(rules, self.match_to, self.match_scoring)
        Game.new(rules, dealer=self.dealer, scores=self.scores)
        for seat in self.seats:
            if seat != HUMAN:
                check_level(seat)
        if HUMAN not in self.seats:
            raise CribbageError("no-human", Phrase("At least one seat must be for a person."))
        if self.shared and self.seats.count(HUMAN) < 2:
            raise CribbageError("shared", Phrase("It takes two or more people to share a device."))
        check_clock(self.seconds_per_move)
        if self.shared and self.seconds_per_move:
            phrase = Phrase("People who share a device cannot play with a clock.")
            raise CribbageError("clock", phrase)

    @property
    def rules(self) -> Rules:
        return Rules(
            variant=self.variant,
            players=len(self.seats),
            target=self.target,
            counting=self.counting,
        )

    @property
    def practice(self) -> bool:
        return (self.seed, self.scores, self.dealer) != (None, None, None)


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


@quick_init
@dataclass(frozen=True, slots=True)
class SeatKey:
    """A seat, with the hash of its token. It stops working when the person leaves.

    People move round when the captain changes. ``seat`` is where this one sat when the key was
    made, and ``first_seat`` where they sat in the first game; ``Table.seat_of`` says where now.
    """

    table: str
    seat: int
    key: str | None
    first_seat: int
    # At a shared device, until the seat is asked for by its number.
    hides_hand: bool = False
