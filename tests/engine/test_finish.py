"""The last deal: discards against the engine's own play, and an opponent who counts holes."""

from copy import copy
from statistics import fmean

import numpy as np
import pytest

from fifteentwo import Discard, hand_points, position
from fifteentwo.cards import JACK, without
from fifteentwo.engine import analyse, installed_engine
from fifteentwo.kernels.two_player.hands import PONE
from fifteentwo.training.scores import deal_results, shuffled_deals
from tests.games import cards, in_the_play, lay


def played_out(view, thrown):
    """A pone's chance after this throw: the mean of its best lead, over the starters."""
    keep, wins = without(view.hand, thrown), {}

    def win(starter):
        own, other = view.scores[0], view.scores[1] + 2 * (starter.rank == JACK)
        if other > 120:
            return 0
        kind = starter.rank, hand_points(keep, starter)
        if kind not in wins:
            known = {"discards": thrown, "starter": starter, "scores": (own, other)}
            wins[kind] = analyse(position(hand=keep, dealer=False, **known)).best.win
        return wins[kind]

    return fmean(map(win, view.unseen))


def test_barlows_throw_is_found():
    # Dan Barlow's published answer is 7-8.
    view = position(hand=cards("4C 5D 6H 7S 8C 9D"), dealer=False, scores=(112, 118))
    assert analyse(view).best.action.cards == cards("7S 8C")


@pytest.mark.parametrize(
    ("hand", "scores", "throws"),
    [
        ("4C 5D 6H 7S 8C 9D", (112, 118), ["7S 8C", "4C 5D"]),
        ("AC 3D 4H 9S JC KD", (119, 119), ["9S KD", "AC 3D"]),
        ("2H 5H 9H JH 8C QD", (113, 112), ["8C QD"]),
    ],
)
def test_a_discards_figure_is_what_the_engines_own_play_makes_of_it(hand, scores, throws):
    view = position(hand=cards(hand), dealer=False, scores=scores)
    analysis = analyse(view)
    for thrown in map(cards, throws):
        listed = analysis.option(Discard(0, thrown)).win
        assert listed == pytest.approx(played_out(view, thrown), abs=0.02)


def test_a_dealer_who_needs_two_is_expected_to_keep_more_ranks_and_lower_ones():
    def keeps(scores):
        view = position(hand=cards("2C 6D 7H 9S QC KD"), dealer=False, scores=scores)
        counts, chances = installed_engine().opponent_hands(view)
        return chances @ (counts > 0).sum(axis=1), chances @ counts @ np.arange(13) / 4

    (ranks, height), (late_ranks, late_height) = keeps((0, 0)), keeps((118, 119))
    assert late_ranks > ranks + 0.3
    assert late_height < height - 0.3


def test_one_who_passes_over_a_winning_card_does_not_hold_it():
    game = in_the_play("7C 9D 3D 2H", "QD JS TS 4H", starter="KS", scores=(110, 119))
    counts, chances = installed_engine().opponent_hands(lay(game, "7C QD")[0].view(0))
    assert chances @ (counts[:, 6:8].sum(axis=1) > 0) < 0.1


def test_the_network_beats_the_styles_and_leans_alone():
    ours, deals = installed_engine().tables, shuffled_deals(3_000, np.random.default_rng(3))
    one_seat, wins = copy(ours), []
    for seats in ((1, 0), (0, 1)):
        late = ours.styles.late * np.array(seats, np.uint8)[:, None, None]
        one_seat.styles = ours.styles._replace(late=late)
        wins.append(ours.after[PONE, *deal_results(one_seat, deals.copy(), 117, 118).T].mean())
    assert wins[0] - wins[1] > 0.02
