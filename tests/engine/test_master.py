import random
import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import combinations, permutations

import numpy as np
import pytest

from fifteentwo import (
    DECK,
    Discard,
    IllegalActionError,
    Phase,
    Rules,
    batch,
    position,
    score_hand,
    total,
)
from fifteentwo.cards import without
from fifteentwo.engine import analyse, installed_engine, levels
from fifteentwo.engine.means import Unseen
from fifteentwo.engine.two_player.expert import throw
from tests.games import cards, in_the_play, lay, random_game, rearranged

STRONG = ("expert", "master")


def decisions(rules, seed, **start):
    for game in random_game(rules, seed, **start):
        if game.phase in (Phase.DISCARD, Phase.PLAY):
            yield game, game.waiting_for[0]


def discarding(hand, dealer, scores=(0, 0), target=121):
    return position(hand=cards(hand), dealer=dealer, scores=scores, target=target)


def playing(pone, dealer, laid, scores, starter="2S"):
    game, _ = lay(in_the_play(pone, dealer, starter=starter, scores=scores), laid)
    return game.view(game.waiting_for[0])


def test_the_worked_deal_keeps_its_fives():
    analysis = analyse(discarding("5H 5C 6D 7S JC KD", dealer=False))
    best, fives = analysis.best, analysis.option(Discard(0, cards("5H 5C")))
    assert best.action.cards == cards("JC KD")
    assert best.points == pytest.approx(best.hand - best.crib + best.play)
    assert (len(analysis.options), analysis.loss(best.action)) == (15, 0)
    assert fives.crib > 8.5
    assert analysis.loss(fives.action) > 0.15


@pytest.mark.parametrize("seed", range(12))
def test_mean_hands_are_exact(seed):
    deck = DECK if seed % 2 else [card for card in DECK if card.suit == 2 or card.rank == 10]
    view = position(hand=random.Random(seed).sample(deck, 6), dealer=seed % 3 == 0)
    unseen = Unseen(view.unseen)
    for option in analyse(view).options:
        thrown = option.action.cards
        assert option.hand == pytest.approx(unseen.hand_mean(without(view.hand, thrown)))


# Michael Schell's tables, which know nothing of the four cards kept.
@pytest.mark.parametrize(
    ("thrown", "own", "opponents"),
    [("5C 5D", 8.79, 9.37), ("KC QD", 3.46, 4.49), ("4C 6D", 3.85, 5.34)],
)
def test_cribs_expect_a_sensible_throw_from_the_opponent(thrown, own, opponents):
    for dealer, published in ((True, own), (False, opponents)):
        analysis = analyse(discarding(f"{thrown} 2H 7S 9C TH", dealer))
        # Two fives given away are 0.47 richer from this hand, as the next test bears out.
        gap = 0.5 if (thrown, dealer) == ("5C 5D", False) else 0.45
        assert analysis.option(Discard(0, cards(thrown))).crib == pytest.approx(published, abs=gap)


@pytest.mark.parametrize("dealer", [True, False])
@pytest.mark.parametrize("hand", ["5C 5D 2H 7S 9C TH", "7C 8D 8H JS QC KH"])
def test_mean_cribs_are_those_that_the_experts_throws_make(hand, dealer):
    view, deals, tables = discarding(hand, dealer), 8_000, installed_engine().tables
    decks = np.random.default_rng(1).permuted(np.tile(view.unseen, (deals, 1)), axis=1)
    theirs = [throw(tables, tuple(deck[:6].tolist()), int(not dealer), (0, 0)) for deck in decks]
    gaps = []
    for option in analyse(view).options:
        cribs = np.column_stack([np.tile(option.action.cards, (deals, 1)), theirs, decks[:, 6]])
        gaps.append(abs(option.crib - batch.score(cribs.astype(np.uint8), crib=True).mean()))
    assert np.mean(gaps) < 0.06


@pytest.mark.parametrize("level", STRONG)
def test_it_takes_a_winning_peg_that_it_would_otherwise_pass_over(level):
    # Pairing the four invites a pair royal, and making fifteen is not on offer.
    view = playing("4C 9D TD KH", "4D JS QS 8H", "4C", scores=(60, 119))
    assert levels.choose(level, view).card == cards("4D")[0]
    assert analyse(view).best.win == 1


def test_it_ends_the_game_now_when_another_card_would_also_win():
    view = playing("7C 9D TD KH", "8D 7S 6S 6H", "7C", scores=(0, 119))
    assert str(analyse(view).best.action.card) in ("8D", "7S")


@pytest.mark.parametrize("level", STRONG)
def test_it_keeps_the_sure_count_out(level):
    # Another keep promises more, but only A-4-4-K has six points whatever the starter.
    hand = "AC 4D 4H 6S 7C KD"
    early = levels.choose(level, discarding(hand, dealer=False))
    late = discarding(hand, dealer=False, scores=(115, 104))
    assert sure_points(late, levels.choose(level, late)) >= 6 > sure_points(late, early)


def sure_points(view, move):
    keep = without(view.hand, move.cards)
    return min(total(score_hand(keep, starter)) for starter in view.unseen)


def test_it_declines_a_pair_that_could_lose_a_won_game():
    # The pone's hand counts it out. Only a pair royal could take the dealer there first.
    early, late = (
        playing("KC 3H 5S JD", "3C QD KH KS", "KC 3C", scores) for scores in [(0, 0), (115, 115)]
    )
    assert str(levels.choose("master", early).card) == "3H"
    assert str(levels.choose("master", late).card) != "3H"


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(target=61), Rules(counting="muggins"), Rules(counting="own")]
)
def test_every_position_of_random_play_gets_a_sound_analysis(rules):
    starts = [
        (rules.target - 50,) * 2,
        (rules.target - 12, rules.target - 9),
        (rules.target - 3, 0),
    ]
    for seed, scores in enumerate(starts):
        for game, seat in decisions(rules, seed, scores=scores):
            view = game.view(seat)
            options = analyse(view).options
            assert {option.action for option in options} == set(view.actions)
            wins = [option.win for option in options]
            assert wins == sorted(wins, reverse=True)
            assert all(0 <= o.win <= 1 and o.error >= 0 and abs(o.points) < 60 for o in options)
            assert levels.choose("expert", view) in view.actions


@pytest.mark.parametrize("scores", [(0, 0), (112, 116)])
@pytest.mark.parametrize("hand", ["AC 2D 3H 4S QC KD", "3C 3D 3H TC TD TH", "8C 8D 8H 8S 4C 4D"])
def test_the_best_discard_has_no_error_and_swapping_suits_changes_no_figure(hand, scores):
    view = discarding(hand, dealer=True, scores=scores)
    analysis = analyse(view)
    assert analysis.best.error == 0
    for suits in permutations(range(4)):
        swap = {card: DECK[4 * card.rank + suits[card.suit]] for card in view.hand}
        for option in analysis.options if set(swap.values()) == set(view.hand) else ():
            twin = Discard(0, tuple(sorted(map(swap.get, option.action.cards))))
            assert analysis.option(twin) == replace(option, action=twin)


@pytest.mark.parametrize(("keep", "dealer"), [("4C 6D 6H KS", True), ("AC 3D 4H TS", False)])
def test_an_unknown_throw_is_one_that_an_expert_would_make_from_that_keep(keep, dealer):
    keep, (starter, lead) = cards(keep), cards("2S 9D")
    known = partial(position, hand=keep, dealer=dealer, starter=starter, plays=[(1, lead)] * dealer)
    view, tables = known(), installed_engine().tables
    assert all(levels.choose(level, view) in view.actions for level in levels.LEVELS)
    pairs = combinations(view.unseen, 2)
    likely = [p for p in pairs if set(throw(tables, keep + p, int(dealer), (0, 0))) == set(p)]
    cribs = [analyse(known(discards=pair)).best.crib for pair in likely[:: len(likely) // 30]]
    # Any two unseen cards would make these cribs 0.8 and 1.7 richer.
    assert analyse(view).best.crib == pytest.approx(np.mean(cribs), abs=0.3)


def test_a_keep_that_nobody_would_make_is_still_answered():
    view = playing("AC AD AH AS", "KC KD KH KS", "AC KC AD KD AH AS", scores=(0, 0), starter="5C")
    assert analyse(view).best.opponent_pegs == 0


def test_rearranging_unseen_cards_changes_nothing():
    chooser = random.Random(3)
    for game, seat in decisions(Rules(), 3, scores=(70, 75)):
        view, other = game.view(seat), rearranged(game, seat, chooser).view(seat)
        assert analyse(other) == analyse(view)
        assert levels.choose("expert", other) == levels.choose("expert", view)


def test_threads_get_the_same_analyses():
    views = [game.view(seat) for game, seat in decisions(Rules(), 4, scores=(75, 80))]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(analyse, views)) == list(map(analyse, views))


def test_the_short_game_is_the_end_of_the_long_one():
    for game, seat in decisions(Rules(target=61), 5):
        short = game.view(seat)
        board = short.board.new(Rules(), [score + 60 for score in short.scores])
        assert analyse(replace(short, rules=Rules(), board=board)) == analyse(short)


def test_a_view_with_nothing_to_choose_is_refused():
    game = in_the_play("4C 9D TD KH", "4D JS QS 8H", starter="2S")
    for seat in (1, None):
        with pytest.raises(IllegalActionError, match="no discard or card to choose"):
            analyse(game.view(seat))


@pytest.mark.parametrize(("level", "checksum"), [("expert", 112272909), ("master", 2195329269)])
def test_decisions_match_their_checksum(level, checksum):
    """A refactoring keeps these numbers. A change of play gives new ones, and arena results."""
    starts = [None, None, (100, 104), (108, 100), (112, 115), (117, 116)]
    moves = [
        levels.choose(level, game.view(seat))
        for seed, scores in enumerate(starts)
        for game, seat in decisions(Rules(), seed, scores=scores)
    ]
    assert zlib.crc32(repr(moves).encode()) == checksum
