"""Live two-player tables at a steady pace, and then faster until the server falls behind.

    python -m benchmarks.load --database sqlite
    python -m benchmarks.load --steps 0 --beside RELEASE --rounds 3

A move is timed from when it was due to be sent until it arrives on the opponent's WebSocket, so
a server that falls behind is charged for the moves that it kept waiting. With `--beside`, the
server of another `src` folder takes turns with this one.
"""

import argparse
import asyncio
import gc
import json
import random
import time
from contextlib import suppress
from statistics import median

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
from tests.serving import Server

# Faster runs stop once the 99th percentile passes this.
CEILING_SECONDS = 0.1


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


async def measure(args, port, watched):
    """Gives the server's processor time for a move, at the steady pace."""
    pairs = await open_tables(port, args.tables, args.head_start)
    gc.disable()
    costs = []
    rate, seconds = args.tables / args.interval, args.seconds
    for _ in range(1 + args.steps):
        before = {name: usage(root)[0] for name, root in watched.items()}
        start, own = time.perf_counter(), time.process_time()
        async with asyncio.timeout(seconds + 120):
            delays = await play_at_interval(pairs, args.tables / rate, seconds)
        took, own = time.perf_counter() - start, time.process_time() - own
        print(f"{rate:.0f} moves a second for {seconds} s: {milliseconds(delays)}")
        for name, root in watched.items():
            cpu, memory = usage(root)
            cpu -= before[name]
            costs.append(cpu / len(delays))
            cost = f"{cpu / took:.0%} of a core, {1000 * cpu / len(delays):.2f} ms a move"
            print(f"  {name}: {cost}, {memory / 1e6:.0f} MB")
        print(f"  the clients: {own / took:.0%} of a core", flush=True)
        if percentile(delays, 0.99) > CEILING_SECONDS:
            break
        rate, seconds = rate + args.tables / args.interval / 3, args.step_seconds
    people = [person for pair in pairs for person in pair]
    await asyncio.gather(*(person.socket.close() for person in people))
    for person in people:
        person.http.close()
    gc.enable()
    return costs[0]


def run(args, source=None):
    random.seed(0)
    limits = {"tables_per_hour": 100 * args.tables, "connections_per_address": 2 * args.tables}
    if not source:
        # The tables are opened flat out, and must not be refused.
        limits |= {"requests_per_minute": 1_000_000, "lag_milliseconds": 100_000}
    flags = [f"--workers={args.workers}", *["--metrics"] * (args.metrics and not source)]
    env = {"PYTHONPATH": source} if source else {}
    with (
        database(args.database) as (folder, url, postgres),
        Server(folder, url, limits, warm=not args.cold, flags=flags, env=env) as server,
    ):
        watched = {"the server": psutil.Process(server.process.pid)}
        if postgres:
            watched["PostgreSQL"] = psutil.Process(postgres.pid)
        which = source or "this version"
        print(f"{which}: {args.tables} tables on {args.database}, --workers {args.workers}")
        return uvloop.run(measure(args, server.port, watched))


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
    parser.add_argument("--rounds", type=int, default=1)
    args = parser.parse_args()
    sources = [None, args.beside] if args.beside else [None]
    costs = [[run(args, source) for source in sources] for _ in range(args.rounds)]
    if args.beside:
        ratios = [other / own for own, other in costs]
        each = ", ".join(f"{ratio:.2f}" for ratio in ratios)
        print(f"A move costs {median(ratios):.2f} times less (rounds: {each})")


if __name__ == "__main__":
    main()
