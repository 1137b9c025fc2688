"""Figures for Prometheus. Nothing here is imported unless they are switched on."""

import os
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import psutil
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, multiprocess
from prometheus_client.exposition import generate_latest
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fifteentwo.server.config import METRICS_FOLDER
from fifteentwo.server.http.costs import route_of

_COUNTERS = {
    "moves": "Moves and other changes that people made at tables",
    "games_finished": "Games played to an end",
    "database_failures": "Calls that the database failed",
    "cpu_seconds": "Processor time of the server's processes, without the engine's",
}
_SUMS = {
    "processes": "Server processes",
    "live_tables": "Tables with a WebSocket open, once for each process that has one",
    "websockets": "Open WebSockets",
    "engine_requests": "Analyses and reviews that wait or run",
    "full": "Processes that are refusing new tables",
    "memory_bytes": "Resident memory of the server's processes, without the engine's",
}
_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60)


class Metrics:
    """``read`` gives this process's own figures by name, the counters as totals so far."""

    def __init__(self, read: Callable[[], Mapping[str, float]]) -> None:
        self._read = read
        self._registry = registry = CollectorRegistry()
        self._process = psutil.Process()
        self._totals = dict.fromkeys(_COUNTERS, 0.0)
        self._counters = {
            name: Counter(f"fifteentwo_{name}", text, registry=registry)
            for name, text in _COUNTERS.items()
        }
        self._gauges = {
            name: Gauge(f"fifteentwo_{name}", text, registry=registry, multiprocess_mode="livesum")
            for name, text in _SUMS.items()
        }
        self._gauges["lag_seconds"] = Gauge(
            "fifteentwo_lag_seconds",
            "How long work that is ready waits for its turn, in the slowest process",
            registry=registry,
            multiprocess_mode="livemax",
        )
        self._requests = Counter(
            "fifteentwo_requests", "HTTP requests", ["route", "status"], registry=registry
        )
        self._seconds = Histogram(
            "fifteentwo_request_seconds",
            "From a request's arrival to the end of its reply",
            ["route"],
            buckets=_BUCKETS,
            registry=registry,
        )

    async def sample(self) -> None:
        memory = self._process.memory_info().rss
        own = {"processes": 1, "cpu_seconds": time.process_time(), "memory_bytes": memory}
        for name, value in {**own, **self._read()}.items():
            if name in self._counters:
                self._counters[name].inc(value - self._totals[name])
                self._totals[name] = value
            else:
                self._gauges[name].set(value)

    def note_request(self, route: str, status: int, seconds: float) -> None:
        self._requests.labels(route, status).inc()
        self._seconds.labels(route).observe(seconds)

    def text(self) -> bytes:
        """With several workers, each keeps its figures in files, and any gives those of all."""
        if not (folder := os.environ.get(METRICS_FOLDER)):
            return generate_latest(self._registry)
        for file in Path(folder).glob("gauge_livesum_*.db"):
            if not psutil.pid_exists(pid := int(file.stem.rpartition("_")[2])):
                multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return generate_latest(registry)


class MetricsMiddleware:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        # The reply to an error that nothing caught is sent from further out.
        start, status = time.perf_counter(), 500

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, send_noting_status)
        finally:
            route = route_of(scope["method"], scope["path"]) or "other"
            self._metrics.note_request(route, status, time.perf_counter() - start)
