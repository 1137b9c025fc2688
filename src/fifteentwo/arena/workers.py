"""Sharing a match's pairs among processes."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from multiprocessing.connection import wait

from fifteentwo.arena.pairs import Pair, Settings, play_pairs
from fifteentwo.arena.saving import RecordFolder
from fifteentwo.arena.signals import stopped_by
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection


def all_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_match(settings: Settings, pairs: int, jobs: int) -> Generator[Pair, None, None]:
    """Every pair, as it ends. Closing this early stops every process that it started."""
    folder = settings.save and RecordFolder(settings.save)
    with closing(_share_out(settings, pairs, min(jobs, pairs))) as played:
        for pair in played:
            if folder:
                folder.add(pair.number, pair.records)
            yield replace(pair, records=())


def _share_out(settings: Settings, pairs: int, jobs: int) -> Generator[Pair, None, None]:
    if jobs == 1:
        yield from play_pairs(settings, range(pairs))
        return
    with ExitStack() as stack:
        shares = [range(job, pairs, jobs) for job in range(jobs)]
        remaining = {_start_worker(settings, share, stack): len(share) for share in shares}
        while busy := [pipe for pipe in remaining if remaining[pipe]]:
            ready = wait(busy)
            for pipe in (pipe for pipe in busy if pipe in ready):
                yield _receive(pipe)
                remaining[pipe] -= 1


def _start_worker(settings: Settings, numbers: range, stack: ExitStack) -> Connection:
    # A fork would copy the caller's threads and locks in whatever state they were.
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    worker = context.Process(target=_work, args=(settings, numbers, sender))
    with sender:
        worker.start()
    stack.callback(receiver.close)
    stack.callback(worker.join)
    stack.callback(worker.terminate)
    return receiver


def _receive(pipe: Connection) -> Pair:
    try:
        message: Pair | CribbageError = pipe.recv()
    except EOFError:
        phrase = Phrase("One of the match's processes ended before its games did.")
        raise CribbageError("worker-died", phrase) from None
    if isinstance(message, CribbageError):
        raise message
    return message


def _work(settings: Settings, numbers: range, pipe: Connection) -> None:
    # Ctrl-C is the parent's to handle, and it then sends SIGTERM.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with (
        stopped_by(signal.SIGTERM),
        suppress(BrokenPipeError),
        closing(play_pairs(settings, numbers)) as pairs,
    ):
        try:
            for pair in pairs:
                pipe.send(pair)
        except CribbageError as error:
            pipe.send(error)
