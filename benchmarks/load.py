"""Live two-player tables at a steady pace, and then faster until the server falls behind.

    python -m benchmarks.load --database sqlite

A move is timed from when it was due to be sent until it arrives on the opponent's WebSocket, so
a server that falls behind is charged for the moves that it kept waiting.
"""

import argparse
import asyncio
import gc
import json
import random
import time
from contextlib import suppress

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
            message = json.loads(text)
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


async def open_tables(port, tables, head_start):
    """Short games, each some way in, so that games end and restart during the run."""
    pairs, numbers = [], iter(range(tables))

    async def opener():
        http = Http(port)
        for _ in numbers:
            path, tokens = await seat_people(http, ["human", "human"], target=61)
            pair = [Person(port, path, token) for token in tokens]
            for person in pair:
                await person.open_socket()
            for _ in range(random.randint(0, head_start)):
                await move(pair)
            pairs.append(pair)

    await asyncio.gather(*(opener() for _ in range(8)))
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
    pairs = await open_tables(port, args.tables, args.head_start)
    gc.disable()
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
            cost = f"{cpu / took:.0%} of a core, {1000 * cpu / len(delays):.2f} ms a move"
            print(f"  {name}: {cost}, {memory / 1e6:.0f} MB")
        print(f"  the clients: {own / took:.0%} of a core", flush=True)
        if percentile(delays, 0.99) > CEILING_SECONDS:
            break
        rate, seconds = rate + args.tables / args.interval / 3, args.step_seconds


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
    args = parser.parse_args()
    random.seed(0)
    limits = {"tables_per_hour": 100 * args.tables, "connections_per_address": 2 * args.tables}
    limits["requests_per_minute"] = 1_000_000
    with (
        database(args.database) as (folder, url, postgres),
        Server(
            folder, url, limits, warm=not args.cold, flags=[f"--workers={args.workers}"]
        ) as server,
    ):
        watched = {"the server": psutil.Process(server.process.pid)}
        if postgres:
            watched["PostgreSQL"] = psutil.Process(postgres.pid)
        print(f"{args.tables} tables on {args.database}, --workers {args.workers}")
        uvloop.run(measure(args, server.port, watched))


if __name__ == "__main__":
    main()
