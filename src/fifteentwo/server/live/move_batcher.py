"""Group commit: moves are stored at once on a quiet server, and in batches on a busy one.

A batch shares one commit, and a move costs a third as much straight after another, while their code
is in the processor's cache. So the busier the server, the cheaper a move.
"""

import asyncio
import time

from fifteentwo.app.tables import SentMove, Tables
from fifteentwo.table import Table

# From the start of one batch to the start of the next, on a busy server.
_PERIOD_SECONDS = 0.04
# Of the event loop: enough for a request to become a waiting move, or a stored move a reply.
_TURNS = 4
# Batches run one at a time, since threads would only compete for the GIL, unless one stalls.
_STALLED_SECONDS = 0.25

_Batch = asyncio.Task[list[Table | None]]


class MoveBatcher:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._waiting: list[SentMove] = []
        self._latest: _Batch | None = None
        # When the latest batch began, if it had more than one move.
        self._busy_at: float | None = None

    async def store(self, sent: SentMove) -> Table:
        index = len(self._waiting)
        self._waiting.append(sent)
        if not index or not self._latest:
            self._latest = asyncio.create_task(self._store_batch(self._latest))
        # One caller that is cancelled must not cancel the others' moves.
        tables = await asyncio.shield(self._latest)
        return tables[index] or await asyncio.to_thread(self._tables.move, *sent)

    async def _store_batch(self, previous: _Batch | None) -> list[Table | None]:
        if previous and not previous.done():
            await asyncio.wait([previous], timeout=_STALLED_SECONDS)
            # Its replies leave before the pause.
            await _run_what_is_ready()
        if self._busy_at is not None:
            # The whole loop pauses, so that it then reads many requests together. Waking for
            # each would cost more than storing it. With no time to spare there is no pause.
            time.sleep(max(0, self._busy_at + _PERIOD_SECONDS - time.monotonic()))
            await _run_what_is_ready()
        moves, self._waiting = self._waiting, []
        self._busy_at = time.monotonic() if len(moves) > 1 else None
        return await asyncio.to_thread(self._tables.move_together, moves)


async def _run_what_is_ready() -> None:
    for _ in range(_TURNS):
        await asyncio.sleep(0)
