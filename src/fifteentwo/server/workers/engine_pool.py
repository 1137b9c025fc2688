"""Runs the application's engine jobs in other processes, since a thread would share the GIL."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from typing import Literal, TypeVar, TypeVarTuple

from fifteentwo.app.dependencies import JobKind
from fifteentwo.app.store import BUSY
from fifteentwo.engine import Engine
from fifteentwo.server.http.refusals import Refused
from fifteentwo.server.limits import counted

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")

# A review takes seconds, so it has a process apart from the computers' moves and Teach me.
Priority = Literal["high", "low"]
_PRIORITY: dict[JobKind, Priority] = {"move": "high", "analysis": "high", "review": "low"}
_NICENESS = {"high": 2, "low": 10}


class EnginePool:
    """The application calls ``run`` from a thread, which ``call`` gives it."""

    def __init__(self, engine: Callable[[], Engine], most_waiting: int, *, isolate: bool) -> None:
        self._engine = engine
        self._most_waiting = most_waiting
        self._isolate = isolate
        self._threads = ThreadPoolExecutor(2 * most_waiting + 16, thread_name_prefix="engine-call")
        self._pools: dict[Priority, Executor] = {}
        self._waiting = Counter[JobKind]()
        # Jobs of one kind take turns, so that a computer's move waits behind one analysis at most.
        self._turn = {kind: asyncio.Semaphore(2 if kind == "move" else 1) for kind in _PRIORITY}
        self._warming: asyncio.Task[None] | None = None

    @property
    def warming(self) -> bool:
        return self._warming is not None and not self._warming.done()

    def warm_up(self) -> asyncio.Task[None]:
        self._warming = self._warming or asyncio.create_task(self._warm_up())
        return self._warming

    async def call(self, function: Callable[[*Args], T], *args: *Args) -> T:
        """For a call of the application that may wait for the engine."""
        self._loop = asyncio.get_running_loop()
        return await self._loop.run_in_executor(self._threads, function, *args)

    def run(self, kind: JobKind, job: Callable[[Engine, *Args], T], *args: *Args) -> T:
        return asyncio.run_coroutine_threadsafe(self._queue(kind, job, *args), self._loop).result()

    def close(self) -> None:
        if self._warming:
            self._warming.cancel()
        if self._isolate:
            # Compiling cannot be interrupted, and Ctrl-C should not wait for it.
            for worker in multiprocessing.active_children():
                worker.terminate()
        self._threads.shutdown(wait=False, cancel_futures=True)
        for pool in self._pools.values():
            pool.shutdown(wait=self._isolate)

    async def _warm_up(self) -> None:
        try:
            await self._submit("high", Engine.warm_up)
        except Exception:
            log.exception("The engine could not be made ready")

    async def _queue(self, kind: JobKind, job: Callable[[Engine, *Args], T], *args: *Args) -> T:
        if kind != "move" and self._waiting[kind] >= self._most_waiting:
            raise Refused(503, "busy", BUSY)
        with counted(self._waiting, kind):
            if self.warming:
                # A second process would only compile the same kernels, and slow the first.
                await asyncio.shield(self.warm_up())
            async with self._turn[kind]:
                return await self._submit(_PRIORITY[kind], job, *args)

    async def _submit(
        self, priority: Priority, job: Callable[[Engine, *Args], T], *args: *Args
    ) -> T:
        if priority not in self._pools:
            self._pools[priority] = self._new_pool(priority)
        pool = self._pools[priority]
        try:
            work: Callable[[], T] = partial(_with_engine, self._engine, job, *args)
            return await asyncio.wrap_future(pool.submit(work))
        except BrokenExecutor:
            if self._pools.get(priority) is pool:
                log.warning("An engine process died, and will be started again")
                del self._pools[priority]
            raise Refused(503, "busy", BUSY) from None

    def _new_pool(self, priority: Priority) -> Executor:
        if not self._isolate:
            return ThreadPoolExecutor(1, thread_name_prefix=priority)
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(1, spawn, _start_worker, (_NICENESS[priority],))


def _with_engine(
    engine: Callable[[], Engine], job: Callable[[Engine, *Args], T], *args: *Args
) -> T:
    return job(engine(), *args)


def _start_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    end_with_parent()


def end_with_parent() -> None:
    """A parent that is killed outright cannot stop its children, so they watch it."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            os._exit(1)

        threading.Thread(target=watch, daemon=True).start()
