import pytest

from fifteentwo.i18n import translator
from fifteentwo.records import read_record
from fifteentwo.rules import Resign
from fifteentwo.table import Credentials, Settings
from fifteentwo.table.names import clean_name, names
from fifteentwo.table.view_json import view_json
from tests.app.playing import dealt, new_secret, play, play_computers, sit_down
from tests.tables import refusal

FOUR = Settings(seats=("human",) * 4)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ana \t Rita\n", "Ana Rita"),
        ("Joa\u0303o", "João"),
        ("\u202eanA\u200b", "anA"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ('<b>"x"</b>\\', '<b>"x"</b>\\'),
        ("\u200d", ""),
        ("x" * 24, "x" * 24),
    ],
)
def test_a_name_is_tidied_and_stays_text(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize("typed", ["x" * 25, "a\x1b[2J", "a\x00", "\ud800"])
def test_a_name_that_cannot_be_shown_is_refused(typed):
    assert refusal(clean_name, typed) == "name"


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"seats": ("club", "club")}, "no-human"),
        ({"seats": ("human", "wizard")}, "level"),
        ({"seats": ("human",)}, "players"),
        ({"seats": ("human", "club"), "match_to": 0}, "match-length"),
    ],
)
def test_impossible_settings_are_refused(options, code):
    assert refusal(Settings, **options) == code


def test_awkward_names_survive_the_record(tables):
    first = tables.open(Settings(seats=("human",) * 3), '"] [Seed "0\\').key
    others = [tables.join(first.table, name).key for name in ("# “Zé”", "'; DROP TABLE games")]
    for key in (first, *others):
        table = tables.move(key, Resign(key.seat))
    assert read_record(tables.finished_game(table).record).names == names(table, translator("en"))


def test_namesakes_and_the_nameless_are_told_apart(tables):
    key = tables.open(Settings(seats=("human", "club", "human", "human")), "Veterano").key
    tables.join(key.table)
    tables.join(key.table, "Rui")
    called = names(tables.read(key.table), translator("pt"))
    assert called == ("Veterano 1", "Veterano 2", "Jogador 3", "Rui")


def test_a_numbered_name_does_not_become_someone_elses(tables):
    key = tables.open(Settings(seats=("human",) * 3), "Ana").key
    for name in ("Ana", "Ana 2"):
        tables.join(key.table, name)
    assert len(set(names(tables.read(key.table), translator("en")))) == 3


def test_partners_choose_their_seats(tables):
    table = tables.open(FOUR).key.table
    assert tables.join(table, seat=2).key.seat == 2
    assert refusal(tables.join, table, seat=2) == "seat-taken"
    assert [tables.join(table).key.seat for _ in range(2)] == [1, 3]
    assert refusal(tables.join, table) == "table-full"


def test_a_profile_that_joins_twice_has_one_seat(tables, other_tables):
    table, secret = tables.open(FOUR).key.table, new_secret()
    assert tables.join(table, "Rui", secret) == other_tables.join(table, "Rui", secret)
    assert tables.read(table).waiting_for == (2, 3)


def test_a_seat_that_was_left_is_closed_to_its_old_key(tables, other_tables):
    table = tables.open(FOUR).key.table
    old = tables.join(table, "Rui")
    other_tables.leave(old.key)
    assert other_tables.join(table, "Eva").key.seat == old.key.seat
    assert refusal(tables.say, old.key, "hello") == "not-your-seat"
    assert tables.read(table).find_seat(Credentials(old.token)) is None


def test_a_computer_stands_in_only_until_the_person_returns(tables):
    secrets = [new_secret(), new_secret()]
    table, keys = sit_down(tables, "human", "human", profiles=secrets, target=61)
    play(tables, table, keys, dealt)
    assert refusal(tables.stand_in, keys[0], 1, gone=[]) == "not-gone"
    assert refusal(tables.stand_in, keys[0], 0, gone=[0]) == "not-gone"
    table = play_computers(tables, tables.stand_in(keys[0], 1, gone=[1]))
    assert table.waiting_for == (0,)
    assert not table.teach
    table = tables.visit(table.id, Credentials(secret=secrets[1]))[0]
    assert table.people == (0, 1)
    assert tables.finished_game(play(tables, table, keys)).practice == [False, True]


def test_a_stand_in_does_not_hold_up_the_cut_and_agrees_to_no_new_game(tables):
    _, keys = sit_down(tables, "human", "human")
    tables.ready(keys[0])
    assert tables.stand_in(keys[0], 1, gone=[1]).stage == "playing"
    tables.move(keys[0], Resign(0))
    table = tables.rematch(keys[0])
    assert (table.number, table.rematch_waits_for) == (1, (1,))
    assert view_json(table, 0, translator("en"), None)["status"] == "Waiting for Rui."
    assert tables.rematch(keys[1]).number == 2


def test_a_free_seat_goes_to_a_computer_for_good(tables):
    key = tables.open(Settings(seats=("human", "human"))).key
    table = tables.stand_in(key, 1, gone=[])
    assert (table.stage, table.players[1].level, table.alone) == ("cut", "club", True)


def test_a_stand_ins_moves_are_told_as_its_own(tables):
    table, keys = sit_down(tables, "human", "human")
    play(tables, table, keys, dealt)
    table = play_computers(tables, tables.stand_in(keys[0], 1, gone=[1]))
    table = play(tables, table, keys, lambda table: len(table.game.plays) > 1)

    def moves(reader, language="en"):
        events = view_json(table, reader, translator(language), 0)["events"]
        return [e for e in events if e["kind"] in ("discarded", "laid")]

    assert all(move["by_stand_in"] == (move["seat"] == 2) for move in moves(1))
    thrown, laid, *_ = (move["text"] for move in moves(1) if move["seat"] == 2)
    assert (thrown, laid[:18]) == ("Your stand-in throws to the crib.", "Your stand-in lays")
    assert moves(0)[0]["text"] == "The stand-in for Rui throws to the crib."
    assert moves(0)[0]["cards"] == [None, None]


@pytest.mark.parametrize("seats", [("human",) * 3, ("human", "human", "club", "club")])
def test_the_others_play_on_when_one_of_several_people_resigns(tables, other_tables, seats):
    secret = new_secret()
    table, keys = sit_down(tables, *seats, profiles=[secret, None, None], target=61)
    play(tables, table, keys, dealt)
    table = tables.move(keys[0], Resign(0))
    assert (table.stage, table.computer_due) == ("playing", (0, "club"))
    view = view_json(tables.visit(table.id, Credentials(secret=secret))[0], 0, translator("en"), 0)
    assert (view["actions"], view["seats"][0]["withdrawn"]) == ([], True)
    told = view_json(table, 1, translator("en"), 0)["events"][-1]["text"]
    assert told == "Ana resigns. A computer plays on in that seat."
    assert refusal(tables.move, keys[0], table.game.legal_actions(0)[0]) == "resigned"
    table = play(tables, table, keys)
    assert (table.game.resigned, other_tables.read(table.id).game) == (None, table.game)
    assert tables.finished_game(table).practice[:2] == [True, False]
    assert table.people == tuple(keys)


def test_whoever_resigned_is_not_told_that_they_won(tables):
    table, keys = sit_down(tables, "human", "human", "human", scores=(120, 0, 0))
    play(tables, table, keys, dealt)
    table = play(tables, tables.move(keys[0], Resign(0)), keys)
    ending = view_json(table, 0, translator("en"), 0)["events"][-1]
    assert ending["text"].startswith("Your stand-in wins, 121")


def test_the_last_person_to_resign_ends_the_game(tables):
    table, keys = sit_down(tables, "human", "human", "human")
    play(tables, table, keys, dealt)
    stages = [tables.move(keys[seat], Resign(seat)).stage for seat in range(3)]
    assert stages == ["playing", "playing", "over"]
    assert tables.finished_game(tables.read(table.id)).practice == [True, True, False]
