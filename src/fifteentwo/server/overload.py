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
from fifteentwo.server.limits import Limits

log = logging.getLogger(__name__)

_SAMPLE_SECONDS = 0.1
_WINDOW_SECONDS = 2
# With fewer in the window, tables are not what keeps it busy, and refusing them would not help.
_FEWEST_MOVES = 100
# A few programs that play flat out also use the whole core, but keep nobody waiting.
_CROWDED_BATCH = 12
# Long enough for the tables that were last let in to show what they cost.
_REFUSE_SECONDS = 10
# A process that is full stays so until it is this far under `busy_percent`.
_SPARE_PERCENT = 10


class Work(NamedTuple):
    """What a process has done since it began."""

    moves: int
    batches: int
    cpu_seconds: float


class _Sample(NamedTuple):
    at: float
    lag: float
    work: Work


class Overload:
    """``lag`` is the median time, of late, that work which was ready waited for the event loop."""

    def __init__(
        self, limits: Limits, work: Callable[[], Work], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.lag = 0.0
        self.is_full = False
        self._limits = limits
        self._work = work
        self._clock = clock
        self._samples = deque[_Sample]()
        self._last_overloaded = -math.inf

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
        self.note(max(0, self._clock() - start - _SAMPLE_SECONDS))

    def note(self, lag: float) -> None:
        now, samples = self._clock(), self._samples
        samples.append(_Sample(now, lag, self._work()))
        # Three at least, so that one long pause is not taken for overload.
        while len(samples) > 3 and samples[0].at < now - _WINDOW_SECONDS:
            samples.popleft()
        self.lag = median(sample.lag for sample in samples)
        if self._is_overloaded(samples[0], samples[-1]):
            self._last_overloaded = now
        was_full, self.is_full = self.is_full, now - self._last_overloaded < _REFUSE_SECONDS
        if self.is_full and not was_full:
            log.warning("This process is full, and refuses new tables")
        elif was_full and not self.is_full:
            log.info("This process accepts new tables again")

    def _is_overloaded(self, first: _Sample, last: _Sample) -> bool:
        moves, batches, cpu = (b - a for a, b in zip(first.work, last.work, strict=True))
        if moves < _FEWEST_MOVES:
            return False
        most_percent = self._limits.busy_percent - _SPARE_PERCENT * self.is_full
        is_busy = 100 * cpu > most_percent * (last.at - first.at)
        is_late = 1000 * self.lag > self._limits.lag_milliseconds
        return is_late or (is_busy and moves >= _CROWDED_BATCH * batches)
