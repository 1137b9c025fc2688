"""Each variant at a table, and what a table's games are played for."""

import pytest

from fifteentwo.app import App
from fifteentwo.app.choices import choices
from fifteentwo.coach import stakes_of
from fifteentwo.engine import Stakes
from fifteentwo.fairness import verify
from fifteentwo.i18n import LANGUAGES, translator
from fifteentwo.records import read_record
from fifteentwo.rules import VARIANTS, Phase, Resign
from fifteentwo.table import Credentials, profile_id
from fifteentwo.table.view_json import view_for, view_json
from tests.app.memory_store import MemoryStore
from tests.app.playing import dealt, is_record_of, new_secret, play, sit_down

EN = translator("en")


@pytest.fixture
def store():
    return MemoryStore()


@pytest.mark.parametrize(
    ("variant", "targets", "dealt_each", "highest"),
    [
        ("five-card", [61, 61], 5, 29),
        ("seven-card", [181, 181], 7, 46),
        ("lowball", [121, 121], 6, 29),
        ("captains", [61, 121], 5, 29),
    ],
)
def test_a_variant_is_played_told_recorded_and_verified(
    tables, other_tables, variant, targets, dealt_each, highest
):
    seats = ["human", "human", "beginner"][: VARIANTS[variant].players[0]]
    table, keys = sit_down(tables, *seats, variant=variant)
    table = play(tables, table, keys)
    view = view_json(table, 0, EN, 0)
    options = view["options"]
    assert (options["targets"], options["highest_claim"]) == (targets, highest)
    deals = [event for event in view["events"] if event["kind"] == "dealt"]
    assert {len(deal["hands"][0]) for deal in deals} == {options["cards_dealt"]} == {dealt_each}
    assert all(event["calls"] for event in view["events"] if event["kind"] == "shown")
    [finisher] = [side for side in (1, 2) if view["scores"][side - 1] == targets[side - 1]]
    assert (view["winner"] != finisher) == options["finish_loses"] == (variant == "lowball")
    assert [sum(side.values()) for side in view["result"]["points"]] == view["scores"]
    record = read_record(tables.finished_game(table).record)
    assert is_record_of(record, table)
    assert table.game == other_tables.read(table.id).game
    assert verify(record, view["fairness"]["commitment"]).fault is None


def test_the_next_player_is_captain_in_a_rematch_and_keeps_their_own_games(app, store):
    tables, secrets = app.tables, [new_secret(), new_secret()]
    table, keys = sit_down(tables, "human", "human", "club", variant="captains", profiles=secrets)
    captains = []
    for _ in range(4):
        table = play(tables, table, {table.seat_of(key): key for key in keys.values()}, dealt)
        captains.append(view_json(table, None, EN, None)["seats"][0]["name"])
        ana = view_for(table, keys[0], EN, None)
        assert ana["seats"][ana["seat"] - 1]["name"] == "Ana"
        [(_, listed)] = app.profiles.waiting(profile_id(secrets[0]))
        assert listed == ana["seat"] - 1 == table.player(Credentials(secret=secrets[0])).seat
        for key in keys.values():
            tables.move(key, Resign(key.seat))
        table = [tables.rematch(key) for key in keys.values()][-1]
    assert captains == ["Ana", "Rui", "Veteran", "Ana"]
    for game, seat in store.finished_games(profile_id(secrets[1])):
        assert read_record(game.record).names[game.seat_at(seat)] == "Rui"

    app.profiles.delete(profile_id(secrets[0]))
    left = {player.name: bool(player.key) for player in tables.read(table.id).players}
    assert left == {"Ana": False, "Rui": True, None: False}


def test_the_captain_stays_until_the_match_is_over(tables):
    _, keys = sit_down(tables, "human", "club", "club", variant="captains", match_to=2)
    seats = []
    for _ in range(2):
        tables.move(keys[0], Resign(0))
        seats.append(tables.rematch(keys[0]).seat_of(keys[0]))
    assert seats == [0, 2]


def test_a_card_is_forced_only_when_no_other_rank_can_be_laid(tables):
    table, keys = sit_down(tables, "human", "human", target=61)
    seen = set()

    def check(table):
        if table.game.phase is Phase.PLAY:
            [seat] = table.waiting_for
            view = view_json(table, seat, EN, None)
            ranks = {action["card"][0] for action in view["actions"]}
            assert view["forced"] == (view["actions"][0] if len(ranks) == 1 else None)
            assert view_json(table, 1 - seat, EN, None)["forced"] is None
            seen.add(len(ranks) == 1)
        return table.game.deal > 2

    play(tables, table, keys, check)
    assert seen == {True, False}


class Asked:
    """An engine that notes the stakes that it is given."""

    def run(self, kind, job, *args):
        return job(self, *args)

    def choose(self, level, view, stakes):
        self.stakes = stakes
        return view.actions[0]


@pytest.mark.parametrize(
    ("options", "stakes"),
    [
        ({}, Stakes()),
        ({"match_scoring": "skunks"}, Stakes("skunks")),
        ({"match_scoring": "tournament"}, Stakes("tournament")),
        ({"match_to": 5}, Stakes("skunks", (5, 4))),
        ({"match_to": 5, "match_scoring": "plain"}, Stakes()),
    ],
)
def test_the_computer_and_the_record_follow_the_scoring_and_the_match(store, options, stakes):
    tables = App(store, engine := Asked()).tables
    ticket = tables.open_from_request({"level": "master", **options}, "en", None)
    key = tables.read(ticket["table"]).key(0)
    tables.move(key, Resign(0))
    tables.rematch(key)
    tables.play_computer(tables.ready(key))
    record = tables.finished_game(tables.move(key, Resign(0))).record
    assert engine.stakes == stakes_of(read_record(record)) == stakes


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_level_has_a_title_of_its_own_that_fits_a_plate(language):
    titles = {level["title"] for level in choices(translator(language))["levels"]}
    assert len(titles) == 5
    assert all(title.isalpha() and len(title) <= 10 for title in titles)


def test_at_a_shared_device_only_the_first_person_is_the_profile(tables, store):
    body = {"variant": "captains", "seats": ["human"] * 3, "shared": True, "name": "Ana"}
    table = tables.read(tables.open_from_request(body, "en", secret := new_secret())["table"])
    for _ in range(2):
        for seat in range(3):
            tables.move(table.key(seat), Resign(seat))
        table = tables.rematch(table.key(0))
    games = store.finished_games(profile_id(secret))
    own = [(game.seat_at(seat), read_record(game.record).names) for game, seat in games]
    assert own == [(0, ("Ana", "Player 2", "Player 3")), (2, ("Player 2", "Player 3", "Ana"))]


def test_the_others_at_a_shared_device_can_cut_after_one_has_resigned(tables):
    body = {"seats": ["human"] * 3, "shared": True}
    table = tables.read(tables.open_from_request(body, "en", None)["table"])
    tables.move(table.key(2), Resign(2))
    assert tables.ready(table.key(0)).stage == "playing"
