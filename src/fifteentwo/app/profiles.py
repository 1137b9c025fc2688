"""A profile's tables and games: listing them, taking them away, and deleting them."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from io import BytesIO
from itertools import islice
from zipfile import ZIP_DEFLATED, ZipFile

from fifteentwo.app.dependencies import Clock
from fifteentwo.app.store import ConflictError, HeldSeat, Store
from fifteentwo.app.table_store import Change, NoTableError, TableStore
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.table import SeatKey, Table
from fifteentwo.table.entries import Left

TABLES_LISTED = 20
# For this long after a table's last change, an offer of a rematch is listed.
REMATCH_SECONDS = 3600


class Profiles:
    def __init__(self, store: Store, stored: TableStore, clock: Clock) -> None:
        self._store = store
        self._stored = stored
        self._clock = clock

    def waiting(self, profile: str, include: Collection[str] = ()) -> list[tuple[Table, int]]:
        """Each table where something waits for the profile, and its seat there, latest first.

        ``include`` names tables to list even if they are over, as when an ending is still unseen.
        """
        held = self._store.held_seats(profile)
        since = self._clock() - REMATCH_SECONDS
        unfinished = (each for each in held if not each.finished)
        recent = [each for each in held if each.finished and each.updated > since]
        found = [
            *islice(filter(_waits, self._read(unfinished)), TABLES_LISTED),
            *filter(_waits, self._read(recent[:TABLES_LISTED])),
        ]
        missing = set(include) - {table.id for table, _ in found}
        found += self._read(each for each in held if each.table_id in missing)
        return sorted(found, key=lambda each: -each[0].updated)

    def solo_game(self, profile: str, table_id: str = "") -> SeatKey:
        """The seat in an unfinished match against computers: that table's, or else the latest."""
        held = (each for each in self._store.held_seats(profile) if not each.finished)
        for table, seat in self._read(each for each in held if table_id in ("", each.table_id)):
            # The terminal shows no clock.
            if (table.alone or table.settings.shared) and not table.settings.seconds_per_move:
                return table.key(seat)
        if table_id:
            phrase = Phrase("No game against the computer waits at that table.")
            raise CribbageError("no-game", phrase)
        raise CribbageError("no-game", Phrase("There is no saved game to go on with."))

    def export(self, profile: str) -> bytes:
        """A zip file with the record of every finished game."""
        games = self._store.finished_games(profile)
        if not games:
            raise CribbageError("no-games", Phrase("There is no finished game to export yet."))
        packed = BytesIO()
        with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
            for game, _ in games:
                name = f"{game.time:%Y-%m-%d}-{game.table_id}-{game.number}.txt"
                archive.writestr(name, game.record)
        return packed.getvalue()

    def delete(self, profile: str) -> None:
        """Deletes the profile and its games. Other people keep those that they played in."""
        for held in self._store.held_seats(profile):
            try:
                self._leave(held)
            except NoTableError:
                if self._store.profiles_at(held.table_id) == {profile}:
                    self._stored.delete(held.table_id)
        self._store.delete_profile(profile)

    def _leave(self, held: HeldSeat) -> None:
        """A replay costs far more than the rest, so only a table that will go on gets one."""
        table_id, seat = held.table_id, held.seat
        if self._stored.keyed_seats(table_id) <= {seat}:
            self._stored.delete(table_id)
            return
        if held.finished:
            with suppress(ConflictError):
                self._stored.leave_finished(table_id, seat)
                return
        self._stored.change(Change(table_id, lambda table: [Left(table.seat_at(seat))]))

    def _read(self, seats: Iterable[HeldSeat]) -> Iterator[tuple[Table, int]]:
        for held in seats:
            with suppress(NoTableError):
                table = self._stored.read(held.table_id)
                yield table, table.seat_at(held.seat)


def _waits(found: tuple[Table, int]) -> bool:
    table, seat = found
    offered = bool(table.rematch) and seat not in table.rematch
    return table.match.winner is None or offered or table.players[seat].stood_in
