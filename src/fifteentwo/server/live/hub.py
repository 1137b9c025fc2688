"""The tables that are open on this process, kept up to date whichever process changes them."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from fifteentwo.app.store import StorageError
from fifteentwo.app.tables import SentMove, Tables
from fifteentwo.errors import CribbageError
from fifteentwo.server.limits import counted
from fifteentwo.server.live.move_batcher import MoveBatcher
from fifteentwo.server.live.presence import Presence
from fifteentwo.server.workers.computers import Computers
from fifteentwo.server.workers.engine_pool import EnginePool
from fifteentwo.storage import SqlStore
from fifteentwo.table import Table

# A reply waits this long for the computers, so that a simple client sees its turn at once.
_PATIENCE_SECONDS = 1
# A turn that has been due for this long was dropped by some process, or by an outage.
_OVERDUE_SECONDS = 2


@dataclass(eq=False, slots=True)
class Room:
    table: Table
    # One for each live line: it is set whenever there may be something new to send.
    bells: set[asyncio.Event] = field(default_factory=set)
    presence: Presence | None = None
    # Why the room has closed, if it has.
    closed: CribbageError | None = None
    heard: int = 0
    fetching: asyncio.Task[None] | None = None

    def ring(self) -> None:
        for bell in self.bells:
            bell.set()


class Hub:
    def __init__(self, tables: Tables, store: SqlStore, pool: EnginePool) -> None:
        self.rooms: dict[str, Room] = {}
        self.computers = Computers(tables, pool, self.publish)
        self._tables = tables
        self._store = store
        self._writing = Counter[str]()
        self._batcher = MoveBatcher(tables)

    @contextmanager
    def enter(self, table: Table, bell: asyncio.Event) -> Iterator[Room]:
        room = self.rooms.setdefault(table.id, Room(table))
        room.bells.add(bell)
        self.publish(table)
        # Word of a move made while the table was being read would have found no room.
        self._fetch(room)
        try:
            yield room
        finally:
            room.bells.discard(bell)
            if not room.bells:
                del self.rooms[table.id]

    def publish(self, table: Table) -> None:
        room = self.rooms.get(table.id)
        if room and table.version > room.table.version:
            room.table = table
            room.ring()

    async def change(self, table_id: str, do: Callable[[], Table]) -> Table:
        """Run a blocking call of the application's, tell everyone, and let the computers answer."""
        return await self._once_stored(table_id, asyncio.to_thread(do))

    async def move(self, sent: SentMove) -> Table:
        """The same, for the commonest change."""
        return await self._once_stored(sent.key.table, self._batcher.store(sent))

    async def _once_stored(self, table_id: str, storing: Awaitable[Table]) -> Table:
        try:
            with counted(self._writing, table_id):
                table = await storing
            self.publish(table)
        finally:
            self.hear(table_id, 0)
        if playing := self.computers.wake(table):
            await asyncio.wait([playing], timeout=_PATIENCE_SECONDS)
            return self._tables.cached(table_id) or table
        return table

    def hear(self, table_id: str, version: int) -> None:
        """That version has been stored. It is most often this process's own, and needs no read."""
        if room := self.rooms.get(table_id):
            room.heard = max(room.heard, version)
            if room.heard > room.table.version and table_id not in self._writing:
                self._fetch(room)

    async def sweep(self, rooms: list[Room]) -> None:
        """Make good whatever was missed: lost word of a move, a dropped turn, a deletion."""
        known = {room.table.id: room.table.version for room in rooms}
        versions = await asyncio.to_thread(self._store.versions, list(known))
        for room in rooms:
            table = room.table
            stored = versions.get(table.id, 0)
            if stored > table.version or stored < known[table.id]:
                self._fetch(room)
            elif time.time() - table.updated > _OVERDUE_SECONDS:
                self.computers.wake(table)

    def _fetch(self, room: Room) -> None:
        if room.fetching is None:
            room.fetching = asyncio.create_task(self._catch_up(room))

    async def _catch_up(self, room: Room) -> None:
        try:
            with suppress(StorageError):
                while True:
                    heard = room.heard
                    self.publish(await asyncio.to_thread(self._tables.read, room.table.id))
                    if room.heard <= max(heard, room.table.version):
                        break
        except CribbageError as error:
            room.closed = error
            room.ring()
        finally:
            room.fetching = None
