"""Games that begin at a score, or in the middle of a deal."""

import random
from dataclasses import replace

import pytest

from fifteentwo.coach import stakes_of
from fifteentwo.engine import Stakes
from fifteentwo.fairness import verify
from fifteentwo.records import Record, read_record, write_record
from fifteentwo.rules import VARIANTS, Discard, Game, Phase, Resign, Rules, seeded_shuffle
from fifteentwo.table import Credentials
from fifteentwo.table.given_deal import deal_unseen, game_at
from tests.app.memory_store import MemoryStore
from tests.app.playing import is_record_of, play
from tests.games import cards
from tests.tables import refusal

# The pone of the worked deal, with 21 on the pile after its run of three.
AFTER_THE_GO = "hand=5H-5C-6D-7S-JC-KD&thrown=JC-KD&starter=4D&play=7S-8H-6D-9H&me=103&them=107"


@pytest.fixture
def store():
    return MemoryStore()


def begin(tables, **body):
    ticket = tables.open_from_request(body, "en", None)
    key = tables.read(ticket["table"]).player(Credentials(ticket["token"]))
    return tables.ready(key, "abc"), key


def random_game(rules, seed, deals):
    rng, (game, _) = random.Random(seed), Game.new(rules).advance(shuffle := seeded_shuffle(seed))
    while game.phase is not Phase.OVER and game.deal <= deals:
        game, _ = game.apply(rng.choice(game.legal_actions(rng.choice(game.waiting_for))[:15]))
        game, _ = game.advance(shuffle)
    return game


def test_a_game_from_a_score_is_practice_and_can_be_checked(tables):
    table, key = begin(tables, seats=["human", "beginner"], scores=[112, 118], dealer=2)
    assert (table.game.scores, table.game.dealer, table.practice) == ((112, 118), 1, True)
    table = play(tables, table, {0: key})
    record = read_record(tables.finished_game(table).record)
    assert is_record_of(record, table)
    assert record.header("Practice") == "yes"
    assert verify(record).fault is None
    again = tables.rematch(key).game
    assert (again.scores, again.dealer) == ((112, 118), 1)


@pytest.mark.parametrize("counting", ["auto", "muggins"])
def test_a_game_from_a_position_begins_there_and_is_recorded(tables, other_tables, counting):
    table, key = begin(tables, position=AFTER_THE_GO, level="beginner", counting=counting)
    view = table.game.view(0)
    assert (view.hand, view.discards) == (cards("5C 5H"), cards("JC KD"))
    assert (view.scores, view.count, view.dealer, view.waiting_for) == ((103, 107), 0, 1, (0,))
    assert other_tables.read(table.id).game == table.game
    assert not table.can_take_back

    table = play(tables, table, {0: key})
    record = read_record(tables.finished_game(table).record)
    assert is_record_of(record, table)
    assert record.header("GivenMoves") == "6"
    assert refusal(verify, record) == "no-proof"
    assert refusal(tables.rematch, key, same_cards=True) == "mid-deal"

    tables.rematch(key)
    again = tables.ready(key).game
    assert again.view(0) == view
    assert again.history[0] != table.game.history[0]


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_moment_is_dealt_so_that_its_seat_sees_no_difference(variant):
    rules = Rules(variant=variant, players=VARIANTS[variant].players[-1])
    rng, gos = random.Random(1), 0
    for before, _, _ in random_game(rules, variant, deals=2).steps():
        if before.phase in (Phase.DISCARD, Phase.STARTER, Phase.PLAY):
            seen = before.view(seat := rng.randrange(rules.players))
            scores, actions = deal_unseen(seen, rng)
            game = Game.new(rules, dealer=seen.dealer, scores=scores)
            for action in actions:
                game, _ = game.apply(action)
            assert game.scores == seen.scores
            assert (game.hands[seat], game.discards[seat]) == (seen.hand, seen.discards)
            if before.phase is not Phase.DISCARD:
                assert replace(game.view(seat), deal=seen.deal, board=seen.board) == seen
            gos += max(seen.floors) > 1
    assert gos or rules.one_count


def test_hidden_cards_vary_and_agree_with_a_go(tables):
    said_go = "hand=KC-QC-2D-AS-9C-9D&thrown=9C-9D&starter=4D&play=KC-7H-QC-2D"
    hands = {begin(tables, position=said_go)[0].game.hands[1] for _ in range(12)}
    assert len(hands) == 12
    assert min(card.value for hand in hands for card in hand) >= 5


def test_a_moment_of_a_record_keeps_its_seat_levels_and_stakes(tables):
    game = random_game(Rules(), 5, deals=1)
    headers = {
        "Level1": "casual",
        "MatchScoring": "skunks",
        "MatchLength": "5",
        "MatchPoints": "1 3",
    }
    actions = [isinstance(action, Discard) for action in game.history].index(True)
    moment = {"record": write_record(Record(game, headers)), "seat": 2, "actions": actions}
    table, key = begin(tables, moment=moment)
    assert (key.seat, table.settings.seats) == (1, ("casual", "human"))
    assert table.game.hands[1] == game.history[actions - 1].hands[1]
    assert table.game.hands[0] != game.history[actions - 1].hands[0]
    assert table.stakes == Stakes("skunks", (4, 2))
    record = tables.finished_game(tables.move(key, Resign(1))).record
    assert stakes_of(read_record(record)) == table.stakes


def test_a_position_keeps_its_variant_and_scoring_and_may_lack_a_throw_and_a_starter(tables):
    table, _ = begin(tables, position="hand=5H-5C-6D-7S&play=7S-8H&me=9&them=20&scoring=skunks")
    assert (table.game.hands[0], table.game.scores) == (cards("5C 5H 6D"), (9, 20))
    assert table.stakes == Stakes("skunks")
    table, key = begin(
        tables, position="variant=captains&seat=3&dealer=1&hand=5H-5C-6D-7S-KD&me=70"
    )
    assert (key.seat, table.game.scores, table.game.dealer) == (2, (0, 70), 0)


def test_cards_that_a_record_never_saw_are_dealt_at_random(tables):
    hands = "Hand 1: 5H 5C 6D 7S throws ? ?\nHand 2: 8H 9H TS QS throws ? ?"
    record = f"Dealer: 2\n{hands}\nStarter: 4D\nPlay: 7S"
    moment = {"record": record, "seat": 1, "actions": 4}
    games = [begin(tables, moment=moment)[0].game for _ in range(3)]
    assert {game.hands[0] for game in games} == {cards("5C 5H 6D 7S")}
    assert len({game.discards[0] for game in games}) == 3


def test_every_moment_has_a_point_to_play_on_from():
    game = random_game(Rules(target=61, counting="muggins"), 2, deals=1).apply(Resign(0))[0]
    phases = {game_at(game, 0, actions).phase for actions in range(0, len(game.history) + 1, 3)}
    assert Phase.PLAY in phases
    assert phases.isdisjoint({Phase.CLAIM, Phase.MUGGINS, Phase.OVER})
    assert len(game_at(game, 0, len(game.history)).legal_actions(0)) > 1


TWO = {"seats": ["human", "club"]}


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ([], "malformed"),
        ({}, "malformed"),
        ({"seats": []}, "players"),
        ({"seats": ["human", 7]}, "malformed"),
        ({"seats": ["human", "wizard"]}, "level"),
        ({**TWO, "level": "club"}, "malformed"),
        ({**TWO, "scores": [121, 0]}, "scores"),
        ({**TWO, "scores": [1, 2, 3]}, "scores"),
        ({**TWO, "scores": []}, "scores"),
        ({**TWO, "scores": [True, 0]}, "malformed"),
        ({**TWO, "dealer": 0}, "no-such-seat"),
        ({**TWO, "dealer": 3}, "no-such-seat"),
        ({**TWO, "match_to": 100}, "malformed"),
        ({**TWO, "match_scoring": ""}, "match-scoring"),
        ({**TWO, "variant": "poker"}, "variant"),
        ({**TWO, "variant": "captains"}, "players"),
        ({**TWO, "variant": "five-card", "target": 121}, "target"),
        ({**TWO, "variant": "lowball", "counting": "own"}, "counting"),
        ({"level": "club", "variant": "captains", "scores": [61, 0]}, "scores"),
        ({**TWO, "shared": True}, "shared"),
        ({**TWO, "other_names": ["Rui"]}, "malformed"),
        ({**TWO, "position": AFTER_THE_GO}, "malformed"),
        ({"position": "x" * 2001}, "malformed"),
        ({"moment": {"record": "Dealer: 1", "seat": 1}}, "malformed"),
        (
            {"moment": {"record": write_record(Game.new(dealer=0)), "seat": 1, "actions": 9}},
            "moment",
        ),
    ],
)
def test_a_request_that_makes_no_table_says_why(tables, body, code):
    assert refusal(tables.open_from_request, body, "en", None) == code
