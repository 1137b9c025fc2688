"""Who counts as connected, and when they count as gone."""

import json
import socket
import time
from contextlib import closing

import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from fifteentwo.storage import open_database
from fifteentwo.storage.presence import PresenceStore
from tests.serving import PATIENCE_SECONDS, Server, wait_for
from tests.tables import guests, ok

PING_SECONDS = 2


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    limits = {"ping_seconds": PING_SECONDS, "away_seconds": 1}
    with Server(tmp_path_factory.mktemp("presence"), limits=limits) as server:
        yield server


def open_dead_socket(server, guest):
    """It stays open and answers no ping, as when its packets are dropped."""
    connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS)
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}{guest.path}/live"))
    protocol.send_request(protocol.connect())
    connection.sendall(b"".join(protocol.data_to_send()))
    protocol.receive_data(connection.recv(4096))
    protocol.send_text(json.dumps({"token": guest.token}).encode())
    connection.sendall(b"".join(protocol.data_to_send()))
    return connection


def test_people_are_gone_from_when_they_fell_silent_and_an_idle_socket_is_pinged(server):
    with server.client() as client, closing(open_database(server.database)) as database:
        ana, rui, eva = guests(client, "human", "human", "human")
        with ana.live() as live, open_dead_socket(server, rui):
            live.until("presence", lambda now: now["connected"] == [1, 2])
            eva.view()
            polled = time.time()
            assert 3 in ok(ana.get("/presence"))["connected"]
            live.until("presence", lambda now: now["gone"] == [2, 3])
            noticed = time.time()
            assert ok(ana.get("/presence")) == {
                "connected": [1],
                "gone": [2, 3],
                "spectators": 0,
                "warming": False,
            }
            seen = {
                row.seat: row.seen for row in PresenceStore(database).read([ana.table])[ana.table]
            }
            assert seen[1] <= noticed - PING_SECONDS
            assert seen[2] <= polled
            assert live.until("ping") == {"type": "ping"}


def test_someone_who_only_polls_can_call_a_stand_in(server):
    with server.client() as client:
        ana, _ = guests(client, "human", "human")
        wait_for(lambda: ana.view() and ok(ana.get("/presence"))["gone"] == [2])
        assert ok(ana.get("/presence"))["connected"] == [1]
        assert ok(ana.post("stand-ins", seat=2))["seats"][1]["stand_in"]
