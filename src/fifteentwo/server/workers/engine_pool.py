"""Where the engine thinks: in other processes, since a thread would share this one's lock."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from typing import Literal, TypeVar, TypeVarTuple

from fifteentwo import engine
from fifteentwo.host.ledger import BUSY
from fifteentwo.server.http.refusals import Refused

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")

# A review takes seconds, so it must not stand in line before a computer's move or Teach me.
Bench = Literal["quick", "slow"]
_NICENESS = {"quick": 2, "slow": 10}


class Workshop:
    def __init__(self, *, isolate: bool) -> None:
        self._isolate = isolate
        self._pools: dict[Bench, Executor] = {}
        # One job at work and one at hand. The rest wait here, where they can be called off.
        self._room = {bench: asyncio.Semaphore(2) for bench in _NICENESS}
        self._warming: asyncio.Task[None] | None = None

    @property
    def warming(self) -> bool:
        return self._warming is not None and not self._warming.done()

    def warm_up(self) -> asyncio.Task[None]:
        self._warming = self._warming or asyncio.create_task(self._warm_up())
        return self._warming

    async def run(self, bench: Bench, job: Callable[[*Args], T], *args: *Args) -> T:
        if self.warming:
            # A second process would only compile the same kernels, and slow the first.
            await asyncio.shield(self.warm_up())
        return await self._run(bench, job, *args)

    def close(self) -> None:
        if self._warming:
            self._warming.cancel()
        if self._isolate:
            # Compiling cannot be interrupted, and Ctrl-C should not wait for it.
            for worker in multiprocessing.active_children():
                worker.terminate()
        for pool in self._pools.values():
            pool.shutdown(wait=self._isolate)

    async def _warm_up(self) -> None:
        try:
            await self._run("quick", engine.warm_up)
        except Exception:
            log.exception("The engine could not be made ready")

    async def _run(self, bench: Bench, job: Callable[[*Args], T], *args: *Args) -> T:
        async with self._room[bench]:
            pool = self._pools.get(bench) or self._pools.setdefault(bench, self._new_pool(bench))
            try:
                return await asyncio.get_running_loop().run_in_executor(pool, job, *args)
            except BrokenExecutor:
                if self._pools.get(bench) is pool:
                    log.warning("An engine process died, and will be started again")
                    del self._pools[bench]
                raise Refused(503, "busy", BUSY) from None

    def _new_pool(self, bench: Bench) -> Executor:
        if not self._isolate:
            return ThreadPoolExecutor(1, thread_name_prefix=bench)
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(1, spawn, _settle_in, (_NICENESS[bench],))


def _settle_in(niceness: int) -> None:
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
