"""A database that is away or full, and an engine that is slow or dies."""

import asyncio
import multiprocessing
import os
import threading

import pytest
from sqlalchemy import event

from fifteentwo.engine import installed_engine, levels
from fifteentwo.server.http.refusals import Refused
from fifteentwo.server.workers.engine_pool import EnginePool
from tests.databases import Postgres, postgres_programs
from tests.serving import PATIENCE_SECONDS, app_client, wait_for
from tests.tables import guests, ok, refused


def test_a_full_disk_is_told_and_the_move_can_be_sent_again(tmp_path, caplog):
    with app_client(tmp_path, phrases_per_minute=1000) as client:
        ana, _ = guests(client, "human", "human")
        engine, most_pages = client.app.state.services.database.engine, [1]

        @event.listens_for(engine, "checkout")
        def limit_the_file(connection, *_):
            connection.execute(f"PRAGMA max_page_count = {most_pages[0]}")

        replies = (ana.post("phrases", id=str(n), phrase="hello") for n in range(1000))
        failed, reply = next(each for each in enumerate(replies) if each[1].status_code != 200)
        assert refused(reply) == (503, "database-full")
        assert reply.headers["retry-after"]
        assert refused(client.post("/api/tables", json={"seats": ["human"] * 2}))[0] == 503
        most_pages[0] = 10_000
        ok(ana.post("phrases", id=str(failed), phrase="hello"))
        assert sum(event["kind"] == "said" for event in ana.view(after=0)["events"]) == failed + 1
    assert caplog.messages == ["The database failed: database or disk is full"]


@pytest.mark.skipif(not postgres_programs(), reason="PostgreSQL is not installed")
def test_play_goes_on_after_postgresql_restarts(tmp_path):
    with Postgres() as postgres, app_client(tmp_path, postgres.url) as client:
        [ana] = guests(client, "human", "club")
        throw = ana.move()["actions"][0]
        postgres.stop()
        assert refused(ana.post("actions", id="throw", action=throw)) == (503, "database-away")
        assert client.get("/healthz").status_code == 503
        assert client.get("/").status_code == 200
        postgres.start()
        wait_for(lambda: client.get("/healthz").status_code == 200)
        assert ok(ana.post("actions", id="throw", action=throw))["discards"] == throw["cards"]
        assert wait_for(lambda: ana.view()["starter"])


class StubbedMaster:
    """An engine whose master calls ``think`` and then moves as club does."""

    def __init__(self, think):
        self._think = think

    def choose(self, level, view):
        self._think(view)
        return levels.choose("club", view)


def test_a_computer_that_thinks_for_ever_stalls_no_other_table(tmp_path):
    release = threading.Event()
    slow = StubbedMaster(lambda _: release.wait(PATIENCE_SECONDS))
    with app_client(tmp_path, engine=lambda: slow) as site:
        [ana], [rui] = guests(site, "human", "master"), guests(site, "human", "club")
        ana.move()
        assert ana.move()["waiting_for"] == [2]
        for _ in range(8):
            rui.move()
        release.set()
        assert wait_for(lambda: ana.view()["starter"])


def test_a_fault_in_the_engine_neither_stops_the_game_nor_logs_cards(tmp_path, caplog):
    faulty = StubbedMaster(lambda view: {}[view.hand])
    with app_client(tmp_path, engine=lambda: faulty) as site:
        [ana] = guests(site, "human", "master")
        ana.move()
        wait_for(lambda: ana.view()["waiting_for"] == [1])
    assert "KeyError" in caplog.text
    assert "Card(" not in caplog.text


def test_the_engine_runs_in_another_process_which_is_replaced_if_it_dies():
    async def scenario(pool):
        first = await pool.call(pool.run, "move", int)
        for child in multiprocessing.active_children():
            if child.pid == first:
                child.kill()
        with pytest.raises(Refused, match="busy"):
            await pool.call(pool.run, "move", int)
        return first, await pool.call(pool.run, "move", int)

    # Its "engine" is the number of its process, which the job returns.
    pool = EnginePool(os.getpid, 1, isolate=True)
    try:
        assert len({os.getpid(), *asyncio.run(scenario(pool))}) == 3
    finally:
        pool.close()


def test_reviews_queue_only_so_far_and_never_before_quick_work():
    release = threading.Event()

    async def scenario(pool):
        def run(kind, job):
            return asyncio.ensure_future(pool.call(pool.run, kind, job))

        reviews = [run("review", lambda _: release.wait(PATIENCE_SECONDS)) for _ in range(3)]
        [refused_one], waiting = await asyncio.wait(reviews, return_when=asyncio.FIRST_COMPLETED)
        assert refused_one.exception().code == "busy"
        assert await run("analysis", lambda _: "quick") == "quick"
        release.set()
        assert await asyncio.gather(*waiting) == [True, True]

    asyncio.run(scenario(EnginePool(installed_engine, 2, isolate=False)))


def test_reviews_are_limited_by_the_minute(tmp_path):
    with app_client(tmp_path, reviews_per_minute=2) as client:
        codes = [client.post("/api/review", content="?").status_code for _ in range(3)]
    assert codes == [400, 400, 429]
