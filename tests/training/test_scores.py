"""The installed tables are what the training code makes."""

import numpy as np
import pytest

from fifteentwo.engine.core import INSTALLED_TABLES, installed_engine
from fifteentwo.engine.two_player import tables
from fifteentwo.kernels.two_player.blueprint import EVEN
from fifteentwo.kernels.two_player.hands import DEALER, KEEP_WAYS, PONE, THROW_WAYS
from fifteentwo.training import scores
from fifteentwo.training.styles import ScoreEvaluator


@pytest.fixture(scope="module")
def play():
    return tables.read_play(INSTALLED_TABLES)


def test_the_tables_fit_in_the_package_and_the_play_is_solved(play):
    assert sum(path.stat().st_size for path in INSTALLED_TABLES.iterdir()) < 25e6
    assert 0 < play.exploitability <= 0.002


@pytest.mark.parametrize("start", [(0, 0), (70, 64), (100, 103), (112, 117), (119, 119)])
def test_a_chance_is_the_mean_of_the_chances_one_deal_later(start):
    installed, deals = (
        installed_engine().tables,
        scores.shuffled_deals(30_000, np.random.default_rng(7)),
    )
    later = installed.after[PONE, *scores.deal_results(installed, deals, *start).T]
    assert later.mean() == pytest.approx(installed.after[DEALER, *start], abs=0.009)


def test_a_pone_attacks_when_just_short_and_defends_when_sure_to_count_out(play):
    leans, _, _ = ScoreEvaluator(play, PONE, installed_engine().tables.after).evaluate(111, 114)
    assert leans[7] < EVEN < leans[10]
    assert (
        np.abs(leans.astype(int) - installed_engine().tables.blueprint.leans[PONE, 111, 114]).max()
        <= 1
    )


def test_early_in_the_game_every_point_is_worth_the_same(play):
    for seat, sign in ((PONE, -1), (DEALER, 1)):
        leans, keeps, crib_point = ScoreEvaluator(
            play, seat, installed_engine().tables.after
        ).evaluate(0, 0)
        assert (leans == EVEN).all()
        assert sign * crib_point == pytest.approx(0.022, abs=0.004)
        assert np.median(keeps[1] - keeps[0]) == pytest.approx(4.2 * abs(crib_point), rel=0.1)


def test_the_discards_that_the_play_was_solved_for_are_those_of_the_opening_style(play):
    styles = installed_engine().tables.styles
    for seat in (PONE, DEALER):
        style = styles.at[seat, 0, 0]
        kept, thrown = tables.habits(styles.keeps[seat, style], styles.throws[seat, style], 0.2)
        keeps, throws = kept[0] * KEEP_WAYS, thrown * THROW_WAYS
        assert np.abs(keeps / keeps.sum() - play.keeps[seat]).sum() < 0.15
        assert np.abs(throws / throws.sum() - play.throws[seat]).sum() < 0.15
        assert (kept[1] >= kept[0]).all()
