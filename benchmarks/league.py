"""Whether ratings put the five levels in order, and after how many games: docs/ratings.md.

python -m benchmarks.league [--pairs N] [--leagues N] [--jobs N] [--wins PERCENT ...]

Every two levels play a match. Leagues then draw each game's winner at the rates of those matches,
and are rated with our parameters, with others, and with OpenSkill's own.
"""

import argparse
import math
import random
from itertools import combinations, pairwise
from statistics import fmean, median

from openskill.models import BradleyTerryFull

from fifteentwo.app import rating_model
from fifteentwo.app.rating_model import Rating, after_game, our_model
from fifteentwo.arena import compare
from fifteentwo.arena.workers import all_cores
from fifteentwo.engine.levels import LEVELS

# The weaker of each two comes first.
MEETINGS = list(combinations(LEVELS, 2))
GAMES = (12, 48, 200, 500, 1000, 2000)


def variation(deviation=rating_model.START_DEVIATION, drift=rating_model.DRIFT):
    gamma = our_model().gamma
    return BradleyTerryFull(
        rating_model.START, deviation, rating_model.LUCK, gamma=gamma, tau=drift
    )


def library_defaults():
    """Scaled to the same luck as ours, which changes no order and no forecast."""
    usual = BradleyTerryFull()
    scale = rating_model.LUCK / usual.beta
    return BradleyTerryFull(
        rating_model.START, scale * usual.sigma, rating_model.LUCK, tau=scale * usual.tau
    )


def rated(games, model=None):
    """Each level's rating after each of the games, which are pairs of winner and loser."""
    model = model or our_model()
    ratings = dict.fromkeys(LEVELS, Rating(model.mu, model.sigma))
    for winner, loser in games:
        sides = after_game([[ratings[winner]], [ratings[loser]]], [0, 1], model)
        ratings = ratings | {winner: sides[0][0], loser: sides[1][0]}
        yield ratings


def drawn_games(wins, rng, games_each):
    """Rounds in which every two levels meet once. ``wins`` has the stronger one's share."""
    for _ in range(games_each // (len(LEVELS) - 1)):
        for weak, strong in rng.sample(MEETINGS, len(MEETINGS)):
            yield (strong, weak) if rng.random() < wins[weak, strong] else (weak, strong)


def pairs_in_order(ratings):
    return fmean(ratings[weak].value < ratings[strong].value for weak, strong in MEETINGS)


def forecast_error(ratings, wins):
    """The root mean square, of the chance of winning that two ratings imply."""
    chances = {
        (a, b): 1 / (1 + 10 ** ((ratings[a].value - ratings[b].value) / 400)) for a, b in wins
    }
    return math.sqrt(fmean((chances[pair] - wins[pair]) ** 2 for pair in wins))


def leagues(wins, model, count):
    """By games played, each league's ratings."""
    found = {games: [] for games in GAMES}
    for seed in range(count):
        games = drawn_games(wins, random.Random(seed), GAMES[-1])
        for number, ratings in enumerate(rated(games, model), 1):
            found.get(2 * number / len(LEVELS), []).append(ratings)
    return found


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_ours(found):
    final = found[GAMES[-1]]
    true = {level: fmean(ratings[level].value for ratings in final) for level in LEVELS}
    print("Mean ratings at the end:", {level: round(value) for level, value in true.items()})
    row("Games each", *(f"{a} < {b}" for a, b in pairwise(LEVELS)), "All five", "Margin", "Holds")
    for games, results in found.items():
        shares = [fmean(r[a].value < r[b].value for r in results) for a, b in pairwise(LEVELS)]
        all_five = fmean(pairs_in_order(ratings) == 1 for ratings in results)
        each = [(ratings[level], true[level]) for ratings in results for level in LEVELS]
        holds = fmean(abs(own.value - value) < 1.96 * own.deviation for own, value in each)
        margin = 1.96 * median(own.deviation for own, _ in each)
        row(games, *(f"{x:.0%}" for x in (*shares, all_five)), f"±{margin:.0f}", f"{holds:.0%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=600)
    parser.add_argument("--leagues", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=all_cores())
    parser.add_argument("--wins", type=float, nargs=len(MEETINGS), help="from an earlier run")
    args = parser.parse_args()
    wins = {}
    for n, (weak, strong) in enumerate(MEETINGS):
        wins[weak, strong] = (
            args.wins[n] / 100
            if args.wins
            else compare(strong, weak, pairs=args.pairs, seed=n, jobs=args.jobs).win_rate
        )
        print(f"{strong} beats {weak}: {wins[weak, strong]:.1%}", flush=True)
    models = {
        "Ours": our_model(),
        "OpenSkill's defaults": library_defaults(),
        "First deviation 40": variation(deviation=40),
        "First deviation 160": variation(deviation=160),
        "Drift 0.5": variation(drift=0.5),
        "Drift 4": variation(drift=4),
    }
    found = {name: leagues(wins, model, args.leagues) for name, model in models.items()}
    print_ours(found["Ours"])
    row("Error of the forecast, and all five in order", *GAMES)
    for name, by_games in found.items():
        cells = (
            f"{fmean(forecast_error(r, wins) for r in results):.1%}, "
            f"{fmean(pairs_in_order(r) == 1 for r in results):.0%}"
            for results in by_games.values()
        )
        row(name, *cells)


if __name__ == "__main__":
    main()
