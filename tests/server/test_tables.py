"""The HTTP interface that other programs rely on."""

import io
import zipfile

import pytest

from fifteentwo.fairness import verify
from fifteentwo.records import read_record
from tests.app.playing import new_secret
from tests.serving import wait_for
from tests.tables import Guest, finish, guests, ok, refused


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (["human", "human"], {}),
        (["beginner", "human", "casual"], {"target": 61, "counting": "own"}),
        (["human", "club", "human", "club"], {"target": 61, "counting": "muggins"}),
    ],
)
def test_a_client_finishes_a_game_by_always_sending_an_offered_action(site, seats, options):
    """test_live.py plays a whole game on each kind of database."""
    people = guests(site, *seats, **options)
    assert people[0].view()["seat"] == seats.index("human") + 1
    assert refused(people[0].get("/record")) == (409, "unfinished")
    view = finish(people)
    assert view["scores"][view["winner"] - 1] == options.get("target", 121)
    assert [sum(side.values()) for side in view["result"]["points"]] == view["scores"]
    reply = people[0].get("/record")
    assert reply.headers["content-type"] == "text/plain; charset=utf-8"
    record = read_record(reply.content)
    assert list(record.game.scores) == view["scores"]
    assert verify(record, view["fairness"]["commitment"]).fault is None


def test_the_game_starts_when_no_seat_is_free(api):
    ticket = ok(api.post("/api/tables", json={"name": "Ana", "seats": ["human", "human"]}))
    ana = Guest(api, ticket["table"], ticket["token"])
    view = ana.view()
    assert (view["phase"], view["actions"], view["hand"], view["winner"]) == (
        "seating",
        [],
        [],
        None,
    )
    assert view["status"] == "Waiting for 1 more player."
    assert ok(api.post(f"{ana.path}/seats", json={"name": "Rui"}))["seat"] == 2
    assert ana.view()["actions"] == [{"kind": "cut"}]
    assert refused(api.post(f"{ana.path}/seats", json={"name": "Eva"})) == (409, "table-full")


def test_the_same_id_again_changes_nothing(api):
    ana, rui = guests(api, "human", "human")
    ana.move(), rui.move()
    first, second = ana.view()["actions"][:2]
    view = ok(ana.post("actions", id="só uma vez", action=first))
    for action in (first, second):
        assert ok(ana.post("actions", id="só uma vez", action=action)) == view
    assert refused(ana.post("actions", action=first)) == (409, "not-your-turn")


def test_entropy_may_stand_in_the_action_or_beside_it(api):
    ana, rui = guests(api, "human", "human")
    ok(ana.post("actions", action={"kind": "cut", "entropy": "abc"}))
    ok(rui.post("actions", action={"kind": "cut"}, entropy="def"))
    assert ok(ana.post("resign"))["fairness"]["entropy"] == ["abc", "def"]
    assert '[Entropy2 "def"]' in ana.get("/record").text


def test_an_illegal_action_is_refused_with_the_reason_and_changes_nothing(site):
    ana, rui = guests(site, "human", "human")
    ana.move(), rui.move()
    before = ana.view()
    hand, theirs = before["hand"], rui.view()["hand"]
    for action, code in [
        ({"kind": "discard", "cards": theirs[:2]}, "not-held"),
        ({"kind": "discard", "cards": hand[:1]}, "card-count"),
        ({"kind": "discard", "cards": [hand[0]] * 2}, "card-twice"),
        ({"kind": "play", "card": hand[0]}, "wrong-phase"),
        ({"kind": "cut"}, "wrong-phase"),
        ({"kind": "resign"}, "no-such-action"),
        ({"kind": "play", "card": "1X"}, "no-such-action"),
        ({"kind": "play"}, "no-such-action"),
        ({}, "no-such-action"),
    ]:
        assert refused(ana.post("actions", action=action)) == (409, code)
    assert refused(ana.post("actions")) == (422, "malformed")
    assert ana.view() == before


def test_a_card_that_cannot_be_laid_says_why(site):
    [ana] = guests(site, "human", "club")
    while not (view := ana.view())["unplayable"]:
        ana.post("rematch") if view["winner"] else ana.move()
    card, why = next(iter(view["unplayable"].items()))
    assert "past 31" in why
    assert ana.post("actions", action={"kind": "play", "card": card}).json()["detail"] == why


def test_only_a_seats_token_moves_for_it(api):
    [ana], [stranger] = guests(api, "human", "club"), guests(api, "human", "club")
    for token in (None, "guess", stranger.token):
        intruder = Guest(api, ana.table, token)
        for route in ("actions", "resign", "take-back", "rematch", "phrases", "stand-ins"):
            reply = intruder.post(route, action={"kind": "cut"}, phrase="hello", seat=2)
            assert reply.status_code == 401
        assert intruder.get().status_code == (401 if token else 200)
    assert ana.view()["phase"] == "cut"
    assert refused(Guest(api, "abcdefghjkmn", ana.token).get()) == (404, "no-table")


def test_events_resume_from_any_number(site):
    [ana] = guests(site, "human", "club")
    for _ in range(8):
        ana.move()
    wait_for(lambda: ana.view()["actions"])
    view = ana.view(after=0)
    assert [event["n"] for event in view["events"]] == list(range(1, view["last_event"] + 1))
    for after in (-5, 7, view["last_event"], 10**30):
        assert ana.view(after=after)["events"] == view["events"][max(after, 0) :]
    last = view["events"][-1]
    assert (last["scores"], last["pegs"], last["count"]) == (
        view["scores"],
        view["pegs"],
        view["count"],
    )


def test_each_reader_hears_a_phrase_in_their_own_language(site):
    ana, rui = guests(site, "human", "human")
    ok(ana.post("phrases", phrase="good-luck"))
    assert rui.view(after=0, lang="it")["events"][-1]["text"] == "Ana: Buona fortuna!"
    rui.headers["Accept-Language"] = "de, pt-PT;q=0.8"
    assert rui.view(after=0)["events"][-1]["words"] == "Boa sorte!"
    assert "frases" in rui.post("phrases", phrase="anything I like").json()["detail"]


def test_a_mistap_is_taken_back_and_the_game_becomes_practice(api):
    [ana] = guests(api, "human", "club")
    ana.move()
    before = wait_for(lambda: (view := ana.view())["waiting_for"] == [1] and view)
    assert ana.move()["can_take_back"]
    view = ok(ana.post("take-back"))
    assert (view["hand"], view["starter"], view["practice"]) == (before["hand"], None, True)
    assert ana.view(after=0)["events"][-1]["to"] == before["last_event"]


def test_a_profile_carries_its_seats_to_another_device_until_it_is_deleted(api):
    profile = {"X-Profile": new_secret()}
    ticket = ok(api.post("/api/tables", json={"seats": ["human", "club"]}, headers=profile))
    elsewhere = Guest(api, ticket["table"], **profile)
    [listed] = ok(api.get("/api/tables", headers=profile))["tables"]
    assert (listed["table"], listed["your_turn"]) == (ticket["table"], True)
    assert len(elsewhere.move()["hand"]) == 6
    ok(elsewhere.post("resign"))
    assert ok(api.get("/api/tables", headers=profile)) == {"tables": []}
    exported = zipfile.ZipFile(io.BytesIO(api.get("/api/profile/games", headers=profile).content))
    assert [exported.read(name) for name in exported.namelist()] == [
        elsewhere.get("/record").content
    ]
    assert api.delete("/api/profile", headers=profile).status_code == 204
    assert refused(elsewhere.get()) == (404, "no-table")
    assert refused(api.get("/api/tables")) == (401, "no-profile")
    assert refused(api.get("/api/tables", headers={"X-Profile": "short"})) == (400, "profile")


def test_a_table_that_is_still_filling_can_be_left(api):
    ticket = ok(api.post("/api/tables", json={"seats": ["human"] * 3}))
    ana = Guest(api, ticket["table"], ticket["token"])
    rui = Guest(api, ana.table, ok(api.post(f"{ana.path}/seats", json={"seat": 3}))["token"])
    assert api.delete(f"{ana.path}/seats", headers=ana.headers).status_code == 204
    assert rui.view()["waiting_for"] == [1, 2]
    assert api.delete(f"{ana.path}/seats", headers=rui.headers).status_code == 204
    assert rui.get().status_code == 404
    [eva] = guests(api, "human", "club")
    assert refused(api.delete(f"{eva.path}/seats", headers=eva.headers)) == (409, "started")


@pytest.mark.parametrize(
    ("seats", "teach", "allowed"),
    [(["human", "club"], False, True), (["human"] * 2, False, False), (["human"] * 2, True, True)],
)
def test_everyone_can_see_whether_teach_me_is_on(site, seats, teach, allowed):
    ana, *_ = guests(site, *seats, teach=teach)
    assert Guest(site, ana.table).view()["options"]["teach"] is allowed
    assert (ana.get("/advice").status_code == 403) is not allowed
