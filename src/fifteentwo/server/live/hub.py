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
_COMPUTERS_WAIT_SECONDS = 1
# A turn that has been due for this long was dropped by some process, or by an outage.
_OVERDUE_SECONDS = 2


@dataclass(eq=False, slots=True)
class LiveTable:
    table: Table
    # One for each socket: it is set whenever there may be something new to send.
    subscribers: set[asyncio.Event] = field(default_factory=set)
    presence: Presence | None = None
    # Why the table can no longer be read, if it cannot.
    error: CribbageError | None = None
    announced_version: int = 0
    fetching: asyncio.Task[None] | None = None

    def notify(self) -> None:
        for changed in self.subscribers:
            changed.set()


class Hub:
    def __init__(self, tables: Tables, store: SqlStore, pool: EnginePool) -> None:
        self.live: dict[str, LiveTable] = {}
        # Changes that people have made through this process.
        self.moves = 0
        self.computers = Computers(tables, pool, self.publish)
        self._tables = tables
        self._store = store
        self._writing = Counter[str]()
        self.batcher = MoveBatcher(tables)

    @contextmanager
    def subscribe(self, table: Table, changed: asyncio.Event) -> Iterator[LiveTable]:
        live = self.live.setdefault(table.id, LiveTable(table))
        live.subscribers.add(changed)
        self.publish(table)
        # A move made while the table was being read had no subscriber to notify.
        self._fetch(live)
        try:
            yield live
        finally:
            live.subscribers.discard(changed)
            if not live.subscribers:
                del self.live[table.id]

    def publish(self, table: Table) -> None:
        live = self.live.get(table.id)
        if live and table.version > live.table.version:
            live.table = table
            live.notify()

    def notify_all(self) -> None:
        for live in self.live.values():
            live.notify()

    async def change(self, table_id: str, do: Callable[[], Table]) -> Table:
        """Runs a blocking call of the application, publishes it, and starts the computers."""
        return await self._once_stored(table_id, asyncio.to_thread(do))

    async def move(self, sent: SentMove) -> Table:
        """The same for a move, which may share its commit with others."""
        return await self._once_stored(sent.key.table, self.batcher.store(sent))

    async def _once_stored(self, table_id: str, storing: Awaitable[Table]) -> Table:
        try:
            with counted(self._writing, table_id):
                table = await storing
            self.moves += 1
            self.publish(table)
        finally:
            self.on_stored(table_id, 0)
        if playing := self.computers.start(table):
            await asyncio.wait([playing], timeout=_COMPUTERS_WAIT_SECONDS)
            return self._tables.cached(table_id) or table
        return table

    def on_stored(self, table_id: str, version: int) -> None:
        """The version is most often this process's own, and then needs no read."""
        if live := self.live.get(table_id):
            live.announced_version = max(live.announced_version, version)
            if live.announced_version > live.table.version and table_id not in self._writing:
                self._fetch(live)

    async def reconcile(self, some: list[LiveTable]) -> None:
        """Finds what was missed: a lost notification, a dropped turn, a deletion."""
        known = {live.table.id: live.table.version for live in some}
        versions = await asyncio.to_thread(self._store.versions, list(known))
        for live in some:
            table = live.table
            stored = versions.get(table.id, 0)
            if stored > table.version or stored < known[table.id]:
                self._fetch(live)
            elif time.time() - table.updated > _OVERDUE_SECONDS:
                self.computers.start(table)

    def _fetch(self, live: LiveTable) -> None:
        if live.fetching is None:
            live.fetching = asyncio.create_task(self._catch_up(live))

    async def _catch_up(self, live: LiveTable) -> None:
        try:
            with suppress(StorageError):
                while True:
                    announced = live.announced_version
                    self.publish(await asyncio.to_thread(self._tables.read, live.table.id))
                    if live.announced_version <= max(announced, live.table.version):
                        break
        except CribbageError as error:
            live.error = error
            live.notify()
        finally:
            live.fetching = None
