"""A table at one version: frozen, with every card known. ``transition`` gives the next."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from fifteentwo.engine import Stakes
from fifteentwo.errors import CribbageError
from fifteentwo.frozen import quick_init
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Board, Event, Game, Match, Pegged, Phase, Shuffle
from fifteentwo.table.entries import Social
from fifteentwo.table.keys import Credentials, digest
from fifteentwo.table.moves import GivenAction
from fifteentwo.table.settings import Player, SeatKey, Settings

# "cut" lasts until every person has made their first move, which brings their entropy.
Stage = Literal["seating", "cut", "playing", "over"]
# From a game's seed and each seat's entropy to its decks.
Shuffler = Callable[[str, Sequence[str]], Shuffle]

NOT_YOUR_SEAT = Phrase("That is not the key to a seat at this table.")


@dataclass(frozen=True, slots=True)
class Began:
    number: int
    dealer: int | None


@dataclass(frozen=True, slots=True)
class TakenBack:
    """The game is again as it was after event ``to``."""

    seat: int
    to: int


Fact = Event | Began | TakenBack | Social


class Logged(NamedTuple):
    """A numbered fact, with the board and the count as they stood after it."""

    n: int
    fact: Fact
    board: Board
    running_count: int
    # The seat for which a stand-in made the move that brought this about.
    stand_in: int | None = None


class Deadline(NamedTuple):
    seat: int
    at: float
    # All the seconds that were given for this move.
    length: float


class Undo(NamedTuple):
    game: Game
    last_event: int
    earlier: Undo | None


@quick_init
@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Table:
    id: str
    version: int
    updated: float
    settings: Settings
    players: tuple[Player, ...] = field(repr=False)
    # By seat, when it last did anything in this game.
    active: tuple[float, ...]
    # The current game: its number at this table, and the version that opened it.
    number: int
    opening: int
    game: Game = field(repr=False)
    match_before: Match
    seed: str = field(repr=False)
    entropy: tuple[str, ...] = field(repr=False)
    shuffler: Shuffler = field(repr=False)
    same_cards: bool
    log: tuple[Logged, ...] = field(repr=False)
    given: tuple[GivenAction, ...] = field(default=(), repr=False)
    rotation: int = 0
    ready: frozenset[int] = frozenset()
    undo: Undo | None = field(default=None, repr=False)
    took_back: bool = False
    # The people for whom a computer has moved in this game.
    replaced: frozenset[int] = frozenset()
    withdrawn: frozenset[int] = frozenset()
    # Each seat that withdrew, with how many throws and cards it had made by then.
    withdrawals: tuple[tuple[int, int], ...] = ()
    rematch: frozenset[int] = frozenset()
    rematch_same_cards: bool = False
    # With a clock: those who are waited for, and by seat when its page will have shown the game.
    deadlines: tuple[Deadline, ...] = ()
    shown_at: tuple[float, ...] = ()

    @property
    def stage(self) -> Stage:
        if self.game.phase is Phase.OVER:
            return "over"
        if self.game.history:
            return "playing"
        return "seating" if any(player.free for player in self.players) else "cut"

    @property
    def people(self) -> tuple[int, ...]:
        """The seats of those who are making their own moves."""
        return tuple(seat for seat, player in enumerate(self.players) if player.playing)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        match self.stage:
            case "seating":
                return tuple(seat for seat, player in enumerate(self.players) if player.free)
            case "cut":
                return tuple(seat for seat in self.people if seat not in self.ready)
        return self.game.waiting_for

    @property
    def rematch_waits_for(self) -> tuple[int, ...]:
        """Those who have not asked for the next game. A stand-in cannot ask for anyone."""
        seated = (seat for seat, player in enumerate(self.players) if player.key)
        return tuple(seat for seat in seated if seat not in self.rematch)

    @property
    def is_finished(self) -> bool:
        """The match is over, and nobody has still to hear that a stand-in ended it."""
        if self.stage != "over" or self.match.winner is None:
            return False
        return not any(player.stood_in and player.key for player in self.players)

    def resign_ends_game(self, seat: int) -> bool:
        """With three or four players it does not, as long as another person is playing."""
        if len(self.players) == 2:
            return True
        return not (self.stage in ("cut", "playing") and set(self.people) - {seat})

    @property
    def computer_due(self) -> tuple[int, str] | None:
        """The seat and level of a computer that has to move."""
        for seat in self.game.waiting_for:
            if level := self.players[seat].computer:
                return seat, level
        return None

    @property
    def match(self) -> Match:
        """The match, with this game counted once it is over."""
        return self.match_before.after(self.game) if self.stage == "over" else self.match_before

    @property
    def stakes(self) -> Stakes:
        """What this game is played for, which the computers and the coach both follow."""
        match = self.match_before
        if match.length == 1 and self.settings.for_game_points:
            return Stakes(match.scoring, self.settings.match_needs)
        return Stakes.of(match)

    @property
    def alone(self) -> bool:
        """One person among computers."""
        return [player.level for player in self.players].count(None) == 1

    @property
    def teach(self) -> bool:
        return self.alone or self.settings.teach

    @property
    def practice(self) -> bool:
        return self.took_back or self.settings.practice

    @property
    def can_take_back(self) -> bool:
        return self.undo is not None and self.stage == "playing"

    @property
    def points(self) -> list[dict[str, int]]:
        """By side, the holes moved for the play, hands, cribs and, if it is played, muggins."""
        rules = self.game.rules
        parts = ["play", "hand", "crib", *["muggins"] * (rules.counting == "muggins")]
        moved = [dict.fromkeys(parts, 0) for _ in range(rules.sides)]
        for pegged in self._kept_pegs():
            side = rules.side_of(pegged.seat)
            back, front = pegged.board.pegs[side]
            moved[side][pegged.part] += front - back
        return moved

    def _kept_pegs(self) -> Iterator[Pegged]:
        """Newest first, passing over what was taken back."""
        newest = self.last_event
        for n, fact, *_ in reversed(self.log):
            if isinstance(fact, TakenBack):
                newest = min(newest, fact.to)
            elif isinstance(fact, Pegged) and n <= newest:
                yield fact

    @property
    def last_event(self) -> int:
        return self.log[-1].n

    def events_after(self, n: int) -> tuple[Logged, ...]:
        """Not yet masked: ``event_json`` and ``messages`` hide what a seat may not see."""
        return self.log[max(0, n + 1 - self.log[0].n) :]

    def key(self, seat: int) -> SeatKey:
        return SeatKey(self.id, seat, self.players[seat].key, self.first_seat(seat))

    def first_seat(self, seat: int) -> int:
        """Where this seat's player sat in the first game, which is the seat that is stored."""
        return (seat + self.rotation) % len(self.players)

    def seat_at(self, first_seat: int) -> int:
        """Where the player who had that seat in the first game sits now."""
        return (first_seat - self.rotation) % len(self.players)

    def seat_of(self, key: SeatKey) -> int | None:
        """None once the person has left, even if somebody else has taken the seat."""
        seat = self.seat_at(key.first_seat)
        return seat if key.key and self.players[seat].key == key.key else None

    def has_other_key(self, key: SeatKey) -> bool:
        """Whether another key now opens that seat."""
        return self.players[self.seat_at(key.first_seat)].key not in (key.key, None)

    def seats_with(self, key: str | None) -> tuple[int, ...]:
        """Several at a shared device, where the first is that of whoever opened the table."""
        seats = [seat for seat, player in enumerate(self.players) if player.key == key]
        return tuple(sorted(seats, key=self.first_seat) if len(seats) > 1 else seats)

    def find_seat(self, credentials: Credentials) -> SeatKey | None:
        hashes = map(digest, credentials.tokens(self.id))
        if not (seats := next(filter(None, map(self.seats_with, hashes)), None)):
            return None
        if credentials.as_seat is None:
            key = self.key(seats[0])
            return replace(key, hides_hand=True) if self.settings.shared else key
        if credentials.as_seat not in seats:
            raise CribbageError("not-your-seat", NOT_YOUR_SEAT)
        return self.key(credentials.as_seat)

    def reader(self, credentials: Credentials) -> SeatKey | None:
        """None for a spectator, who is anyone that has no seat and brings no token."""
        key = self.find_seat(credentials)
        if key is None and credentials.token is not None:
            raise CribbageError("not-your-seat", NOT_YOUR_SEAT)
        return key

    def player(self, credentials: Credentials) -> SeatKey:
        if key := self.reader(credentials):
            return key
        raise CribbageError("no-seat", Phrase("Only a player at this table can do that."))
