"""Runs the application's engine jobs in other processes, since a thread would share the GIL."""

import asyncio
import logging
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from fifteentwo.app.dependencies import JobKind
from fifteentwo.app.store import BUSY
from fifteentwo.engine import Engine
from fifteentwo.i18n import Phrase
from fifteentwo.server.http.errors import HttpError
from fifteentwo.server.limits import Limits, counted
from fifteentwo.server.workers.process import EngineProcess

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")

MOVE_THREADS = 4


@dataclass(slots=True)
class _Call:
    """A call of the application, with the job that it is waiting for."""

    loop: asyncio.AbstractEventLoop
    job: asyncio.Task[object] | None = None
    ended: bool = False


class EnginePool:
    """The application calls ``run`` from a thread, which ``call`` gives it."""

    def __init__(self, engine: Callable[[], Engine], limits: Limits, *, isolate: bool) -> None:
        self._limits = limits
        self._quick = EngineProcess(engine, niceness=2, isolate=isolate)
        # A review takes seconds, so it has a process apart from the computers' moves and Teach me.
        self._slow = EngineProcess(engine, niceness=10, isolate=isolate)
        self._threads = ThreadPoolExecutor(
            2 * limits.analyses_waiting + MOVE_THREADS, "engine-call"
        )
        self._current = threading.local()
        self._waiting = {"analysis": Counter[str](), "review": Counter[str]()}
        self._client_locks = WeakValueDictionary[tuple[JobKind, str], asyncio.Lock]()
        self._analysis_lock = asyncio.Lock()
        self._warming: asyncio.Task[None] | None = None

    @property
    def warming(self) -> bool:
        return self._warming is not None and not self._warming.done()

    @property
    def requests(self) -> int:
        """The analyses and reviews that wait or run."""
        return sum(waiting.total() for waiting in self._waiting.values())

    def warm_up(self) -> asyncio.Task[None]:
        self._warming = self._quick.load()
        return self._warming

    async def call_for(
        self, kind: JobKind, client: str, function: Callable[[*Args], T], *args: *Args
    ) -> T:
        """A client has one call running at a time, so clients take turns at the engine."""
        waiting, most = self._waiting[kind], self._limits.analyses_waiting
        if (waiting[client] or len(waiting)) >= most:
            raise HttpError(503, "busy", BUSY)
        with counted(waiting, client):
            try:
                async with self._client_locks.setdefault((kind, client), asyncio.Lock()):
                    return await self.call(function, *args)
            except TimeoutError:
                log.warning("The engine took too long, and was stopped: %s", kind)
                # Not 503, which would have the same job sent again.
                phrase = Phrase("The engine took too long over that, and was stopped.")
                raise HttpError(422, "job-too-long", phrase) from None

    async def call(self, function: Callable[[*Args], T], *args: *Args) -> T:
        """For a call that may wait for the engine. Cancelling it cancels its job."""
        call = _Call(asyncio.get_running_loop())

        def in_thread() -> T:
            self._current.call = call
            return function(*args)

        try:
            return await call.loop.run_in_executor(self._threads, in_thread)
        finally:
            call.ended = True
            if call.job:
                call.job.cancel()

    def run(self, kind: JobKind, job: Callable[[Engine, *Args], T], *args: *Args) -> T:
        call: _Call = self._current.call
        if not call.ended:
            running = asyncio.run_coroutine_threadsafe(self._run(call, kind, job, args), call.loop)
            with suppress(CancelledError, BrokenExecutor):
                return running.result()
        raise HttpError(503, "busy", BUSY)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._quick.close()
        self._slow.close()

    async def _run(
        self, call: _Call, kind: JobKind, job: Callable[..., T], args: tuple[object, ...]
    ) -> T:
        if call.ended:
            raise asyncio.CancelledError
        call.job = asyncio.current_task()
        if self._quick.loading:
            # A second process would only compile the same kernels, and slow the first.
            await asyncio.shield(self._quick.load())
        if kind == "review":
            return await self._slow.run(job, args, self._limits.review_seconds)
        if kind == "move":
            return await self._quick.run(job, args, self._limits.analysis_seconds)
        # So that a computer's move waits behind one analysis at most.
        async with self._analysis_lock:
            return await self._quick.run(job, args, self._limits.analysis_seconds)


@dataclass(frozen=True, slots=True)
class Queue:
    """One client's queue for one kind of job."""

    pool: EnginePool
    kind: JobKind
    client: str

    async def call(self, function: Callable[[*Args], T], *args: *Args) -> T:
        return await self.pool.call_for(self.kind, self.client, function, *args)
