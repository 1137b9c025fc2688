"""The engine's processes: deadlines, cancellation, and fairness between clients."""

import asyncio
import os
import socket
import threading
from functools import partial
from pathlib import Path

import pytest

from fifteentwo.server.http.errors import HttpError
from fifteentwo.server.limits import Limits
from fifteentwo.server.workers.engine_pool import EnginePool
from tests.server import engines
from tests.serving import PATIENCE_SECONDS, Server, app_client, is_alive, wait_for
from tests.tables import guests, refused

RECORD = (Path(__file__).parents[1] / "fixtures/records/muggins.txt").read_bytes()


def run_scenario(scenario, *, isolate, **limits):
    """The scenario is given a function that starts a job for a client."""

    async def main():
        pool = EnginePool(engines.IdleEngine, Limits(**limits), isolate=isolate)

        def start(kind, client, job, *args):
            return asyncio.create_task(pool.call_for(kind, client, pool.run, kind, job, *args))

        try:
            await scenario(start)
        finally:
            pool.close()

    asyncio.run(main())


def test_a_process_that_dies_or_overruns_is_replaced():
    async def scenario(start):
        first = await start("analysis", "ana", engines.process_id)
        with pytest.raises(HttpError, match="busy"):
            await start("analysis", "ana", engines.die)
        second = await start("analysis", "ana", engines.process_id)
        stuck = start("analysis", "ana", engines.sleep)
        third = await start("analysis", "ana", engines.process_id)
        assert stuck.exception().code == "job-too-long"
        assert len({os.getpid(), first, second, third}) == 4
        wait_for(lambda: not is_alive(second))

    run_scenario(scenario, isolate=True, analysis_seconds=2)


def test_clients_take_turns_and_one_cannot_fill_the_queue():
    release, order = threading.Event(), []

    def review(_engine, name):
        release.wait(PATIENCE_SECONDS)
        order.append(name)

    async def scenario(start):
        *flood, excess = (start("review", "ivo", review, f"ivo {n}") for n in range(5))
        with pytest.raises(HttpError, match="busy"):
            await excess
        other = start("review", "ana", review, "ana")
        assert await start("analysis", "ivo", lambda _: "quick") == "quick"
        flood[2].cancel()
        release.set()
        await asyncio.wait([*flood, other])
        assert order.index("ana") < order.index("ivo 3")
        assert sorted(order) == ["ana", "ivo 0", "ivo 1", "ivo 3"]

    run_scenario(scenario, isolate=False, analyses_waiting=4)


def test_a_review_ends_when_its_client_or_its_server_has_gone(tmp_path):
    request = b"POST /api/review HTTP/1.1\r\nContent-Length: %d\r\n\r\n%s" % (len(RECORD), RECORD)

    def start_review():
        connection = socket.create_connection(("127.0.0.1", server.port))
        connection.sendall(request)
        [marker] = wait_for(lambda: list(tmp_path.glob("*.stuck")), "the job to start")
        marker.unlink()
        return connection, int(marker.stem)

    limits = {"review_seconds": 1000, "engine_request_seconds": 1000}
    with Server(tmp_path, limits=limits, engine=partial(engines.StuckEngine, tmp_path)) as server:
        connection, pid = start_review()
        connection.close()
        wait_for(lambda: not is_alive(pid), "the job to end without its client")
        connection, pid = start_review()
        assert "Traceback" not in server.log
        with connection:
            server.kill()
            wait_for(lambda: not is_alive(pid), "the job to end without its server")


def test_club_moves_for_a_master_that_overruns(tmp_path):
    stuck = partial(engines.StuckEngine, tmp_path)
    with Server(tmp_path, None, {"analysis_seconds": 1}, engine=stuck) as server:
        with server.client() as client:
            [ana] = guests(client, "human", "master")
            ana.move()
            wait_for(lambda: ana.view()["waiting_for"] == [1])
        assert "TimeoutError" in server.log


def test_a_computer_that_thinks_for_ever_stalls_no_other_table(tmp_path):
    release = threading.Event()
    slow = engines.StubEngine(lambda _: release.wait(PATIENCE_SECONDS))
    with app_client(tmp_path, engine=lambda: slow, engine_request_seconds=1) as site:
        [ana], [rui] = guests(site, "human", "master"), guests(site, "human", "club")
        assert 2 in ana.move()["waiting_for"]
        for _ in range(4):
            rui.move()
        assert refused(rui.get("/advice")) == (503, "busy")
        release.set()
        wait_for(lambda: ana.view()["waiting_for"] == [1])


def test_a_fault_in_the_engine_neither_stops_the_game_nor_logs_cards(tmp_path, caplog):
    faulty = engines.StubEngine(lambda view: {}[view.hand])
    with app_client(tmp_path, engine=lambda: faulty) as site:
        [ana] = guests(site, "human", "master")
        ana.move()
        wait_for(lambda: ana.view()["waiting_for"] == [1])
    assert "KeyError" in caplog.text
    assert "Card(" not in caplog.text
