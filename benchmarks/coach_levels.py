"""How much each level gives up in a choice, which is what the grades' thresholds are set from.

python -m benchmarks.coach_levels [--games N] [--players N] [--seed N]
"""

import argparse
from collections import Counter

import numpy as np

from fifteentwo.coach import GRADES, verdicts
from fifteentwo.engine.levels import LEVELS
from tests.coach.played import ENGINE, played

PERCENTILES = (90, 95, 99)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=100, help="for each level, against itself")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    scale, seats = 100 if args.players == 2 else 1, args.games * args.players
    heads = ["Level", "Loss a game", *(f"{p}th percentile" for p in PERCENTILES), *GRADES[2:]]
    print("Losses in", "% of winning" if args.players == 2 else "points", "and errors, by seat")
    print(" | ".join(heads))
    for level in LEVELS[:-1]:
        seeds = range(args.seed, args.seed + args.games)
        judged = [
            v for seed in seeds for v in verdicts(ENGINE, played(seed, [level], args.players))
        ]
        losses, grades = (
            scale * np.array([v.loss for v in judged]),
            Counter(v.grade for v in judged),
        )
        figures = [losses.sum() / seats, *np.percentile(losses, PERCENTILES)]
        figures += [grades[grade] / seats for grade in GRADES[2:]]
        print(" | ".join([level, *(f"{figure:.2f}" for figure in figures)]), flush=True)


if __name__ == "__main__":
    main()
