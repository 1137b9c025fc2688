"""What each variant does differently, against figures that are spelled out here."""

import dataclasses
import pickle
import random

import pytest

from fifteentwo import (
    DECK,
    Board,
    Claim,
    CountEnded,
    CribbageError,
    Dealt,
    Game,
    Match,
    Pegged,
    Resign,
    Rules,
    Shown,
    position,
    seeded_shuffle,
)
from fifteentwo.i18n import translator
from fifteentwo.narration import narrate
from fifteentwo.rules import RealCardRules
from tests.games import cards, in_the_play, lay


@pytest.mark.parametrize(
    ("variant", "sides", "sizes", "targets", "skunk_lines"),
    [
        ("standard", [0, 1], (6, 2, 4, 0), (121, 121), (91, 61)),
        ("five-card", [0, 1], (5, 2, 3, 0), (61, 61), (31,)),
        ("seven-card", [0, 1], (7, 2, 5, 1), (181, 181), (151, 121)),
        ("lowball", [0, 1], (6, 2, 4, 0), (121, 121), ()),
        ("captains", [0, 1, 1], (5, 1, 4, 1), (61, 121), ()),
    ],
)
def test_the_shape_of_each_game(variant, sides, sizes, targets, skunk_lines):
    rules = Rules(variant=variant)
    assert [rules.side_of(seat) for seat in range(rules.players)] == sides
    assert (rules.cards_dealt, rules.cards_thrown, rules.cards_kept, rules.crib_from_deck) == sizes
    assert (rules.targets, rules.skunk_lines) == (targets, skunk_lines)
    assert {rules} == {pickle.loads(pickle.dumps(rules)), dataclasses.replace(rules)}


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"variant": "six"}, "variant"),
        ({"variant": None}, "variant"),
        ({"variant": "captains", "players": 2}, "players"),
        ({"variant": "five-card", "target": 121}, "target"),
        ({"variant": "lowball", "counting": "muggins"}, "counting"),
    ],
)
def test_options_that_a_variant_lacks_are_refused(options, code):
    with pytest.raises(CribbageError) as caught:
        Rules(**options)
    assert caught.value.code == code


@pytest.mark.parametrize("dealer", [0, 1, None])
def test_the_first_pone_pegs_three_before_the_first_deal(dealer):
    game, events = Game.new(Rules(variant="five-card"), dealer=dealer).advance(seeded_shuffle(1))
    pegged, dealt = events[-2:]
    assert (pegged.seat, pegged.source, type(dealt)) == (1 - game.dealer, "for-last", Dealt)
    assert (game.scores[pegged.seat], game.scores[game.dealer]) == (3, 0)


@pytest.mark.parametrize("scores", [(0, 0), (10, 59)])
def test_nobody_pegs_for_last_from_given_scores(scores):
    game = Game.new(Rules(variant="five-card"), dealer=0, scores=scores)
    assert game.advance(seeded_shuffle(1))[0].scores == scores


@pytest.mark.parametrize(
    ("keeps", "laid", "last"),
    [
        (("KC QD 9H", "8S 2D 9C"), "KC 8S QD 2D", (1, "go")),
        (("KC 4D 9H", "8S 7D 9C"), "KC 8S 4D 9C", (1, "thirty-one")),
        (("AC 4D 9H", "2S 7D 6C"), "AC 2S 4D 7D 9H 6C", (1, "last-card")),
    ],
)
def test_five_card_has_one_count_and_then_whole_hands_are_shown(keeps, laid, last):
    game = in_the_play(*keeps, starter="3S", rules={"variant": "five-card"})
    game, events = lay(game, laid)
    end = events.index(CountEnded(None))
    assert (events[end - 1].seat, events[end - 1].items[0].kind) == last
    shown = [set(event.cards) for event in events if isinstance(event, Shown)]
    assert shown[:2] == [set(cards(keep)) for keep in keeps]
    assert game.hands == ((), ())
    assert not any(isinstance(event, Pegged) for event in game.advance(seeded_shuffle(1))[1])


def test_seven_card_lets_a_player_claim_46():
    rules = {"variant": "seven-card", "counting": "own"}
    game, _ = lay(in_the_play("4C 4D 5C 5D 6C", "KC KD QC QD 9S", starter="6D", rules=rules), "4C")
    assert game.legal_actions(0)[-1] == Claim(0, 46)
    assert str(game.refusal(Claim(0, 47))) == "A claim runs from 0 to 46 points."


def test_in_lowball_whoever_reaches_121_loses_at_once():
    start = {"rules": {"variant": "lowball"}, "scores": (20, 119)}
    game, events = lay(in_the_play("7C 2D 3H 4S", "8C KD QH JS", starter="9S", **start), "7C 8C")
    assert (game.winner, game.scores, game.skunks) == (0, (20, 121), (0, 0))
    assert narrate(events[-1], ("Ana", "Rui"), translator("en"), seat=0).text == (
        "Rui has reached 121, and in this game that loses. You win, 20–121."
    )
    match = Match.new(game.rules, 3).after(game)
    assert (match.points, match.dealer) == ((1, 0), 1)


@pytest.mark.parametrize(
    ("dealer", "scores", "end", "said"),
    [
        (0, (60, 100), (61, 100), "Ana wins, 61–100."),
        (1, (50, 60), (50, 62), None),
        (2, (50, 120), (50, 121), "Rui and Eva win, 121–50."),
    ],
)
def test_the_captain_and_the_pair_each_have_their_own_finish(dealer, scores, end, said):
    keeps = ("7C 2D 3H 4S", "8C KD QH 9S", "TC TD 6H 6S")
    start = {"rules": {"variant": "captains"}, "scores": scores, "dealer": dealer}
    game = in_the_play(*keeps, starter="JS", **start)
    assert game.scores == end
    told = game.ending and narrate(game.ending, ("Ana", "Rui", "Eva"), translator("en")).text
    assert told == said
    assert [game.view(seat).own_crib for seat in range(3)] == [not dealer, *[dealer > 0] * 2]


def test_when_one_of_the_pair_resigns_the_captain_wins():
    assert Game.new(Rules(variant="captains")).apply(Resign(2))[0].winner == 0


def test_the_crib_is_a_partners_too_and_nobodys_before_the_cut():
    game = Game.new(Rules(players=4), dealer=1)
    assert [game.view(seat).own_crib for seat in (0, 1, 2, 3, None)] == [0, 1, 0, 1, 0]
    assert not Game.new().view(0).own_crib


def test_a_position_in_captains_has_its_own_sides_score_first():
    plays = [(1, *cards("KD"))]
    asked = {"hand": cards("5H 5C 6D 7S"), "dealer": False, "starter": "2C", "plays": plays}
    view = position(**asked, variant="captains", seat=2, scores=(100, 50))
    assert (view.scores, view.dealer, view.held, view.count) == ((50, 100), 0, (4, 3, 4), 10)


@pytest.mark.parametrize(
    ("options", "sides"),
    [
        ({"players": 5}, [0, 1, 2, 3, 4]),
        ({"players": 6}, [0, 1, 2, 0, 1, 2]),
        ({"players": 6, "teams": 2}, [0, 1, 0, 1, 0, 1]),
    ],
)
def test_five_or_six_can_keep_score_beside_real_cards(options, sides):
    rules = RealCardRules(**options)
    assert [rules.side_of(seat) for seat in range(rules.players)] == sides
    assert Board.new(rules).peg(max(sides), 121).winner == max(sides)


def test_a_seeded_deck_is_the_same_whole_or_in_part():
    shuffle = seeded_shuffle(7)
    assert shuffle("deal 1") == random.Random("7/deal 1").sample(DECK, 52)
    game = Game.new(Rules(players=4))
    assert game.advance(shuffle) == game.advance(lambda label: shuffle(label))


def test_what_the_rules_make_is_frozen_and_can_be_replaced():
    game, events = lay(in_the_play("7C 2D 3H 4S", "8C KD QH JS", starter="9S"), "7C 8C")
    for made in (game, game.board, game.view(0), *events, events[-1].items[0]):
        assert dataclasses.replace(made) == made
        assert hash(pickle.loads(pickle.dumps(made))) == hash(made)
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(made, dataclasses.fields(made)[0].name, None)
