"""Discards near the finish, against the same engine's own play, starter by starter.

    python -m benchmarks.late_discards [--other CHECKOUT/src] [--hands N] [--seed N] [--every]

Both scores are 108 or more. A pone's discard is worth the mean of its best lead over the starters.
A dealer's is worth the mean of the search that a lead gets, made before the pone's first card.
Without --every, only the discards listed within five points of the best are played out, and one
other at random. Another version is measured on the first hands, as pone only.
"""

import argparse
import random
from collections import defaultdict
from dataclasses import replace
from functools import partial

import numpy as np

from benchmarks.analyst import Analyst
from fifteentwo import DECK, hand_points, position
from fifteentwo.cards import JACK, without
from fifteentwo.engine import Stakes, installed_engine
from fifteentwo.engine.two_player import lookahead, playing
from fifteentwo.engine.two_player.opponent import Opponent
from fifteentwo.engine.two_player.payoffs import payoffs_for
from fifteentwo.engine.two_player.position import graph_position, hand_number
from fifteentwo.kernels.two_player.graph import pack

CLOSE = 0.05


def as_pone(analyst, keep, thrown, starter, scores):
    found = analyst(hand=keep, dealer=False, scores=scores, discards=thrown, starter=starter)
    return found[1][0][1]


def as_dealer(keep, thrown, starter, scores):
    tables, view = (
        installed_engine().tables,
        position(hand=keep + thrown, dealer=True, scores=scores),
    )
    view = replace(view, hand=keep, discards=thrown, starter=starter)
    now, rank = graph_position(tables.blueprint.edges, view), np.array([starter.rank])
    opponent, start = Opponent(tables, view, now), (pack(now.node, 0), 0, hand_number(keep))
    show, crib = np.array([[hand_points(keep, starter)]]), opponent.crib_odds([thrown], rank)
    question = lookahead.Question(now.scores, rank, show, crib, 4, np.array([start]))
    worths = payoffs_for(tables, view, Stakes()).worths
    return lookahead.outcomes(opponent, worths, question, playing.LATE_BREADTHS[8])[0, 0, 3:6].sum()


def played_out(play, hand, thrown, dealer, scores):
    """Starters of one rank that give the keep the same count share a search."""
    keep, kinds, wins = without(hand, thrown), defaultdict(list), 0.0
    for starter in without(DECK, hand):
        kinds[starter.rank, hand_points(keep, starter)].append(starter)
    for starters in kinds.values():
        heels = 2 * (starters[0].rank == JACK)
        now = (scores[0] + heels * dealer, scores[1] + heels * (not dealer))
        wins += len(starters) * (dealer if max(now) > 120 else play(keep, thrown, starters[0], now))
    return wins / 46


def measure(analyst, dealer, seed, every):
    """For one hand, in percentage points: what the choice loses, and each figure's error."""
    chooser = random.Random(seed)
    hand, scores = tuple(chooser.sample(DECK, 6)), [chooser.randint(108, 120) for _ in range(2)]
    distinct = {}
    for cards, win in analyst(hand=hand, dealer=dealer, scores=scores)[1]:
        thrown = tuple(DECK[card] for card in cards)
        distinct.setdefault((hand_number(thrown), win), (thrown, win))
    options = list(distinct.values())
    close = sum(every or win > options[0][1] - CLOSE for _, win in options)
    # Where the game is as good as decided, all are close.
    close = close if every or CLOSE / 10 < options[0][1] < 1 - CLOSE / 10 else min(close, 2)
    options[close:] = chooser.sample(options[close:], min(1, len(options) - close))
    play = as_dealer if dealer else partial(as_pone, analyst)
    true = np.array([played_out(play, hand, thrown, dealer, scores) for thrown, _ in options])
    return 100 * (true.max() - true[0]), 100 * np.abs(true - [win for _, win in options])


def report(name, measured):
    losses, errors = np.array([one[0] for one in measured]), np.hstack([one[1] for one in measured])
    print(
        f"{name}: of {len(losses)} choices, {(losses > 0.5).sum()} lose over 0.5 and"
        f" {(losses > 1).sum()} over 1; the worst {losses.max():.2f}, the mean {losses.mean():.3f}."
        f" Of {len(errors)} figures, {(errors >= 2).sum()} are 2 out; the worst {errors.max():.2f},"
        f" the mean {errors.mean():.2f}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--other")
    parser.add_argument("--hands", type=int, default=500)
    parser.add_argument("--other-hands", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--every", action="store_true")
    args = parser.parse_args()
    ours = Analyst()
    runs = [("pone", ours, False, args.hands // 2), ("dealer", ours, True, args.hands // 2)]
    if args.other:
        runs.append(("the other version's pone", Analyst(args.other), False, args.other_hands))
    for name, analyst, dealer, hands in runs:
        seeds = (f"{args.seed}/{dealer}/{number}" for number in range(hands))
        report(name, [measure(analyst, dealer, seed, args.every) for seed in seeds])


if __name__ == "__main__":
    main()
