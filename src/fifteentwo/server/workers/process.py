"""One engine process, which runs one job at a time and is replaced if a job must be stopped."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing.process import BaseProcess
from typing import TypeVar

from fifteentwo.engine import Engine

log = logging.getLogger(__name__)

T = TypeVar("T")

_START_SECONDS = 600
# A cancelled job may finish for this long, since starting a new process takes longer.
_GRACE_SECONDS = 2


class EngineProcess:
    """Without ``isolate`` it is a thread, whose jobs cannot be stopped and have no deadline."""

    def __init__(self, engine: Callable[[], Engine], niceness: int, *, isolate: bool) -> None:
        self._engine = engine
        self._niceness = niceness
        self._isolate = isolate
        self._executor: Executor | None = None
        self._processes: set[BaseProcess] = set()
        self._loading: asyncio.Task[None] | None = None
        self._lock = asyncio.Lock()

    @property
    def loading(self) -> bool:
        return self._loading is not None and not self._loading.done()

    def load(self) -> asyncio.Task[None]:
        """Compiles the kernels, or reads them from the cache, outside any job's deadline."""
        self._loading = self._loading or asyncio.create_task(self._load())
        return self._loading

    async def run(self, job: Callable[..., T], args: tuple[object, ...], seconds: float) -> T:
        """Raises TimeoutError if the job takes over ``seconds``; BrokenExecutor if it dies."""
        async with self._lock:
            if self._isolate:
                await asyncio.shield(self.load())
            return await self._execute(job, args, seconds)

    def stop(self, *, wait: bool = False) -> None:
        for process in self._processes:
            process.kill()
        if self._executor:
            self._executor.shutdown(wait=wait)
        self._executor, self._processes, self._loading = None, set(), None

    def close(self) -> None:
        if self._loading:
            self._loading.cancel()
        self.stop(wait=self._isolate)

    async def _load(self) -> None:
        try:
            await self._execute(_warm_up, (), _START_SECONDS)
        except Exception:
            log.exception("The engine could not be made ready")

    async def _execute(self, job: Callable[..., T], args: tuple[object, ...], seconds: float) -> T:
        try:
            result = self._submit(job, args)
            try:
                await asyncio.wait([result], timeout=seconds if self._isolate else None)
            except asyncio.CancelledError:
                await asyncio.wait([result], timeout=_GRACE_SECONDS)
                raise
            finally:
                if result.cancel():
                    self.stop()
            if result.cancelled():
                raise TimeoutError
            return result.result()
        except BrokenExecutor:
            log.warning("An engine process died, and will be started again")
            self.stop()
            raise

    def _submit(self, job: Callable[..., T], args: tuple[object, ...]) -> asyncio.Future[T]:
        if self._executor:
            return asyncio.wrap_future(self._executor.submit(_call, self._engine, job, args))
        # The executor starts its process on the first job, and does not say which it is.
        others = set(multiprocessing.active_children())
        spawn = multiprocessing.get_context("spawn")
        self._executor = (
            ProcessPoolExecutor(1, spawn, _initialise, (self._niceness,))
            if self._isolate
            else ThreadPoolExecutor(1, thread_name_prefix="engine")
        )
        result = self._submit(job, args)
        self._processes = set(multiprocessing.active_children()) - others
        return result


def _call(engine: Callable[[], Engine], job: Callable[..., T], args: tuple[object, ...]) -> T:
    return job(engine(), *args)


def _warm_up(engine: Engine) -> None:
    engine.warm_up()


def _initialise(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    end_with_parent()


def end_with_parent() -> None:
    """A parent that is killed outright cannot stop its children, so they watch it."""
    parent = multiprocessing.parent_process()
    if parent is None:
        return
    if sys.platform == "linux":
        import fcntl

        # SIGIO comes when the parent's pipe closes, and ends even a job that holds the GIL.
        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
