"""What makes a move cheap on a busy server must not change what it does."""

import asyncio
import threading
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from fifteentwo.app.tables import SentMove
from fifteentwo.server.live.move_batcher import MoveBatcher
from fifteentwo.storage import SqlStore, open_database
from tests.app.playing import dealt, new_app, play, sit_down
from tests.serving import PATIENCE_SECONDS


@pytest.fixture
def store(database_url):
    with closing(open_database(database_url)) as database:
        yield SqlStore(database)


@pytest.fixture
def tables(store):
    return new_app(store).tables


def discards(tables):
    """A new table, and a discard for each of its seats."""
    table, keys = sit_down(tables, "human", "human")
    table = play(tables, table, keys, dealt)
    return table, [SentMove(keys[s], table.game.legal_actions(s)[0], "a") for s in (0, 1)]


def in_one_batch(tables, *moves):
    async def store(batcher):
        return await asyncio.gather(*map(batcher.store, moves), return_exceptions=True)

    return asyncio.run(store(MoveBatcher(tables)))


def stored_version(store, table):
    return new_app(store).tables.read(table.id).version - table.version


def test_each_move_in_a_batch_gets_its_own_outcome(tables, store):
    (one, (first, second)), (two, (third, _)) = discards(tables), discards(tables)
    wrong_seat = SentMove(replace(third.key, seat=1, first_seat=1), third.move)
    *tables, refusal = in_one_batch(tables, third, first, second, first, wrong_seat)
    assert [table.id for table in tables] == [two.id, *[one.id] * 3]
    assert refusal.code == "not-your-seat"
    assert (stored_version(store, one), stored_version(store, two)) == (2, 1)


def test_ordinary_moves_share_a_commit_and_a_stale_table_spoils_none(tables, store):
    (one, (first, second)), (two, (third, fourth)) = discards(tables), discards(tables)
    assert [table.id for table in tables.move_together([third, first])] == [two.id, one.id]
    new_app(store).tables.move(*fourth)
    assert tables.move_together([second, fourth]) == [None, None]
    assert (stored_version(store, one), stored_version(store, two)) == (1, 2)
    assert all(table.game.starter for table in in_one_batch(tables, second, fourth))
    assert (stored_version(store, one), stored_version(store, two)) == (2, 2)


def test_a_cancelled_caller_does_not_cancel_the_batch(tables):
    moves = [discards(tables)[1][0] for _ in range(2)]

    async def store(batcher):
        cancelled, other = (asyncio.create_task(batcher.store(move)) for move in moves)
        await asyncio.sleep(0)
        cancelled.cancel()
        return await other

    assert asyncio.run(store(MoveBatcher(tables))).game.discards[0] == moves[1].move.cards


def test_a_stalled_batch_does_not_hold_up_the_next(tables):
    slow, quick = (discards(tables)[1][0] for _ in range(2))
    stalled, released = threading.Event(), threading.Event()

    def stalling(moves):
        if moves == [slow]:
            stalled.set()
            assert released.wait(PATIENCE_SECONDS)
        return tables.move_together(moves)

    async def store(batcher):
        waiting = asyncio.create_task(batcher.store(slow))
        await asyncio.to_thread(stalled.wait)
        await batcher.store(quick)
        released.set()
        return await waiting

    stalling_tables = SimpleNamespace(move_together=stalling, move=tables.move)
    assert asyncio.run(store(MoveBatcher(stalling_tables))).id == slow.key.table
