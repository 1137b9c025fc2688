"""The level that a player's errors show."""

from statistics import fmean

import pytest

from fifteentwo.coach import verdicts
from fifteentwo.coach.rating import PARTS, Tally, add, ladders_for, performance, rate, tallies
from fifteentwo.engine.levels import LEVELS
from fifteentwo.rules import VARIANTS
from tests.coach.played import ENGINE, played

LADDERS = ladders_for("standard/2/121", in_points=False)


def test_the_error_rate_is_the_mean_cost_and_master_makes_no_error():
    game = played(1, ("beginner", "master"), scores=(70, 70))
    weak, strong = (verdicts(ENGINE, game, seat) for seat in (0, 1))
    assert performance(weak).error_rate == pytest.approx(fmean(v.loss for v in weak if v.is_real))
    assert performance(weak).place < 3
    assert (performance(strong).error_rate, performance(strong).level) == (0, "master")
    assert performance([]) is None


def test_the_ladder_still_fits_the_computer_that_it_was_measured_on():
    games = [played(f, ["casual"]) for f in range(900, 904)]
    each = [tallies(verdicts(ENGINE, game, seat)) for game in games for seat in (0, 1)]
    rating = rate({part: add(game[part] for game in each) for part in PARTS}, LADDERS)
    assert rating.lowest <= LEVELS.index("casual") <= rating.highest < LEVELS.index("expert")


def test_a_game_that_was_decided_says_little_of_its_players():
    game = played(2, ["beginner"], scores=(112, 20))
    rating = performance(verdicts(ENGINE, game, 1))
    assert (rating.low, rating.high) == ("beginner", "master")


def test_more_games_narrow_the_interval():
    def after(decisions):
        cost = decisions * LADDERS["all"].rates[2]
        return rate({"discard": Tally(), "play": Tally(decisions, cost, cost, decisions)}, LADDERS)

    assert (after(20).level, after(20).discard) == ("club", None)
    assert after(20).lowest < after(200).lowest < 2 < after(200).highest < after(20).highest
    assert (after(2000).low, after(2000).high) == ("club", "club")


@pytest.mark.parametrize("variant", [*VARIANTS, "not measured"])
def test_every_game_has_a_ladder_that_goes_down(variant):
    for ladder in ladders_for(f"{variant}/2/121", in_points=True).values():
        assert len(set(ladder.rates)) == len(LEVELS)
        assert list(ladder.rates) == sorted(ladder.rates, reverse=True)
