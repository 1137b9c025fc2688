"""Knowing when a process has more moves to make than time to make them in."""

import asyncio
import logging
import math
import time
from collections import deque
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

from fifteentwo.i18n import Phrase
from fifteentwo.server.http.errors import HttpError

log = logging.getLogger(__name__)

_SAMPLE_SECONDS = 0.1
_WINDOW_SECONDS = 1
# With fewer in the window, tables are not what makes it late, and refusing them would not help.
_FEWEST_MOVES = 50
# Long enough for the tables that were last let in to show what they cost.
_REFUSE_SECONDS = 10
# A process that is full stays so while it uses more than this of a core, though it keeps up.
_BUSY_SHARE = 0.7


class _Sample(NamedTuple):
    at: float
    lag: float
    # Both since the process began.
    moves: int
    cpu_seconds: float


class Overload:
    """``lag`` is the median time, of late, that work which was ready waited for the event loop."""

    def __init__(
        self, most_lag: float, moves: Callable[[], int], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.lag = 0.0
        self.is_full = False
        self._most_lag = most_lag
        self._moves = moves
        self._clock = clock
        self._samples = deque[_Sample]()
        self._last_late = -math.inf

    def check(self) -> None:
        """Refuses a new table."""
        if self.is_full:
            phrase = Phrase(
                "The server is full, and opens no more tables just now. Try again soon."
            )
            raise HttpError(503, "server-full", phrase, _REFUSE_SECONDS)

    async def sample(self) -> None:
        start = self._clock()
        await asyncio.sleep(_SAMPLE_SECONDS)
        self.note(max(0, self._clock() - start - _SAMPLE_SECONDS), time.process_time())

    def note(self, lag: float, cpu_seconds: float) -> None:
        now, samples = self._clock(), self._samples
        samples.append(last := _Sample(now, lag, self._moves(), cpu_seconds))
        # Three at least, so that one long pause is not taken for overload.
        while len(samples) > 3 and samples[0].at < now - _WINDOW_SECONDS:
            samples.popleft()
        self.lag, first = median(sample.lag for sample in samples), samples[0]
        is_busy = self.is_full and cpu_seconds - first.cpu_seconds > _BUSY_SHARE * (now - first.at)
        if (self.lag > self._most_lag or is_busy) and last.moves - first.moves >= _FEWEST_MOVES:
            self._last_late = now
        was_full, self.is_full = self.is_full, now - self._last_late < _REFUSE_SECONDS
        if self.is_full and not was_full:
            log.warning("Work waits %.0f ms for its turn: new tables are refused", 1000 * self.lag)
        elif was_full and not self.is_full:
            log.info("New tables are accepted again")
