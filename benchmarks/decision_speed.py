"""The CPU time of `master`'s decisions, beside another version's on the same positions.

python -m benchmarks.decision_speed OTHER_CHECKOUT/src [--games N] [--seed N]
"""

import argparse

import numpy as np

from benchmarks.analyst import Analyst
from fifteentwo import Game, seeded_shuffle
from fifteentwo.engine.levels import choose


def positions(seed):
    """Every choice of one game between experts, as the arguments of `position`."""
    game, shuffle = Game.new(dealer=0), seeded_shuffle(seed)
    while (game := game.advance(shuffle)[0]).winner is None:
        seat = game.waiting_for[0]
        view = game.view(seat)
        if len(view.actions) > 1:
            yield {
                "hand": view.hand,
                "dealer": view.own_crib,
                "scores": (view.scores[seat], view.scores[1 - seat]),
                "discards": view.discards,
                "starter": view.starter,
                "plays": [(int(who != seat), card) for who, card in view.plays],
            }
        game, _ = game.apply(choose("expert", view))


def arguments(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("other")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


def main():
    args = arguments(__doc__)
    versions = {"this version": Analyst(), "the other": Analyst(args.other)}
    times, early = {name: [] for name in versions}, []
    for number in range(args.games):
        game = list(positions(f"{args.seed}/{number}"))
        early += [max(one["scores"]) < 95 for one in game]
        # By turns, so that both meet the same load.
        for name, analyst in versions.items():
            times[name] += [1000 * analyst(**one)[0] for one in game]
    print(f"{len(early)} decisions, {sum(early)} of them before hole 95; in ms")
    for name, taken in times.items():
        print(
            f"{name}: {np.mean(taken, where=early):.2f} before hole 95, {np.mean(taken):.2f} in"
            f" all, {np.percentile(taken, 99):.0f} at the 99th percentile, {max(taken):.0f} at most"
        )


if __name__ == "__main__":
    main()
