import random
from statistics import fmean

import numpy as np
import pytest

from fifteentwo import DECK, Deal, Game, Phase, Rules, Starter, seeded_shuffle
from fifteentwo.engine import installed_engine
from tests.games import cards, in_the_play, lay, random_game

ENGINE = installed_engine()


def test_the_first_dealer_is_favoured_as_published():
    # Cribbage Pro's games and Colvert give 55.5% to 56%.
    assert 0.55 < ENGINE.chance_before_deal((0, 0), dealer=True) < 0.567
    assert ENGINE.chance_before_deal((0, 0), True, 61) == ENGINE.chance_before_deal((60, 60), True)


def test_the_two_chances_add_up_and_a_point_never_hurts():
    scores = range(0, 121, 3)
    dealer = np.array([[ENGINE.chance_before_deal((a, b), True) for b in scores] for a in scores])
    pone = np.array([[ENGINE.chance_before_deal((b, a), False) for b in scores] for a in scores])
    assert np.allclose(dealer + pone, 1)
    assert (np.diff(dealer, axis=0) >= 0).all()
    assert (np.diff(dealer, axis=1) <= 0).all()


def test_a_finished_game_is_no_matter_of_chance():
    for dealer in (False, True):
        assert ENGINE.chance_before_deal((121, 120), dealer) == 1
        assert ENGINE.chance_before_deal((60, 70), dealer, target=61) == 0


@pytest.mark.parametrize("scores", [(0, 0), (112, 116)])
def test_the_luck_of_the_starter_averages_exactly_nothing(scores):
    game, _ = Game.new(dealer=0, scores=scores).advance(seeded_shuffle(8))
    for seat in (0, 1):
        game, _ = game.apply(game.legal_actions(seat)[3])
    chances = [ENGINE.chance_face_up(game.apply(Starter(card))[0]) for card in game.undealt(DECK)]
    assert len(set(chances)) > 1
    assert fmean(chances) == pytest.approx(ENGINE.chance_face_up(game))


@pytest.mark.parametrize("scores", [(30, 40), (104, 110)])
def test_the_luck_of_the_deal_averages_nothing(scores):
    game, chooser = Game.new(dealer=1, scores=scores), random.Random(9)
    deals = (chooser.sample(DECK, 12) for _ in range(500))
    chances = [ENGINE.chance_face_up(game.apply(Deal((deal[:6], deal[6:])))[0]) for deal in deals]
    margin = 3 * np.std(chances) / len(chances) ** 0.5
    assert fmean(chances) == pytest.approx(ENGINE.chance_face_up(game), abs=margin)


def test_expert_moves_leave_the_chance_where_it_was():
    game = in_the_play("4C 9D TD KH", "4D JS QS 8H", starter="JH", scores=(80, 70))
    chance = ENGINE.chance_face_up(game)
    while game.phase is Phase.PLAY:
        game, _ = game.apply(ENGINE.choose("expert", game.view(game.waiting_for[0])))
        assert ENGINE.chance_face_up(game) == pytest.approx(chance)


def test_there_is_a_chance_in_every_phase():
    games = list(random_game(Rules(target=61, counting="muggins"), 2))
    assert {game.phase for game in games} == set(Phase)
    assert all(0 <= ENGINE.chance_face_up(game) <= 1 for game in games)


def test_the_opponents_likely_hands_never_rule_out_the_truth_and_heed_each_go():
    for seed in range(2):
        for game in random_game(Rules(), seed):
            for seat in (0, 1) if game.phase is Phase.PLAY else ():
                counts, chances = ENGINE.opponent_hands(game.view(seat))
                truth = np.bincount([card.rank for card in game.hands[1 - seat]], minlength=13)
                assert chances[(counts == truth).all(axis=1)].item() > 0
                assert chances.sum() == pytest.approx(1)
                if seat in game.waiting_for:
                    assert not counts[:, : game.floors[1 - seat] - 1].any()


def holds(view, card):
    counts, chances = ENGINE.opponent_hands(view)
    return chances @ (counts[:, cards(card)[0].rank] > 0)


def test_a_fifteen_not_taken_suggests_that_the_card_is_missing():
    game = in_the_play("KC 9D 3D 2H", "QD JS TS 8H", starter="7S")
    assert holds(lay(game, "KC QD")[0].view(0), "5C") < holds(game.view(0), "5C") / 2


def test_three_cards_of_a_suit_make_a_stray_fourth_likelier():
    suited, mixed = (
        lay(
            in_the_play("AC 2D 3D 2S", f"6H 7H {eight} KH", starter="9S"), f"2D 6H 2S 7H AC {eight}"
        )
        for eight in ("8H", "8C")
    )
    assert holds(suited[0].view(0), "KH") > 1.2 * holds(mixed[0].view(0), "KH")


def test_a_lead_is_from_a_pair_as_often_as_inferred():
    inferred, true = [], []
    for seed in range(300):
        game = Game.new(dealer=1)
        while not (game := game.advance(seeded_shuffle(seed))[0]).plays:
            game, _ = game.apply(ENGINE.choose("expert", game.view(game.waiting_for[0])))
        [lead] = game.pile
        inferred.append(holds(game.view(1), str(lead)))
        true.append(any(card.rank == lead.rank for card in game.hands[0]))
    # The expert leads from a pair a little more often than the softer blueprint expects.
    assert fmean(inferred) == pytest.approx(fmean(true), abs=0.08)
