"""How soon the first page comes, how soon a move is answered, and whether history slows it.

python -m benchmarks.responsiveness start levels
python -m benchmarks.responsiveness history --database postgresql
"""

import argparse
import asyncio
import json
import random
import time
from contextlib import closing

from sqlalchemy import func, insert, select
from websockets.sync.client import connect

from benchmarks.table_clients import Http, database, milliseconds, next_request, seat_people
from fifteentwo.app.dependencies import Randomness
from fifteentwo.engine.levels import LEVELS
from fifteentwo.storage import Database, schema
from fifteentwo.storage.location import database_url
from tests.serving import Server


async def timed_moves(http, path, tokens):
    """For ever: makes a move, or asks for the next game, and yields how long its reply took."""
    while True:
        for token in tokens:
            view = await http.expect(path, None, token)
            while request := next_request(view):
                route, body = request
                start = time.perf_counter()
                view = await http.expect(f"{path}/{route}?after={view['last_event']}", body, token)
                yield time.perf_counter() - start, view


async def time_moves(port, seats, moves, **options):
    with closing(Http(port)) as http:
        playing = timed_moves(http, *await seat_people(http, seats, **options))
        return [(await anext(playing))[0] for _ in range(moves)]


def start(args):
    """The very first start has no database and no compiled kernels."""
    with database(args.database) as (folder, url, _):
        cold = {"NUMBA_CACHE_DIR": str(folder / "kernels")}
        for which in ("very first start", "second start"):
            begun = time.perf_counter()
            with Server(folder, url, warm=True, env=cold) as server, server.client() as client:
                client.get("/").raise_for_status()
                print(f"{which}: first page after {time.perf_counter() - begun:.2f} s")
                delays = asyncio.run(time_moves(server.port, ["human", "club"], 200))
                print(f"  a game against club meanwhile: {milliseconds(delays)}")
                wait_for_engine(server)
                print(f"  the engine is ready after {time.perf_counter() - begun:.1f} s")


def wait_for_engine(server):
    path, _ = asyncio.run(seat_people(Http(server.port), ["human", "club"]))
    with connect(f"ws://127.0.0.1:{server.port}{path}/live", proxy=None) as socket:
        socket.send("{}")
        while json.loads(socket.recv()).get("presence", {}).get("warming", True):
            pass


def levels(args):
    """Each reply includes all the computers' moves up to the person's next turn."""
    with database(args.database) as (folder, url, _), Server(folder, url, warm=True) as server:
        wait_for_engine(server)
        for seats in (
            *(["human", level] for level in ("human", *LEVELS)),
            ["human", *["master"] * 3],
        ):
            delays = asyncio.run(time_moves(server.port, seats, args.moves))
            print(f"against {', '.join(seats[1:])}: {milliseconds(delays)}")


def history(args):
    with (
        database(args.database) as (folder, url, _),
        database(args.database) as (other_folder, other_url, postgres),
        Server(folder, url) as empty,
        Server(other_folder, other_url) as full,
    ):
        asyncio.run(time_moves(full.port, ["human", "human"], 120, target=61))
        store_copies(other_url, args.games)
        files = (postgres.folder / "data/base" if postgres else other_folder).rglob("*")
        size = sum(file.stat().st_size for file in files if file.suffix != ".sqlite-wal")
        print(f"{args.games:,} finished games to 61: {size / 1e6:,.0f} MB")
        asyncio.run(compare(empty.port, full.port, args))


async def compare(empty, full, args):
    """The three take turns, move by move, so that the machine's own drift falls on all alike."""
    runs = {}
    for name, port in (("first games", empty), ("late", empty), ("full database", full)):
        http = Http(port)
        table = await seat_people(http, ["human", "human"], match_to=99, match_scoring="plain")
        runs[name] = timed_moves(http, *table)
    while (await anext(runs["late"]))[1]["game"] < args.late:
        pass
    delays = {name: [] for name in runs}
    for _ in range(args.moves):
        for name, run in runs.items():
            delays[name].append((await anext(run))[0])
    for name, seconds in delays.items():
        print(
            f"{name.replace('late', f'from game {args.late} of a match')}: {milliseconds(seconds)}"
        )


def store_copies(url, games):
    """Copies the first real game that is stored, as it is packed, to that many tables."""
    tables, journal, archive = schema.tables, schema.journal, schema.games
    packed = schema.packed_journal
    with closing(Database(database_url(url), timeout=3600)) as stored, stored.write() as connection:
        if not stored.is_sqlite:
            # Nobody needs to be told of the copies.
            connection.exec_driver_sql("SET LOCAL session_replication_role = replica")
        source = connection.scalar(select(tables.c.id))
        rows = [
            {"id": Randomness().table_id(), "opening": 1, "finished": True} for _ in range(games)
        ]
        connection.execute(insert(tables), rows)
        first_end = connection.scalar(select(func.min(packed.c.last)))
        newest = connection.scalar(select(func.max(journal.c.version)))
        for table, in_game in (
            (journal, journal.c.version == newest),
            (packed, packed.c.last == first_end),
            (archive, archive.c.number == 1),
        ):
            copies = select(tables.c.id, *list(table.c)[1:]).join_from(
                tables, table, (table.c.table_id == source) & (tables.c.id != source) & in_game
            )
            connection.execute(
                insert(table).from_select(list(table.c), copies.order_by(tables.c.id))
            )


def main():
    parts = {part.__name__: part for part in (start, levels, history)}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--moves", type=int, default=500)
    parser.add_argument("--games", type=int, default=100_000, help="finished games to store")
    parser.add_argument("--late", type=int, default=40, help="the game that is late in a match")
    args = parser.parse_args()
    random.seed(0)
    for name in args.parts:
        parts[name](args)


if __name__ == "__main__":
    main()
