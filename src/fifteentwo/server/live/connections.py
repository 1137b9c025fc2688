"""This process's connections: counted against the limits, and reported to the other processes."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from fifteentwo.i18n import Phrase
from fifteentwo.server.http.errors import HttpError
from fifteentwo.server.limits import Limits, counted
from fifteentwo.server.live.hub import Hub, LiveTable
from fifteentwo.server.live.presence import Presence, presence_at
from fifteentwo.storage.presence import SPECTATORS, PresenceRow, PresenceStore
from fifteentwo.table import SeatKey, Table

# Changes are gathered for this long, so that many of them cost few writes.
_GATHER_SECONDS = 0.1

_Seat = tuple[str, int]


class Connections:
    def __init__(self, store: PresenceStore, hub: Hub, limits: Limits) -> None:
        self._store = store
        self._hub = hub
        self._limits = limits
        self._by_client = Counter[str]()
        self.total = 0
        self._sockets = Counter[_Seat]()
        # When each seat that polls last did so.
        self._polled: dict[_Seat, float] = {}
        # When each seat whose count has changed was last known to be there.
        self._unreported: dict[_Seat, float] = {}
        self._stale_tables: set[str] = set()
        self._changed = asyncio.Event()
        self._reporting = asyncio.Lock()

    @contextmanager
    def admit(self, client: str) -> Iterator[None]:
        limits = self._limits
        if self.total >= limits.connections:
            phrase = Phrase("The server has as many tables open as it can take. Try again soon.")
            raise HttpError(429, "connections", phrase)
        if self._by_client[client] >= limits.connections_per_address:
            phrase = Phrase("Too many tables are open from your network. Close some of them.")
            raise HttpError(429, "connections", phrase)
        self.total += 1
        try:
            with counted(self._by_client, client):
                yield
        finally:
            self.total -= 1

    @contextmanager
    def track(
        self, table: str, key: SeatKey | None, silent_seconds: Callable[[], float]
    ) -> Iterator[None]:
        """Counts a socket at its table. Its absence dates from when it fell silent."""
        seat = (table, key.first_seat if key else SPECTATORS)
        if not key and self._sockets[seat] >= self._limits.spectators_per_table:
            raise HttpError(
                429, "spectators", Phrase("This table has no room for more spectators.")
            )
        try:
            with counted(self._sockets, seat):
                self._mark_changed(seat, time.time())
                yield
        finally:
            # A page that has closed its socket is not polling, though it read the view.
            polled = self._polled.pop(seat, 0)
            self._mark_changed(seat, max(polled, time.time() - silent_seconds()))

    def mark_polled(self, key: SeatKey) -> None:
        """A person who polls counts as one connection, for as long as they go on."""
        seat = (key.table, key.first_seat)
        if seat not in self._polled:
            self._mark_changed(seat, time.time())
        self._polled[seat] = time.time()

    def mark_stale(self, table: str) -> None:
        self._stale_tables.add(table)
        self._changed.set()

    async def presence(self, table: Table) -> Presence:
        await self.report()
        rows = await asyncio.to_thread(self._store.read, [table.id])
        return presence_at(table, rows[table.id], self._limits.away_seconds)

    async def report_changes(self) -> None:
        await self._changed.wait()
        await asyncio.sleep(_GATHER_SECONDS)
        self._changed.clear()
        stale, self._stale_tables = self._stale_tables, set()
        await self.report()
        await self.refresh(stale)

    async def report(self) -> None:
        # One at a time, or an older count could overwrite a newer one.
        async with self._reporting:
            seats, self._unreported = self._unreported, {}
            rows = [
                PresenceRow(*seat, count, time.time() if count else seen)
                for seat, seen in seats.items()
                for count in [self._sockets[seat] + (seat in self._polled)]
            ]
            try:
                if rows:
                    await asyncio.to_thread(self._store.report, rows)
            except BaseException:
                self._unreported = seats | self._unreported
                raise

    async def expire_polls(self) -> None:
        for seat, polled in list(self._polled.items()):
            if time.time() - polled > 2 * self._limits.ping_seconds:
                del self._polled[seat]
                self._mark_changed(seat, polled)
        await self.report()

    async def renew(self) -> None:
        if self._sockets or self._polled:
            await asyncio.to_thread(self._store.renew)

    def has_everyone(self, live: LiveTable) -> bool:
        """Whether all its people are known to be connected, and to this process."""
        table, known = live.table, live.presence.connected if live.presence else ()
        return known == table.people and all(
            self._sockets[table.id, table.first_seat(seat)] for seat in known
        )

    async def refresh(self, tables: Collection[str]) -> None:
        if not tables:
            return
        rows = await asyncio.to_thread(self._store.read, tables)
        for live in filter(None, map(self._hub.live.get, tables)):
            presence = presence_at(live.table, rows[live.table.id], self._limits.away_seconds)
            if presence != live.presence:
                live.presence = presence
                live.notify()

    def _mark_changed(self, seat: _Seat, seen: float) -> None:
        self._unreported[seat] = seen
        self.mark_stale(seat[0])
