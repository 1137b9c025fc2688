"""Real server processes, two of them on each database."""

import json
import re

import pytest

from fifteentwo.cards import DECK, codes
from fifteentwo.i18n import translator
from fifteentwo.storage import SqlStore, open_database
from fifteentwo.table import Settings
from tests.app.playing import new_app
from tests.serving import Server
from tests.tables import Guest, guests, ok, refused

CARD_NAMES = {name: card for card in DECK for name in (str(card), translator("en").card(card))}


@pytest.fixture(scope="module")
def servers(database_url, tmp_path_factory):
    folder, limits = tmp_path_factory.mktemp("servers"), {"away_seconds": 1}
    with Server(folder, database_url, limits) as one, Server(folder, database_url, limits) as two:
        yield one, two


@pytest.fixture
def pair(servers):
    """Two people at one table, each served by a different process."""
    with servers[0].client() as one, servers[1].client() as two:
        ana, rui = guests(one, "human", "human", target=61)
        yield ana, Guest(two, rui.table, rui.token)


@pytest.fixture
def tables(database_url):
    database = open_database(database_url)
    yield new_app(SqlStore(database)).tables
    database.close()


def named_cards(view):
    """Every card in a view, as a code or in a sentence, leaving out the cut for deal."""
    dealt = [index for index, event in enumerate(view["events"]) if event["kind"] == "dealt"]
    this_deal = view["events"][dealt[-1] :] if dealt else view["events"]
    text = json.dumps(
        view | {"events": [e for e in this_deal if e["kind"] != "cut"]}, ensure_ascii=False
    )
    found = set(re.findall(r'(?<=")[A2-9TJQK][CDHS](?=")|(?:10|[A2-9JQK])[♣♦♥♠]', text))
    return {CARD_NAMES[name] for name in found}


def test_a_whole_game_reaches_everyone_once_and_gives_nothing_away(servers, pair, tables):
    """From the cut to the end, with a head start that leaves a few deals."""
    first = tables.open(Settings(seats=("human", "human"), target=61, scores=(32, 32)), "Ana")
    tickets = first, tables.join(first.key.table, "Rui")
    ana, rui = pair = [
        Guest(guest.client, ticket.key.table, ticket.token)
        for guest, ticket in zip(pair, tickets, strict=True)
    ]
    spectator = Guest(rui.client, ana.table)
    with ana.live() as first, rui.live() as second, spectator.live() as third:
        readers = {0: (ana, first), 1: (rui, second), None: (spectator, third)}
        table = tables.read(ana.table)
        while table.stage != "over":
            for seat, (guest, live) in readers.items():
                pushed = live.until("view", lambda view, v=table.version: view["version"] == v)
                seen = table.game.view(seat)
                for view in (pushed, guest.view(after=0)):
                    assert view["hand"] == codes(seen.hand)
                    assert named_cards(view) == set(DECK) - set(seen.unseen)
                    secrets = (table.seed, ana.token, rui.token, *filter(None, table.entropy))
                    assert not any(secret in json.dumps(view) for secret in secrets)
            mover = pair[table.waiting_for[0]]
            action = mover.view()["actions"][0]
            ok(mover.post("actions", action=action, entropy=f"entropy-{mover.token[:9]}"))
            table = tables.read(ana.table)
        assert table.game.deal > 1
        for guest, live in readers.values():
            assert live.until("view", lambda view: view["winner"])["fairness"]["seed"] == table.seed
            assert live.events == guest.view(after=0)["events"]
    for server in servers:
        assert re.fullmatch(r"(Play at \S+\n)+", server.log)


def test_a_socket_resumes_from_the_last_event_seen(pair):
    ana, rui = pair
    seen = ana.move()["last_event"]
    rui.move(), rui.move()
    with ana.live(after=seen, lang="pt-PT") as live:
        view = live.until("view")
    assert view["events"] == ana.view(after=seen, lang="pt")["events"]
    assert view["events"][0]["n"] == seen + 1


def test_presence_and_a_stand_in_work_across_processes(pair):
    ana, rui = pair
    ana.move(), rui.move()
    with ana.live() as live:
        with rui.live(), rui.live(), Guest(rui.client, rui.table).live():
            live.until(
                "presence", lambda now: now["connected"] == [1, 2] and now["spectators"] == 1
            )
            assert refused(ana.post("stand-ins", seat=2)) == (409, "not-gone")
        now = live.until("presence", lambda now: now["gone"])
        assert (now["connected"], now["gone"], now["spectators"]) == ([1], [2], 0)
        assert ok(ana.post("stand-ins", seat=2))["seats"][1]["stand_in"]
        live.until("view", lambda view: view["waiting_for"] == [1])
        with rui.live() as back:
            view = back.until("view")
            assert (len(view["hand"]), view["seats"][1]["stand_in"]) == (4, False)
            live.until("view", lambda view: view["events"][-1]["kind"] == "returned")


def test_a_socket_is_refused_with_the_reason(pair):
    ana, _ = pair
    for guest, first, status in [
        (Guest(ana.client, ana.table, "guess"), {}, 401),
        (Guest(ana.client, "abcdefghjkmn"), {}, 404),
        (ana, {"after": "soon"}, 400),
    ]:
        with guest.live(**first) as live:
            assert live.until("refusal")["status"] == status


def test_an_acknowledged_move_survives_a_kill_and_a_computers_turn_resumes(servers, pair, tables):
    ana, rui = pair
    ana.move(), rui.move()
    throw = ana.view()["actions"][0]
    view = ok(ana.post("actions", id="throw", action=throw))
    servers[0].kill()
    ticket = tables.open(Settings(seats=("human", "club")))
    assert tables.ready(ticket.key).computer_due
    servers[0].start()
    assert ana.view() == view == ok(ana.post("actions", id="throw", action=throw))
    with Guest(ana.client, ticket.key.table, ticket.token).live() as live:
        live.until("view", lambda view: view["waiting_for"] == [1])
