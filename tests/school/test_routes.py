"""The school over HTTP, on each kind of database."""

from functools import partial
from urllib.parse import urlencode

import pytest
from sqlalchemy import func, select

from fifteentwo import Rules
from fifteentwo.engine import installed_engine
from fifteentwo.school.choices import can_go_wrong, fresh_position, view_at
from fifteentwo.storage import learning_schema
from tests.app.playing import new_secret
from tests.databases import database_url  # noqa: F401
from tests.serving import app_client
from tests.tables import Guest, finish, ok, refused

HAND = "2C 7D 8S KH KC"
ALL_OF_IT = [{"kind": "fifteen", "cards": ["7D", "8S"]}, {"kind": "pair", "cards": ["KH", "KC"]}]
DEALT = "hand=5C-5H-6D-7S-JC-KD&crib=theirs&me=0&them=0"


@pytest.fixture(scope="module")
def api(database_url, tmp_path_factory):  # noqa: F811
    with app_client(tmp_path_factory.mktemp("school"), database_url) as client:
        yield client


class Learner:
    def __init__(self, client):
        self.client, self.headers = client, {"X-Profile": new_secret()}
        self.get, self.post = partial(self.ask, "GET"), partial(self.ask, "POST")

    def send(self, method, route, **body):
        path = f"/api/school/{route}"
        return self.client.request(method, path, json=body or None, headers=self.headers)

    def ask(self, method, route, **body):
        return ok(self.send(method, route, **body))

    def play_a_game(self):
        """Always the first move on offer, so with plenty of errors."""
        options = {"seats": ["human", "beginner"], "target": 61}
        ticket = ok(self.client.post("/api/tables", json=options, headers=self.headers))
        guest = Guest(self.client, ticket["table"], ticket["token"])
        return guest, finish([guest])


@pytest.fixture
def learner(api):
    return Learner(api)


@pytest.mark.parametrize("drill", ["discard", "play"])
def test_fresh_exercises_differ_and_can_be_failed(drill):
    positions = {fresh_position(installed_engine(), Rules(), drill, seed) for seed in range(12)}
    assert len(positions) == 12
    for view in map(view_at, positions):
        assert view.phase.value == drill
        assert can_go_wrong(installed_engine(), view)


def test_answers_are_marked(learner):
    picked = learner.post("drills/count/picks", position=HAND, picks=ALL_OF_IT[:1])
    assert picked["total"] == 2
    missed = learner.post("drills/count/answer", position=HAND, picks=ALL_OF_IT[:1])
    assert missed["missed"] == [{"name": "Pair", "cards": ["KC", "KH"], "points": 2}]
    wrong = learner.post("drills/choice/answer", position=DEALT, cards=["5C", "5H"])
    assert (wrong["right"], wrong["verdict"]["grade"]) == (False, "blunder")
    assert "again" not in learner.get("drills/count/next")


def test_a_card_that_cannot_be_laid_is_shown_with_the_reason_and_refused(learner):
    position = "hand=AC-2C-5D-9H-KC-KD&thrown=5D-9H&starter=7H&play=QS-KC-8D&crib=mine"
    shown = learner.get("drills/play/exercise?" + urlencode({"position": position}))
    assert shown["unplayable"] == {"KD": "K♦ would take the count to 38, past 31."}
    reply = learner.send("POST", "drills/choice/answer", position=position, cards=["KD"])
    assert refused(reply)[1] == "not-an-option"


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("drills/count/answer", {"position": "5C 5C 6D 7S 4D", "picks": []}),
        ("drills/count/picks", {"position": "", "picks": []}),
        ("drills/count/picks", {"position": HAND, "picks": [{"kind": "run", "cards": []}]}),
        ("drills/choice/answer", {"position": "hand=nonsense", "cards": ["5C"]}),
        ("drills/choice/answer", {"position": DEALT, "cards": ["5C"]}),
        ("drills/choice/answer", {"position": DEALT, "cards": ["AC", "AD"]}),
        ("deal", {"moves": [{"kind": "play", "card": "7S"}]}),
        ("deal", {"moves": [{"kind": "discard", "cards": ["JC"]}]}),
    ],
)
def test_a_bad_answer_is_refused_and_not_counted(learner, route, body):
    assert refused(learner.send("POST", route, **body))[0] in (400, 409)
    assert {results["tried"] for results in learner.get("drills").values()} == {0}


def test_the_guided_deal_hides_adas_cards_until_they_are_played(learner):
    reply = learner.send("POST", "deal", moves=[{"kind": "discard", "cards": ["JC", "KD"]}])
    assert ok(reply)["prompt"]["cards"] == ["7S"]
    assert not any(f'"{card}"' in reply.text for card in ("8H", "9H", "TS", "QS", "4C", "AD"))


def test_the_guided_deal_can_be_played_to_its_end(learner):
    moves = []
    while actions := learner.post("deal", cut=True, moves=moves)["view"]["actions"]:
        moves.append(actions[0])
    assert len(moves) == 5


def test_a_game_is_studied_once_and_goes_with_its_profile(learner, api):
    guest, view = learner.play_a_game()
    assert learner.send("PUT", "lessons/counting/done").status_code == 204
    assert (learner.get("progress")["games"], learner.get("progress")["waiting"]) == (0, 1)
    assert [learner.post("progress/study")["studied"] for _ in range(2)] == [1, 0]
    progress = learner.get("progress")
    [game] = progress["history"]
    assert (progress["games"], progress["wins"]) == (1, view["winner"] == 1)
    assert (game["table"], game["scores"], game["against"]) == (
        guest.table,
        view["scores"],
        ["Beginner"],
    )
    assert learner.get("course")["done"] == ["counting"]
    learner.post("drills/count/answer", position=HAND, picks=[])

    def rows():
        tables = ("lessons_done", "drill_results", "mistakes", "studies")
        with api.app.state.services.database.read() as connection:
            counting = (select(func.count()).select_from(vars(learning_schema)[t]) for t in tables)
            return [connection.scalar(query) for query in counting]

    before = rows()
    assert api.delete("/api/profile", headers=learner.headers).status_code == 204
    assert all(now < then for now, then in zip(rows(), before, strict=True))
    assert learner.get("progress")["history"] == []
