"""The parts of one server process, and the work that they do in the background."""

import asyncio
import time
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from itertools import count

from fifteentwo.app import App
from fifteentwo.app.dependencies import Randomness
from fifteentwo.app.store import StorageError
from fifteentwo.server.config import Config
from fifteentwo.server.limits import Allowance
from fifteentwo.server.live.connections import Connections
from fifteentwo.server.live.hub import Hub
from fifteentwo.server.workers.engine_pool import EnginePool
from fifteentwo.storage import SqlStore, open_database
from fifteentwo.storage.changes import COMPANY, Listener
from fifteentwo.storage.database import CONNECTIONS

_SWEEP_SECONDS = 3
_SWEEPS_TO_A_PURGE = 1000
# Few enough that no move waits noticeably behind them.
_ROOMS_AT_ONCE = 50
_ROOMS_A_SECOND = 400


class Services:
    def __init__(self, config: Config, randomness: Randomness) -> None:
        limits = config.limits
        self.config = config
        self.database = open_database(config.database)
        store = SqlStore(self.database)
        self.engine_pool = EnginePool(
            config.engine, limits.analyses_waiting, isolate=config.isolate
        )
        self.app = App(store, self.engine_pool, time.time, randomness)
        self.hub = Hub(self.app.tables, store, self.engine_pool)
        self.connections = Connections(self.database, self.hub, limits)
        self.new_tables = Allowance(limits.tables_per_hour, 3600)
        self.phrases = Allowance(limits.phrases_per_minute, 60)
        self.analyses = Allowance(limits.analyses_per_minute, 60)
        self.reviews = Allowance(limits.reviews_per_minute, 60)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        loop.set_default_executor(ThreadPoolExecutor(CONNECTIONS, thread_name_prefix="store"))

        def heard(table: str, version: int) -> None:
            room = self.hub.rooms.get(table)
            if room and (version == COMPANY or version > room.table.version):
                loop.call_soon_threadsafe(self._hear, table, version)

        listener = Listener(self.database, heard)
        listener.start()
        jobs = self._sweep(), self._show_signs_of_life(), self.connections.keep_reporting()
        chores = [loop.create_task(job) for job in jobs]
        if self.config.warm:
            self.engine_pool.warm_up().add_done_callback(lambda _: self._ring_all())
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            self.hub.computers.close()
            self.engine_pool.close()
            with suppress(StorageError):
                await self.connections.report()
            listener.stop()
            self.database.close()

    def _hear(self, table: str, version: int) -> None:
        if version == COMPANY:
            self.connections.hear(table)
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
                await self.connections.renew()

    async def _sweep(self) -> None:
        for turn in count():
            await asyncio.sleep(_SWEEP_SECONDS)
            with suppress(StorageError):
                if turn % _SWEEPS_TO_A_PURGE == 0:
                    await asyncio.to_thread(self.connections.store.purge)
                rooms = list(self.hub.rooms.values())
                for start in range(0, len(rooms), _ROOMS_AT_ONCE):
                    some = rooms[start : start + _ROOMS_AT_ONCE]
                    await self.hub.sweep(some)
                    await self.connections.refresh([room.table.id for room in some])
                    await asyncio.sleep(len(some) / _ROOMS_A_SECOND)
