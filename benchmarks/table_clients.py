"""What the server's benchmarks share: clients light enough to leave it most of the machine."""

import asyncio
import json
import random
import secrets
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.databases import Postgres


class Http:
    """One kept-alive connection to the server under test. Raises OSError when it is lost."""

    def __init__(self, port):
        self.port = port
        self._streams = None

    async def call(self, path, body=None, token=None, profile=None):
        """The status, and the reply: parsed if it is JSON."""
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
            + (f"Authorization: Bearer {token}\r\n" if token else "")
            + (f"X-Profile: {profile}\r\n" if profile else "")
        )
        try:
            if self._streams is None or self._streams[0].at_eof():
                self.close()
                self._streams = await asyncio.open_connection("127.0.0.1", self.port)
            reader, writer = self._streams
            writer.write(head.encode() + b"\r\n" + content)
            headers = (await reader.readuntil(b"\r\n\r\n")).lower()
            length = int(headers.partition(b"content-length: ")[2].partition(b"\r")[0])
            reply = await reader.readexactly(length)
        except (OSError, EOFError) as error:
            self.close()
            raise ConnectionError from error
        is_json = b"application/json" in headers
        return int(headers[9:12]), json.loads(reply) if is_json else reply.decode()

    async def expect(self, path, body=None, token=None):
        try:
            status, reply = await self.call(path, body, token)
        except ConnectionError:
            # As a browser does, when the server closes an idle connection just as it is used.
            status, reply = await self.call(path, body, token)
        if status != 200:
            raise RuntimeError(f"{path}: {status} {reply}")
        return reply

    def close(self):
        if self._streams:
            self._streams[1].close()
        self._streams = None


async def seat_people(http, seats, **options):
    """A new table's path, and a token for each person at it."""
    ticket = await http.expect("/api/tables", {"name": "Ana", "seats": seats, **options})
    path, tokens = f"/api/tables/{ticket['table']}", [ticket["token"]]
    while len(tokens) < seats.count("human"):
        tokens.append((await http.expect(f"{path}/seats", {"name": "Rui"}))["token"])
    return path, tokens


def next_request(view):
    """The route and body of a random legal move or, after the game, of a rematch; else None."""
    once = {"id": secrets.token_hex(8)}
    if view["actions"]:
        return "actions", {**once, "action": random.choice(view["actions"])}
    if view["phase"] == "over" and view["seat"] not in view["rematch"]["seats"]:
        return "rematch", once
    return None


@contextmanager
def database(kind):
    """A folder, an empty database's URL, and its PostgreSQL server, if any, with fsync on."""
    with tempfile.TemporaryDirectory(prefix="fifteentwo-") as name:
        if kind == "sqlite":
            yield Path(name), f"sqlite:///{name}/games.sqlite", None
        else:
            with Postgres(durable=True) as postgres:
                yield Path(name), postgres.url, postgres


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def milliseconds(seconds):
    median, high, most = (1000 * percentile(seconds, share) for share in (0.5, 0.99, 1))
    return f"median {median:.1f} ms, p99 {high:.1f} ms, worst {most:.0f} ms"
