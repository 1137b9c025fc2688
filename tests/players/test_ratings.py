import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from fifteentwo.app.move_clocks import MoveClocks
from fifteentwo.app.rating_model import PROVISIONAL_GAMES, START, Rating
from fifteentwo.app.store import StorageError
from fifteentwo.errors import IllegalActionError
from fifteentwo.rules import Resign
from fifteentwo.storage import sql_store
from fifteentwo.storage.move_clocks import SqlClockStores
from fifteentwo.table import Credentials, Settings, profile_id
from fifteentwo.table.rated import why_unrated
from tests.app.playing import dealt, play, play_computers, sit_down
from tests.players.process import EN, secrets
from tests.tables import refusal


def test_a_game_moves_both_ratings_once_and_each_player_sees_it(here, there):
    ana, rui = secrets(2)
    table, keys = here.deal(ana, rui)
    before = here.ratings.at_table(table, keys[0], EN)
    assert before["rated"]
    assert [(seat["rating"], seat["change"]) for seat in before["seats"]] == [(1500, None)] * 2
    for process in (here, there, here):
        table = process.tables.move(keys[1], Resign(1), "the same request")
    after = there.ratings.at_table(table, keys[1], EN)["seats"]
    assert [(seat["rating"], seat["change"]) for seat in after] == [(1515, 15), (1485, -15)]
    assert [here.rating(each).games for each in (ana, rui)] == [1, 1]
    assert here.ratings.at_table(table, None, EN)["seats"] == []


def test_a_game_that_is_played_out_is_rated_in_its_own_variant(here):
    people = secrets(2)
    table = play(here.tables, *here.deal(*people, variant="lowball"))
    winner = people[table.game.winner]
    assert table.game.scores[table.game.winner] < 121
    assert here.rating(winner, "lowball").value > START
    assert here.rating(winner) == Rating()


@pytest.mark.parametrize("players", [3, 4])
def test_partners_gain_together_and_losers_lose_alike(here, players):
    people = secrets(players)
    game = play(here.tables, *here.deal(*people, target=61)).game
    won = [game.rules.side_of(seat) == game.winner for seat in range(players)]
    values = [here.rating(each).value for each in people]
    assert [value > START for value in values] == won
    assert len({round(value, 6) for value in values}) == 2
    assert sum(values) == pytest.approx(players * START)


def test_neither_the_result_nor_the_rating_is_stored_without_the_other(here, monkeypatch):
    ana, rui = secrets(2)
    table, keys = here.deal(ana, rui)
    rate = sql_store.rate_game

    def rate_and_fail(*args):
        rate(*args)
        raise TimeoutError

    with monkeypatch.context() as patch, pytest.raises(StorageError):  # noqa: PT012
        patch.setattr(sql_store, "rate_game", rate_and_fail)
        here.resign(keys[1])
    assert (here.tables.read(table.id).stage, here.rating(ana)) == ("playing", Rating())
    here.resign(keys[1])
    assert here.rating(ana).games == 1


def test_games_that_end_together_in_two_processes_are_each_rated_once(here, there):
    ana, rui = secrets(2)
    pairs = [(ana, rui), (rui, ana)] * 3
    keys = [key for pair in pairs for key in here.deal(*pair)[1].values()]

    def resign(key):
        with suppress(IllegalActionError):
            (here, there)[key.seat].resign(key)

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(resign, keys))
    for secret in (ana, rui):
        changes = [
            game["after"] - game["before"] for game in here.ratings.history(profile_id(secret))
        ]
        assert here.rating(secret).games == len(changes) == len(pairs)
        assert round(here.rating(secret).value) == START + sum(changes)


@pytest.mark.parametrize(
    ("options", "word"),
    [
        ({"teach": True}, "Teach me"),
        ({"scores": (100, 100)}, "Practice"),
        ({"dealer": 0}, "Practice"),
        ({"seed": 1}, "Practice"),
        ({"seats": ["human", "club"]}, "a computer"),
    ],
)
def test_these_tables_are_unrated_and_say_why(here, options, word):
    ana, rui = secrets(2)
    table, keys = here.deal(ana, rui, **options)
    assert word in here.ratings.at_table(table, keys[0], EN)["reason"]
    here.resign(keys[0])
    assert here.rating(ana) == here.rating(rui) == Rating()


def test_nor_are_a_shared_device_a_captains_game_or_a_seat_with_no_profile(here):
    ana, rui, eva = secrets(3)
    shared = here.tables.open(Settings(seats=("human", "human"), shared=True), "", ana).key
    assert "one device" in EN(why_unrated(here.tables.read(shared.table)))
    assert "one against two" in EN(why_unrated(here.deal(ana, rui, eva, variant="captains")[0]))
    table, keys = here.win(ana, None)
    assert "profile of their own" in here.ratings.at_table(table, keys[0], EN)["reason"]
    assert here.rating(ana) == Rating()


def test_a_stand_in_unrates_the_game_only_once_it_has_moved(here):
    ana, rui = secrets(2)
    table, keys = here.deal(ana, rui)
    table = here.tables.stand_in(keys[0], 1, gone=[1])
    assert why_unrated(table) is None
    play_computers(here.tables, table)
    assert "stood in" in EN(why_unrated(here.resign(keys[1])))
    assert here.rating(ana) == Rating()


def test_a_rematch_is_rated_unless_it_is_on_the_same_cards(here):
    ana, rui = secrets(2)
    table, keys = here.win(ana, rui)
    for same_cards, games in [(True, 1), (False, 2)]:
        for key in keys.values():
            table = here.tables.rematch(key, same_cards)
        play(here.tables, table, keys, until=dealt)
        here.resign(keys[1])
        assert here.rating(ana).games == games


def test_a_loss_on_time_is_rated_and_a_new_link_wins_no_time(here):
    ana, rui, new = secrets(3)
    table, keys = here.deal(ana, rui, seconds_per_move=10)
    table = here.tables.move(keys[0], table.game.legal_actions(0)[0])
    clocks = MoveClocks(SqlClockStores(here.database), here.tables, here.clock, "here")
    clocks.check()
    table = here.tables.read(table.id)
    here.links.replace(rui, new)
    assert here.tables.read(table.id).deadlines == table.deadlines
    for _ in range(60):
        here.clock.now += 1
        clocks.check()
    assert here.tables.read(table.id).game.timed_out
    assert [round(here.rating(each).value) for each in (ana, new)] == [1515, 1485]


def test_a_game_that_ends_before_the_deal_is_unrated(here):
    ana, rui = secrets(2)
    here.resign(sit_down(here.tables, "human", "human", profiles=(ana, rui))[1][1])
    assert here.rating(ana) == Rating()


def test_one_profile_cannot_take_both_seats(here):
    [ana] = secrets(1)
    table, _ = sit_down(here.tables, "human", "human", profiles=(ana, ana))
    assert table.stage == "seating"
    assert table.player(Credentials(secret=ana)).seat == 0


def test_an_import_brings_games_and_no_rating(here):
    ana, rui, eva = secrets(3)
    here.win(ana, rui)
    own = here.ratings.own(profile_id(ana), EN)["ratings"]
    online = {"ratings": own, "rated_games": [], "listed_as": "Ana", "blocks": [], "reports": []}
    file = here.app.transfer.export(profile_id(ana), online)
    assert json.loads(file)["online"]["ratings"][0]["rating"] == 1515
    assert here.app.transfer.add(file, eva, "en")["games"] == 1
    assert here.ratings.own(profile_id(eva), EN)["ratings"] == []
    assert here.ratings.own(profile_id(eva), EN)["listed_as"] is None


def test_the_leaderboard_has_only_those_who_chose_it_and_have_played_enough(here):
    ana, rui = map(profile_id, people := secrets(2))

    def leaders():
        shown = here.ratings.leaderboard("seven-card", rui, EN)["leaders"]
        return [(each["place"], each["name"], each["you"]) for each in shown]

    here.ratings.join_leaderboard(rui, "  Rui\u202e ")
    for _ in range(PROVISIONAL_GAMES):
        assert leaders() == []
        here.win(*people, variant="seven-card")
    assert leaders() == [(1, "Rui", True)]
    here.ratings.join_leaderboard(ana, "Ana")
    assert leaders() == [(1, "Ana", False), (2, "Rui", True)]
    here.ratings.leave_leaderboard(rui)
    assert leaders() == [(1, "Ana", False)]
    here.app.profiles.delete(ana)
    assert leaders() == here.ratings.history(ana) == []
    assert len(here.ratings.history(rui)) == PROVISIONAL_GAMES
    assert refusal(here.ratings.join_leaderboard, ana, " ") == "name"
    assert refusal(here.ratings.leaderboard, "bridge", None, EN)
