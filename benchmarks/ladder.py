"""The rows of the tables in docs/arena.md and docs/sampling.md: each level against a weaker one.

python -m benchmarks.ladder [--variant NAME] [--players 2|3|4] [--seed N] [--jobs N] [LEVEL ...]
"""

import argparse
from itertools import pairwise

from fifteentwo import Rules
from fifteentwo.arena import compare
from fifteentwo.arena.workers import all_cores
from fifteentwo.engine.levels import COMPILED, LEVELS

# By variant and players, then level. The closer two levels are, the more pairs it takes to tell
# them apart.
PAIRS = {
    ("standard", 2): {"casual": 600, "club": 600, "expert": 1500, "master": 1500},
    ("standard", 3): {"expert": 400, "master": 250},
    ("standard", 4): {"expert": 600, "master": 400},
    ("five-card", 2): {"expert": 400, "master": 300},
    ("seven-card", 2): {"expert": 100, "master": 100},
    ("lowball", 2): {"expert": 100, "master": 30},
    ("captains", 3): {"expert": 300, "master": 250},
}


def row(level, rules, seed, jobs):
    below = {high: low for low, high in pairwise(LEVELS)}[level]
    opponent = below if rules == Rules() else "club"
    result = compare(
        level,
        opponent,
        pairs=PAIRS[rules.variant, rules.players][level],
        rules=rules,
        seed=seed,
        jobs=jobs,
        luck=level in COMPILED,
    )
    cells = [
        f"`{level}` against `{opponent}`",
        f"{result.games:,}",
        f"{result.win_rate:.1%} ± {100 * result.margin_95:.1f}",
        f"{result.lead:+.1f} ± {result.lead_margin_95:.1f}",
    ]
    if result.adjusted_win_rate is not None:
        cells.append(f"{result.adjusted_win_rate:.1%} ± {100 * result.adjusted_margin_95:.1f}")
    return f"| {' | '.join(cells)} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*")
    parser.add_argument("--variant", default="standard")
    parser.add_argument("--players", type=int)
    parser.add_argument("--seed", type=int, default=121)
    parser.add_argument("--jobs", type=int, default=all_cores())
    args = parser.parse_args()
    rules = Rules(variant=args.variant, players=args.players)
    for level in args.levels or PAIRS[rules.variant, rules.players]:
        print(row(level, rules, args.seed, args.jobs), flush=True)


if __name__ == "__main__":
    main()
