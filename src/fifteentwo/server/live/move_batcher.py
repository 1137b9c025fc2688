"""Takes people's moves to the database: at once on a quiet server, and in rounds on a busy one.

A round shares one commit, and a move costs half as much straight after another, while their code
is in the processor's cache. So the busier the server, the longer the rounds and the cheaper a move.
"""

import asyncio

from fifteentwo.app.tables import SentMove, Tables
from fifteentwo.table import Table

_GATHER_SECONDS = 0.02
# Rounds take turns, since threads would only fight for the interpreter, unless the database stalls.
_STALLED_SECONDS = 0.25

_Round = asyncio.Task[list[Table | None]]


class MoveBatcher:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._waiting: list[SentMove] = []
        self._latest: _Round | None = None
        self._was_crowded = False

    async def store(self, sent: SentMove) -> Table:
        index = len(self._waiting)
        self._waiting.append(sent)
        if not index or not self._latest:
            self._latest = asyncio.create_task(self._round(self._latest))
        # One caller who gives up must not cancel the others' moves.
        tables = await asyncio.shield(self._latest)
        return tables[index] or await asyncio.to_thread(self._tables.move, *sent)

    async def _round(self, previous: _Round | None) -> list[Table | None]:
        if self._was_crowded:
            await asyncio.sleep(_GATHER_SECONDS)
        if previous and not previous.done():
            await asyncio.wait([previous], timeout=_STALLED_SECONDS)
        moves, self._waiting = self._waiting, []
        self._was_crowded = len(moves) > 1
        return await asyncio.to_thread(self._tables.move_together, moves)
