"""Sockets, headers, origins and clients' addresses."""

import socket
from contextlib import ExitStack, suppress

import httpx
import pytest
from starlette.websockets import WebSocketDisconnect

from fifteentwo.server import network
from tests.serving import PATIENCE_SECONDS, Server
from tests.tables import guests, ok, refused

NEW_TABLE = {"seats": ["human", "club"]}
REQUEST = b"GET /api/choices HTTP/1.1\r\nHost: localhost\r\n"


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS)


def read_to_end(connection):
    received = b""
    with suppress(ConnectionError):
        while piece := connection.recv(65_536):
            received += piece
    return received


def has_ipv6():
    with suppress(OSError), socket.create_server(("::1", 0), family=socket.AF_INET6):
        return socket.has_dualstack_ipv6()
    return False


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """On both kinds of address where there are two. It has room for 120 sockets."""
    limits = {"connections": 10, "header_seconds": 600, "tables_per_hour": 2}
    host = "::" if has_ipv6() else "127.0.0.1"
    with Server(tmp_path_factory.mktemp("network"), limits=limits, host=host) as server:
        yield server


def test_accepted_sockets_send_at_once():
    with (
        network.listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
    ):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.skipif(not has_ipv6(), reason="This machine has no IPv6")
@pytest.mark.parametrize("host", ["127.0.0.1", "[::1]"])
def test_all_ipv6_interfaces_include_ipv4(server, host):
    ok(httpx.get(f"http://{host}:{server.port}/healthz", trust_env=False, timeout=PATIENCE_SECONDS))


@pytest.mark.parametrize(
    "addresses",
    [
        ["2001:db8:0:1::1", "2001:db8:0:1:ffff::2", "2001:DB8:0:1::3", "2001:db8:0:2::1"],
        ["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.1", "::ffff:192.0.2.2"],
    ],
)
def test_a_client_behind_the_proxy_is_an_ipv4_address_or_an_ipv6_network(server, addresses):
    with server.client() as client:
        replies = [
            client.post("/api/tables", json=NEW_TABLE, headers={"X-Forwarded-For": address})
            for address in addresses
        ]
    assert [reply.status_code for reply in replies] == [200, 200, 429, 200]


@pytest.mark.parametrize(
    "start",
    [
        REQUEST + b"X-Long: ",
        b"GET /",
        b"POST /api/qr HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n0\r\nX-Long: ",
    ],
    ids=["header", "address", "trailer"],
)
def test_endless_headers_are_cut_off(server, start):
    with connect(server) as connection:
        connection.sendall(start)
        with pytest.raises(ConnectionError):
            connection.sendall(b"x" * 60_000_000)


def test_the_limit_on_headers_is_for_each_request(server):
    large = REQUEST + b"X-Long: " + b"x" * 30_000 + b"\r\n"
    with connect(server) as connection:
        connection.sendall((large + b"\r\n") * 2 + large + b"Connection: close\r\n\r\n")
        assert read_to_end(connection).count(b"HTTP/1.1 200") == 3
    with connect(server) as connection:
        connection.sendall(large + b"X-More: " + b"x" * 3_000)
        assert read_to_end(connection).startswith(b"HTTP/1.1 431")


def test_requests_cannot_be_queued_without_end_on_one_socket(server):
    with connect(server) as connection:
        connection.sendall((REQUEST + b"\r\n") * 100)
        assert read_to_end(connection).count(b"HTTP/1.1 200") < 100


@pytest.mark.parametrize(
    "sent", [b"", REQUEST, b"POST /api/qr HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"]
)
def test_silent_sockets_give_way_to_people(server, sent):
    with server.client() as client, ExitStack() as sockets:
        silent = []
        for _ in range(125):
            silent.append(sockets.enter_context(connect(server)))
            silent[-1].sendall(sent)
        ok(client.get("/api/choices"))
        assert read_to_end(silent[0]) == b""
    assert "Traceback" not in server.log


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "http://testserver:8000"},
        {"Origin": "http://testserver.example", "X-Forwarded-For": "192.0.2.1"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
    ],
)
def test_another_sites_page_is_refused(site, headers):
    [ana] = guests(site, "human", "club")
    for reply in (
        site.post("/api/review", content="x", headers=headers),
        site.post(f"{ana.path}/resign", json={"id": "1"}, headers=ana.headers | headers),
        site.get("/api/analysis?hand=5H-5C-6D-7S-JC-KD", headers=headers),
    ):
        assert refused(reply) == (403, "foreign-origin")
    with pytest.raises(WebSocketDisconnect):
        site.websocket_connect(f"{ana.path}/live", headers=headers).__enter__()
    assert not ana.view()["winner"]
    assert site.get("/", headers=headers).status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "http://testserver"},
        {"Origin": "http://[::1]:8152", "Host": "[::1]:8152"},
        {"Origin": "https://a.example:8443", "Host": "a.example", "X-Forwarded-For": "192.0.2.1"},
        {"Origin": "https://a.example", "X-Forwarded-Host": "a.example"},
        {"Origin": "https://a.example", "Sec-Fetch-Site": "same-origin"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
    ],
)
def test_our_own_page_a_program_and_a_link_are_admitted(site, headers):
    table = ok(site.post("/api/tables", json=NEW_TABLE, headers=headers))["table"]
    with site.websocket_connect(f"/api/tables/{table}/live", headers=dict(headers)) as live:
        live.send_json({})
        assert live.receive_json()["type"] == "view"
