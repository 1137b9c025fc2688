import zlib
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from fifteentwo import (
    DECK,
    Board,
    Deal,
    Game,
    Phase,
    Play,
    Rules,
    Shown,
    Starter,
    score_hand,
    seeded_shuffle,
    total,
)
from fifteentwo.cards import without
from fifteentwo.engine import analyse
from fifteentwo.engine.levels import choose
from fifteentwo.engine.multiplayer import independent, policy, sampling
from fifteentwo.engine.multiplayer.chances import chances_face_up
from fifteentwo.engine.multiplayer.playouts import play_out
from fifteentwo.kernels.multiplayer import pegging
from tests.games import cards, in_the_play, lay, random_game

every_table = pytest.mark.parametrize("players", [3, 4])
both_levels = pytest.mark.parametrize("level", ["expert", "master"])


def on_turn(game):
    return game.view(game.waiting_for[0])


def in_play(players, seeds, **start):
    games = (g for seed in seeds for g in random_game(Rules(players=players), seed, **start))
    return [game for game in games if game.phase is Phase.PLAY]


def face_up(game):
    """The true deal as the kernels hold it, laid cards first."""
    rows = [
        [*(card for by, card in game.plays if by == seat), *hand]
        for seat, hand in enumerate(game.hands)
    ]
    return np.array([[[*row, game.starter] for row in (*rows, game.crib)]], np.uint8)


def by_rule_of_thumb(game):
    seat, ratings = game.waiting_for[0], np.zeros(13)
    pile, held = policy.packed(game.pile), len(game.hands[seat])
    pegging.fill_ratings(pile, game.count, held, policy.reply_points(), ratings)
    return Play(seat, max(game.playable(seat), key=lambda card: ratings[card.rank]))


def finish_deal(game):
    """The scores before the first hand is counted, and the game once the deal is over."""
    while game.phase is Phase.PLAY:
        board = game.board
        game, events = game.apply(by_rule_of_thumb(game))
    for event in events:
        if isinstance(event, Shown):
            break
        board = getattr(event, "board", board)
    return board.scores, game


@every_table
def test_playouts_score_and_end_as_the_rules_do(players):
    sides = Rules(players=players).sides
    positions = in_play(players, range(1)) + in_play(players, range(20), scores=[112] * sides)
    endings = Counter()
    for game in positions:
        played = play_out(game, face_up(game))
        pegged, end = finish_deal(game)
        endings[end.winner] += 1
        if end.winner is None:
            assert tuple(game.scores + played.pegs[0]) == pegged
            assert tuple(game.scores + played.running[0, -1]) == end.scores
        else:
            assert independent.after_deal(game, played)[0, end.winner] == 1
    assert min(endings[winner] for winner in (None, *range(sides))) > 10


def test_long_runs_and_four_of_a_kind_are_pegged():
    for keeps, laid, points in [
        (("7C 2D 6H KS", "AC 5D KD KH", "4C 3D QS QH"), "7C AC 4C 2D 5D 3D", 7),
        (("7C 7S QD KS", "7D JD KD KH", "7H JS QS QH"), "7C 7D 7H", 12),
    ]:
        game, _ = lay(in_the_play(*keeps, starter="9C"), laid)
        pegged, _ = finish_deal(game)
        assert play_out(game, face_up(game)).pegs[0, 0] == pegged[0] - game.scores[0] >= points


def sampled(view, count=200):
    known = sampling.blank(view.rules.players)
    known[view.seat, :4], known[-1, view.seat] = view.keep, view.discards[0]
    known[-1, 4] = view.starter
    return sampling.sample(known, view.unseen, sampling.infer_others(view), count, seed=1)


@every_table
def test_sampled_deals_agree_with_all_that_was_seen(players):
    positions = in_play(players, range(1))
    assert any(max(game.floors) > 5 for game in positions)
    for game in positions:
        for deal in sampled(on_turn(game), 10).tolist():
            assert len({card for row in deal for card in row} & set(DECK)) == 4 * players + 5
            for seat in without(range(players), game.waiting_for):
                laid = [card for by, card in game.plays if by == seat]
                assert deal[seat][: len(laid)] == laid
                assert all(DECK[c].value >= game.floors[seat] for c in deal[seat][len(laid) : 4])


def test_gos_that_leave_barely_enough_cards_are_met():
    game = in_the_play("KC TC TD TH", "KD JC JD JH", "2C QC QD QH", "KH TS JS QS", starter="KS")
    view = on_turn(lay(game, "KC KD 2C")[0])
    assert view.floors == (10, 10, 10, 10)
    assert view.seat == 3
    assert len(analyse(view).options) == 4


def test_a_fifteen_passed_over_makes_a_five_unlikely():
    game = in_the_play("KC 2D 3H 4S", "9C 8D 7H 6S", "AC 2H 3S 4D", starter="QD")
    before = sampled(game.view(2), 2000)[:, 1, :4] >> 2 == 4
    after = sampled(on_turn(lay(game, "KC 9C")[0]), 2000)[:, 1, :4] >> 2 == 4
    assert after.any(axis=1).mean() < before.any(axis=1).mean() / 3


def dealt(hand, players, dealer, scores=None):
    spare = iter(without(DECK, cards(hand)))
    others = [tuple(next(spare) for _ in range(5)) for _ in range(players - 1)]
    game = Game.new(Rules(players=players), dealer=dealer, scores=scores)
    deal = Deal((cards(hand), *others), tuple(next(spare) for _ in range(4 - players)))
    return game.apply(deal)[0].view(0)


@both_levels
def test_a_five_goes_to_a_partners_crib_and_not_to_an_opponents(level):
    hand = "5C 7D 8H 8S AC"
    assert choose(level, dealt(hand, 4, dealer=2)).cards == cards("5C")
    assert choose(level, dealt(hand, 4, dealer=1)).cards != cards("5C")


def test_the_crib_mean_is_that_of_the_sampled_cribs():
    view = dealt("5C 7D 8H 8S JC", 3, dealer=1)
    known, shortfalls = sampling.blank(3), []
    for option in analyse(view).options:
        known[0, :4], known[-1, 0] = without(view.hand, option.action.cards), *option.action.cards
        deals = sampling.sample(known, view.unseen, sampling.infer_others(view), 40_000, seed=2)
        shortfalls.append(play_out(view, deals).crib.mean() - option.crib)
        assert option.points == pytest.approx(option.hand - option.crib / 2 + option.play)
    # Throws are not quite independent. That is worth a tenth of a point, alike for all options.
    assert max(map(abs, shortfalls)) < 0.15
    assert np.ptp(shortfalls) < 0.05


@both_levels
def test_the_sure_count_out_is_kept(level):
    def least(scores):
        view = dealt("AH 2S 5D 7S KD", 3, dealer=2, scores=scores)
        keep = without(view.hand, choose(level, view).cards)
        return min(total(score_hand(keep, starter)) for starter in view.unseen)

    assert least([0, 0, 0]) < least([117, 112, 112]) == 4


@both_levels
@every_table
def test_a_winning_peg_is_taken(level, players):
    keeps = ("8C KD QH JS", "8D 2H 3S KC", "AC 2C 9D 9H", "AD 4C 4D TH")[:players]
    scores = [60, 119, 60][: Rules(players=players).sides]
    game, _ = lay(in_the_play(*keeps, starter="6S", scores=scores), "8C")
    assert choose(level, on_turn(game)).card == cards("8D")[0]


def test_a_pair_that_could_lose_a_won_game_is_declined():
    # Seat 0 counts first, and its hand is enough. Only six points pegged by seat 1 can beat it.
    game = in_the_play("KC 4D 5H 6S", "2D 9H 9S TC", "4C 8D 8H QS", starter="AD")
    view = on_turn(lay(game, "KC 2D 4C")[0])
    pair = Play(0, cards("4D")[0])
    assert analyse(view).best.action == pair
    analysis = analyse(replace(view, board=Board.new(view.rules, [115, 115, 60])))
    assert analysis.best.action != pair
    assert analysis.option(pair).endgame < 0 < analysis.loss(pair)


@every_table
def test_the_chance_before_a_deal_is_the_mean_of_its_deals(players):
    rules = Rules(players=players)
    for scores in ([0, 0, 0], [100, 90, 105], [116, 112, 114]):
        game = Game.new(rules, dealer=0, scores=scores[: rules.sides])
        played = independent.after_deal(game, play_out(game, sampling.fresh_deals(rules, 5000)))
        assert chances_face_up(game) == pytest.approx(played.mean(axis=0), abs=0.03)


@every_table
def test_the_luck_of_the_starter_averages_nothing(players):
    game, shuffle = Game.new(Rules(players=players), dealer=0), seeded_shuffle(1)
    while game.phase is not Phase.STARTER:
        game, _ = game.apply(game.draw(shuffle) or choose("club", on_turn(game)))
    turned = [chances_face_up(game.apply(Starter(card))[0]) for card in game.undealt(DECK)]
    assert np.std(turned, axis=0).min() > 0.01
    assert np.mean(turned, axis=0) == pytest.approx(chances_face_up(game), abs=1e-4)


def test_decisions_match_their_checksum():
    """A refactoring keeps this number. A change of play gives a new one, and arena results."""
    games = (g for players in (3, 4) for g in random_game(Rules(players=players, target=61), 5))
    moves = [choose("master", on_turn(game)) for game in games if game.waiting_for]
    assert zlib.crc32(repr(moves).encode()) == 413514565
