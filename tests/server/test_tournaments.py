import csv
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.app.playing import new_secret
from tests.serving import Server
from tests.tables import Guest, ok, refused

NAMES = ["Ana", "Rui", "Eva", "Ivo"]


class Person:
    """Someone at a night, with a token, a profile or neither."""

    def __init__(self, client, night, token=None, secret=None):
        self.client, self.night = client, night
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.headers |= {"X-Profile": secret} if secret else {}

    def send(self, method, route="", **body):
        path = f"/api/tournaments/{self.night}{route}"
        return self.client.request(method, path, json=body or None, headers=self.headers)

    def view(self):
        return ok(self.send("GET"))

    def report(self, players, scores, number=1):
        return self.send("POST", "/results", round=number, players=players, scores=scores)

    def player(self, number, person=1):
        secret = new_secret()
        guest = Person(self.client, self.night, secret=secret)
        token = ok(guest.send("POST", f"/players/{number}/claim?person={person}"))["token"]
        return Person(self.client, self.night, token, secret)

    def sit(self, players):
        ticket = ok(self.send("POST", "/tables", round=1, players=players))
        return Guest(self.client, ticket["table"], ticket["token"])


def organiser(client, players=NAMES, headers=None, **options):
    body = {"name": "Tuesday", "players": players, "rounds": 3, **options}
    ticket = ok(client.post("/api/tournaments", json=body, headers=headers))
    return Person(client, ticket["tournament"], ticket["token"])


def totals(view):
    return [(row["name"], row["points"], row["wins"], row["spread"]) for row in view["standings"]]


def test_a_score_is_reported_disputed_and_corrected(api):
    boss = organiser(api)
    ana, ivo = boss.player(1), boss.player(4)
    first = ok(ivo.report([4, 1], [88, 121]))
    game = first["rounds"][0][0]
    assert (game["players"], game["scores"], game["reported_by"]) == ([1, 4], [121, 88], 4)
    assert totals(first)[::3] == [("Ana", 3, 1, 33), ("Ivo", 0, 0, -33)]
    assert ok(ana.report([1, 4], [121, 88]))["version"] == first["version"]
    assert boss.send("GET", f"?known={first['version']}").status_code == 204
    assert refused(ana.report([1, 4], [121, 98])) == (409, "reported")

    ok(ana.send("POST", "/disputes", round=1, players=[1, 4]))
    assert boss.view()["rounds"][0][0]["disputed_by"] == 1
    undo = ivo.send("POST", "/disputes", round=1, players=[1, 4], disputed=False)
    assert refused(undo) == (409, "disputed")
    corrected = ok(boss.report([1, 4], [121, 98]))
    assert corrected["rounds"][0][0]["disputed_by"] is None
    assert totals(corrected)[::3] == [("Ana", 2, 1, 23), ("Ivo", 0, 0, -23)]
    assert {row["points"] for row in ok(boss.report([1, 4], None))["standings"]} == {0}


def test_each_may_do_only_their_own_part(site):
    boss = organiser(site)
    rui, stranger = (
        boss.player(2),
        Person(site, boss.night, organiser(site).headers["Authorization"][7:]),
    )
    before = boss.view()
    assert refused(rui.report([1, 4], [121, 88])) == (403, "not-allowed")
    assert refused(stranger.report([1, 4], [121, 88])) == (401, "no-key")
    assert refused(stranger.send("POST", "/players/2/claim")) == (409, "claimed")
    for method, route, body in [
        ("POST", "/results", {"round": 1, "players": [2, 3], "scores": None}),
        ("POST", "/players", {"name": "Lia"}),
        ("PATCH", "/players/1", {"left": True}),
        ("DELETE", "/players/1/claim", {}),
        ("PUT", "/rounds", {"rounds": 2}),
        ("PUT", "/knockout", {"size": 2}),
        ("DELETE", "/knockout", {}),
        ("DELETE", "", {}),
    ]:
        assert refused(rui.send(method, route, **body)) == (403, "not-allowed")
    follow = {"players": NAMES, "follows": boss.night}
    assert refused(site.post("/api/tournaments", json=follow, headers=rui.headers))[0] == 403
    assert "Ana and Rui do not meet in round 1" in boss.report([1, 2], [121, 88]).text
    assert len(ok(boss.send("POST", "/players", name="Lia", preview=True))["players"]) == 5
    assert boss.view() == before

    ok(boss.send("DELETE", "/players/2/claim"))
    assert refused(rui.report([2, 3], [121, 88])) == (401, "no-key")
    assert boss.send("DELETE").status_code == 204
    assert refused(boss.send("GET")) == (404, "no-tournament")


def test_a_room_that_reports_at_once_to_two_processes_is_stored_once(database_url, tmp_path):
    with (
        Server(tmp_path, database_url) as one,
        Server(tmp_path, database_url) as other,
        one.client() as first,
        other.client() as second,
    ):
        boss = organiser(first, [f"P{n}" for n in range(12)], rounds=1)
        games = [game["players"] for game in boss.view()["rounds"][0]]
        players = {number: boss.player(number) for number in range(1, 13)}
        for _, number in games:
            players[number].client = second
        before = boss.view()["version"]
        # Each says that they won.
        claims = [pair for game in games for pair in (game, game[::-1])]
        with ThreadPoolExecutor(12) as pool:
            replies = list(pool.map(lambda pair: players[pair[0]].report(pair, [121, 99]), claims))
        accepted = {
            pair[0] for pair, reply in zip(claims, replies, strict=True) if reply.is_success
        }
        assert sorted(reply.status_code for reply in replies) == [200] * 6 + [409] * 6
        for view in (boss.view(), players[12].view()):
            assert view["version"] == before + 6
            assert {row["player"] for row in view["standings"] if row["wins"]} == accepted


def test_an_online_table_gives_the_score_once(api):
    boss = organiser(api, ["Ana & Rui", "Eva & Ivo"], pairs=True, target=61)
    people = [boss.player(2, 2), boss.player(2, 1), boss.player(1, 1), boss.player(1, 2)]
    abandoned = people[2].sit([1, 2])
    assert api.delete(f"{abandoned.path}/seats", headers=abandoned.headers).status_code == 204
    guests = [person.sit([1, 2]) for person in people]
    assert people[0].sit([1, 2]).headers == guests[0].headers
    assert [seat["name"] for seat in guests[0].view()["seats"]] == ["Ivo", "Ana", "Eva", "Rui"]
    for guest in guests:
        ok(guest.post("resign"))
    # Computers played on for the first three to resign.
    assert boss.view()["rounds"][0][0]["scores"] is None

    boss = organiser(api, seconds_per_move=300)
    ivo, ana = boss.player(4).sit([1, 4]), boss.player(1).sit([1, 4])
    assert len(ana.view()["deadlines"]) == 2
    assert (ivo.table, boss.view()["rounds"][0][0]["online"]) == (ana.table, True)
    ok(ana.post("resign"))
    game = boss.view()["rounds"][0][0]
    assert (game["scores"], game["reported_by"]) == ([0, 121], "online")
    ok(boss.report([1, 4], None))
    assert boss.view()["rounds"][0][0]["scores"] is None


def test_a_season_adds_up_its_nights_by_name(api):
    first = organiser(api, ["José", "Rui", "Eva", "Ivo"], rounds=1)
    ok(first.report([1, 4], [121, 100]))
    ok(first.report([2, 3], [80, 121]))
    ok(first.send("PUT", "/knockout", best_of=1))
    ok(first.report([1, 3], [121, 100], 2))
    second = organiser(api, ["Lia", "Rui", "Eva", "jose"], first.headers, follows=first.night)
    season = ok(second.report([1, 4], [111, 121]))["season"]
    rows = ok(api.get(f"/api/seasons/{season}"))["standings"]
    assert totals({"standings": rows})[:2] == [("jose", 4, 2, 31), ("Eva", 3, 1, 41)]
    assert [(row["nights"], row["knockouts"]) for row in rows[:2]] == [(2, 1), (1, 0)]
    assert api.get(f"/api/seasons/{season}/standings.csv").text.splitlines()[1:2] == [
        "1,jose,4,2,31,2,2,1"
    ]


@pytest.mark.parametrize("name", ["=1+1", "+Ana", "-2+3", "@SUM(A1)"])
def test_names_stay_text_in_a_spreadsheet(site, name):
    boss = organiser(site, [name, 'Sá, "Rui"', "Eva", "Ivo"])
    ok(boss.report([1, 4], [88, 121]))
    text = boss.send("GET", "/standings.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(text.splitlines()))
    assert [row["name"] for row in rows] == ["Ivo", 'Sá, "Rui"', "Eva", f"'{name}"]
    assert rows[-1]["spread"] == "-33"
