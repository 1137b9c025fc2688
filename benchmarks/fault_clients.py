"""The clients of the fault benchmark. Each sends a request until it is acknowledged."""

import asyncio
import random
import secrets
from collections import Counter
from dataclasses import dataclass, field

from benchmarks.table_clients import Http, next_request

BEGIN = ("cut", "ready")


@dataclass
class Client:
    http: Http
    tally: Counter

    async def send(self, path, body=None, token=None, profile=None):
        """The reply, or None if what was asked is not allowed now."""
        failed = False
        while True:
            try:
                status, reply = await self.http.call(path, body, token, profile)
            except OSError:
                status = 503
            if status != 503:
                break
            failed = True
            await asyncio.sleep(0.1)
        self.tally["requests sent again after a failure"] += failed and body is not None
        if status not in (200, 409):
            raise RuntimeError(f"{path}: {status} {reply}")
        return reply if status == 200 else None

    async def send_and_repeat(self, *request):
        if (reply := await self.send(*request)) and random.random() < 0.1:
            self.tally["requests repeated after their acknowledgement"] += 1
            return await self.send(*request)
        return reply

    async def open_table(self, seats, profiles, **options):
        """Its id, and a token for each person."""
        first, *others = profiles[: seats.count("human")]
        ticket = await self.send("/api/tables", {"seats": seats, **options}, None, first)
        path = f"/api/tables/{ticket['table']}/seats"
        tickets = [ticket, *[await self.send(path, {}, None, other) for other in others]]
        return ticket["table"], [each["token"] for each in tickets]


@dataclass
class Players:
    """The people at one table."""

    client: Client
    table: str
    tokens: list
    acknowledged: list = field(default_factory=list)
    version: int = 0

    async def play(self, present, stop):
        while not stop.is_set():
            for token in self.tokens:
                await present.wait()
                view = self._note(await self.client.send(f"/api/tables/{self.table}", None, token))
                if request := next_request(view):
                    await self._move(view["seat"], *request, token)

    async def _move(self, seat, route, body, token):
        path = f"/api/tables/{self.table}/{route}"
        if view := await self.client.send_and_repeat(path, body, token):
            self._note(view)
            move = body.get("action", {"kind": route})
            self.acknowledged.append((seat, "ready" if move["kind"] in BEGIN else str(move)))
        else:
            self.client.tally["faults: moves refused"] += 1

    def _note(self, view):
        self.client.tally["faults: views older than one seen"] += view["version"] < self.version
        self.version = view["version"]
        return view


@dataclass
class Club:
    """Runs one night after another. ``acknowledged`` holds the scores by night, round and table."""

    client: Client
    acknowledged: dict = field(default_factory=dict)

    async def run(self, stop):
        while not stop.is_set():
            body = {"players": [f"Player {n}" for n in range(8)], "seconds_per_move": 60}
            ticket = await self.client.send("/api/tournaments", body)
            path = f"/api/tournaments/{ticket['tournament']}"
            rounds = (await self.client.send(path))["rounds"]
            for first, *others in rounds:
                await self._play_online(path, first)
                # The last is then corrected.
                for game in (*others, others[-1]):
                    await self._report(path, game, ticket["token"])
                    await asyncio.sleep(0.05)
                if stop.is_set():
                    break

    async def _report(self, path, game, token):
        key, send = (path, game["round"], game["table"]), self.client.send
        # Never the score that stands, which would change nothing.
        scores = [random.randrange(121), 121] if key in self.acknowledged else [121, 90]
        before = await send(path)
        body = {"round": game["round"], "players": game["players"], "scores": scores}
        after = await self.client.send_and_repeat(f"{path}/results", body, token)
        self.client.tally["faults: club results doubled"] += (
            after["version"] > before["version"] + 1
        )
        self.client.tally["club results acknowledged"] += 1
        self.acknowledged[key] = scores

    async def _play_online(self, path, game):
        """The second of the two resigns."""
        send, named = self.client.send, {"round": game["round"], "players": game["players"]}
        for player in game["players"]:
            profile = f"{path.rpartition('/')[2]}-{player}-{'0' * 32}"
            await send(f"{path}/players/{player}/claim", {}, None, profile)
            ticket = await send(f"{path}/tables", named, None, profile)
        once = {"id": secrets.token_hex(8)}
        await send(f"/api/tables/{ticket['table']}/resign", once, ticket["token"])
        self.client.tally["club results acknowledged"] += 1
        self.acknowledged[path, game["round"], game["table"]] = [121, 0]

    async def count_lost(self):
        lost = 0
        for path in {path for path, *_ in self.acknowledged}:
            for game in (
                each for games in (await self.client.send(path))["rounds"] for each in games
            ):
                lost += game["scores"] != self.acknowledged.get(
                    (path, game["round"], game["table"])
                )
        return lost
