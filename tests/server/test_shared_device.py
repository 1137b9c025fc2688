"""Several people at one device, over HTTP."""

import json
import re

from fifteentwo.records import read_record
from tests.app.playing import new_secret
from tests.tables import Guest, ok, refused


def share(site, secret, **options):
    body = {"name": "Ana", "other_names": ["Rui"], "seats": ["human", "human"], "shared": True}
    ticket = ok(site.post("/api/tables", json=body | options, headers={"X-Profile": secret}))
    device = Guest(site, ticket["table"], **{"X-Profile": secret})
    return device, ok(device.post("actions", action=device.view()["actions"][0]))


def cards_in(reply):
    return set(re.findall(r'"([2-9TJQKA][CDHS])"', json.dumps(reply)))


def test_a_hand_is_sent_only_when_its_seat_is_asked_for(site):
    device, common = share(site, new_secret(), seats=["human", "beginner", "human"], dealer=1)
    assert [seat["name"] for seat in common["seats"]] == ["Ana", "Novice", "Rui"]
    assert (common["shared"], common["seat"], common["phase"]) == (True, None, "discard")
    assert cards_in(device.view(after=0)) == set()
    for seat in (1, 3):
        own = device.view(as_seat=seat, after=0)
        assert cards_in(own) == set(own["hand"])
        assert (own["seat"], len(own["hand"])) == (seat, 5)

    assert refused(device.get(as_seat=2)) == (401, "not-your-seat")
    assert refused(device.get(as_seat="x")) == (400, "malformed")
    assert refused(device.post("actions", action=own["actions"][0])) == (409, "whose-move")
    stranger = Guest(site, device.table).view(as_seat=1)
    assert (stranger["shared"], stranger["hand"]) == (False, [])
    assert refused(device.post("stand-ins", seat=3)) == (409, "not-gone")


def test_a_shared_game_is_listed_played_again_and_deleted_with_the_profile(site):
    profile = {"X-Profile": (secret := new_secret())}
    device, view = share(site, secret, scores=[116, 116])
    [listed] = ok(site.get("/api/tables", headers=profile))["tables"]
    assert (listed["shared"], listed["your_turn"], listed["seat"]) == (True, True, 1)
    while not view["winner"]:
        seat = view["waiting_for"][0]
        action = device.view(as_seat=seat)["actions"][0]
        view = ok(device.post(f"actions?as_seat={seat}", action=action))
    assert read_record(device.get("/record").text).names == ("Ana", "Rui")

    assert ok(device.post("rematch"))["game"] == 2
    site.delete("/api/profile", headers=profile)
    assert refused(device.get()) == (404, "no-table")
