"""Each row of the review's account, summed over each of many games. Luck should average zero.

python -m benchmarks.coach_luck [--games N] [--seed N]
python -m benchmarks.coach_luck --means HANDS
"""

import argparse
import random
from collections import Counter, defaultdict
from statistics import fmean, stdev

from fifteentwo import DECK, Pegged, Record, Rules
from fifteentwo.coach import review
from fifteentwo.coach.deal_chances import PONE_PEGS
from fifteentwo.coach.luck import best_keep
from fifteentwo.engine import installed_engine
from fifteentwo.rules import VARIANTS
from tests.coach.played import played


def interval(values):
    return f"{fmean(values):+.3f} ± {1.96 * stdev(values) / len(values) ** 0.5:.3f}"


def means(hands, seed):
    """The constants of coach/luck.py, coach/par.py and coach/deal_chances.py."""
    rng = random.Random(seed)
    games = [Rules(variant=v.name, players=n) for v in VARIANTS.values() for n in v.players]
    for key, rules in {(r.cards_dealt, r.cards_kept, r.finisher_loses): r for r in games}.items():
        keeps = [best_keep(rules, tuple(rng.sample(DECK, key[0]))) for _ in range(hands)]
        print(f"The best keep, for {key}: {interval(keeps)}")
    deals = []
    for number in range(seed, seed + hands // 4):
        deals.append(points := Counter())
        for *_, events in played(number, ["expert"], deals=1, dealer=1).steps():
            for event in events:
                if isinstance(event, Pegged):
                    points[("pone", "dealer")[event.seat], event.source.replace("go", "play")] += (
                        event.points
                    )
    for part in sorted({part for points in deals for part in points}):
        print(*part, interval([points[part] for points in deals]))
    for seat in ("pone", "dealer"):
        pegs = Counter(min(points[seat, "play"], len(PONE_PEGS) - 1) for points in deals)
        print(seat, "pegs", [round(pegs[n] / len(deals), 3) for n in range(len(PONE_PEGS))])


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--means", type=int, metavar="HANDS", help="measure the coach's constants")
    args = parser.parse_args()
    if args.means:
        means(args.means, args.seed)
        return
    rows, wins = defaultdict(lambda: [0.0] * args.games), []
    # The sides are unequal on purpose: skill that leaked into luck would show.
    for number in range(args.games):
        game = played(args.seed + number, ("expert", "beginner"))
        wins.append(game.winner == 0)
        account = review(installed_engine(), Record(game)).account(0)
        rows["all luck"][number] = 100 * account.luck
        for cause, change in account.changes.items():
            rows[" ".join(map(str, cause)).removesuffix(" None")][number] = 100 * change
    print(f"expert against beginner, {args.games} games, {fmean(wins):.1%} won. In % of winning:")
    for name, values in rows.items():
        print(f"  {name}: {interval(values)}, deviation {stdev(values):.1f}")


if __name__ == "__main__":
    main()
