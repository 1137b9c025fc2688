"""The computers' turns. None is queued anywhere: whoever sees that one is due starts it."""

import asyncio
from collections.abc import Callable

from fifteentwo.app.tables import Tables, needs_engine
from fifteentwo.errors import CribbageError
from fifteentwo.server.workers.engine_pool import MOVE_THREADS, EnginePool
from fifteentwo.table import Table


class Computers:
    def __init__(self, tables: Tables, pool: EnginePool, publish: Callable[[Table], None]) -> None:
        self._tables = tables
        self._pool = pool
        self._publish = publish
        self._playing: dict[str, asyncio.Task[None]] = {}
        # The rest wait here, where they hold none of the pool's threads.
        self._engine_moves = asyncio.Semaphore(MOVE_THREADS)

    def start(self, table: Table) -> asyncio.Task[None] | None:
        """The task that plays on at this table until it is a person's turn, if one is needed."""
        if not table.computer_due:
            return None
        if table.id not in self._playing:
            self._playing[table.id] = asyncio.create_task(self._play(table))
        return self._playing[table.id]

    def close(self) -> None:
        for task in self._playing.values():
            task.cancel()

    async def _play(self, table: Table) -> None:
        try:
            while table.computer_due:
                table = await self._move(table)
                self._publish(table)
                # A person may have moved meanwhile, and found this task still running.
                table = self._tables.cached(table.id) or table
        except CribbageError:
            # The database is away, or the table is gone. The next read of it tries again.
            pass
        finally:
            del self._playing[table.id]

    async def _move(self, table: Table) -> Table:
        if not needs_engine(table):
            return await asyncio.to_thread(self._tables.play_computer, table)
        async with self._engine_moves:
            return await self._pool.call(self._tables.play_computer, table)
