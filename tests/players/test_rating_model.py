"""benchmarks/league.py does the same at length."""

import random
from statistics import fmean

from benchmarks.league import MEETINGS, drawn_games, forecast_error, library_defaults, rated
from fifteentwo.arena import compare
from fifteentwo.engine.levels import LEVELS

# On the scale of Elo, from the arena's matches between neighbours.
STRENGTHS = dict(zip(LEVELS, (0, 90, 162, 200, 223), strict=True))
WINS = {(a, b): 1 / (1 + 10 ** ((STRENGTHS[a] - STRENGTHS[b]) / 400)) for a, b in MEETINGS}


def ranked(ratings, levels=LEVELS):
    return tuple(sorted(levels, key=lambda level: ratings[level].value))


def test_real_games_put_the_three_quick_levels_in_order():
    games, levels = [], tuple(LEVELS[:3])
    for weak, strong in (pair for pair in MEETINGS if set(pair) <= set(levels)):
        match = compare(strong, weak, pairs=50, seed=len(games))
        won = round(match.win_rate * match.games)
        games += [(strong, weak)] * won + [(weak, strong)] * (match.games - won)
    random.Random(1).shuffle(games)
    *_, ratings = rated(games)
    assert ranked(ratings, levels) == levels


def test_a_long_league_orders_all_five_and_forecasts_better_than_the_defaults():
    games = list(drawn_games(WINS, random.Random(1), 1000))
    ours, usual = (list(rated(games, model))[1000::50] for model in (None, library_defaults()))
    assert ranked(ours[-1]) == tuple(LEVELS)
    errors = [fmean(forecast_error(ratings, WINS) for ratings in run) for run in (ours, usual)]
    assert errors[0] < 0.04 < errors[1]
