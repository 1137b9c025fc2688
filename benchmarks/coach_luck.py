"""Luck, as the review measures it, summed over each of many games. It should average zero.

python -m benchmarks.coach_luck [--games N] [--players N] [--seed N]
python -m benchmarks.coach_luck --means HANDS
"""

import argparse
import random
from collections import Counter, defaultdict
from statistics import correlation, fmean, stdev

from fifteentwo import DECK, Deal, Starter
from fifteentwo.coach.luck import best_keep, luck_of
from tests.coach.played import ENGINE, played


def interval(values):
    return f"{fmean(values):+.3f} ± {1.96 * stdev(values) / len(values) ** 0.5:.3f}"


def luck_in(game):
    """The first side's."""
    sums = Counter()
    for before, action, _ in game.steps():
        if isinstance(action, Deal | Starter):
            luck, name = luck_of(before, action), f"{type(action).__name__.lower()}s"
            sums[f"{name}, points"] += luck[0]
            if ENGINE.has_tables_for(game.rules):
                then, now = map(ENGINE.chance_face_up, (before, before.apply(action)[0]))
                sums[f"{name}, % of winning"] += 100 * (now - then)
    return sums


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--means", type=int, metavar="HANDS", help="measure the mean best keep")
    args = parser.parse_args()
    if args.means:
        rng = random.Random(args.seed)
        for size in (6, 5):
            keeps = [best_keep(tuple(rng.sample(DECK, size))) for _ in range(args.means)]
            print(f"From {size} cards: {interval(keeps)}")
        return
    columns, wins = defaultdict(list), []
    # The sides are unequal on purpose: luck taken as a remainder would show their skill.
    for seed in range(args.seed, args.seed + args.games):
        game = played(seed, ("expert", "beginner"), args.players)
        wins.append(game.winner == 0)
        for name, value in luck_in(game).items():
            columns[name].append(value)
    print(f"expert against beginner, {args.games} games, {fmean(wins):.1%} won. Its luck a game:")
    for name, values in sorted(columns.items()):
        r = correlation(values, wins)
        print(
            f"  {name}: {interval(values)}, deviation {stdev(values):.1f}, r with winning {r:.2f}"
        )


if __name__ == "__main__":
    main()
