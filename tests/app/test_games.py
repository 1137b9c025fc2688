from dataclasses import replace

import pytest

from fifteentwo.app.dependencies import Randomness
from fifteentwo.app.table_store import TableStore
from fifteentwo.app.tables import Tables
from fifteentwo.fairness import commitment, verify
from fifteentwo.i18n import LANGUAGES, translator
from fifteentwo.records import read_record, write_record
from fifteentwo.rules import Deal, Phase, Resign
from fifteentwo.table import Settings
from fifteentwo.table.messages import narrate, status
from fifteentwo.table.names import names
from tests.app.playing import dealt, new_app, new_seed, play, sit_down
from tests.tables import refusal

in_memory = pytest.mark.parametrize("store", ["memory"], indirect=True)


def deals(table):
    return [action.hands for action in table.game.history if isinstance(action, Deal)]


@pytest.mark.parametrize(
    ("seats", "counting"),
    [
        (("human", "club"), "auto"),
        (("human", "human"), "muggins"),
        (("beginner", "human", "human"), "own"),
        (("human", "casual", "human", "beginner"), "muggins"),
    ],
)
def test_a_whole_game_is_stored_told_and_fair(tables, other_tables, seats, counting):
    table = play(tables, *sit_down(tables, *seats, counting=counting, target=61))
    again = other_tables.read(table.id)
    assert (again.game, again.log, again.version) == (table.game, table.log, table.version)
    assert [logged.n for logged in table.log] == list(range(1, len(table.log) + 1))
    assert tuple(sum(side.values()) for side in table.points) == table.game.scores
    assert ("muggins" in table.points[0]) == (counting == "muggins")
    record = read_record(other_tables.finished_game(again).record)
    assert write_record(record.game) == write_record(table.game)
    assert record.names == names(table, translator("en"))
    assert verify(record, commitment(table.seed)).fault is None
    for t in map(translator, LANGUAGES):
        told = [narrate(logged, names(table, t), t, 1).text for logged in table.log]
        assert told[-1]
        assert "{" not in "".join(told) + status(table, names(table, t), t, 1)


def test_no_card_is_drawn_until_every_person_has_added_randomness(tables):
    table, keys = sit_down(tables, "human", "human")
    table = tables.ready(keys[0], "mine")
    assert (table.game.history, table.waiting_for) == ((), (1,))
    assert refusal(tables.ready, keys[0], "second thoughts") == "not-your-turn"
    table = tables.ready(keys[1], "a sentence, with “quotes”")
    assert table.game.phase is Phase.DISCARD
    assert table.entropy[0] == "mine"
    assert len(table.entropy[1]) == 64
    assert refusal(tables.ready, keys[1]) == "wrong-phase"


def test_nothing_is_played_while_a_seat_is_free(tables):
    key = tables.open(Settings(seats=("human", "human"))).key
    assert refusal(tables.ready, key) == "seats-free"
    assert refusal(tables.move, key, Resign(0)) == "seats-free"


def test_a_seed_repeats_the_cards_and_makes_the_game_practice(tables):
    first, second, other = (
        play(tables, *sit_down(tables, "human", "club", seed=seed), dealt) for seed in (7, 7, 8)
    )
    assert deals(first) == deals(second) != deals(other)
    assert first.practice


def test_tables_share_no_seed(tables):
    assert len({sit_down(tables, "human", "club")[0].seed for _ in range(3)}) == 3
    assert len({Randomness().token() for _ in range(3)}) == 3


@in_memory
def test_taking_back_returns_to_each_earlier_choice_in_turn(tables, other_tables):
    table, keys = sit_down(tables, "human", "club")
    first = play(tables, table, keys, dealt)
    assert refusal(tables.take_back, keys[0]) == "no-take-back"
    second = play(tables, first, keys, lambda table: table.game.phase is Phase.PLAY)
    play(tables, second, keys, lambda table: table.version > second.version)
    assert tables.take_back(keys[0]).game == second.game
    table = tables.take_back(keys[0])
    assert (table.game, table.practice) == (first.game, True)
    assert other_tables.read(table.id).game == first.game
    table = play(tables, table, keys)
    assert tuple(sum(side.values()) for side in table.points) == table.game.scores
    assert tables.finished_game(table).practice[0]
    assert refusal(tables.take_back, keys[0]) == "no-take-back"


def test_points_that_were_taken_back_are_not_in_the_summary(tables):
    table, keys = sit_down(tables, "human", "club", seed=1)
    table = play(tables, table, keys, lambda table: table.game.deal == 2)
    earlier = tables.take_back(keys[0])
    assert sum(earlier.game.scores) < sum(table.game.scores)
    assert tuple(sum(side.values()) for side in earlier.points) == earlier.game.scores
    assert earlier.log[-1].board == earlier.game.board


def test_nothing_is_taken_back_between_people(tables):
    table, keys = sit_down(tables, "human", "human")
    play(tables, table, keys, lambda table: table.game.phase is Phase.PLAY)
    assert refusal(tables.take_back, keys[0]) == "no-take-back"


def test_a_computers_move_is_dropped_if_the_game_has_moved_on(tables):
    _, keys = sit_down(tables, "human", "club")
    seen = tables.ready(keys[0])
    over = tables.move(keys[0], Resign(0))
    assert tables.play_computer(seen).version == over.version


def test_a_match_runs_to_its_length_and_the_loser_deals(tables, store):
    table, keys = sit_down(tables, "human", "human", match_to=2)
    seeds = set()
    for number, loser in enumerate([0, 1, 0], 1):
        assert refusal(tables.rematch, keys[0]) == "unfinished"
        seeds.add(table.seed)
        table = tables.move(keys[loser], Resign(loser))
        if number < 3:
            assert refusal(tables.rematch, keys[0], True) == "mid-match"
            assert tables.rematch(keys[0]).number == number
            table = new_app(store).tables.rematch(keys[1])
            assert (table.number, table.stage, table.game.dealer) == (number + 1, "cut", loser)
    assert (table.match.points, table.match.winner, len(seeds)) == ((1, 2), 1, 3)
    tables.rematch(keys[0])
    table = tables.rematch(keys[1])
    assert table.match.points == (0, 0)
    assert [
        read_record(tables.finished_game(table, n).record).game.resigned for n in (1, 2, 3)
    ] == [0, 1, 0]
    assert refusal(tables.finished_game, table, 4) == "unfinished"


@pytest.mark.parametrize("players", [2, 3, 4])
@in_memory
def test_a_rematch_on_the_same_cards_moves_every_hand_on_a_seat(tables, players):
    table, keys = sit_down(tables, "human", *["club"] * (players - 1), target=61)
    first = play(tables, table, keys)
    second = play(tables, tables.rematch(keys[0], same_cards=True), keys)
    for before, after in zip(deals(first), deals(second), strict=False):
        assert after == (before[-1], *before[:-1])
    finished = tables.finished_game(second)
    assert finished.same_cards
    assert verify(read_record(finished.record), commitment(first.seed)).fault is None
    third = tables.rematch(keys[0])
    assert (third.same_cards, third.seed == first.seed) == (False, False)


def test_the_same_cards_need_everyones_consent(tables):
    table, keys = sit_down(tables, "human", "human")
    play(tables, table, keys, dealt)
    tables.move(keys[0], Resign(0))
    tables.rematch(keys[0])
    table = tables.rematch(keys[1], same_cards=True)
    assert (table.number, table.rematch) == (1, {1})
    assert tables.rematch(keys[0], same_cards=True).same_cards


def test_a_key_moves_only_its_own_seat(tables):
    table, keys = sit_down(tables, "human", "human")
    table = play(tables, table, keys, dealt)
    theirs = table.game.legal_actions(1)[0]
    assert refusal(tables.move, keys[0], theirs) == "not-your-seat"
    assert refusal(tables.move, replace(keys[1], key=keys[0].key), theirs) == "not-your-seat"


def test_talk_cannot_make_a_game_endless(store, clock):
    randomness = Randomness(new_seed())
    tables = Tables(TableStore(store, clock, randomness), None, randomness, most_entries=3)
    table, keys = sit_down(tables, "human", "club")
    play(tables, table, keys, lambda table: table.game.phase is Phase.PLAY)
    assert refusal(tables.say, keys[0], "hello") == "too-long"
    assert tables.move(keys[0], Resign(0)).stage == "over"
    assert tables.rematch(keys[0]).number == 2
