"""The room that a finished game takes in the database, indexes and unused space included.

    python -m benchmarks.storage --database sqlite

Two people with profiles play each game to 121, at a new table, sending what the page sends. Many
games are under way at once, as on a server.
"""

import argparse
import random
from contextlib import closing

from benchmarks.table_clients import database
from fifteentwo.app import App
from fifteentwo.app.dependencies import LocalRunner, Randomness
from fifteentwo.engine import installed_engine
from fifteentwo.storage import SqlStore, open_database
from fifteentwo.table import Settings

AT_ONCE = 10
PROFILES = 20


def game(tables, secrets, rng):
    """Yields after each move."""
    first = tables.open(Settings(seats=("human", "human")), "Ana Moreira", secrets[0]).key
    keys = first, tables.join(first.table, "Rui", secrets[1]).key
    table = tables.read(first.table)
    while table.stage != "over":
        seat, request = table.waiting_for[0], rng.randbytes(12).hex()
        if table.stage == "cut":
            table = tables.ready(keys[seat], rng.randbytes(16).hex(), request)
        else:
            table = tables.move(keys[seat], rng.choice(table.game.legal_actions(seat)), request)
        yield True


def play(tables, games, secrets, rng):
    playing = []
    while games or playing:
        if games and len(playing) < AT_ONCE:
            games -= 1
            playing.append(game(tables, rng.sample(secrets, 2), rng))
        playing = [each for each in playing if next(each, False)]


def size(stored):
    """After PostgreSQL's ordinary vacuum, which it runs by itself."""
    with stored.read() as connection:
        ask = connection.exec_driver_sql
        if stored.is_sqlite:
            return ask("PRAGMA page_count").scalar() * ask("PRAGMA page_size").scalar()
        ask("VACUUM")
        return ask("SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables").scalar()


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--round", type=int, default=50, help="games between vacuums")
    args = parser.parse_args()
    rng, randomness, now = random.Random(0), Randomness(0), 1_800_000_000.0

    def clock():
        nonlocal now
        now += rng.uniform(0, 1)
        return now

    with database(args.database) as (_, url, _), closing(open_database(url)) as stored:
        tables = App(SqlStore(stored), LocalRunner(installed_engine()), clock, randomness).tables
        secrets, sizes = [randomness.token() for _ in range(PROFILES)], []
        # The first two rounds make the room that games under way use, again and again.
        for _ in range(2 + args.games // args.round):
            play(tables, args.round, secrets, rng)
            sizes.append(size(stored))
    games = args.round * (len(sizes) - 2)
    print(
        f"{args.database}: {(sizes[-1] - sizes[1]) / games:,.0f} bytes a game, over {games} games"
    )


if __name__ == "__main__":
    main()
