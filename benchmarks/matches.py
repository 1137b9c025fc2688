"""`master` on duplicate deals, from the scores at which a difference can show.

    python -m benchmarks.matches late "ANOTHER ENGINE'S COMMAND LINE" [--pairs N] [--seed N]
    python -m benchmarks.matches whole "ANOTHER ENGINE'S COMMAND LINE"
    python -m benchmarks.matches skunks

`late` draws both scores evenly from 100 to 120. `skunks` sets `master` playing for game points
against itself playing only to win. Experts play each game until a seat is past hole 85 with a skunk
in doubt; a game that never gets there is the same for both, and counts as no gain.

A discard's luck is how it fares against the other six cards and the starter, less how it fares
against random ones, if experts play on. Its mean is zero, so taking it off adds no bias.
"""

import argparse
import random
from collections import Counter
from contextlib import ExitStack, closing
from functools import partial

import numpy as np

from fifteentwo import DECK, Deal, Game, Rules, Starter, seeded_shuffle
from fifteentwo.arena.external import ExternalEngine
from fifteentwo.cards import without
from fifteentwo.engine import Stakes, installed_engine
from fifteentwo.kernels.two_player import expert
from fifteentwo.training.scores import deal_results, shuffled_deals

ENGINE = installed_engine()
LUCK_HANDS, LUCK_STARTERS = 24, 6


def play(bots, scores, seed):
    """The finished game, and each discard with all that its luck depends on. Seat 1 deals."""
    game, shuffle, discards = Game.new(dealer=1, scores=scores), seeded_shuffle(seed), []
    while game.winner is None:
        action = game.draw(shuffle)
        if isinstance(action, Deal):
            hands = action.hands
        elif isinstance(action, Starter):
            at = game.scores[1 - game.dealer], game.scores[game.dealer]
            for seat, thrown in enumerate(game.discards):
                cards = without(hands[seat], thrown) + thrown, hands[1 - seat], action.card
                discards.append((seat, (int(seat == game.dealer), at, *cards)))
        elif action is None:
            view = game.view(game.waiting_for[0])
            action = view.actions[0] if len(view.actions) == 1 else bots[view.seat](view)
        game, _ = game.apply(action)
    return game, discards


def luck(values, role, scores, own, other, starter):
    """`values` are the pone's, by the two scores after the deal."""
    tables, chooser = ENGINE.tables, random.Random(repr((sorted(own), other)))

    def value(six, starters):
        deal = np.array([*(six if role else own), *(own if role else six), 0], np.uint8)
        expert.discard(tables.styles, deal, 1 - role, *scores)
        ends = np.empty((len(starters), 2), np.int64)
        expert.try_starters(
            tables.blueprint, tables.styles, deal, np.array(starters, np.uint8), *scores, ends
        )
        return values[*ends.T].mean()

    draws = (chooser.sample(without(DECK, own), 6 + LUCK_STARTERS) for _ in range(LUCK_HANDS))
    usual = np.mean([value(cards[:6], cards[6:]) for cards in draws])
    return (value(other, [starter]) - usual) * (-1 if role else 1)


def pair(ours, theirs, scores, seed, points):
    """Our mean over the two games, and the same less luck. `points` are by kind of result."""
    result, discards = 0.0, Counter()
    for seat in (0, 1):
        game, made = play((theirs, ours) if seat else (ours, theirs), scores, seed)
        result += points[max(game.board.skunks) + 3 * (game.winner != seat)] / 2
        for who, discard in made:
            discards[discard] += 1 if who == seat else -1
    values = ENGINE.tables.outcomes[..., :6] @ points
    return result, result - sum(n * luck(values, *one) for one, n in discards.items() if n) / 2


def skunk_in_doubt(rng):
    """The scores, pone first, at which a game between experts is handed over; or None."""
    pone = dealer = 0
    while max(pone, dealer) < 121:
        skunk = ENGINE.tables.results[pone, dealer, [1, 2, 4, 5]].sum()
        if max(pone, dealer) > 85 and 0.15 < skunk < 0.85:
            return pone, dealer
        dealer, pone = deal_results(ENGINE.tables, shuffled_deals(1, rng), pone, dealer)[0].tolist()
    return None


def report(kind, results):
    form = "+.4f" if kind == "skunks" else ".2%"
    means, margins = np.mean(results, 0), 1.96 * np.std(results, 0, ddof=1) / len(results) ** 0.5
    raw, less = (
        f"{a:{form}} ± {b:{form.lstrip('+')}}" for a, b in zip(means, margins, strict=True)
    )
    what = "game points a game" if kind == "skunks" else "wins"
    print(f"{len(results)} pairs: {what} {raw}; less luck {less}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=("late", "whole", "skunks"))
    parser.add_argument("command", nargs="?")
    parser.add_argument("--pairs", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rng, results = np.random.default_rng(args.seed), []
    with ExitStack() as stack:
        ours = theirs = partial(ENGINE.choose, "master")
        if args.kind == "skunks":
            ours, points = (
                partial(ours, stakes=Stakes("skunks")),
                Stakes("skunks").net_points(Rules()),
            )
        else:
            theirs = stack.enter_context(closing(ExternalEngine(args.command, timeout=300)))
            points = (1, 1, 1, 0, 0, 0)
        for number in range(1, args.pairs + 1):
            scores = rng.integers(100, 121, 2).tolist() if args.kind == "late" else (0, 0)
            scores = skunk_in_doubt(rng) if args.kind == "skunks" else scores
            seed = f"{args.seed}/{number}"
            results.append(pair(ours, theirs, scores, seed, points) if scores else (0, 0))
            if number % 250 == 0 or number == args.pairs:
                report(args.kind, results)


if __name__ == "__main__":
    main()
