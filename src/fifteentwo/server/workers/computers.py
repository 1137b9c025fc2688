"""The computers' turns. None is queued anywhere: whoever sees that one is due sets it going."""

import asyncio
import logging
import traceback
from collections.abc import Callable

from fifteentwo.engine import levels
from fifteentwo.errors import CribbageError
from fifteentwo.host import Host, Table
from fifteentwo.host.settings import STAND_IN_LEVEL
from fifteentwo.rules import Move, Phase, View
from fifteentwo.server.http.refusals import Refused
from fifteentwo.server.workers.engine_pool import Workshop

log = logging.getLogger(__name__)


class Computers:
    def __init__(self, host: Host, workshop: Workshop, publish: Callable[[Table], None]) -> None:
        self._host = host
        self._workshop = workshop
        self._publish = publish
        self._playing: dict[str, asyncio.Task[None]] = {}

    def wake(self, table: Table) -> asyncio.Task[None] | None:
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
            while due := table.computer_due:
                seat, level = due
                move = await self._choose(level, table.game.view(seat))
                table = await asyncio.to_thread(self._host.computer_moves, table, move)
                self._publish(table)
                # A person may have moved meanwhile, and found this task still running.
                table = self._host.recall(table.id) or table
        except CribbageError:
            # The database is away, or the table is gone. The next look at it tries again.
            pass
        finally:
            del self._playing[table.id]

    async def _choose(self, level: str, view: View) -> Move:
        weighty = view.phase in (Phase.DISCARD, Phase.PLAY) and len(view.actions) > 1
        if level in levels.COMPILED and weighty:
            try:
                return await self._workshop.run("quick", levels.choose, level, view)
            except Refused:
                raise
            except Exception as error:
                # Its message might name the computer's cards, so only the place is logged.
                place = "".join(traceback.format_tb(error.__traceback__))
                log.error("%s failed with %s; club moves instead\n%s", level, type(error), place)
                level = STAND_IN_LEVEL
        return await asyncio.to_thread(levels.choose, level, view)
