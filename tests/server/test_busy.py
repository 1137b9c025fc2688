"""What makes a move cheap on a busy server must not change what it does."""

import asyncio
import json
import threading
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from fifteentwo.host import Host, SentMove
from fifteentwo.server.live.hub import Hub
from fifteentwo.server.live.move_batcher import Clerk
from fifteentwo.server.live.presence import Register
from fifteentwo.storage import open_database
from tests.serving import PATIENCE_SECONDS, app_client
from tests.tables import dealt, guests, play, sit_down


@pytest.fixture
def host(database_url):
    with closing(open_database(database_url)) as database:
        yield Host(database)


def throws(host):
    """A new table, and a discard for each of its seats."""
    table, places = sit_down(host, "human", "human")
    table = play(host, table, places, dealt)
    return table, [SentMove(places[s], table.game.legal_actions(s)[0], "a") for s in (0, 1)]


def in_one_round(host, *moves):
    async def store(clerk):
        return await asyncio.gather(*map(clerk.store, moves), return_exceptions=True)

    return asyncio.run(store(Clerk(host)))


def stored_version(host, table):
    return Host(host.database).table(table.id).version - table.version


def test_each_move_in_a_round_gets_its_own_outcome(host):
    (one, (first, second)), (two, (third, _)) = throws(host), throws(host)
    usurped = SentMove(replace(third.place, seat=1), third.move)
    *tables, refusal = in_one_round(host, third, first, second, first, usurped)
    assert [table.id for table in tables] == [two.id, *[one.id] * 3]
    assert refusal.code == "not-your-seat"
    assert (stored_version(host, one), stored_version(host, two)) == (2, 1)


def test_ordinary_moves_share_a_commit_and_a_stale_table_spoils_none(host):
    (one, (first, second)), (two, (third, fourth)) = throws(host), throws(host)
    assert [table.id for table in host.move_together([third, first])] == [two.id, one.id]
    Host(host.database).move(*fourth)
    assert host.move_together([second, fourth]) == [None, None]
    assert (stored_version(host, one), stored_version(host, two)) == (1, 2)
    assert all(table.game.starter for table in in_one_round(host, second, fourth))
    assert (stored_version(host, one), stored_version(host, two)) == (2, 2)


def test_a_caller_who_gives_up_does_not_cancel_the_round(host):
    moves = [throws(host)[1][0] for _ in range(2)]

    async def store(clerk):
        gone, patient = (asyncio.create_task(clerk.store(move)) for move in moves)
        await asyncio.sleep(0)
        gone.cancel()
        return await patient

    assert asyncio.run(store(Clerk(host))).game.discards[0] == moves[1].move.cards


def test_a_stalled_round_does_not_hold_up_the_next(host, monkeypatch):
    slow, quick = (throws(host)[1][0] for _ in range(2))
    stalled, released, move_together = threading.Event(), threading.Event(), host.move_together

    def stalling(moves):
        if moves == [slow]:
            stalled.set()
            assert released.wait(PATIENCE_SECONDS)
        return move_together(moves)

    async def store(clerk):
        waiting = asyncio.create_task(clerk.store(slow))
        await asyncio.to_thread(stalled.wait)
        await clerk.store(quick)
        released.set()
        return await waiting

    monkeypatch.setattr(host, "move_together", stalling)
    assert asyncio.run(store(Clerk(host))).id == slow.place.table


@pytest.mark.parametrize(
    ("action", "status"),
    [({"kind": "cut"}, 200), ({"kind": "play", "card": "7S"}, 409), ({"kind": "dance"}, 409)],
)
def test_the_shortcut_answers_as_the_route_does(site, action, status):
    ana, _ = guests(site, "human", "human")
    send = partial(
        site.post, f"{ana.path}/actions?after=0", content=json.dumps({"id": "1", "action": action})
    )
    short, usual = (
        send(headers=ana.headers | {"Content-Type": kind, "Accept-Encoding": "identity"})
        for kind in ("application/json", "application/json; charset=utf-8")
    )
    assert (short.status_code, short.json()) == (status, usual.json())
    assert set(usual.headers) - set(short.headers) <= {"vary"}


def test_a_long_sweep_holds_up_neither_pings_nor_presence(tmp_path, monkeypatch):
    sweeping, renewed = threading.Event(), threading.Event()

    async def sweep_for_ever(*_):
        sweeping.set()
        await asyncio.Event().wait()

    monkeypatch.setattr(Hub, "sweep", sweep_for_ever)
    monkeypatch.setattr(Register, "renew", lambda _: sweeping.is_set() and renewed.set())
    for pause in ("services._SWEEP", "attendance.RENEW", "routes.live._SILENCE"):
        monkeypatch.setattr(f"fifteentwo.server.{pause}_SECONDS", 0.02)
    with app_client(tmp_path) as client:
        ana, _ = guests(client, "human", "human")
        with client.websocket_connect(f"{ana.path}/live") as line:
            line.send_json({"token": ana.token})
            assert renewed.wait(PATIENCE_SECONDS)
            assert [line.receive_json()["type"] for _ in range(8)].count("ping") >= 3
