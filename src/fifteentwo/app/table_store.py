"""Tables as their journals have them. A change is stored before anybody sees it.

No process owns a table. Each caches the ones that it has seen, and writes the next version on
the chance that it is up to date; the store refuses it if it is not.
"""

import logging
import math
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from fifteentwo.app.dependencies import Clock, Randomness
from fifteentwo.app.store import (
    BUSY,
    Addition,
    ConflictError,
    JournalRow,
    StorageError,
    Store,
    TableUpdate,
)
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.table import FinishedGame, Settings, Table, openings, transition
from fifteentwo.table.deadlines import next_check
from fifteentwo.table.entries import Entry, Joined, Left, Opened, read_entry, write_entry
from fifteentwo.table.finished import finished_game
from fifteentwo.table.keys import TABLE_ID
from fifteentwo.table.rated import rated_result

log = logging.getLogger(__name__)

_ATTEMPTS = 50

Decide = Callable[[Table], Sequence[Entry]]


class NoTableError(CribbageError):
    """The table does not exist, or its journal cannot be read."""


class Change(NamedTuple):
    """``decide`` gives the entries to add to the newest table, or refuses."""

    table_id: str
    decide: Decide
    request: str | None = None
    # The profile of whoever joins.
    profile: str | None = None


class _Draft(NamedTuple):
    """A change that is worked out and not yet stored."""

    table: Table
    update: TableUpdate
    # The table as its game ended, if this change ends one. Its record is costly to write.
    ended: Table | None
    # One row of the journal is all that it writes.
    is_one_row: bool


class TableStore:
    def __init__(
        self, store: Store, clock: Clock, randomness: Randomness, cache_size: int = 2500
    ) -> None:
        self._store = store
        # To a 1024th of a second, since finer times would double the size of a packed game's.
        self._clock: Clock = lambda: math.ceil(clock() * 1024) / 1024
        self._randomness = randomness
        self._cache_size = cache_size
        self._cache: OrderedDict[str, Table] = OrderedDict()
        self._lock = threading.Lock()

    def cached(self, table_id: str) -> Table | None:
        """The table as this process last saw it, at no cost."""
        return self._cache.get(table_id)

    def read(self, table_id: str) -> Table:
        table = self.cached(table_id)
        rows = self._store.rows_since(table_id, table.version) if table else []
        # A database that was restored from a backup may hold a different history.
        if not (table and rows and rows[0].at == table.updated):
            self._evict(table_id)
            table, rows = None, self._current_game(table_id)
        with _decoding(table_id):
            table = table or self._opened(rows[0])
            for row in rows[1:]:
                table = transition.apply(table, read_entry(row.entry), row.at)
        return self._remember(table)

    def finished_game(self, table_id: str, number: int) -> FinishedGame | None:
        return self._store.finished_game(table_id, number)

    def create(
        self, table_id: str, opening: Opened, people: Sequence[Joined], profile: str | None
    ) -> Table:
        """Only the first of the people is the profile, so the others' moves are never its own."""
        now = self._clock()
        table = transition.opened(table_id, 1, now, opening, self._randomness.shuffle)
        for person in people:
            table = transition.apply(table, person, now)
        additions = _additions(table_id, [opening, *people], 0, None, now)
        seats = _seats(table, people[:1], profile)
        self._store.update(
            TableUpdate(additions, 1, False, seats, clock_due=next_check(table, now))
        )
        return self._remember(table)

    def create_with_games(
        self,
        table_id: str,
        opening: Opened,
        at: float,
        seats: dict[int, str | None],
        games: Sequence[FinishedGame],
    ) -> None:
        """A table at which nothing waits, for games that were played elsewhere."""
        additions = _additions(table_id, [opening], 0, None, at)
        self._store.update(TableUpdate(additions, 1, True, seats, games))

    def settings(self, table_id: str) -> Settings:
        """Found without replaying the game."""
        row = self._current_game(table_id)[0]
        with _decoding(table_id):
            return self._opened(row).settings

    def change(self, change: Change) -> Table:
        """Stores the change once, however often its request comes."""
        table_id, decide, request, _ = change
        table, fresh = self.cached(table_id), False
        for _attempt in range(_ATTEMPTS):
            if table is None:
                table, fresh = self.read(table_id), True
            try:
                if entries := decide(table):
                    return self._commit(self._draft(table, entries, change))
                if fresh:
                    return table
            except StorageError:
                raise
            except (CribbageError, ConflictError) as error:
                if request and self._store.has_request(table_id, request):
                    return self.read(table_id)
                if fresh and isinstance(error, CribbageError):
                    raise
            table = None
        raise StorageError("busy", BUSY)

    def change_together(self, changes: Sequence[Change]) -> list[Table | None]:
        """Stores the one-row changes to cached tables in one commit. The rest get None."""
        drafts: dict[int, _Draft] = {}
        taken: set[str] = set()
        for index, change in enumerate(changes):
            if change.table_id not in taken and (table := self.cached(change.table_id)):
                taken.add(change.table_id)
                # Only `change` may refuse, since it looks at the newest table first.
                with suppress(CribbageError):
                    if (draft := self._draft(table, change.decide(table), change)).is_one_row:
                        drafts[index] = draft
        try:
            if drafts:
                self._store.append([draft.update.additions[0] for draft in drafts.values()])
        except ConflictError:
            drafts.clear()
        stored = {index: self._remember(draft.table) for index, draft in drafts.items()}
        return [stored.get(index) for index in range(len(changes))]

    def leave_finished(self, table_id: str, first_seat: int) -> None:
        """Gives up a seat at a table whose match is over, without replaying its game."""
        rows = self._current_game(table_id)
        first, last = rows[0], rows[-1]
        with _decoding(table_id):
            left = Left(self._opened(first).seat_at(first_seat))
        additions = _additions(table_id, [left], last.version, last.at, self._clock())
        self._store.update(TableUpdate(additions, first.version, True, {first_seat: None}))

    def keyed_seats(self, table_id: str) -> set[int]:
        """The first seat of each key that still opens one, found without replaying the game."""
        first, *rows = self._current_game(table_id)
        with _decoding(table_id):
            table = self._opened(first)
            keys = [player.key for player in table.players]
            for row in rows:
                match read_entry(row.entry):
                    case Joined(seat, _, key):
                        keys[seat] = key
                    case Left(seat):
                        keys[seat] = None
        at_first = [keys[table.seat_at(seat)] for seat in range(len(keys))]
        return {at_first.index(key) for key in at_first if key}

    def delete(self, table_id: str) -> None:
        self._store.delete_table(table_id)
        self._evict(table_id)

    def _current_game(self, table_id: str) -> list[JournalRow]:
        if TABLE_ID.fullmatch(table_id) and (rows := self._store.current_game(table_id)):
            return rows
        phrase = Phrase("There is no such table. Check the link, or ask for a new one.")
        raise NoTableError("no-table", phrase)

    def _opened(self, row: JournalRow) -> Table:
        entry = read_entry(row.entry)
        if not isinstance(entry, Opened):
            raise TypeError("a game begins with Opened")
        return transition.opened(row.table_id, row.version, row.at, entry, self._randomness.shuffle)

    def _draft(self, before: Table, decided: Sequence[Entry], change: Change) -> _Draft:
        table, entries, now = before, list(decided), self._clock()
        for entry in entries:
            table = transition.apply(table, entry, now)
        ended = table if table.stage == "over" and before.stage != "over" else None
        if opening := openings.next_game(table, self._randomness.token):
            entries.append(opening)
            table = transition.apply(table, opening, now)
        rows = _additions(table.id, entries, before.version, before.updated, now, change.request)
        seats, finished = _seats(before, entries, change.profile), table.is_finished
        is_one_row = len(rows) == 1 and not (ended or seats or finished != before.is_finished)
        update = TableUpdate(rows, table.opening, finished, seats)
        if table.settings.seconds_per_move and next_check(before, now) is None:
            update, is_one_row = update._replace(clock_due=next_check(table, now)), False
        return _Draft(table, update, ended, is_one_row)

    def _commit(self, draft: _Draft) -> Table:
        if draft.is_one_row:
            self._store.append(draft.update.additions)
        else:
            games = [finished_game(draft.ended)] if draft.ended else []
            rated = rated_result(draft.ended) if draft.ended else None
            self._store.update(draft.update._replace(games=games, rated=rated))
        return self._remember(draft.table)

    def _remember(self, table: Table) -> Table:
        with self._lock:
            known = self._cache.get(table.id)
            if known is None or known.version < table.version:
                self._cache[table.id] = table
            self._cache.move_to_end(table.id)
            if len(self._cache) > self._cache_size:
                self._cache.popitem(last=False)
        return table

    def _evict(self, table_id: str) -> None:
        with self._lock:
            self._cache.pop(table_id, None)


@contextmanager
def _decoding(table_id: str) -> Iterator[None]:
    """Whatever a damaged row does to the replay, only its own table is refused."""
    try:
        yield
    except Exception as error:
        # The error's message might quote the seed.
        log.warning("The journal of table %s is damaged (%s)", table_id, type(error).__name__)
        phrase = Phrase("What is saved of this table is damaged. Other games are not affected.")
        raise NoTableError("damaged-table", phrase) from None


def _additions(
    table_id: str,
    entries: Sequence[Entry],
    version: int,
    previous_at: float | None,
    now: float,
    request: str | None = None,
) -> list[Addition]:
    """The rows that follow that version. The request is noted on the first."""
    additions = []
    for number, entry in enumerate(entries, version + 1):
        row = JournalRow(table_id, number, now, request, write_entry(entry))
        additions.append(Addition(row, previous_at))
        previous_at, request = now, None
    return additions


def _seats(table: Table, entries: Sequence[Entry], profile: str | None) -> dict[int, str | None]:
    return {
        table.first_seat(entry.seat): profile if isinstance(entry, Joined) else None
        for entry in entries
        if isinstance(entry, Left) or (isinstance(entry, Joined) and profile)
    }
