"""Clients of the HTTP API, for tests."""

import json
import time
from contextlib import contextmanager, suppress
from itertools import count

import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from fifteentwo.errors import CribbageError
from tests.serving import PATIENCE_SECONDS, wait_for

_REQUESTS = count()


class Guest:
    """One person at one table over HTTP or, with no token, a spectator."""

    def __init__(self, client, table, token=None, **headers):
        self.client, self.table, self.token = client, table, token
        self.path = f"/api/tables/{table}"
        self.headers = headers | ({"Authorization": f"Bearer {token}"} if token else {})

    def get(self, route="", **params):
        return self.client.get(self.path + route, params=params, headers=self.headers)

    def post(self, route, **body):
        body = {"id": f"request-{next(_REQUESTS)}", **body}
        return self.client.post(f"{self.path}/{route}", json=body, headers=self.headers)

    def view(self, **params):
        return ok(self.get(**params))

    def move(self):
        """Makes the first move on offer, once there is one."""
        return ok(self.post("actions", action=wait_for(lambda: self.view()["actions"])[0]))

    @contextmanager
    def live(self, **first_message):
        """Needs a real server."""
        address = f"ws://127.0.0.1:{self.client.base_url.port}{self.path}/live"
        with connect(address, proxy=None, open_timeout=PATIENCE_SECONDS) as socket:
            # A server that is full refuses and closes without waiting for the first message.
            with suppress(ConnectionClosed):
                socket.send(json.dumps({"token": self.token, **first_message}))
            yield LiveClient(socket)


class LiveClient:
    def __init__(self, socket):
        self.socket, self.received = socket, []

    def until(self, kind, condition=lambda _: True):
        """The next message of that type for which the condition holds."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            message = json.loads(self.socket.recv(deadline - time.monotonic()))
            self.received.append(message)
            if message["type"] == kind and condition(found := message.get(kind, message)):
                return found

    @property
    def events(self):
        return [e for m in self.received if m["type"] == "view" for e in m["view"]["events"]]


def ok(reply):
    assert reply.status_code == 200, reply.text
    return reply.json()


def refused(reply):
    assert reply.json()["detail"]
    return reply.status_code, reply.json()["code"]


def guests(client, *seats, **options):
    """A guest for each person at a new, full table."""
    first = ok(client.post("/api/tables", json={"name": "Ana", "seats": seats, **options}))
    path = f"/api/tables/{first['table']}/seats"
    names = ["Rui", "Eva", "Ivo"][: seats.count("human") - 1]
    tickets = [first, *(ok(client.post(path, json={"name": name})) for name in names)]
    return [Guest(client, ticket["table"], ticket["token"]) for ticket in tickets]


def finish(people):
    """Plays the first move on offer until the game is over, and gives the last view."""
    while True:
        for guest in people:
            view = guest.view()
            while view["actions"]:
                view = ok(guest.post("actions", action=view["actions"][0]))
            if view["winner"]:
                return view


def refusal(call, *args, **options):
    """The code with which the call is refused."""
    with pytest.raises(CribbageError) as caught:
        call(*args, **options)
    return caught.value.code
