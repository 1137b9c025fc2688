"""Group commit: moves are stored at once on a quiet server, and in batches on a busy one.

A batch shares one commit, and a move costs half as much straight after another, while their code
is in the processor's cache. So the busier the server, the cheaper a move.
"""

import asyncio

from fifteentwo.app.tables import SentMove, Tables
from fifteentwo.table import Table

_GATHER_SECONDS = 0.02
# Batches run one at a time, since threads would only compete for the GIL, unless one stalls.
_STALLED_SECONDS = 0.25

_Batch = asyncio.Task[list[Table | None]]


class MoveBatcher:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._waiting: list[SentMove] = []
        self._latest: _Batch | None = None
        self._busy = False

    async def store(self, sent: SentMove) -> Table:
        index = len(self._waiting)
        self._waiting.append(sent)
        if not index or not self._latest:
            self._latest = asyncio.create_task(self._store_batch(self._latest))
        # One caller that is cancelled must not cancel the others' moves.
        tables = await asyncio.shield(self._latest)
        return tables[index] or await asyncio.to_thread(self._tables.move, *sent)

    async def _store_batch(self, previous: _Batch | None) -> list[Table | None]:
        if self._busy:
            await asyncio.sleep(_GATHER_SECONDS)
        if previous and not previous.done():
            await asyncio.wait([previous], timeout=_STALLED_SECONDS)
        moves, self._waiting = self._waiting, []
        self._busy = len(moves) > 1
        return await asyncio.to_thread(self._tables.move_together, moves)
