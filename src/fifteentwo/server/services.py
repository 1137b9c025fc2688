"""The parts of one server process, and the work that they do in the background."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

from fifteentwo.app import App
from fifteentwo.app.blocks import Blocks
from fifteentwo.app.dependencies import Randomness
from fifteentwo.app.links import Links
from fifteentwo.app.move_clocks import CHECK_SECONDS, TABLES_AT_ONCE, MoveClocks
from fifteentwo.app.quick_match import QuickMatch
from fifteentwo.app.ratings import Ratings
from fifteentwo.app.store import StorageError
from fifteentwo.app.tournaments import Tournaments
from fifteentwo.server.config import Config
from fifteentwo.server.http.rate_limits import RateLimits
from fifteentwo.server.live.connections import Connections
from fifteentwo.server.live.hub import Hub
from fifteentwo.server.live.presence import RENEW_SECONDS
from fifteentwo.server.overload import Overload, Work
from fifteentwo.server.workers.engine_pool import EnginePool
from fifteentwo.storage import SqlStore, open_database
from fifteentwo.storage.blocks import SqlBlockStore
from fifteentwo.storage.changes import PRESENCE_ONLY, Listener
from fifteentwo.storage.database import CONNECTIONS
from fifteentwo.storage.expiry import Expiry
from fifteentwo.storage.links import SqlLinkStore
from fifteentwo.storage.move_clocks import SqlClockStores
from fifteentwo.storage.presence import PresenceStore
from fifteentwo.storage.ratings import SqlRatingStore
from fifteentwo.storage.seekers import SqlSeekerStores
from fifteentwo.storage.tournaments import SqlTournamentStore
from fifteentwo.table import Table

log = logging.getLogger(__name__)

_RECONCILE_SECONDS = 3
# Where all the players are connected here, only another process's spectators can have changed.
_THOROUGH_EVERY = 5
_PURGE_SECONDS = 3600
# Expiry waits until the start is over, and then takes a small share of the time.
_EXPIRY_DELAY_SECONDS = 60
_EXPIRY_PAUSE_SECONDS = 1
# Few enough that no move waits noticeably behind them.
_TABLES_AT_ONCE = 200
_TABLES_PER_SECOND = 400


class Services:
    def __init__(self, config: Config, randomness: Randomness) -> None:
        self.config = config
        self.database = open_database(config.database)
        self._store = store = SqlStore(self.database)
        self.engine_pool = EnginePool(config.engine, config.limits, isolate=config.isolate)
        self.app = App(store, self.engine_pool, time.time, randomness)
        self.tournaments = Tournaments(
            SqlTournamentStore(self.database), self.app.tables, time.time, randomness
        )
        self.quick_match = QuickMatch(
            SqlSeekerStores(self.database),
            self.app.tables,
            time.time,
            randomness,
            config.limits.quick_move_seconds,
        )
        self.ratings = Ratings(SqlRatingStore(self.database))
        self.blocks = Blocks(SqlBlockStore(self.database), time.time, randomness)
        self.links = Links(SqlLinkStore(self.database))
        self.hub = Hub(self.app.tables, store, self.engine_pool)
        self._presence = PresenceStore(self.database)
        self.connections = Connections(self._presence, self.hub, config.limits)
        self.rate_limits = RateLimits(config.limits)
        self.overload = Overload(config.limits, self._work)
        self.metrics = None
        if config.metrics:
            from fifteentwo.server.metrics import Metrics

            self.metrics = Metrics(self._figures)
        self._sweeps = 0

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        loop.set_default_executor(ThreadPoolExecutor(CONNECTIONS, thread_name_prefix="store"))

        def on_change(table: str, version: int) -> None:
            live = self.hub.live.get(table)
            if live and version == PRESENCE_ONLY:
                loop.call_soon_threadsafe(self.connections.mark_stale, table)
            elif live and version > live.table.version:
                loop.call_soon_threadsafe(self.hub.on_stored, table, version)

        clocks = MoveClocks(
            SqlClockStores(self.database),
            self.app.tables,
            time.time,
            secrets.token_hex(8),
            lambda table: loop.call_soon_threadsafe(self._on_checked, table),
        )

        async def check_clocks() -> None:
            while await asyncio.to_thread(clocks.check):
                await asyncio.sleep(TABLES_AT_ONCE / _TABLES_PER_SECOND)

        listener = Listener(self.database, on_change)
        listener.start()
        # Each is a task of its own, since reconciling can take long on a full server.
        tasks = [
            _repeat(self._reconcile, min(_RECONCILE_SECONDS, self.config.limits.away_seconds)),
            _repeat(self.connections.report_changes, 0),
            _repeat(self.connections.expire_polls, 1),
            _repeat(check_clocks, CHECK_SECONDS),
            _repeat(self.connections.renew, RENEW_SECONDS),
            _repeat(lambda: asyncio.to_thread(self._presence.purge), _PURGE_SECONDS),
            _repeat(self._expire, _PURGE_SECONDS),
            _repeat(self.overload.sample, 0),
        ]
        if self.metrics:
            tasks.append(_repeat(self.metrics.sample, 1))
        if self.config.warm:
            self.engine_pool.warm_up().add_done_callback(lambda _: self.hub.notify_all())
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            self.hub.computers.close()
            self.engine_pool.close()
            with suppress(StorageError):
                await self.connections.report()
            listener.stop()
            self.database.close()

    def _work(self) -> Work:
        return Work(self.hub.moves, self.hub.batcher.batches, time.process_time())

    def _figures(self) -> dict[str, float]:
        return {
            "moves": self.hub.moves,
            "games_finished": self._store.games_finished,
            "database_failures": self.database.failures,
            "live_tables": len(self.hub.live),
            "websockets": self.connections.total,
            "engine_requests": self.engine_pool.requests,
            "full": self.overload.is_full,
            "lag_seconds": self.overload.lag,
        }

    def _on_checked(self, table: Table) -> None:
        self.hub.publish(table)
        self.hub.computers.start(table)

    async def _expire(self) -> None:
        expiry = Expiry(self.database, time.time)
        await asyncio.sleep(_EXPIRY_DELAY_SECONDS)
        while await asyncio.to_thread(expiry.step):
            await asyncio.sleep(_EXPIRY_PAUSE_SECONDS)
        if deleted := +expiry.deleted:
            log.info("Expired: %s", ", ".join(f"{n} {kind}" for kind, n in deleted.items()))

    async def _reconcile(self) -> None:
        tables, self._sweeps = list(self.hub.live.values()), self._sweeps + 1
        is_thorough = self._sweeps % _THOROUGH_EVERY == 0
        for start in range(0, len(tables), _TABLES_AT_ONCE):
            some = tables[start : start + _TABLES_AT_ONCE]
            await self.hub.reconcile(some)
            unsure = (
                live for live in some if is_thorough or not self.connections.has_everyone(live)
            )
            await self.connections.refresh([live.table.id for live in unsure])
            await asyncio.sleep(len(some) / _TABLES_PER_SECOND)


def _repeat(job: Callable[[], Awaitable[None]], pause: float) -> asyncio.Task[None]:
    async def loop() -> None:
        while True:
            try:
                with suppress(StorageError):
                    await job()
            except Exception:
                log.exception("A background job failed")
            await asyncio.sleep(pause)

    return asyncio.create_task(loop())
