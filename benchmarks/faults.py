"""Hard kills during live games: is any move, result or rating lost or doubled, or any time?

    python -m benchmarks.faults --database postgresql

Clients play flat out on the shortest clock, and send each request until it is acknowledged.
Afterwards every table's journal must hold exactly the moves that were acknowledged, in their order.
Some outages outlast the clock. Only the stallers, who never move, may lose on time, and all must.
"""

import argparse
import asyncio
import math
import random
import secrets
import sys
from collections import Counter
from contextlib import asynccontextmanager
from difflib import SequenceMatcher

from sqlalchemy import select

from benchmarks.fault_clients import Client, Club, Players
from benchmarks.table_clients import Http, database
from fifteentwo.app.rating_model import START
from fifteentwo.fairness import verify
from fifteentwo.records import read_record
from fifteentwo.storage import SqlStore, open_database
from fifteentwo.storage.players_schema import rating_changes, ratings
from fifteentwo.storage.ratings import profiles_by_seat
from fifteentwo.table.entries import AskedRematch, Moved, Readied, read_entry
from fifteentwo.table.moves import write_move
from fifteentwo.table.settings import SHORTEST_CLOCK
from tests.app.playing import new_app
from tests.serving import PATIENCE_SECONDS, Server

PEOPLE = ["human", "human"]
SEATS = [PEOPLE, ["human", "club"], PEOPLE, ["human", "casual", "human", "beginner"]]
# So few that each is in several rated games at once.
PROFILES = [secrets.token_hex(16) for _ in range(4)]
LONG_OUTAGE_SECONDS = 3 * SHORTEST_CLOCK
# After a long outage the players take this long to come back, so the clocks are checked first.
RETURN_SECONDS = 4


async def wait_for_moves(tables):
    """Waits until every table has moved on, which includes any computer that was on turn."""
    before = [len(table.acknowledged) for table in tables]
    async with asyncio.timeout(PATIENCE_SECONDS):
        while any(len(table.acknowledged) <= n for table, n in zip(tables, before, strict=True)):
            await asyncio.sleep(0.01)
    await asyncio.sleep(random.uniform(0, 0.2))


@asynccontextmanager
async def long_outage(present, tally):
    """Around starting again what has been stopped."""
    present.clear()
    await asyncio.sleep(LONG_OUTAGE_SECONDS)
    yield
    await asyncio.sleep(RETURN_SECONDS)
    present.set()
    tally["outages longer than the clock"] += 1


async def make_faults(args, server, postgres, tables, present, client):
    """Gives the stallers' tables."""
    stallers, tally = [], client.tally
    for kill in range(args.kills):
        if kill % 10 == 0:
            table, _ = await client.open_table(PEOPLE, PROFILES, seconds_per_move=SHORTEST_CLOCK)
            stallers.append(table)
        await wait_for_moves(tables)
        server.kill()
        tally["hard kills"] += 1
        if kill % 10 == 0:
            async with long_outage(present, tally):
                await asyncio.to_thread(server.start)
        else:
            await asyncio.to_thread(server.start)
        if postgres and kill % 20 == 0:
            await wait_for_moves(tables)
            await asyncio.to_thread(postgres.stop)
            async with long_outage(present, tally):
                await asyncio.to_thread(postgres.start)
            tally["PostgreSQL crashes"] += 1
    await wait_for_moves(tables)
    return stallers


async def count_spared(client, stallers):
    """The stallers who have not lost on time after a minute with no fault."""
    for _ in range(60):
        results = [(await client.send(f"/api/tables/{table}"))["result"] for table in stallers]
        if all(results):
            break
        await asyncio.sleep(1)
    return sum(not (result and result["timed_out"]) for result in results)


async def play_through_faults(args, server, postgres, tally):
    tables, present, stop, club_stop = [], asyncio.Event(), asyncio.Event(), asyncio.Event()
    present.set()
    options = {"target": 61, "match_to": 3, "seconds_per_move": SHORTEST_CLOCK}
    for number in range(args.tables):
        client, seats = Client(Http(server.port), tally), SEATS[number % len(SEATS)]
        seated = await client.open_table(seats, random.sample(PROFILES, 2), **options)
        tables.append(Players(client, *seated))
    club, client = Club(Client(Http(server.port), tally)), Client(Http(server.port), tally)
    async with asyncio.TaskGroup() as group:
        for table in tables:
            group.create_task(table.play(present, stop))
        running_club = group.create_task(club.run(club_stop))
        stallers = await make_faults(args, server, postgres, tables, present, client)
        tally["stallers"] = len(stallers)
        tally["faults: stallers not timed out"] = await count_spared(client, stallers)
        club_stop.set()
        await running_club
        tally["faults: club results lost"] = await club.count_lost()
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


def audit(store, played, tally):
    tables, rated = new_app(store).tables, {}
    for players in played:
        table = tables.read(players.table)
        stored = list(stored_moves(store, table))
        matcher = SequenceMatcher(None, players.acknowledged, stored, autojunk=False)
        same = sum(block.size for block in matcher.get_matching_blocks())
        tally["faults: moves lost"] += len(players.acknowledged) - same
        tally["faults: moves doubled"] += len(stored) - same
        tally["moves acknowledged"] += len(players.acknowledged)
        numbers = range(1, table.number + (table.stage == "over"))
        for number in numbers:
            record = read_record(tables.finished_game(table, number).record)
            tally["faults: unfair deals"] += verify(record).fault is not None
            tally["faults: games lost on time"] += record.game.timed_out
            tally["games finished"] += 1
        if list(table.settings.seats) == PEOPLE:
            rated[table.id] = len(numbers)
    tally["games rated"] = sum(rated.values())
    tally["faults: ratings wrong"] = count_wrong_ratings(store.database, rated)


def count_wrong_ratings(database, rated):
    """Each must have counted its player's games once, and moved by just what they each gave."""
    games, moved = Counter(), Counter()
    with database.read() as connection:
        for table_id, count in rated.items():
            seated = profiles_by_seat(connection, table_id)
            games.update(dict.fromkeys(seated.values(), count))
            for row in connection.execute(select(rating_changes).filter_by(table_id=table_id)):
                moved[seated[row.seat]] += row.after - row.before
        found = {row.profile: (row.games, row.value) for row in connection.execute(select(ratings))}
    return sum(
        count != games[profile] or not math.isclose(value, START + moved[profile])
        for profile, (count, value) in (dict.fromkeys(games, (0, START)) | found).items()
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=12)
    args, tally = parser.parse_args(), Counter()
    random.seed(0)
    with database(args.database) as (folder, url, postgres), Server(folder, url) as server:
        played = asyncio.run(play_through_faults(args, server, postgres, tally))
        # Or the clocks would run out while the games are read.
        server.kill()
        store = SqlStore(open_database(url))
        audit(store, played, tally)
        store.database.close()
        tally["tracebacks in the log"] = server.log.count("Traceback")
    for what, number in sorted(tally.items()):
        print(f"{number:>7,} {what}")
    return int(any(number for what, number in tally.items() if what.startswith("faults")))


if __name__ == "__main__":
    sys.exit(main())
