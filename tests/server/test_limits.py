"""Sizes, deadlines and rates."""

import inspect
import json
import re
import socket
import sqlite3
from contextlib import ExitStack, closing, suppress
from dataclasses import asdict
from pathlib import Path

import pytest
from starlette.websockets import WebSocketDisconnect
from websockets import ConnectionClosed

from fifteentwo.server.http.costs import COSTS, cost_of
from fifteentwo.server.limits import Limits, RateLimiter
from tests.app.playing import new_secret
from tests.serving import PATIENCE_SECONDS, Server, app_client
from tests.tables import Guest, guests, ok, refused

# It may carry a record to play on from.
NEW_TABLE = ("POST", "/api/tables")
JSON = {"Content-Type": "application/json"}


def every_route(client):
    """Each route's method and template, and an address that it answers."""
    for route in client.app.routes:
        for method in getattr(route, "methods", {"WEBSOCKET"}) - {"HEAD"}:
            yield method, route.path, re.sub(r"{\w+}", "x", route.path)


def test_every_route_has_a_cost(site):
    routes = list(every_route(site))
    assert {f"{method} {template}" for method, template, _ in routes} == set(COSTS)
    for method, template, path in routes:
        assert (
            cost_of(method, path) == cost_of(method, f"{path}\n") == COSTS[f"{method} {template}"]
        )


def test_only_records_boards_names_and_profiles_may_be_large(site):
    larger = {"/api/review": 1_100_000, "/api/review/report": 1_100_000}
    larger["/api/profile/import"] = 30_000_000
    for path in ("/api/kitchen/board", "/api/tournaments", "/api/tournaments/preview"):
        larger[path] = 131_072
    for method, _, path in [*every_route(site), ("GET", "", "/js/main.js"), ("PUT", "", "/x")]:
        if method != "WEBSOCKET":
            most = larger.get(path, 1_100_000 if (method, path) == NEW_TABLE else 16_384)
            reply = site.request(method, path, content=b" " * (most + 1))
            assert refused(reply) == (413, "too-large")
            assert str(most) in re.sub(r"\D", "", reply.json()["detail"])


def test_every_route_counts_against_a_rate(tmp_path):
    with app_client(tmp_path, requests_per_minute=1) as client:
        client.get("/")
        for method, _, path in [*every_route(client), ("GET", "", "/js/main.js")]:
            if method == "WEBSOCKET":
                with pytest.raises(WebSocketDisconnect):
                    client.websocket_connect(path).__enter__()
            else:
                assert refused(client.request(method, path)) == (429, "too-often")


def test_a_route_that_queues_for_the_engine_is_rated_as_such(site):
    for route in site.app.routes:
        uses = inspect.signature(route.endpoint).parameters
        for method in getattr(route, "methods", set()) - {"HEAD"}:
            cost = COSTS[f"{method} {route.path}"]
            assert ("queue" in uses) == cost.uses_engine == (cost.rate in ("analyses", "reviews"))


def test_the_manual_states_every_limit():
    manual = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
    stated = re.findall(r"^\| `([a-z_]+)` \| ([\d,]+) \|", manual, re.M)
    assert {name: int(n.replace(",", "")) for name, n in stated} == asdict(Limits())


def test_a_request_is_answered_by_its_deadline(tmp_path):
    with (
        app_client(tmp_path, request_seconds=1) as client,
        closing(sqlite3.connect(tmp_path / "games.sqlite")) as other,
    ):
        other.execute("BEGIN IMMEDIATE")
        assert refused(client.get("/healthz")) == (503, "busy")


def test_a_rate_limiter_refills_and_is_kept_for_each_client():
    now = [0.0]
    limiter = RateLimiter(2, 60, lambda: now[0])
    assert [limiter.take("a") for _ in range(4)] == [0, 0, 30, 30]
    assert limiter.take("b") == 0
    now[0] = 30
    assert [limiter.take("a") for _ in range(2)] == [0, 30]
    now[0] = 9000
    assert [limiter.take("a") for _ in range(3)] == [0, 0, 30]
    assert [limiter.take("b", tokens=5) for _ in range(2)] == [0, 60]


def test_reviews_qr_codes_and_new_profiles_are_limited(tmp_path):
    limits = {"reviews_per_minute": 1, "costly_per_minute": 1, "profiles_per_hour": 1}
    first, second = ({"X-Profile": new_secret()} for _ in range(2))
    with app_client(tmp_path, **limits) as client:
        reviews = [client.post("/api/review", content="?") for _ in range(2)]
        codes = [client.post("/api/qr", json={"text": "x"}) for _ in range(2)]
        lesson = "/api/school/lessons/deal/done"
        lessons = [client.put(lesson, headers=profile) for profile in (first, second, first)]
        studies = [client.post("/api/school/progress/study", headers=first) for _ in range(25)]
    assert [reply.status_code for reply in reviews] == [400, 429]
    assert [reply.status_code for reply in codes] == [200, 429]
    assert [reply.status_code for reply in lessons] == [204, 429, 204]
    assert {reply.status_code for reply in studies} == {200}


def test_a_very_long_history_is_costly_wherever_it_is_asked_for(tmp_path):
    with app_client(tmp_path, costly_per_minute=1) as client:
        ana, _ = guests(client, "human", "human")
        tables = client.app.state.services.app.tables
        for _ in range(401):
            table = tables.say(tables.cached(ana.table).key(0), "hello")
        spectator = Guest(client, ana.table)
        assert len(spectator.view(after=0)["events"]) > 400
        assert refused(spectator.get(after=0)) == (429, "too-often")
        assert refused(ana.post("actions?after=0", action={"kind": "cut"})) == (429, "too-often")
        with client.websocket_connect(f"{ana.path}/live") as live:
            live.send_json({"after": 0})
            assert live.receive_json()["status"] == 429
        assert spectator.view(after=table.last_event - 5)["version"] == table.version


def test_new_tables_and_phrases_are_limited_but_moves_are_not(tmp_path):
    with app_client(tmp_path, tables_per_hour=1, phrases_per_minute=1) as client:
        ana, rui = guests(client, "human", "human")
        reply = client.post("/api/tables", json={"seats": ["human", "club"]})
        assert refused(reply) == (429, "too-often")
        assert 3000 < int(reply.headers["retry-after"]) <= 3600
        ok(ana.post("phrases", phrase="hello"))
        assert refused(ana.post("phrases", phrase="hello")) == (429, "too-often")
        ok(rui.post("phrases", phrase="hello"))
        assert ana.move()["waiting_for"] == [2]
        ok(ana.post("resign"))
        assert refused(ana.post("rematch")) == (429, "too-often")


@pytest.mark.parametrize(
    ("content", "headers", "refusal"),
    [
        (b'{"seats": ["human", "club"], "name": "' + b"x" * 25 + b'"}', JSON, (400, "name")),
        (b'{"seats": ["human", "club"], "name": "\\ud800"}', JSON, (400, "name")),
        (b'{"seats": ["club", "club"]}', JSON, (400, "no-human")),
        (b'{"seats": ["human", "wizard"]}', JSON, (422, "malformed")),
        (b'{"seats": ["human", "club"], "match_to": 1e999}', JSON, (422, "malformed")),
        (b'{"seats": ["human", "club"]', JSON, (422, "malformed")),
        (b"seats=human", {}, (422, "malformed")),
        (b"", JSON, (422, "malformed")),
        (b'"\xff"', JSON, (400, "malformed")),
        (b" " * 1_100_001, JSON, (413, "too-large")),
    ],
    ids=range(10),
)
def test_a_bad_body_gets_a_sentence(site, content, headers, refusal):
    assert refused(site.post("/api/tables", content=content, headers=headers)) == refusal


def test_endless_nesting_is_refused(site):
    body = b"[" * 10_000
    # Python 3.14 reaches the end of it, where earlier ones run out of stack.
    with pytest.raises((RecursionError, json.JSONDecodeError)) as fault:
        json.loads(body)
    status = 400 if fault.type is RecursionError else 422
    assert refused(site.post("/api/tables", content=body, headers=JSON)) == (status, "malformed")


def test_a_refusal_names_the_field_and_not_its_value(site):
    detail = site.post("/api/tables", json={"seats": ["human", "s3cret"]}).json()["detail"]
    assert "seats.1" in detail
    assert "s3cret" not in detail


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    limits = {"connections_per_address": 3, "spectators_per_table": 1, "messages_per_minute": 2}
    limits |= {"body_seconds": 2, "header_seconds": 2}
    with Server(tmp_path_factory.mktemp("strict"), limits=limits) as server:
        yield server


@pytest.mark.parametrize(
    ("request_tail", "status"),
    [
        (b"Content-Length: 999999999\r\n\r\n", b"413"),
        (b"Transfer-Encoding: chunked\r\n\r\n5000\r\n" + b" " * 0x5000 + b"\r\n", b"413"),
        (b"Content-Length: 10\r\n\r\n{", b"408"),
    ],
    ids=["declared", "chunked", "stalled"],
)
def test_a_body_is_refused_without_waiting_for_its_end(strict, request_tail, status):
    with socket.create_connection(("127.0.0.1", strict.port), PATIENCE_SECONDS) as connection:
        connection.sendall(b"POST /api/qr HTTP/1.1\r\nHost: localhost\r\n" + request_tail)
        assert connection.recv(100).split()[1] == status


def test_a_socket_that_sends_no_whole_request_is_closed(strict):
    with ExitStack() as stack:
        address = ("127.0.0.1", strict.port)
        silent, slow = (stack.enter_context(socket.create_connection(address, 100)) for _ in "ab")
        slow.sendall(b"GET / HTTP/1.1\r\n")
        assert silent.recv(1) == slow.recv(1) == b""


def test_pings_are_answered_up_to_a_limit(strict):
    with strict.client() as client:
        [ana] = guests(client, "human", "club")
        with ana.live() as live:
            for reply in ("ping", "ping", "refusal"):
                live.socket.send('{"type": "ping"}')
                last = live.until(reply)
            assert last["status"] == 429
        with ana.live() as live:
            with suppress(ConnectionClosed):
                for number in range(1000):
                    live.socket.ping(f"{number:100}")
            with pytest.raises(ConnectionClosed):
                live.until("ping")


def test_spectators_and_connections_are_limited(strict):
    with strict.client() as client:
        [ana] = guests(client, "human", "club")
        spectator = Guest(client, ana.table)
        with ExitStack() as sockets:
            sockets.enter_context(spectator.live()).until("view")
            with spectator.live() as live:
                assert live.until("refusal")["code"] == "spectators"
            for _ in range(2):
                sockets.enter_context(ana.live()).until("view")
            assert sockets.enter_context(ana.live()).until("refusal")["code"] == "connections"
        assert ana.move()["hand"]
