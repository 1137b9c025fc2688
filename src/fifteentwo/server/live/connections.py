"""This process's live lines: counted against the limits, and reported to the other processes."""

import asyncio
import time
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from fifteentwo.host import Place, Table
from fifteentwo.i18n import Phrase
from fifteentwo.server.http.refusals import Refused
from fifteentwo.server.limits import Limits, counted
from fifteentwo.server.live.hub import Hub
from fifteentwo.server.live.presence import RENEW_SECONDS, Company, Register, Spot, company_at
from fifteentwo.storage import Database, StorageError
from fifteentwo.storage.presence import SPECTATORS

# Comings and goings are gathered for this long, so that a crowd costs few writes.
_GATHER_SECONDS = 0.1


class Attendance:
    def __init__(self, database: Database, hub: Hub, limits: Limits) -> None:
        self.register = Register(database)
        self._hub = hub
        self._limits = limits
        self._addresses = Counter[str]()
        self._total = 0
        self._lines = Counter[Spot]()
        self._unreported: set[Spot] = set()
        self._glimpsed: set[Spot] = set()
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
    def attend(self, table: str, place: Place | None) -> Iterator[None]:
        spot = (table, place.seat if place else SPECTATORS)
        if not place and self._lines[spot] >= self._limits.spectators_per_table:
            raise Refused(429, "spectators", Phrase("This table has no room for more spectators."))
        try:
            with counted(self._lines, spot):
                self._note(spot)
                yield
        finally:
            self._note(spot)

    def glimpse(self, place: Place) -> None:
        """A person who polls has no line, but has not gone either."""
        self._glimpsed.add((place.table, place.seat))

    def hear(self, table: str) -> None:
        if table in self._hub.rooms:
            self._stale.add(table)
            self._due.set()

    async def company(self, table: Table) -> Company:
        self._unreported |= {spot for spot in self._glimpsed if spot[0] == table.id}
        await self.report()
        sightings = await asyncio.to_thread(self.register.sightings, [table.id])
        return company_at(table, sightings[table.id], self._limits.away_seconds)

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
                    lines = {spot: self._lines[spot] for spot in spots}
                    await asyncio.to_thread(self.register.report, lines)
            except StorageError:
                self._unreported |= spots
                raise

    async def renew(self) -> None:
        self._unreported |= self._glimpsed
        self._glimpsed = set()
        await self.report()
        if self._lines and time.monotonic() - self._renewed > RENEW_SECONDS:
            await asyncio.to_thread(self.register.renew)
            self._renewed = time.monotonic()

    async def refresh(self, tables: Collection[str]) -> None:
        sightings = await asyncio.to_thread(self.register.sightings, tables)
        for room in filter(None, map(self._hub.rooms.get, tables)):
            company = company_at(room.table, sightings[room.table.id], self._limits.away_seconds)
            if company != room.company:
                room.company = company
                room.ring()

    def _note(self, spot: Spot) -> None:
        self._unreported.add(spot)
        self._stale.add(spot[0])
        self._due.set()
