"""What whoever runs a server can see, and what it does when it is full."""

import logging
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from fifteentwo.server.limits import Limits
from fifteentwo.server.logs import SafeFormatter
from fifteentwo.server.overload import Overload, Work
from tests.app.playing import FakeClock, new_secret
from tests.serving import Server, app_client, wait_for
from tests.tables import ok, refused

TWO_PEOPLE = {"name": "Ana", "seats": ["human", "human"]}


def figures(client):
    families = text_string_to_metric_families(client.get("/metrics").text)
    return {
        (sample.name.removeprefix("fifteentwo_"), *sample.labels.values()): sample.value
        for family in families
        for sample in family.samples
    }


def resign_a_game(client):
    ticket = ok(client.post("/api/tables", json={"seats": ["human", "club"]}))
    headers = {"Authorization": f"Bearer {ticket['token']}"}
    ok(client.post(f"/api/tables/{ticket['table']}/resign", json={}, headers=headers))
    return ticket


def test_metrics_are_off_unless_they_are_asked_for(site):
    assert refused(site.get("/metrics")) == (404, "not-found")


def test_metrics_add_up_over_workers_and_outlive_one(tmp_path):
    with Server(tmp_path, flags=["--metrics", "--workers=2"]) as server:
        # A new connection each time, which either worker may take.
        client = server.client(headers={"Connection": "close"})
        wait_for(lambda: figures(client)["processes",] == 2)
        tickets = [resign_a_game(client) for _ in range(6)]
        client.get("/no/such/page/of/mine")
        wait_for(lambda: figures(client)["games_finished_total",] == 6)
        found, text = figures(client), client.get("/metrics").text
        assert found["moves_total",] == 6
        assert found["requests_total", "POST /api/tables/{table}/resign", "200"] == 6
        assert found["request_seconds_count", "POST /api/tables"] == 6
        assert found["requests_total", "other", "404"] == 1
        assert not any(word in text for word in (tickets[0]["table"], "of/mine"))
        parent = psutil.Process(server.process.pid)
        before = set(parent.children())
        next(each for each in before if "spawn_main" in " ".join(each.cmdline())).kill()
        wait_for(lambda: set(parent.children()) - before)
        wait_for(lambda: figures(client)["processes",] == 2)
        assert figures(client)["games_finished_total",] == 6


def test_a_fault_is_logged_with_its_route_and_place_but_not_what_it_quoted(tmp_path, caplog):
    def fail(*_):
        try:
            raise KeyError(secret)
        except KeyError as error:
            raise ValueError(f"seed {secret}") from error

    secret = new_secret()
    with app_client(tmp_path) as client:
        table = ok(client.post("/api/tables", json=TWO_PEOPLE))["table"]
        client.app.state.services.app.tables.visit = fail
        with pytest.raises(ValueError, match="seed") as raised:
            client.get(f"/api/tables/{table}?q={secret}", headers={"X-Profile": secret})
    logging.getLogger("uvicorn.error").error("Failed\n%s", secret, exc_info=raised.value)
    log = "\n".join(SafeFormatter().format(r) for r in caplog.records if r.levelname == "ERROR")
    assert f"GET /api/tables/{table} failed with ValueError" in log
    assert "Traceback of its cause, KeyError" in log
    assert ", in fail\n" in log
    assert secret not in log


def test_a_fault_in_another_process_is_logged_with_its_place_there():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        error = pool.submit(int, "5H KD").exception()
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (ValueError, error, None)})
    log = SafeFormatter().format(record)
    assert "in _process_worker" in log
    assert "5H" not in log


# Each is a tenth of a second: its lag, its moves, their batches, and the share of a core.
EASY, CROWDED, LATE = (0, 30, 2, 0.5), (0, 50, 2, 0.9), (0.08, 30, 2, 0.5)


@pytest.mark.parametrize(
    ("samples", "is_full"),
    [
        ([EASY] * 30, False),
        ([CROWDED] * 30, True),
        ([LATE] * 30, True),
        ([(2, 200, 1, 0.5)] * 3, True),
        pytest.param([EASY] * 30 + [(3, 200, 1, 0.5)], False, id="one long pause"),
        pytest.param([(0, 20, 3, 1)] * 30, False, id="a few programs flat out"),
        pytest.param([(0.5, 1, 1, 1)] * 30, False, id="late, but not from moves"),
        ([CROWDED] * 30 + [EASY] * 90, True),
        ([CROWDED] * 30 + [EASY] * 120, False),
        ([(0, 40, 2, 0.75)] * 150, False),
        ([CROWDED] * 30 + [(0, 40, 2, 0.75)] * 150, True),
    ],
)
def test_a_process_is_full_while_moves_leave_it_no_time(samples, is_full):
    clock, work = FakeClock(), Work(0, 0, 0)
    overload = Overload(Limits(), lambda: work, clock)
    for lag, moves, batches, share in samples:
        clock.now += 0.1 + lag
        cpu_seconds = work.cpu_seconds + share * (0.1 + lag)
        work = Work(work.moves + moves, work.batches + batches, cpu_seconds)
        overload.note(lag)
    assert overload.is_full is is_full


def test_a_full_server_refuses_new_tables_and_its_games_go_on(tmp_path):
    with app_client(tmp_path) as client:
        ticket, overload = resign_a_game(client), client.app.state.services.overload
        waiting = ok(client.post("/api/tables", json=TWO_PEOPLE))["table"]
        overload.note, overload.is_full = lambda *_: None, True
        reply = client.post("/api/tables", json=TWO_PEOPLE)
        assert (refused(reply), reply.headers["retry-after"]) == ((503, "server-full"), "10")
        ok(client.post(f"/api/tables/{waiting}/seats", json={"name": "Rui"}))
        headers = {"Authorization": f"Bearer {ticket['token']}"}
        rematch = client.post(f"/api/tables/{ticket['table']}/rematch", json={}, headers=headers)
        assert ok(rematch)["game"] == 2

        def are_paired():
            asks = (client.post("/api/quick-match", json={}, headers=each) for each in seekers * 3)
            return any(ok(reply)["ticket"] for reply in asks)

        seekers = [{"X-Profile": new_secret()} for _ in range(2)]
        assert not are_paired()
        overload.is_full = False
        assert are_paired()
