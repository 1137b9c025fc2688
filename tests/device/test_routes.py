"""The worker's routes answer as the server's do."""

import json
import re
from datetime import UTC, datetime

import pytest
from fastapi.testclient import TestClient

from fifteentwo.app.dependencies import LocalRunner, Randomness
from fifteentwo.device.request import SECRET
from fifteentwo.device.routes import ROUTES, find_route
from fifteentwo.device.service import Device
from fifteentwo.device.store import TextsInMemory
from fifteentwo.engine import installed_engine
from fifteentwo.server.app import create_app
from fifteentwo.server.config import Config
from fifteentwo.server.http.costs import COSTS

NEEDS_A_SERVER = re.compile(
    r"/(link|ratings?|listing|leaderboard|players|reports)$|/blocks|"
    r"/(seats|presence|live|phrases|stand-ins|spare|files|time|quick-match)$"
    r"|/api/(tournaments|seasons)| /(?!api/)"
)
TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.+]+|\b\d{10}\.\d+")


class Both:
    """Sends each request to a server and to a device that have the same seed."""

    def __init__(self, server):
        self._server = server
        self._device = Device(TextsInMemory(), LocalRunner(installed_engine()), seed="both")
        self.routes_tried = set()

    def __call__(self, method, address, body=None, status=200):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"X-Profile": SECRET, "Accept-Language": "pt", "Content-Type": "application/json"}
        served = self._server.request(method, address, content=content, headers=headers)
        reply = self._device.answer(method, address, "pt", content)
        self.routes_tried.add(find_route(method, address.partition("?")[0])[0])
        assert (reply.status, served.status_code) == (status, status), (reply.content, served.text)
        assert served.headers.get("content-type", "").startswith(reply.media_type)
        if reply.media_type == "application/json":
            text = reply.content if isinstance(reply.content, str) else reply.content.decode()
            assert json.loads(TIME.sub("0", text)) == json.loads(TIME.sub("0", served.text))
            return served.json()
        if reply.media_type != "application/zip":
            assert reply.content in (served.content, served.text)
        return served.content


@pytest.fixture
def both(tmp_path):
    config = Config(database=str(tmp_path / "games.sqlite"), warm=False, isolate=False)
    with TestClient(create_app(config, Randomness("both")), "http://127.0.0.1") as server:
        yield Both(server)


def test_only_the_routes_that_need_a_server_are_missing():
    assert set(ROUTES) == {route for route in COSTS if not NEEDS_A_SERVER.search(route)}


def test_a_clock_is_refused():
    device = Device(TextsInMemory(), LocalRunner(installed_engine()))
    body = json.dumps({"level": "club", "seconds_per_move": 30}).encode()
    reply = device.answer("POST", "/api/tables", "en", body)
    assert (reply.status, json.loads(reply.content)["code"]) == (400, "clock")


def play_at_a_shared_device(ask):
    options = {"seats": ["human"] * 2, "shared": True, "teach": True, "scores": [117, 117]}
    table = f"/api/tables/{ask('POST', '/api/tables', options)['table']}"
    view = ask("GET", f"{table}?after=0")
    view = ask("POST", f"{table}/actions", {"id": "cut", "action": view["actions"][0]})
    ask("GET", f"{table}/advice?as_seat=2")
    ask("POST", f"{table}/take-back?as_seat=1", {"id": "back"}, 409)
    while view["phase"] != "over":
        seat = f"as_seat={view['waiting_for'][0]}&after={view['last_event']}"
        move = {"id": str(view["version"]), "action": ask("GET", f"{table}?{seat}")["actions"][0]}
        view = ask("POST", f"{table}/actions?{seat}", move)
    ask("GET", f"/api/tables?include={view['table']}")
    ask("POST", "/api/school/progress/study")
    ask("POST", f"{table}/rematch", {"id": "again", "same_cards": False})
    ask("GET", f"{table}/review?game=1&seat=2")
    record = ask("GET", f"{table}/record?game=1")
    ask("POST", f"{table}/resign?as_seat=1", {"id": "resign"})
    return record


def learn(ask):
    for page in ("guides", "course", "lessons/counting", "drills", "drills/count/next?fresh=true"):
        ask("GET", f"/api/school/{page}")
    ask("PUT", "/api/school/lessons/deal/done", status=204)
    ask("POST", "/api/school/deal", {"cut": True, "moves": []})
    count = {"position": "5C 5H 6D 7S 4D", "picks": [{"kind": "pair", "cards": ["5C", "5H"]}]}
    ask("GET", "/api/school/drills/count/exercise?position=5C+5H+6D+7S+4D")
    ask("POST", "/api/school/drills/count/picks", count)
    ask("POST", "/api/school/drills/count/answer", count)
    throw = {"position": "hand=5C-5H-6D-7S-JC-KD&crib=theirs", "cards": ["5C", "5H"]}
    ask("POST", "/api/school/drills/choice/answer", throw)
    for page in ("progress", "progress?variant=lowball", "drills?variant=captains", "throws"):
        ask("GET", f"/api/school/{page}")
    ask("GET", "/api/school/drills/count/next?variant=five-card")
    daily = f"/api/school/daily/{datetime.now(UTC).date()}"
    hand = ask("GET", daily)["question"]["exercise"]["hand"]
    ask("POST", daily, {"deal": 1, "turn": 0, "cards": hand[:2]})
    ask("POST", "/api/entry", {"dealer": 2, "deals": [[*"5567JK478"]]})


def test_every_route_gives_the_servers_reply(both):
    both("GET", "/api/choices")
    both("POST", "/api/qr", {"text": "https://example.org/"})
    record = play_at_a_shared_device(both)
    both("POST", "/api/review?seat=1", record)
    both("POST", "/api/review/report?seat=1&own_seat=1", record)
    both("POST", "/api/review", b"Hand 1: 5H 5H", 400)
    both("GET", "/api/tables/nowhere", status=404)
    both("GET", "/api/analysis?hand=5c+5p+6o+7e+Vp+Ro&typed=true&crib=mine&me=100")
    learn(both)
    both("GET", "/api/kitchen/choices")
    both("POST", "/api/kitchen/count", {"cards": ["5C", "5H", "6D", "7S"], "starter": "4D"})
    both("POST", "/api/kitchen/board", {"players": 2, "taps": []})
    both("GET", "/api/profile/games")
    file = both("GET", "/api/profile/export")
    both("DELETE", "/api/profile", status=204)
    assert both("POST", "/api/profile/import", file)["games"] == 2
    assert [key for key, route in ROUTES.items() if route not in both.routes_tried] == []
