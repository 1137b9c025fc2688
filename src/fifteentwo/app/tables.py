"""All that can be done at a table."""

import logging
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from fifteentwo.app.dependencies import EngineRunner, Randomness
from fifteentwo.app.table_requests import TableRequest, read_table_request
from fifteentwo.app.table_store import Change, TableStore
from fifteentwo.engine import Engine, Stakes, levels
from fifteentwo.errors import CribbageError, IllegalActionError
from fifteentwo.fairness import as_entropy
from fifteentwo.i18n import Phrase
from fifteentwo.protocol import tables as protocol
from fifteentwo.rules import Move, Phase, Resign, View
from fifteentwo.rules.legality import check_seat
from fifteentwo.table import (
    HUMAN,
    Credentials,
    FinishedGame,
    SeatKey,
    Settings,
    Table,
    deadlines,
    keys,
    openings,
)
from fifteentwo.table.entries import (
    AskedRematch,
    Entry,
    Joined,
    Left,
    Moved,
    Outage,
    Readied,
    Returned,
    Said,
    StoodIn,
    TookBack,
    Withdrew,
)
from fifteentwo.table.names import clean_name
from fifteentwo.table.phrases import check_phrase
from fifteentwo.table.settings import STAND_IN_LEVEL
from fifteentwo.table.state import NOT_YOUR_SEAT

log = logging.getLogger(__name__)

# Twenty times a long game. Past it, only what brings the game nearer its end is accepted.
ENTRIES_IN_A_GAME = 5000

# The entries to add to the newest table, for the person who now has that seat.
_Decide = Callable[[Table, int], Sequence[Entry]]


class Ticket(NamedTuple):
    key: SeatKey
    token: str

    def as_json(self) -> protocol.Ticket:
        return {"table": self.key.table, "token": self.token, "seat": self.key.seat + 1}


class Ready(NamedTuple):
    entropy: str


class SentMove(NamedTuple):
    key: SeatKey
    move: Move | Resign | Ready
    request: str | None = None


class Tables:
    """``secret`` is a profile's; ``request`` is any text that makes a repeated call harmless."""

    def __init__(
        self,
        stored: TableStore,
        engine: EngineRunner,
        randomness: Randomness,
        most_entries: int = ENTRIES_IN_A_GAME,
    ) -> None:
        self._stored = stored
        self._engine = engine
        self._randomness = randomness
        self._most_entries = most_entries

    def read(self, table_id: str) -> Table:
        return self._stored.read(table_id)

    def cached(self, table_id: str) -> Table | None:
        """The table as this process last saw it, without asking the store."""
        return self._stored.cached(table_id)

    def visit(self, table_id: str, credentials: Credentials) -> tuple[Table, SeatKey | None]:
        """The table and the caller's seat, if any, which is taken back from a stand-in."""
        table = self.read(table_id)
        key = table.reader(credentials)
        if key and _is_away(table, key.seat):
            table = self._change(key, lambda *_: [], None)
        return table, key

    def open(self, settings: Settings, name: str = "", secret: str | None = None) -> Ticket:
        return self.open_for(TableRequest(settings, (name,)), secret)

    def open_from_request(
        self, body: Mapping[str, Any], language: str, secret: str | None
    ) -> protocol.Ticket:
        """``body`` is any JSON at all, and is checked here."""
        request = read_table_request(body, language, self._randomness.rng)
        return self.open_for(request, secret).as_json()

    def open_for(self, request: TableRequest, secret: str | None, table_id: str = "") -> Ticket:
        table_id, settings = table_id or self._randomness.table_id(), request.settings
        token, profile = self._token_and_profile(table_id, secret)
        seats = [seat for seat, player in enumerate(settings.seats) if player == HUMAN]
        names = [*request.names, *[""] * len(seats)]
        people = [
            Joined(seat, clean_name(name), keys.digest(token))
            for seat, name in zip(seats if settings.shared else seats[:1], names, strict=False)
        ]
        opening = openings.first_game(settings, self._randomness.token, request.given)
        return Ticket(self._stored.create(table_id, opening, people, profile).key(seats[0]), token)

    def join(
        self, table_id: str, name: str = "", secret: str | None = None, seat: int | None = None
    ) -> Ticket:
        """Takes that seat, or the next free one. A profile that has one is given it again."""
        name, (token, profile) = clean_name(name), self._token_and_profile(table_id, secret)

        def decide(table: Table) -> list[Entry]:
            if table.find_seat(Credentials(token)):
                return []
            if table.stage != "seating":
                raise IllegalActionError("table-full", Phrase("Every seat at this table is taken."))
            if seat is not None and seat not in table.waiting_for:
                raise IllegalActionError("seat-taken", Phrase("That seat is not free."))
            free = table.waiting_for[0] if seat is None else seat
            return self._limited(table, Joined(free, name, keys.digest(token)))

        table = self._stored.change(Change(table_id, decide, profile=profile))
        return Ticket(table.player(Credentials(token)), token)

    def leave(self, key: SeatKey) -> Table:
        """Frees the seat while the table is filling. When the last person does, it is deleted."""

        def decide(table: Table, seat: int) -> list[Entry]:
            if table.stage != "seating":
                phrase = Phrase("The game has started. To leave it, resign.")
                raise IllegalActionError("started", phrase)
            return [Left(seat)]

        table = self._change(key, decide, None)
        if not any(player.key for player in table.players):
            self._stored.delete(table.id)
        return table

    def ready(self, key: SeatKey, entropy: str = "", request: str | None = None) -> Table:
        """A person's first move in each game. The cards are cut once all have made it."""
        return self.move(key, Ready(entropy), request)

    def move(self, key: SeatKey, move: Move | Resign | Ready, request: str | None = None) -> Table:
        return self._stored.change(_moving(key, move, request))

    def move_together(self, moves: Sequence[SentMove]) -> list[Table | None]:
        """Stores the ordinary moves in one commit. None stands for one left for ``move``."""
        return self._stored.change_together([_moving(*sent) for sent in moves])

    def take_back(self, key: SeatKey, request: str | None = None) -> Table:
        return self._change(key, lambda table, seat: self._limited(table, TookBack(seat)), request)

    def rematch(self, key: SeatKey, same_cards: bool = False, request: str | None = None) -> Table:
        """Asks for the next game, of this match or a new one. It opens once every person has."""

        def decide(table: Table, seat: int) -> Sequence[Entry]:
            if seat in table.rematch and same_cards == table.rematch_same_cards:
                return []
            asking = [AskedRematch(each, same_cards) for each in table.seats_with(key.key)]
            return self._limited(table, *asking) if same_cards else asking

        return self._change(key, decide, request)

    def say(
        self,
        key: SeatKey,
        phrase: str,
        request: str | None = None,
        unheard_by: Collection[int] = (),
    ) -> Table:
        """``unheard_by`` holds seats of the table's first game."""
        check_phrase(phrase)

        def decide(table: Table, seat: int) -> list[Entry]:
            return self._limited(table, Said(seat, phrase, tuple(map(table.seat_at, unheard_by))))

        return self._change(key, decide, request)

    def stand_in(
        self, key: SeatKey, seat: int, gone: Collection[int], request: str | None = None
    ) -> Table:
        """Gives a computer a free seat, or that of a person who has gone."""

        def decide(table: Table, _: int) -> list[Entry]:
            check_seat(len(table.players), seat)
            player = table.players[seat]
            if player.computer:
                return []
            if not player.free and (player.key == key.key or seat not in gone):
                phrase = Phrase("A computer can stand in only for someone who has gone.")
                raise IllegalActionError("not-gone", phrase)
            if table.stage == "over":
                phrase = Phrase("The game is over, and a computer cannot agree to another.")
                raise IllegalActionError("over", phrase)
            return [StoodIn(seat, player.free)]

        return self._change(key, decide, request)

    def play_computer(self, seen: Table) -> Table:
        """Makes the move of ``seen.computer_due``, unless the game moves on meanwhile."""
        move = self._computer_move(seen)

        def decide(table: Table) -> list[Entry]:
            unchanged = table.game == seen.game and table.computer_due == seen.computer_due
            return [Moved(move.seat, move)] if unchanged else []

        return self._stored.change(Change(seen.id, decide))

    def check_clock(self, table_id: str, until: float, outage: float | None) -> Table:
        """Gives back an outage that began then, or else acts on deadlines up to ``until``."""

        def decide(table: Table) -> Sequence[Entry]:
            if outage is None:
                return deadlines.overdue(table, until)
            return [Outage(outage)] if table.deadlines else []

        return self._stored.change(Change(table_id, decide))

    def finished_game(self, table: Table, number: int | None = None) -> FinishedGame:
        """That game of the table, or else the last to have finished."""
        last = table.number if table.stage == "over" else table.number - 1
        number = last if number is None else number
        if 0 < number <= last and (game := self._stored.finished_game(table.id, number)):
            return game
        phrase = Phrase("The record and the review open when the game is over.")
        raise IllegalActionError("unfinished", phrase)

    def _computer_move(self, table: Table) -> Move:
        assert table.computer_due
        seat, level = table.computer_due
        view = table.game.view(seat)
        if not needs_engine(table):
            return levels.choose(level, view)
        try:
            return self._engine.run("move", _choose, level, view, table.stakes)
        except CribbageError:
            raise
        except Exception as error:
            # Its message might name the computer's cards, so only the traceback is logged.
            bare = RuntimeError(type(error).__name__).with_traceback(error.__traceback__)
            log.error("%s failed with %s; club moves instead", level, bare, exc_info=bare)
            return levels.choose(STAND_IN_LEVEL, view)

    def _token_and_profile(self, table_id: str, secret: str | None) -> tuple[str, str | None]:
        if not secret:
            return self._randomness.token(), None
        return keys.seat_token(table_id, secret), keys.profile_id(secret)

    def _change(self, key: SeatKey, decide: _Decide, request: str | None) -> Table:
        return self._stored.change(_by_person(key, decide, request))

    def _limited(self, table: Table, *entries: Entry) -> list[Entry]:
        """For entries that could be repeated for ever, and that the game can do without."""
        if table.version - table.opening > self._most_entries:
            phrase = Phrase("This game has had too many messages and take-backs.")
            raise IllegalActionError("too-long", phrase)
        return list(entries)


def needs_engine(table: Table) -> bool:
    """Whether the computer's move that is due takes compiled kernels, and so may have to wait."""
    if not (due := table.computer_due) or due[1] not in levels.COMPILED:
        return False
    game = table.game
    return game.phase in (Phase.DISCARD, Phase.PLAY) and len(game.legal_actions(due[0])) > 1


def _choose(engine: Engine, level: str, view: View, stakes: Stakes) -> Move:
    return engine.choose(level, view, stakes)


def _is_away(table: Table, seat: int) -> bool:
    return table.players[seat].stood_in and seat not in table.withdrawn


def _by_person(key: SeatKey, decide: _Decide, request: str | None) -> Change:
    def as_person(table: Table) -> list[Entry]:
        if (seat := table.seat_of(key)) is None:
            raise CribbageError("not-your-seat", NOT_YOUR_SEAT)
        return [*[Returned(seat)] * _is_away(table, seat), *decide(table, seat)]

    once = None if request is None else keys.digest(f"{key.first_seat} {request}")[:32]
    return Change(key.table, as_person, once)


def _moving(key: SeatKey, move: Move | Resign | Ready, request: str | None) -> Change:
    def decide(table: Table, seat: int) -> list[Entry]:
        if isinstance(move, Ready):
            # At a shared device it counts for everyone who is still playing.
            seats = [each for each in table.seats_with(key.key) if each in table.people] or [seat]
            return [Readied(each, as_entropy(move.entropy)) for each in seats]
        if move.seat not in (key.seat, seat):
            raise CribbageError("not-your-seat", NOT_YOUR_SEAT)
        if key.hides_hand:
            phrase = Phrase("At a shared device, say whose move this is with “as_seat”.")
            raise IllegalActionError("whose-move", phrase)
        if seat in table.withdrawn:
            raise IllegalActionError("resigned", Phrase("You have resigned from this game."))
        if isinstance(move, Resign) and not table.resign_ends_game(seat):
            return [Withdrew(seat)]
        # A key that was made before the captain changed has the old seat.
        return [Moved(seat, move if move.seat == seat else replace(move, seat=seat))]

    return _by_person(key, decide, request)
