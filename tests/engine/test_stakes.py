"""Skunks, game points and matches."""

import json
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from fifteentwo import CribbageError, Match, Rules, hand_points, position
from fifteentwo.cards import without
from fifteentwo.engine import Stakes, analyse, installed_engine
from fifteentwo.training.scores import deal_results, shuffled_deals
from tests.games import cards, in_the_play, lay

SKUNKS = Stakes("skunks")
HAND = "2H 6D 9H TD TH TS"


@pytest.mark.parametrize(
    "stakes", [Stakes(), SKUNKS, Stakes("tournament"), Stakes("skunks", (3, 3))]
)
@pytest.mark.parametrize("dealer_at", [112, 114])
def test_a_lost_game_is_played_to_clear_the_skunk_line(stakes, dealer_at):
    view = position(hand=cards(HAND), dealer=False, scores=(85, dealer_at))
    options = analyse(view, stakes).options
    keep = without(view.hand, options[0].action.cards)
    assert min(hand_points(keep, starter) for starter in view.unseen) >= 6
    assert options[0].skunked < 0.03 < 0.3 < options[-1].skunked


@pytest.mark.parametrize("scores", [(0, 0), (75, 100), (112, 84), (118, 116)])
@pytest.mark.parametrize("dealer", [False, True])
def test_equity_is_the_mean_of_the_game_points(scores, dealer):
    view = position(hand=cards(HAND), dealer=dealer, scores=scores)
    options = analyse(view, Stakes("tournament")).options
    assert [one.equity for one in options] == sorted((one.equity for one in options), reverse=True)
    for one in options:
        won, lost = 2 * one.win + one.skunk, 2 * (1 - one.win) + one.skunked
        assert one.equity == pytest.approx(won - lost, abs=1e-3)
        assert one.worth == pytest.approx((one.equity + 2) / 4, abs=1e-5)
        assert 0 <= one.skunk <= one.win <= 1 - one.skunked + 1e-9
        assert sum(one.crib_odds) == pytest.approx(1)
        assert np.arange(30) @ one.crib_odds == pytest.approx(one.crib)


def last_card(scores, target=121):
    """The pone lays its last card, for no points. It counts 8, and the dealer 12 and a crib."""
    game = in_the_play("KC QD 5H 9S", "7D 8H 7S 8C", starter="4S", scores=(0, 0))
    view = lay(game, "KC 7D QD 8H 5H 7S")[0].view(0)
    rules = Rules(target=target)
    return replace(view, rules=rules, board=view.board.new(rules, scores))


def test_a_pone_who_counts_out_skunks_a_dealer_whose_hand_is_never_counted():
    best = analyse(last_card((117, 80)), SKUNKS).best
    assert (best.win, best.skunk, best.equity) == (1, 1, 2)
    assert analyse(last_card((117, 50)), SKUNKS).best.equity == 3


def test_a_pone_counts_before_the_dealer_goes_out():
    assert analyse(last_card((88, 115)), SKUNKS).best.skunked < 0.05
    assert analyse(last_card((70, 118)), SKUNKS).best.skunked > 0.95


def test_the_short_game_has_no_double_skunk():
    assert Stakes("skunks").net_points(Rules(target=61)) == (1, 2, 2, -1, -2, -2)
    assert analyse(last_card((57, 0), target=61), SKUNKS).best.equity == 2


def test_the_table_of_results_is_what_self_play_gives():
    tables, rng = installed_engine().tables, np.random.default_rng(4)
    for start in ((80, 108), (110, 80), (60, 85)):
        ends = deal_results(tables, shuffled_deals(10_000, rng), *start)
        later = tables.outcomes[*ends.T, :6].mean(axis=0)
        assert later == pytest.approx(tables.results[start], abs=0.025)
    assert 0.1 < tables.results[0, 0, [1, 2, 4, 5]].sum() < 0.2


def test_a_match_is_worth_what_its_games_lead_to():
    opening, points = (0.3, 0.1, 0.02, 0.4, 0.15, 0.03), (1, 2, 3)

    @cache
    def pone_wins(pone, dealer):
        """The loser of a game deals the next."""
        if min(pone, dealer) <= 0:
            return float(pone <= 0)
        won = [pone_wins(pone - n, dealer) for n in points]
        return np.dot(opening, won + [1 - pone_wins(dealer - n, pone) for n in points])

    after = [pone_wins(5 - n, 2) for n in points] + [1 - pone_wins(2 - n, 5) for n in points]
    assert Stakes("skunks", (2, 5)).match_chances(1, Rules(), opening) == pytest.approx(after)


def test_a_skunk_is_worth_nothing_to_one_who_needs_only_a_win():
    stakes = Stakes.of(replace(Match.new(Rules(), length=3), points=(2, 1)))
    assert (stakes.skunk_counts(0), stakes.skunk_counts(1)) == (False, True)
    worths = stakes.worths(0, Rules())
    assert worths[:4] == (1, 1, 1, 0)
    assert worths[4] == worths[5] < -0.5
    view = position(hand=cards(HAND), dealer=True, scores=(100, 75))
    last = analyse(view, Stakes("skunks", (1, 1))).best
    assert last.match_win == pytest.approx(last.win, abs=1e-4)
    assert last.action == analyse(view).best.action
    assert analyse(view).best.match_win is None


def test_stakes_that_make_no_sense_are_refused():
    for wrong in ({"scoring": "double"}, {"needs": (0, 3)}, {"needs": (2,)}):
        with pytest.raises(CribbageError):
            Stakes(**wrong)
    assert Stakes("skunks", (1, 10**9)).worths(0, Rules()) == SKUNKS.worths(0, Rules())


def test_the_command_ranks_by_equity(fifteentwo):
    words = ("discard", HAND, "--pone", "--scores", "85,112", "--match-scoring", "skunks")
    options = json.loads(fifteentwo(*words, "--json")[1])["options"]
    equities = [one["equity"] for one in options]
    assert equities == sorted(equities, reverse=True)
    assert equities[0] == pytest.approx(-1 - options[0]["skunked"], abs=0.002)
    assert sum(options[0]["crib_odds"]) == pytest.approx(1, abs=1e-4)
    assert f"{equities[0]:+.3f}" in fifteentwo(*words)[1].replace("−", "-")


def test_the_command_takes_a_variant(fifteentwo):
    words = ("discard", "5H 5C 5D 9S KC", "--dealer", "--variant", "five-card", "--json")
    options = json.loads(fifteentwo(*words)[1])["options"]
    assert (len(options), len(options[0]["keep"]), options[0]["win"]) == (10, 3, None)
