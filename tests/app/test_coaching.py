"""Teach me, analysis and reviews, through the routes that translate them."""

import pytest

from tests.games import WORKED_DEAL
from tests.serving import app_client


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with app_client(tmp_path_factory.mktemp("coach")) as running:
        yield running


def sit(client, **options):
    ticket = client.post("/api/tables", json={"seats": ["human", "club"], **options}).json()
    return f"/api/tables/{ticket['table']}", {"Authorization": f"Bearer {ticket['token']}"}


def test_advice_is_for_the_seat_on_turn_alone(client):
    table, token = sit(client)
    assert client.get(f"{table}/advice").status_code == 401
    assert client.get(f"{table}/advice", headers=token).json()["code"] == "no-decision"


def test_advice_between_people_must_be_allowed_at_the_table(client):
    table, token = sit(client, seats=["human", "human"])
    client.post(f"{table}/seats", json={"name": "Rui"})
    assert client.get(f"{table}/advice", headers=token).status_code == 403


def test_there_is_no_review_before_the_end(client):
    table, token = sit(client)
    assert client.get(f"{table}/review", headers=token).status_code == 409


def test_an_address_reads_the_same_in_every_language(client):
    position = {"hand": "5C-6C-7C-8C-9C-TC", "lang": "pt"}
    assert client.get("/api/analysis", params=position).json()["hand"][0] == "5C"
    typed = client.get("/api/analysis", params={**position, "typed": True}).json()
    assert typed["hand"][0] == "5H"
    assert typed["position"].startswith("hand=5H-6H")
    for option in typed["options"]:
        assert sum(len(row["starters"]) for row in option["spread"]) == 46
        points = sum(row["score"] * len(row["starters"]) for row in option["spread"])
        assert points / 46 == pytest.approx(option["hand"], abs=0.001)


def test_a_record_is_reviewed_with_all_cards_face_up(client):
    review = client.post("/api/review?seat=2", content=WORKED_DEAL.encode("utf-16")).json()
    dealt, thrown = (step["events"][0] for step in review["steps"][:2])
    assert dealt["hands"][0] == ["5C", "5H", "6D", "7S", "JC", "KD"]
    assert thrown["cards"] == ["JC", "KD"]
    assert review["steps"][2]["text"].startswith("You keep 8♥ 9♥")
    assert review["steps"][1]["verdict"]["reasons"] == []


@pytest.mark.parametrize("path", ["/api/review", "/api/review/report"])
def test_a_bad_record_is_refused_with_its_line(client, path):
    refusal = client.post(path, content=WORKED_DEAL.replace("Starter: 4D", "Starter: 5H"))
    assert (refusal.status_code, refusal.json()["line"]) == (400, 9)
    assert "MB" in client.post(path, content="#" * 1_000_001).json()["detail"]
    assert client.post(f"{path}?seat=0", content=WORKED_DEAL).json()["code"] == "no-such-seat"


def test_the_loser_is_still_you_in_the_review_of_the_winners_seat(client):
    table, token = sit(client)
    client.post(f"{table}/actions", json={"id": "1", "action": {"kind": "cut"}}, headers=token)
    client.post(f"{table}/resign", json={}, headers=token)
    record = client.get(f"{table}/record").text
    stored = client.get(f"{table}/review?seat=2", headers=token).json()
    pasted = client.post("/api/review?seat=2", content=record).json()
    for review in (stored, pasted):
        assert (review["seat"], review["own_seat"]) == (2, 1)
        assert review["result"].startswith("You resign. Veteran wins")


def test_the_table_of_throws_is_near_schells(client):
    """Michael Schell's figures for 5-5, 2-3, 7-8, J-Q and 10-K, from Cribbage Forum."""
    values = client.get("/api/school/throws").json()
    throws = [(4, 4), (2, 1), (6, 7), (10, 11), (12, 9)]
    published = {"own": [8.79, 7.00, 6.53, 4.81, 2.84], "theirs": [9.37, 7.33, 7.63, 5.46, 3.88]}
    for crib, figures in published.items():
        gaps = [abs(values[crib][a][b] - n) for (a, b), n in zip(throws, figures, strict=True)]
        assert sum(gaps) / len(gaps) < 0.35


def test_teach_me_and_the_analysis_page_follow_the_tables_scoring(client):
    table, token = sit(client, scores=[110, 78], dealer=1, match_to=3, match_scoring="skunks")
    [begin] = client.get(table, headers=token).json()["actions"]
    client.post(f"{table}/actions", json={"id": "1", "action": begin}, headers=token)
    advice = client.get(f"{table}/advice", headers=token).json()
    assert advice["position"].endswith("&scoring=skunks&needs=3-3")
    losses = [
        [option["loss"] for option in client.get(f"/api/analysis?{query}").json()["options"]]
        for query in (advice["position"], advice["position"].partition("&scoring")[0])
    ]
    assert losses[1] != losses[0] == [option["loss"] for option in advice["options"]]
