"""New tables keep coming, long after the server is full.

    python -m benchmarks.overload --database sqlite

Each table that is let in plays on at a steady pace, and its moves are timed as in `load`.
"""

import argparse
import asyncio
import gc
import random
import time

import uvloop

from benchmarks.load import move, open_table
from benchmarks.table_clients import Http, database, milliseconds
from tests.serving import Server


class Crowd:
    def __init__(self, port, interval):
        self.port, self.interval = port, interval
        # Each is when it began, and how long it took.
        self.moves, self.refusals = [], []
        self.tables = 0

    async def arrive(self):
        http, start = Http(self.port), time.perf_counter()
        try:
            pair = await open_table(http, 0)
        except RuntimeError as refusal:
            if "server-full" not in str(refusal):
                raise
            self.refusals.append((start, time.perf_counter() - start))
            return
        finally:
            http.close()
        self.tables += 1
        while True:
            due = time.perf_counter() + random.uniform(0.5, 1.5) * self.interval
            await asyncio.sleep(due - time.perf_counter())
            self.moves.append((due, await move(pair) - due))


async def measure(args, port):
    crowd, arrivals = Crowd(port, args.interval), []
    gc.disable()
    async with asyncio.TaskGroup() as group, asyncio.timeout(args.most_seconds):
        while not crowd.refusals or time.perf_counter() < crowd.refusals[0][0] + args.seconds:
            if not crowd.refusals:
                at_first = crowd.tables
            arrivals.append(group.create_task(crowd.arrive()))
            await asyncio.sleep(1 / args.arrivals)
        for task in arrivals:
            task.cancel()
    delays = [delay for due, delay in crowd.moves if due > crowd.refusals[0][0]]
    print(f"The first refusal came at {at_first} tables; {args.seconds} s later: {crowd.tables}")
    print(f"{len(crowd.refusals)} refusals: {milliseconds([took for _, took in crowd.refusals])}")
    print(f"{len(delays) / args.seconds:.0f} moves a second meanwhile: {milliseconds(delays)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--arrivals", type=float, default=20, help="new tables a second")
    parser.add_argument("--interval", type=float, default=1, help="mean seconds between moves")
    parser.add_argument("--seconds", type=int, default=40, help="after the first refusal")
    parser.add_argument("--most-seconds", type=int, default=300)
    args = parser.parse_args()
    random.seed(0)
    limits = dict.fromkeys(("tables_per_hour", "requests_per_minute"), 1_000_000)
    limits["connections_per_address"] = 10_000
    with (
        database(args.database) as (folder, url, _),
        Server(folder, url, limits, flags=[]) as server,
    ):
        uvloop.run(measure(args, server.port))


if __name__ == "__main__":
    main()
