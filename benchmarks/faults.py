"""Hard kills during live games: is any acknowledged move lost, or any move applied twice?

    python -m benchmarks.faults --database postgresql

Clients play flat out, and send each request until it is acknowledged. Afterwards every table's
journal must hold exactly the moves that were acknowledged, in their order.
"""

import argparse
import asyncio
import random
import sys
from collections import Counter
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from benchmarks.table_clients import Http, database, next_request, seat_people
from fifteentwo.fairness import verify
from fifteentwo.records import read_record
from fifteentwo.storage import SqlStore, open_database
from fifteentwo.table.entries import AskedRematch, Moved, Readied, read_entry
from fifteentwo.table.moves import write_move
from tests.app.playing import new_app
from tests.serving import PATIENCE_SECONDS, Server

BEGIN = ("cut", "ready")
SEATS = [["human", "human"], ["human", "club"], ["human", "casual", "human", "beginner"]]


@dataclass
class Players:
    """The people at one table."""

    http: Http
    path: str
    tokens: list
    tally: Counter
    acknowledged: list = field(default_factory=list)
    version: int = 0

    async def play(self, stop):
        while not stop.is_set():
            for token in self.tokens:
                view = await self._request_with_retry("", None, token)
                if request := next_request(view):
                    await self._send(view, *request, token)

    async def _send(self, view, route, body, token):
        await self._request_with_retry(f"/{route}", body, token)
        move = body.get("action", {"kind": route})
        self.acknowledged.append((view["seat"], "ready" if move["kind"] in BEGIN else str(move)))
        if random.random() < 0.1:
            self.tally["requests repeated after their acknowledgement"] += 1
            await self._request_with_retry(f"/{route}", body, token)

    async def _request_with_retry(self, route, body, token):
        failed = False
        while True:
            try:
                status, view = await self.http.call(self.path + route, body, token)
            except OSError:
                status = 503
            if status == 200:
                break
            if status != 503:
                raise RuntimeError(f"{self.path}{route}: {status} {view}")
            failed = True
            await asyncio.sleep(0.1)
        self.tally["moves sent again after a failure"] += failed and body is not None
        self.tally["views older than one already seen"] += view["version"] < self.version
        self.version = view["version"]
        return view


async def wait_for_moves(tables):
    """Waits until every table has moved on, which includes any computer that was on turn."""
    before = [len(table.acknowledged) for table in tables]
    async with asyncio.timeout(PATIENCE_SECONDS):
        while any(len(table.acknowledged) <= n for table, n in zip(tables, before, strict=True)):
            await asyncio.sleep(0.01)
    await asyncio.sleep(random.uniform(0, 0.2))


async def play_through_faults(args, server, postgres, tally):
    tables, stop = [], asyncio.Event()
    for number in range(args.tables):
        http = Http(server.port)
        path, tokens = await seat_people(http, SEATS[number % len(SEATS)], target=61, match_to=3)
        tables.append(Players(http, path, tokens, tally))
    async with asyncio.TaskGroup() as group:
        for table in tables:
            group.create_task(table.play(stop))
        for kill in range(args.kills):
            await wait_for_moves(tables)
            server.kill()
            await asyncio.to_thread(server.start)
            tally["hard kills"] += 1
            if postgres and kill % 20 == 0:
                await wait_for_moves(tables)
                await asyncio.to_thread(postgres.stop)
                await asyncio.to_thread(postgres.start)
                tally["PostgreSQL crashes"] += 1
        await wait_for_moves(tables)
        stop.set()
    return tables


def stored_moves(store, table):
    entries = [read_entry(row.entry) for row in store.rows_since(table.id, 0)]
    for entry in entries:
        match entry:
            case Moved(seat, move) if seat in table.people:
                yield seat + 1, str(write_move(move))
            case Readied(seat):
                yield seat + 1, "ready"
            case AskedRematch(seat):
                yield seat + 1, str({"kind": "rematch"})


def audit(url, played):
    store = SqlStore(open_database(url))
    tables, found = new_app(store).tables, Counter(lost=0, doubled=0, unfair=0)
    for players in played:
        table = tables.read(players.path.rpartition("/")[2])
        stored = list(stored_moves(store, table))
        matcher = SequenceMatcher(None, players.acknowledged, stored, autojunk=False)
        same = sum(block.size for block in matcher.get_matching_blocks())
        found["lost"] += len(players.acknowledged) - same
        found["doubled"] += len(stored) - same
        for number in range(1, table.number):
            record = read_record(tables.finished_game(table, number).record)
            found["unfair"] += verify(record).fault is not None
            players.tally["games finished"] += 1
        players.tally["moves acknowledged"] += len(players.acknowledged)
    store.database.close()
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=12)
    args, tally = parser.parse_args(), Counter()
    random.seed(0)
    with database(args.database) as (folder, url, postgres), Server(folder, url) as server:
        found = audit(url, asyncio.run(play_through_faults(args, server, postgres, tally)))
        tally["tracebacks in the log"] = server.log.count("Traceback")
    for what, number in (*sorted(tally.items()), *found.items()):
        print(f"{number:>7,} {what}")
    return 1 if found.total() or tally["views older than one already seen"] else 0


if __name__ == "__main__":
    sys.exit(main())
