"""The parts of one server process, and the work that they do in the background."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from itertools import count

from fifteentwo.host import Host
from fifteentwo.server.config import Config
from fifteentwo.server.limits import Allowance
from fifteentwo.server.live.connections import Attendance
from fifteentwo.server.live.hub import Hub
from fifteentwo.server.workers.engine_pool import Bench, Workshop
from fifteentwo.storage import StorageError, open_database
from fifteentwo.storage.changes import COMPANY, Listener
from fifteentwo.storage.database import CONNECTIONS

_SWEEP_SECONDS = 3
_SWEEPS_TO_A_PURGE = 1000
# Few enough that no move waits noticeably behind them.
_ROOMS_AT_ONCE = 50
_ROOMS_A_SECOND = 400


class Services:
    def __init__(self, config: Config) -> None:
        limits = config.limits
        self.config = config
        self.database = open_database(config.database)
        self.host = Host(self.database)
        self.workshop = Workshop(isolate=config.isolate)
        self.hub = Hub(self.host, self.workshop)
        self.attendance = Attendance(self.database, self.hub, limits)
        self.new_tables = Allowance(limits.tables_per_hour, 3600)
        self.phrases = Allowance(limits.phrases_per_minute, 60)
        self.analyses: dict[Bench, Allowance] = {
            "quick": Allowance(limits.analyses_per_minute, 60),
            "slow": Allowance(limits.reviews_per_minute, 60),
        }
        self.analyses_waiting = Counter[Bench]()
        self.analysing = {bench: asyncio.Lock() for bench in self.analyses}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        loop.set_default_executor(ThreadPoolExecutor(CONNECTIONS, thread_name_prefix="host"))

        def heard(table: str, version: int) -> None:
            room = self.hub.rooms.get(table)
            if room and (version == COMPANY or version > room.table.version):
                loop.call_soon_threadsafe(self._hear, table, version)

        listener = Listener(self.database, heard)
        listener.start()
        jobs = self._sweep(), self._show_signs_of_life(), self.attendance.keep_reporting()
        chores = [loop.create_task(job) for job in jobs]
        if self.config.warm:
            self.workshop.warm_up().add_done_callback(lambda _: self._ring_all())
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            self.hub.computers.close()
            self.workshop.close()
            with suppress(StorageError):
                await self.attendance.report()
            listener.stop()
            self.database.close()

    def _hear(self, table: str, version: int) -> None:
        if version == COMPANY:
            self.attendance.hear(table)
        else:
            self.hub.hear(table, version)

    def _ring_all(self) -> None:
        for room in self.hub.rooms.values():
            room.ring()

    async def _show_signs_of_life(self) -> None:
        """Apart from the sweep, which takes longer than a line may be silent on a full server."""
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            # A line that has been silent for long pings when it is rung.
            for room in list(self.hub.rooms.values()):
                if time.time() - room.table.updated > _SWEEP_SECONDS * 2:
                    room.ring()
            with suppress(StorageError):
                await self.attendance.renew()

    async def _sweep(self) -> None:
        for turn in count():
            await asyncio.sleep(_SWEEP_SECONDS)
            with suppress(StorageError):
                if turn % _SWEEPS_TO_A_PURGE == 0:
                    await asyncio.to_thread(self.attendance.register.purge)
                rooms = list(self.hub.rooms.values())
                for start in range(0, len(rooms), _ROOMS_AT_ONCE):
                    some = rooms[start : start + _ROOMS_AT_ONCE]
                    await self.hub.sweep(some)
                    await self.attendance.refresh([room.table.id for room in some])
                    await asyncio.sleep(len(some) / _ROOMS_A_SECOND)
