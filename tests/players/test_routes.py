"""Blocks, reports and a new link, over HTTP."""

import pytest

from fifteentwo.app import blocks
from fifteentwo.table import profile_id
from tests.players.process import secrets
from tests.serving import Server, app_client
from tests.tables import Guest, ok, refused


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with app_client(tmp_path_factory.mktemp("routes"), reports_per_hour=8) as client:
        yield client


def as_profile(secret):
    return {"X-Profile": secret} if secret else {}


def seated(client, *people):
    body = {"name": "Ana", "seats": ["human"] * len(people)}
    first = ok(client.post("/api/tables", json=body, headers=as_profile(people[0])))
    path = f"/api/tables/{first['table']}/seats"
    others = [
        ok(client.post(path, json={"name": "Rui"}, headers=as_profile(s))) for s in people[1:]
    ]
    pairs = zip([first, *others], people, strict=True)
    return [Guest(client, each["table"], each["token"], **as_profile(s)) for each, s in pairs]


def heard(guest):
    return [event["text"] for event in guest.view(after=0)["events"] if event.get("words")]


def test_a_blocked_player_is_not_heard_at_any_table_and_is_not_told(client):
    people = secrets(3)
    ana, rui = seated(client, *people[:2])
    for _ in range(2):
        assert ana.post("blocks", seat=2).status_code == 204
    ana, rui, eva = seated(client, *people)
    ok(rui.post("phrases", phrase="hello"))
    assert [len(heard(guest)) for guest in (ana, rui, eva)] == [0, 1, 1]
    assert "hello" not in ana.get(after=0).text.lower()
    assert [each["block"] for each in ok(rui.get("/players"))["players"]] == [None, None]
    listing = client.get("/api/profile/blocks", headers=ana.headers)
    [block] = ok(listing)["blocks"]
    assert [each["block"] for each in ok(ana.get("/players"))["players"]] == [block["id"], None]
    exported = client.get("/api/profile/export", headers=ana.headers)
    assert ok(exported)["online"]["blocks"] == [block]
    told = listing.text + exported.text + ana.get("/players").text + ana.get("/rating").text
    assert not any(profile_id(secret)[:12] in told for secret in people)
    for guest, hears in [(rui, 0), (ana, 1)]:
        client.delete(f"/api/profile/blocks/{block['id']}", headers=guest.headers)
        ok(rui.post("phrases", phrase="hello"))
        assert len(heard(ana)) == hears


def test_only_another_person_at_ones_own_table_can_be_blocked(client, monkeypatch):
    people = secrets(3)
    ana, _, _ = seated(client, people[0], people[1], None)
    assert refused(ana.post("blocks", seat=1)) == (400, "no-player")
    assert refused(ana.post("blocks", seat=3)) == (400, "cannot-block")
    assert refused(ana.post("blocks", seat=4))[0] == 409
    spectator = Guest(client, ana.table, **as_profile(people[2]))
    assert refused(spectator.post("blocks", seat=1)) == (401, "no-seat")
    monkeypatch.setattr(blocks, "MOST_BLOCKS", 0)
    assert refused(ana.post("blocks", seat=2)) == (400, "too-many")


def test_reports_are_limited_in_size_number_and_rate(client, monkeypatch):
    ana, _, _ = seated(client, *secrets(2), None)
    monkeypatch.setattr(blocks, "MOST_REPORTS", 1)
    assert refused(ana.post("reports", seat=3, reason="other", note="x" * 501)) == (400, "note")
    assert refused(ana.post("reports", seat=3, reason="dull"))[0] == 422
    assert ana.post("reports", seat=3, reason="other", note="\0" + "x" * 499).status_code == 204
    assert [each["reported"] for each in ok(ana.get("/players"))["players"]] == [False, True]
    assert refused(ana.post("reports", seat=2, reason="name")) == (400, "too-many")
    again = [ana.post("reports", seat=3, reason="name").status_code for _ in range(5)]
    assert again == [204, 204, 204, 204, 429]


def test_the_spare_cookie_follows_a_new_link_though_the_reply_is_lost(client):
    old, new = secrets(2)
    ana, _ = seated(client, old, None)
    client.put("/api/profile/spare", json={"secret": new}, headers=as_profile(old))
    cookies = dict(client.cookies)
    assert ok(client.get("/api/profile/spare")) == {"secret": old}
    ok(client.post("/api/profile/link", json={"secret": new}, headers=as_profile(old)))
    assert client.cookies["profile"] == new
    lost = client.get("/api/profile/spare", headers={"Cookie": f"profile={cookies['profile']}"})
    assert ok(lost) == {"secret": new}
    for method, path in [("GET", "/api/tables"), ("DELETE", "/api/profile")]:
        reply = client.request(method, path, headers=as_profile(old))
        assert refused(reply) == (401, "link-replaced")
    assert refused(ana.get()) == (401, "not-your-seat")
    assert Guest(client, ana.table, ana.token, **as_profile(new)).view()["seat"] == 1


def test_a_live_connection_sees_a_rename_and_ends_with_its_link(tmp_path, fifteentwo):
    old, new, other = secrets(3)
    with Server(tmp_path) as server, server.client() as client:
        ana, rui = seated(client, old, other)
        ana.move()
        rui.move()
        with ana.live(profile=old) as live:
            assert live.until("view")["hand"]
            assert (
                fifteentwo("rename", f"{ana.table}:2", "Eva", "--database", server.database)[0] == 0
            )
            assert live.until("view")["seats"][1]["name"] == "Eva"
            ok(client.post("/api/profile/link", json={"secret": new}, headers=as_profile(old)))
            assert live.until("view")["hand"] == []
            assert live.until("refusal")["code"] == "not-your-seat"
