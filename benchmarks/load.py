"""Live two-player tables at a steady pace, and then faster until the server falls behind.

    python -m benchmarks.load --database sqlite
    python -m benchmarks.load --steps 0 --beside RELEASE

A move is timed from when it was due to be sent until it arrives on the opponent's WebSocket, so
a server that falls behind is charged for the moves that it kept waiting. With `--beside`, the
server of another `src` folder takes turns with this one, so that the machine's drift falls on both.
"""

import argparse
import asyncio
import gc
import json
import random
import time
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field

import orjson
import psutil
import uvloop
from websockets.asyncio.client import connect

from benchmarks.table_clients import (
    Http,
    database,
    milliseconds,
    next_request,
    percentile,
    seat_people,
)
from tests.serving import NEVER_FULL, Server

# Faster runs stop once the 99th percentile passes this.
CEILING_SECONDS = 0.25


class Person:
    def __init__(self, port, path, token):
        self.http, self.path, self.token = Http(port), path, token
        self.view, self.arrived, self.changed = None, 0.0, asyncio.Event()

    async def open_socket(self):
        address = f"ws://127.0.0.1:{self.http.port}{self.path}/live"
        self.socket = await connect(address, proxy=None, ping_interval=None, open_timeout=60)
        await self.socket.send(json.dumps({"token": self.token, "lang": "pt"}))
        self.listening = asyncio.create_task(self._listen())
        await self.wait_for_version(1)

    async def _listen(self):
        async for text in self.socket:
            message = orjson.loads(text)
            if message["type"] == "view":
                self.view, self.arrived = message["view"], time.perf_counter()
                self.changed.set()

    async def wait_for_version(self, version):
        while self.view is None or self.view["version"] < version:
            self.changed.clear()
            await self.changed.wait()


async def move(pair):
    """Makes one move, and gives the time at which the opponent had it."""
    mover, other = pair if next_request(pair[0].view) else reversed(pair)
    route, body = next_request(mover.view)
    path = f"{mover.path}/{route}?after={mover.view['last_event']}"
    version = (await mover.http.expect(path, body, mover.token))["version"]
    await other.wait_for_version(version)
    await mover.wait_for_version(version)
    return other.arrived


async def open_table(http, head_start):
    """A short game, some way in, so that games end and restart during the run."""
    path, tokens = await seat_people(http, ["human", "human"], target=61)
    pair = [Person(http.port, path, token) for token in tokens]
    for person in pair:
        await person.open_socket()
    for _ in range(random.randint(0, head_start)):
        await move(pair)
    return pair


async def open_tables(port, tables, head_start):
    pairs, numbers = [], iter(range(tables))

    async def opener():
        http = Http(port)
        for _ in numbers:
            pairs.append(await open_table(http, head_start))

    await asyncio.gather(*(opener() for _ in range(48)))
    return pairs


async def play_at_interval(pairs, interval, seconds):
    start, delays = time.perf_counter(), []

    async def play(pair):
        due = start + random.uniform(0, interval)
        while due < start + seconds:
            await asyncio.sleep(due - time.perf_counter())
            delays.append(await move(pair) - due)
            due += interval

    await asyncio.gather(*map(play, pairs))
    return delays


def usage(root):
    """The CPU seconds and the memory of a process with its children."""
    cpu = memory = 0
    for process in [root, *root.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            cpu += sum(process.cpu_times()[:4])
            memory += process.memory_full_info().pss
    return cpu, memory


@dataclass
class Subject:
    """A server with its tables, and all that was measured at the present pace."""

    name: str
    port: int
    watched: dict
    pairs: list = field(default_factory=list)
    delays: list = field(default_factory=list)
    seconds: float = 0
    cpu: Counter = field(default_factory=Counter)

    async def play(self, rate, seconds):
        before, start = self._cpu(), time.perf_counter()
        async with asyncio.timeout(seconds + 120):
            self.delays += await play_at_interval(self.pairs, len(self.pairs) / rate, seconds)
        self.seconds += time.perf_counter() - start
        self.cpu += self._cpu() - before

    def _cpu(self):
        used = {name: usage(root)[0] for name, root in self.watched.items()}
        return Counter({**used, "the clients": time.process_time()})

    def report(self, rate):
        print(f"{self.name}, {rate:.0f} moves a second: {milliseconds(self.delays)}")
        for name, cpu in self.cpu.items():
            cost = (
                f"{cpu / self.seconds:.0%} of a core, {1000 * cpu / len(self.delays):.2f} ms a move"
            )
            root = self.watched.get(name)
            print(f"  {name}: {cost}" + (f", {usage(root)[1] / 1e6:.0f} MB" if root else ""))

    @property
    def cost(self):
        return self.cpu["the server"] / len(self.delays)


async def measure(args, subjects):
    for subject in subjects:
        subject.pairs = await open_tables(subject.port, args.tables, args.head_start)
    gc.disable()
    rate, turns = args.tables / args.interval, 1 if len(subjects) == 1 else args.turns
    for _ in range(turns):
        for subject in subjects:
            await subject.play(rate, args.seconds / turns)
    for subject in subjects:
        subject.report(rate)
    own, *others = subjects
    for other in others:
        print(f"A move costs {other.cost / own.cost:.2f} times less")
    for _ in range(args.steps):
        if percentile(own.delays, 0.99) > CEILING_SECONDS:
            break
        rate += args.tables / args.interval / 3
        own = Subject(own.name, own.port, own.watched, own.pairs)
        await own.play(rate, args.step_seconds)
        own.report(rate)


@contextmanager
def serving(args, source):
    limits = {"tables_per_hour": 100 * args.tables, "connections_per_address": 2 * args.tables}
    if not source:
        # The tables are opened flat out, and must not be refused.
        limits |= {"requests_per_minute": 1_000_000, **NEVER_FULL}
    flags = [f"--workers={args.workers}", *["--metrics"] * (args.metrics and not source)]
    env = {"PYTHONPATH": source} if source else {}
    with (
        database(args.database) as (folder, url, postgres),
        Server(folder, url, limits, warm=not args.cold, flags=flags, env=env) as server,
    ):
        watched = {"the server": psutil.Process(server.process.pid)}
        if postgres:
            watched["PostgreSQL"] = psutil.Process(postgres.pid)
        yield Subject(source or "this version", server.port, watched)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--interval", type=float, default=3, help="seconds between moves")
    parser.add_argument("--head-start", type=int, default=30, help="most moves made beforehand")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--steps", type=int, default=8, help="faster runs, to find the ceiling")
    parser.add_argument("--step-seconds", type=int, default=10)
    parser.add_argument("--cold", action="store_true", help="leave the engine unloaded")
    parser.add_argument("--metrics", action="store_true")
    parser.add_argument("--beside", metavar="SRC", help="the src folder of the first release")
    parser.add_argument("--turns", type=int, default=10, help="for each, with --beside")
    args = parser.parse_args()
    random.seed(0)
    print(f"{args.tables} tables on {args.database}, --workers {args.workers}")
    with ExitStack() as stack:
        sources = [None, args.beside] if args.beside else [None]
        uvloop.run(measure(args, [stack.enter_context(serving(args, each)) for each in sources]))


if __name__ == "__main__":
    main()
