"""How much the server takes from anyone. A family or a club shares one address."""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import monotonic
from typing import TypeVar

K = TypeVar("K")


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """Each holds for one server process; ``serve --limit NAME=NUMBER`` changes it."""

    header_bytes: int = 32_768
    header_seconds: int = 10
    body_bytes: int = 16_384
    upload_bytes: int = 1_100_000
    body_seconds: int = 60
    connections: int = 10_000
    connections_per_address: int = 2_500
    spectators_per_table: int = 200
    tables_per_hour: int = 2_000
    analyses_per_minute: int = 600
    reviews_per_minute: int = 60
    analyses_waiting: int = 32
    phrases_per_minute: int = 12
    away_seconds: int = 45


class Allowance:
    """A token bucket for each client: ``most`` at once, and as many again in each period."""

    _CLIENTS = 50_000

    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._rate = most / seconds
        self._buckets: OrderedDict[object, tuple[float, float]] = OrderedDict()

    def take(self, client: object) -> float:
        """Zero if the client may go ahead, and otherwise the seconds until it may."""
        now = monotonic()
        left, then = self._buckets.pop(client, (self._most, now))
        left = min(self._most, left + (now - then) * self._rate)
        self._buckets[client] = (left - (left >= 1), now)
        if len(self._buckets) > self._CLIENTS:
            self._buckets.popitem(last=False)
        return 0 if left >= 1 else (1 - left) / self._rate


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
