"""The ladder of our levels' errors, and how many games tell neighbouring levels apart.

python -m benchmarks.rating [--games N] [--seed N] [--write] [KEY ...] [--wins PERCENT ...]

A KEY is a variant, its players and its target, as in standard/2/121, which is the default.
--wins takes the results of `benchmarks.ladder`: each level against the one below, weakest first.
"""

import argparse
import json
import random
from itertools import count, pairwise, takewhile, zip_longest
from math import sqrt
from pathlib import Path

import fifteentwo.coach
from fifteentwo import Game, seeded_shuffle
from fifteentwo.coach import verdicts
from fifteentwo.coach.rating import PARTS, Ladder, add, rate, rules_of, tallies
from fifteentwo.engine import installed_engine
from fifteentwo.engine.levels import LEVELS

ENGINE = installed_engine()
LADDERS = Path(fifteentwo.coach.__file__).with_name("ladders.json")
# The judge is `master`, so its errors cost nothing.
JUDGED = LEVELS[:-1]
SURE, DRAWS, MOST_GAMES = 0.95, 1000, 200
# Each level is kept this far below the last, where the sample cannot tell their order.
LEAST_STEP = 0.95


def sample(rules, games, seed):
    """By level, the tallies of one seat in each of so many games, against every level in turn."""
    found = {level: [] for level in JUDGED}
    for n in takewhile(lambda _: min(map(len, found.values())) < games, count()):
        picks = n, n // len(JUDGED), n + 1, n // len(JUDGED) + 2
        levels = [JUDGED[pick % len(JUDGED)] for pick in picks[: rules.players]]
        shuffle, game = seeded_shuffle(f"{seed}/{n}"), Game.new(rules)
        while game.winner is None:
            seat = (*game.waiting_for, 0)[0]
            game, _ = game.apply(game.draw(shuffle) or ENGINE.choose(levels[seat], game.view(seat)))
        for seat, level in enumerate(levels):
            if len(found[level]) < games:
                found[level].append(tallies(verdicts(ENGINE, game, seat)))
    return found


def ladders_of(found):
    ladders = {}
    for part in ("all", *PARTS):
        rates, variances, weights = [], [], []
        for games in found.values():
            each = [add(game.values()) if part == "all" else game[part] for game in games]
            whole = add(each)
            weights.append(whole.weight)
            mean = whole.capped / whole.weight
            rates.append(min(mean, LEAST_STEP * rates[-1]) if rates else mean)
            # From whole games, since the errors of one game are not independent.
            squares = sum((game.capped - mean * game.weight) ** 2 for game in each)
            variances.append(squares / whole.weight * len(each) / (len(each) - 1))
        rounded = ((*(float(f"{x:.3g}") for x in xs), 0) for xs in (rates, variances))
        ladders[part] = Ladder(*rounded, round(min(weights)))
    return ladders


def games_by_errors(weaker, stronger, figure, rng):
    """The fewest games of each after which the weaker has the worse figure 95 times in 100."""
    totals = [[add([]), add([])] for _ in range(DRAWS)]
    for n in range(1, MOST_GAMES):
        for pair in totals:
            pair[:] = (
                add([so_far, rng.choice(of)])
                for so_far, of in zip(pair, (weaker, stronger), strict=True)
            )
        if sum(figure(low) > figure(high) for low, high in totals) >= SURE * DRAWS:
            return n
    return f"over {MOST_GAMES}"


def games_by_results(chance):
    """The fewest games between the two after which the stronger has won more 95 times in 100."""
    if chance <= 0.5:
        return None
    return round((1.645 * sqrt(chance * (1 - chance)) / (chance - 0.5)) ** 2)


def report(found, wins, seed):
    rng, ladders = random.Random(seed), ladders_of(found)
    print("| Level | Error rate | Discards | The play |")
    for level, games in found.items():
        parts = [add(game[part] for game in games) for part in PARTS]
        cells = [f"{tally.cost / tally.decisions:.4f}" for tally in (add(parts), *parts)]
        print(f"| `{level}` | {' | '.join(cells)} |")
    whole = {level: [add(game.values()) for game in games] for level, games in found.items()}
    whole["master"] = [tally._replace(cost=0, capped=0) for tally in whole["expert"]]
    print("| Levels | Games by the level | By the error rate | By results |")
    for (low, high), won in zip_longest(pairwise(LEVELS), wins):
        cells = [
            games_by_errors(whole[low], whole[high], figure, rng)
            for figure in (lambda t: t.capped / max(t.weight, 1e-9), lambda t: t.cost / t.decisions)
        ]
        cells.append(games_by_results(won / 100) if won else "")
        print(f"| `{low}`, `{high}` | {' | '.join(map(str, cells))} |", flush=True)
    check(found, rng)
    return ladders


def check(found, rng):
    """Rates one half of the games on a ladder made from the other half, and the reverse."""
    halves = [{level: games[half::2] for level, games in found.items()} for half in (0, 1)]
    print("| Games | Right level | Within one | The interval holds it |")
    for n in (1, 5, 20):
        rated = []
        for fitted, fresh in (halves, halves[::-1]):
            ladders = ladders_of(fitted)
            for place, games in enumerate(fresh.values()):
                for _ in range(DRAWS // 10):
                    drawn = rng.choices(games, k=n)
                    pooled = {part: add(game[part] for game in drawn) for part in PARTS}
                    rated.append((place, rate(pooled, ladders)))
        shares = (
            sum(round(rating.place) == place for place, rating in rated),
            sum(abs(round(rating.place) - place) <= 1 for place, rating in rated),
            sum(rating.lowest <= place <= rating.highest for place, rating in rated),
        )
        print(f"| {n} | {' | '.join(f'{share / len(rated):.0%}' for share in shares)} |")


def write(key, ladders):
    unit = "chance" if ENGINE.has_tables_for(rules_of(key)) else "points"
    measured = json.loads(LADDERS.read_text(encoding="utf-8"))
    measured[unit][key] = {part: ladder._asdict() for part, ladder in ladders.items()}
    text = json.dumps(measured, indent=1).replace("\n     ", " ").replace("\n    ]", " ]")
    LADDERS.write_text(text + "\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", default=["standard/2/121"])
    parser.add_argument("--games", type=int, default=120, help="for each level")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--wins", type=float, nargs=len(JUDGED), default=[])
    parser.add_argument("--write", action="store_true", help="make these the product's ladders")
    args = parser.parse_args()
    for key in args.keys:
        print(key, flush=True)
        rules = rules_of(key)
        ladders = report(sample(rules, args.games, args.seed), args.wins, args.seed)
        if args.write:
            write(key, ladders)


if __name__ == "__main__":
    main()
