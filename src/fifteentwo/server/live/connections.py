"""This process's live lines: counted against the limits, and reported to the other processes."""

import asyncio
import time
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from fifteentwo.app.store import StorageError
from fifteentwo.i18n import Phrase
from fifteentwo.server.http.refusals import Refused
from fifteentwo.server.limits import Limits, counted
from fifteentwo.server.live.hub import Hub
from fifteentwo.server.live.presence import (
    RENEW_SECONDS,
    Presence,
    PresenceStore,
    Spot,
    presence_at,
)
from fifteentwo.storage import Database
from fifteentwo.storage.presence import SPECTATORS
from fifteentwo.table import SeatKey, Table

# Comings and goings are gathered for this long, so that a crowd costs few writes.
_GATHER_SECONDS = 0.1
_POLL_LASTS_SECONDS = 8


class Connections:
    def __init__(self, database: Database, hub: Hub, limits: Limits) -> None:
        self.store = PresenceStore(database)
        self._hub = hub
        self._limits = limits
        self._addresses = Counter[str]()
        self._total = 0
        self._lines = Counter[Spot]()
        self._unreported: set[Spot] = set()
        # When each seat that polls last did so.
        self._polled: dict[Spot, float] = {}
        self._stale: set[str] = set()
        self._due = asyncio.Event()
        self._reporting = asyncio.Lock()
        self._renewed = time.monotonic()

    @contextmanager
    def admit(self, address: str) -> Iterator[None]:
        limits = self._limits
        if self._total >= limits.connections:
            phrase = Phrase("The server has as many tables open as it can take. Try again soon.")
            raise Refused(429, "connections", phrase)
        if self._addresses[address] >= limits.connections_per_address:
            phrase = Phrase("Too many tables are open from your network. Close some of them.")
            raise Refused(429, "connections", phrase)
        self._total += 1
        try:
            with counted(self._addresses, address):
                yield
        finally:
            self._total -= 1

    @contextmanager
    def attend(self, table: str, key: SeatKey | None) -> Iterator[None]:
        spot = (table, key.seat if key else SPECTATORS)
        if not key and self._lines[spot] >= self._limits.spectators_per_table:
            raise Refused(429, "spectators", Phrase("This table has no room for more spectators."))
        try:
            with counted(self._lines, spot):
                self._note(spot)
                yield
        finally:
            self._note(spot)

    def mark_polled(self, key: SeatKey) -> None:
        """A person who polls counts as one connection, for as long as they go on."""
        spot = (key.table, key.seat)
        if spot not in self._polled:
            self._note(spot)
        self._polled[spot] = time.monotonic()

    def hear(self, table: str) -> None:
        if table in self._hub.rooms:
            self._stale.add(table)
            self._due.set()

    async def presence(self, table: Table) -> Presence:
        await self.report()
        sightings = await asyncio.to_thread(self.store.sightings, [table.id])
        return presence_at(table, sightings[table.id], self._limits.away_seconds)

    async def keep_reporting(self) -> None:
        while True:
            await self._due.wait()
            await asyncio.sleep(_GATHER_SECONDS)
            self._due.clear()
            stale, self._stale = self._stale, set()
            with suppress(StorageError):
                await self.report()
                await self.refresh(stale)

    async def report(self) -> None:
        # In turn, or an older count could land on top of a newer one, and stay.
        async with self._reporting:
            spots, self._unreported = self._unreported, set()
            try:
                if spots:
                    lines = {spot: self._lines[spot] + (spot in self._polled) for spot in spots}
                    await asyncio.to_thread(self.store.report, lines)
            except StorageError:
                self._unreported |= spots
                raise

    async def renew(self) -> None:
        for spot, polled in list(self._polled.items()):
            if time.monotonic() - polled > _POLL_LASTS_SECONDS:
                del self._polled[spot]
                self._note(spot)
        await self.report()
        if (self._lines or self._polled) and time.monotonic() - self._renewed > RENEW_SECONDS:
            await asyncio.to_thread(self.store.renew)
            self._renewed = time.monotonic()

    async def refresh(self, tables: Collection[str]) -> None:
        sightings = await asyncio.to_thread(self.store.sightings, tables)
        for room in filter(None, map(self._hub.rooms.get, tables)):
            presence = presence_at(room.table, sightings[room.table.id], self._limits.away_seconds)
            if presence != room.presence:
                room.presence = presence
                room.ring()

    def _note(self, spot: Spot) -> None:
        self._unreported.add(spot)
        self._stale.add(spot[0])
        self._due.set()
