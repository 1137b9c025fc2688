import zlib
from collections import Counter
from dataclasses import replace
from itertools import cycle
from statistics import fmean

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
from fifteentwo.engine import Stakes, analyse, installed_engine
from fifteentwo.engine.levels import LEVELS, choose
from fifteentwo.engine.sampler import independent, policy, sampling
from fifteentwo.engine.sampler.chances import chances_face_up
from fifteentwo.engine.sampler.playouts import play_out
from fifteentwo.rules import VARIANTS
from tests.games import cards, in_the_play, lay, random_game

SAMPLED = {
    f"{name}-{players}": rules
    for name, variant in VARIANTS.items()
    for players in variant.players
    if not installed_engine().has_tables_for(rules := Rules(variant=name, players=players))
}
every_game = pytest.mark.parametrize("rules", SAMPLED.values(), ids=SAMPLED)
every_table = pytest.mark.parametrize("players", [3, 4])
both_levels = pytest.mark.parametrize("level", ["expert", "master"])


def on_turn(game):
    return game.view(game.waiting_for[0])


def in_play(rules, seeds, **start):
    games = (g for seed in seeds for g in random_game(rules, seed, **start))
    return [game for game in games if game.phase is Phase.PLAY]


def face_up(game):
    """The true deal as the kernels hold it, laid cards first."""
    deal = sampling.blank(game.rules)
    for seat in range(game.rules.players):
        laid = [card for by, card in game.plays if by == seat]
        sampling.put(game.rules, deal, seat, [*laid, *game.hands[seat]], ())
    deal[-1, : len(game.crib)], deal[:, -1] = game.crib, game.starter
    return deal[None]


def by_rule_of_thumb(game):
    seat = game.waiting_for[0]
    ratings = policy.ratings(game.rules, game.pile, len(game.hands[seat]))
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


def near_the_finish(rules, *needs):
    return [target - need for target, need in zip(rules.targets, cycle(needs))]


@every_game
def test_playouts_score_and_end_as_the_rules_do(rules):
    sides, scores = rules.sides, near_the_finish(rules, 7)
    positions = in_play(rules, range(1))[:40] + in_play(rules, range(16), scores=scores)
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
    assert min(endings[winner] for winner in (None, *range(sides))) > 5


def test_long_runs_and_four_of_a_kind_are_pegged():
    for keeps, laid, points in [
        (("7C 2D 6H KS", "AC 5D KD KH", "4C 3D QS QH"), "7C AC 4C 2D 5D 3D", 7),
        (("7C 7S QD KS", "7D JD KD KH", "7H JS QS QH"), "7C 7D 7H", 12),
    ]:
        game, _ = lay(in_the_play(*keeps, starter="9C"), laid)
        pegged, _ = finish_deal(game)
        assert play_out(game, face_up(game)).pegs[0, 0] == pegged[0] - game.scores[0] >= points


def sampled(view, count=200, thrown=None):
    rules, thrown = view.rules, thrown or view.discards
    known = sampling.blank(rules)
    sampling.put(rules, known, view.seat, without(view.keep, thrown), thrown)
    if view.starter:
        known[-1, -1] = view.starter
    others = sampling.infer_others(view)
    return sampling.sample(rules, view.dealer, known, view.unseen, others, count, seed=1)


@every_game
def test_sampled_deals_agree_with_all_that_was_seen(rules):
    positions, kept = in_play(rules, range(1))[:70], rules.cards_kept
    assert rules.one_count or any(max(game.floors) > 3 for game in positions)
    for game in positions:
        for deal in sampled(on_turn(game), 5).tolist():
            dealt = {card for row in deal for card in row} & set(DECK)
            assert len(dealt) == kept * rules.players + rules.crib_size + 1
            for seat in without(range(rules.players), game.waiting_for):
                laid = [card for by, card in game.plays if by == seat]
                assert deal[seat][: len(laid)] == laid
                assert all(DECK[c].value >= game.floors[seat] for c in deal[seat][len(laid) : kept])


@every_game
def test_an_unknown_throw_and_starter_are_averaged_over(rules):
    view = on_turn(in_play(rules, range(1))[0])
    blind = replace(view, discards=(), starter=None)
    mean_hand = fmean(total(score_hand(view.keep, starter)) for starter in blind.unseen)
    options = analyse(blind).options
    assert {option.action for option in options} == set(view.actions)
    assert options[0].hand == pytest.approx(mean_hand, abs=0.4)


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


def dealt(hand, players, dealer, scores=None, variant="standard"):
    rules, spare = Rules(players=players, variant=variant), iter(without(DECK, cards(hand)))
    others = [tuple(next(spare) for _ in range(rules.cards_dealt)) for _ in range(players - 1)]
    deal = Deal((cards(hand), *others), tuple(next(spare) for _ in range(rules.crib_from_deck)))
    return Game.new(rules, dealer=dealer, scores=scores).apply(deal)[0].view(0)


@both_levels
def test_a_five_goes_to_a_partners_crib_and_not_to_an_opponents(level):
    hand = "5C 7D 8H 8S AC"
    assert choose(level, dealt(hand, 4, dealer=2)).cards == cards("5C")
    assert choose(level, dealt(hand, 4, dealer=1)).cards != cards("5C")


@every_game
def test_the_show_of_a_discard_is_that_of_the_sampled_deals(rules):
    hand = " ".join(["5C", "7C", "JC", "8S", "8H", "2C", "KD"][: rules.cards_dealt])
    view, shortfalls = dealt(hand, rules.players, dealer=1, variant=rules.variant), []
    share, sign = -1 / (rules.sides - 1), -1 if rules.finisher_loses else 1
    for option in analyse(view).options[::4]:
        played = play_out(view, sampled(view, 30_000, option.action.cards))
        shortfalls.append(played.crib.mean() - option.crib)
        sampled_odds = np.bincount(played.crib) / len(played.crib)
        assert option.crib_odds[:9] == pytest.approx(sampled_odds[:9], abs=0.04)
        assert sum(n * p for n, p in enumerate(option.crib_odds)) == pytest.approx(
            option.crib, 1e-2
        )
        assert played.hands[:, 0].mean() == pytest.approx(option.hand, abs=0.1)
        assert sign * option.points == pytest.approx(
            option.hand + share * option.crib + option.play
        )
    # The crib's cards are not quite independent. That is worth a little, alike for all options.
    assert max(map(abs, shortfalls)) < 0.25
    assert np.ptp(shortfalls) < 0.1


@pytest.mark.parametrize("level", LEVELS)
def test_in_lowball_every_level_breaks_up_its_hand_and_declines_a_fifteen(level):
    view = dealt("5C 5D 5H JS 2D 9C", 2, dealer=1, variant="lowball")
    assert all(card.value == 5 for card in choose(level, view).cards)
    game = in_the_play("KC 2D 3H 4S", "5C 9D 7H 6S", starter="QD", rules={"variant": "lowball"})
    assert choose(level, on_turn(lay(game, "KC")[0])).card != cards("5C")[0]


@both_levels
def test_the_captains_opponents_feed_each_others_crib_and_not_the_captains(level):
    def thrown(dealer):
        view = dealt("5C 7D 8H 8S AC", 3, dealer=dealer, variant="captains")
        moves = tuple(replace(move, seat=1) for move in view.actions)
        return choose(level, replace(view, seat=1, actions=moves)).cards

    assert thrown(dealer=2) == cards("5C") != thrown(dealer=0)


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


@every_game
def test_the_chance_before_a_deal_is_the_mean_of_its_deals(rules):
    for dealer, needs in enumerate([(61,), (21, 31, 16), (5, 9, 7)]):
        dealer %= rules.players
        game = Game.new(rules, dealer=dealer, scores=near_the_finish(rules, *needs))
        played = play_out(game, sampling.fresh_deals(rules, dealer, 5000))
        chances = independent.after_deal(game, played).mean(axis=0)
        assert chances_face_up(game) == pytest.approx(chances, abs=0.03)
        means = installed_engine().deal_means(rules, dealer)
        assert means == pytest.approx(played.running[:, -1].mean(axis=0), abs=0.3)


@pytest.mark.parametrize("name", ["standard-3", "standard-4", "five-card-2"])
def test_a_playout_is_a_skunk_when_the_rules_say_so(name):
    rules, depths = SAMPLED[name], Counter()
    line = rules.skunk_lines[0]
    scores = [rules.target - 4, line - 3, line + 5][: rules.sides]
    for game in in_play(rules, range(12), scores=scores):
        if (end := finish_deal(game)[1]).winner is not None:
            depths[max(end.board.skunks)] += 1
            skunks = independent.after_deal(game, play_out(game, face_up(game)), line)[0]
            assert skunks[end.winner] == skunks.sum() == max(end.board.skunks)
    assert min(depths[0], depths[1]) > 3


@pytest.mark.parametrize("name", ["standard-3", "seven-card-2"])
def test_the_chance_of_a_skunk_before_a_deal_is_the_mean_of_its_deals(name):
    rules = SAMPLED[name]
    game = Game.new(rules, dealer=0, scores=near_the_finish(rules, 30, 55, 40))
    line, played = rules.skunk_lines[0], play_out(game, sampling.fresh_deals(rules, 0, 5000))
    before = independent.before_deal(rules, 0, np.array([game.board.needs]), line)[0]
    assert 0.1 < before[0] < 0.8 * chances_face_up(game)[0]
    assert independent.after_deal(game, played, line).mean(axis=0) == pytest.approx(
        before, abs=0.03
    )


def test_with_skunks_at_stake_a_lost_game_is_played_to_escape_the_lurch():
    # The dealer is about to go out. A sure 2 clears the line, though it feeds the crib 5-6.
    view = dealt("2C 3S 5H 6H TS", 2, dealer=1, scores=[29, 57], variant="five-card")

    def least(stakes):
        keep = without(view.hand, choose("master", view, stakes).cards)
        return min(total(score_hand(keep, starter)) for starter in view.unseen)

    assert least(Stakes()) < least(Stakes("skunks")) == 2


def test_the_three_for_last_are_no_luck():
    rules = Rules(variant="five-card")
    fresh, pegged = Game.new(rules, dealer=0), Game.new(rules, dealer=0, scores=[0, 3])
    assert chances_face_up(fresh) == pytest.approx(chances_face_up(pegged))


@every_game
def test_the_luck_of_the_starter_averages_nothing(rules):
    game, shuffle = Game.new(rules, dealer=0), seeded_shuffle(1)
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


def test_decisions_in_the_variants_match_their_checksum():
    variants = [rules for rules in SAMPLED.values() if not rules.is_standard]
    games = (g for r in variants for g in random_game(r, 5, scores=near_the_finish(r, 40)))
    moves = [choose("expert", on_turn(game)) for game in games if game.waiting_for]
    assert zlib.crc32(repr(moves).encode()) == 3947763349
