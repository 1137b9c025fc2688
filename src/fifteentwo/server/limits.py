"""How much the server takes from anyone. A family or a club shares one address."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

K = TypeVar("K")

MAX_REMEMBERED = 50_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """Each holds for one server process; ``serve --limit NAME=NUMBER`` changes it."""

    header_bytes: int = 32_768
    body_bytes: int = 16_384
    board_bytes: int = 131_072
    upload_bytes: int = 1_100_000
    profile_bytes: int = 30_000_000

    header_seconds: int = 10
    body_seconds: int = 60
    request_seconds: int = 15
    engine_request_seconds: int = 170
    analysis_seconds: int = 10
    review_seconds: int = 120
    ping_seconds: int = 5
    away_seconds: int = 45
    quick_move_seconds: int = 30
    quick_wait_seconds: int = 20

    requests_per_minute: int = 60_000
    costly_per_minute: int = 300
    analyses_per_minute: int = 600
    reviews_per_minute: int = 60
    tables_per_hour: int = 2_000
    imports_per_hour: int = 30
    reports_per_hour: int = 30
    profiles_per_hour: int = 500
    phrases_per_minute: int = 12
    messages_per_minute: int = 120

    connections: int = 10_000
    connections_per_address: int = 2_500
    spectators_per_table: int = 200
    analyses_waiting: int = 32
    busy_percent: int = 80
    lag_milliseconds: int = 50


class RateLimiter:
    """A token bucket for each key: ``capacity`` at once, and as many again in each period."""

    def __init__(
        self, capacity: int, seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._capacity = capacity
        self._rate = capacity / seconds
        self._clock = clock
        self._buckets: OrderedDict[object, tuple[float, float]] = OrderedDict()

    def take(self, key: object = None, tokens: int = 1) -> float:
        """Zero if the caller may go ahead, and otherwise the seconds until it may."""
        now, tokens = self._clock(), min(tokens, self._capacity)
        left, then = self._buckets.pop(key, (self._capacity, now))
        left = min(self._capacity, left + (now - then) * self._rate)
        self._buckets[key] = (left - tokens if left >= tokens else left, now)
        if len(self._buckets) > MAX_REMEMBERED:
            self._buckets.popitem(last=False)
        return max(0, tokens - left) / self._rate


@contextmanager
def counted(counter: Counter[K], key: K) -> Iterator[None]:
    """Counts the key while the block runs, and leaves no zero behind."""
    counter[key] += 1
    try:
        yield
    finally:
        counter[key] -= 1
        if not counter[key]:
            del counter[key]
