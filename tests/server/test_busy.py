"""What makes a move cheap on a busy server must not change what it does."""

import asyncio
import threading
from contextlib import closing
from dataclasses import replace

import pytest

from fifteentwo.app.tables import SentMove
from fifteentwo.server.live.hub import Hub
from fifteentwo.server.live.move_batcher import MoveBatcher
from fifteentwo.server.live.presence import PresenceStore
from fifteentwo.storage import SqlStore, open_database
from tests.app.playing import dealt, new_app, play, sit_down
from tests.serving import PATIENCE_SECONDS, app_client
from tests.tables import guests


@pytest.fixture
def store(database_url):
    with closing(open_database(database_url)) as database:
        yield SqlStore(database)


@pytest.fixture
def tables(store):
    return new_app(store).tables


def throws(tables):
    """A new table, and a discard for each of its seats."""
    table, keys = sit_down(tables, "human", "human")
    table = play(tables, table, keys, dealt)
    return table, [SentMove(keys[s], table.game.legal_actions(s)[0], "a") for s in (0, 1)]


def in_one_round(tables, *moves):
    async def store(batcher):
        return await asyncio.gather(*map(batcher.store, moves), return_exceptions=True)

    return asyncio.run(store(MoveBatcher(tables)))


def stored_version(store, table):
    return new_app(store).tables.read(table.id).version - table.version


def test_each_move_in_a_round_gets_its_own_outcome(tables, store):
    (one, (first, second)), (two, (third, _)) = throws(tables), throws(tables)
    usurped = SentMove(replace(third.key, seat=1), third.move)
    *tables, refusal = in_one_round(tables, third, first, second, first, usurped)
    assert [table.id for table in tables] == [two.id, *[one.id] * 3]
    assert refusal.code == "not-your-seat"
    assert (stored_version(store, one), stored_version(store, two)) == (2, 1)


def test_ordinary_moves_share_a_commit_and_a_stale_table_spoils_none(tables, store):
    (one, (first, second)), (two, (third, fourth)) = throws(tables), throws(tables)
    assert [table.id for table in tables.move_together([third, first])] == [two.id, one.id]
    new_app(store).tables.move(*fourth)
    assert tables.move_together([second, fourth]) == [None, None]
    assert (stored_version(store, one), stored_version(store, two)) == (1, 2)
    assert all(table.game.starter for table in in_one_round(tables, second, fourth))
    assert (stored_version(store, one), stored_version(store, two)) == (2, 2)


def test_a_caller_who_gives_up_does_not_cancel_the_round(tables):
    moves = [throws(tables)[1][0] for _ in range(2)]

    async def store(batcher):
        gone, patient = (asyncio.create_task(batcher.store(move)) for move in moves)
        await asyncio.sleep(0)
        gone.cancel()
        return await patient

    assert asyncio.run(store(MoveBatcher(tables))).game.discards[0] == moves[1].move.cards


def test_a_stalled_round_does_not_hold_up_the_next(tables, monkeypatch):
    slow, quick = (throws(tables)[1][0] for _ in range(2))
    stalled, released, move_together = threading.Event(), threading.Event(), tables.move_together

    def stalling(moves):
        if moves == [slow]:
            stalled.set()
            assert released.wait(PATIENCE_SECONDS)
        return move_together(moves)

    async def store(batcher):
        waiting = asyncio.create_task(batcher.store(slow))
        await asyncio.to_thread(stalled.wait)
        await batcher.store(quick)
        released.set()
        return await waiting

    monkeypatch.setattr(tables, "move_together", stalling)
    assert asyncio.run(store(MoveBatcher(tables))).id == slow.key.table


def test_a_long_sweep_holds_up_neither_pings_nor_presence(tmp_path, monkeypatch):
    sweeping, renewed = threading.Event(), threading.Event()

    async def sweep_for_ever(*_):
        sweeping.set()
        await asyncio.Event().wait()

    monkeypatch.setattr(Hub, "sweep", sweep_for_ever)
    monkeypatch.setattr(PresenceStore, "renew", lambda _: sweeping.is_set() and renewed.set())
    for pause in ("services._SWEEP", "live.connections.RENEW", "routes.live._SILENCE"):
        monkeypatch.setattr(f"fifteentwo.server.{pause}_SECONDS", 0.02)
    with app_client(tmp_path) as client:
        ana, _ = guests(client, "human", "human")
        with client.websocket_connect(f"{ana.path}/live") as line:
            line.send_json({"token": ana.token})
            assert renewed.wait(PATIENCE_SECONDS)
            assert [line.receive_json()["type"] for _ in range(8)].count("ping") >= 3
