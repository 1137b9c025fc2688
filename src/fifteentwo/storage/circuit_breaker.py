"""Failing fast while the database is stalled, so that calls do not each wait out a time-out."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_STALLED_SECONDS = 0.5


class CircuitBreaker:
    """Runs ``capacity`` calls at once; after a ``failure``, one at a time until one succeeds.

    Other calls wait for a place, but raise TimeoutError as soon as all that run are stalled.
    """

    def __init__(self, capacity: float, failure: type[Exception]) -> None:
        self._capacity = capacity
        self._failure = failure
        self._failing = False
        self._running = 0
        self._last_progress = 0.0
        self._changed = threading.Condition()

    @contextmanager
    def call(self) -> Iterator[None]:
        with self._changed:
            while self._running >= (1 if self._failing else self._capacity):
                seconds = self._last_progress + _STALLED_SECONDS - time.monotonic()
                if seconds <= 0:
                    raise TimeoutError("the database is not answering")
                self._changed.wait(seconds)
            self._running += 1
            self._last_progress = time.monotonic()
        failed = False
        try:
            yield
        except self._failure:
            failed = True
            raise
        finally:
            with self._changed:
                self._running -= 1
                self._failing = failed
                self._changed.notify_all()
