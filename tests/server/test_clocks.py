"""Quick match and clocks, across two real processes."""

from contextlib import closing

import pytest

from fifteentwo.storage import open_database
from fifteentwo.storage.move_clocks import SqlClockStores
from fifteentwo.table.deadlines import RECONNECT_SECONDS
from tests.app.playing import new_secret
from tests.databases import fresh_database
from tests.serving import Server, wait_for
from tests.tables import Guest, guests, ok, refused


def count_heartbeats(database):
    with SqlClockStores(database).writing() as store:
        return len(store.heartbeats())


def test_what_is_not_allowed_is_refused(site):
    table = {"level": "club", "seconds_per_move": 4}
    assert refused(site.post("/api/tables", json=table)) == (400, "clock")
    assert refused(site.post("/api/quick-match", json={})) == (401, "no-profile")


@pytest.mark.parametrize("kind", ["postgresql", pytest.param("sqlite", marks=pytest.mark.long)])
def test_two_processes_pair_strangers_keep_time_and_allow_for_a_kill(kind, tmp_path):
    limits = {"quick_move_seconds": 5}
    with (
        fresh_database(kind, tmp_path) as url,
        Server(tmp_path, url, limits) as first,
        Server(tmp_path, url, limits) as second,
        first.client(headers={"X-Profile": new_secret()}) as ana,
        second.client(headers={"X-Profile": new_secret()}) as rui,
    ):

        def tables_found():
            found = [ok(each.post("/api/quick-match", json={}))["ticket"] for each in (ana, rui)]
            return all(found) and {ticket["table"] for ticket in found}

        [table] = wait_for(tables_found, "a pairing")
        # Only the record is asked for, which is no visit to the table.
        wait_for(lambda: Guest(rui, table).get("/record").is_success, "a loss on time")
        assert Guest(ana, table).view()["result"]["timed_out"]

        [waiting] = guests(ana, "human", "club", seconds_per_move=300)
        [before] = waiting.view()["deadlines"]
        with waiting.live() as live:
            with closing(open_database(url)) as database:
                wait_for(lambda: count_heartbeats(database) == 2, "both to keep the time")
            second.kill()
            later = before["at"] + RECONNECT_SECONDS
            live.until("view", lambda view: view["deadlines"][0]["at"] > later)
