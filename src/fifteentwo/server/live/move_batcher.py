"""Group commit: moves are stored at once on a quiet server, and in batches on a busy one.

A batch shares one commit, and a move costs less straight after another, while their code is in
the processor's cache. So the busier the server, the cheaper a move.
"""

import asyncio
import time

from fifteentwo.app.tables import SentMove, Tables
from fifteentwo.table import Table

# From the start of one batch to the start of the next, on a busy server.
_PERIOD_SECONDS = 0.04
# Of the event loop: enough for a request to become a waiting move, or a stored move a reply.
_TURNS = 3
# Batches run one at a time, since threads would only compete for the GIL, unless one stalls.
_STALLED_SECONDS = 0.25


class MoveBatcher:
    def __init__(self, tables: Tables) -> None:
        self.batches = 0
        self._tables = tables
        self._waiting: list[tuple[SentMove, asyncio.Future[Table | None]]] = []
        self._latest: asyncio.Task[None] | None = None
        # When the latest batch began, if it had more than one move.
        self._busy_at: float | None = None

    async def store(self, sent: SentMove) -> Table:
        if not self._waiting:
            self._latest = asyncio.create_task(self._store_batch(self._latest))
        stored: asyncio.Future[Table | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((sent, stored))
        return await stored or await asyncio.to_thread(self._tables.move, *sent)

    async def _store_batch(self, previous: asyncio.Task[None] | None) -> None:
        if previous and not previous.done():
            await asyncio.wait([previous], timeout=_STALLED_SECONDS)
            # Its replies leave before the pause.
            await _run_what_is_ready()
        if self._busy_at is not None:
            # The whole loop pauses, so that it then reads many requests together. Waking for
            # each would cost more than storing it. With no time to spare there is no pause.
            time.sleep(max(0, self._busy_at + _PERIOD_SECONDS - time.monotonic()))
            await _run_what_is_ready()
        batch, self._waiting = self._waiting, []
        self.batches += 1
        self._busy_at = time.monotonic() if len(batch) > 1 else None
        try:
            tables = await asyncio.to_thread(self._tables.move_together, [m for m, _ in batch])
        except Exception as error:
            for _, stored in batch:
                if not stored.cancelled():
                    stored.set_exception(error)
        else:
            for (_, stored), table in zip(batch, tables, strict=True):
                if not stored.cancelled():
                    stored.set_result(table)


async def _run_what_is_ready() -> None:
    for _ in range(_TURNS):
        await asyncio.sleep(0)
