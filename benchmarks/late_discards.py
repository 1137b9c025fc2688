"""Discards near the finish, against the same engine's own play, starter by starter.

    python -m benchmarks.late_discards [--other CHECKOUT/src] [--hands N] [--seed N] [--every]

Both scores are 108 or more. A pone's discard is worth the mean of its best lead over the starters.
A dealer's is worth the mean of the search that a lead gets, made before the pone's first card.
Without --every, only the discards listed within five points of the best are played out, and one
other at random. Another version is measured on the first hands, as pone only.
"""

import argparse
import random
from collections import Counter, defaultdict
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


def as_pone(analyst, hand, throws, starter, scores):
    known = {"dealer": False, "scores": scores, "starter": starter}
    return [analyst(hand=without(hand, one), discards=one, **known)[1][0][1] for one in throws]


def as_dealer(hand, throws, starter, scores):
    """The keeps share a walk, since the same cards are in sight for each."""
    tables, keeps = installed_engine().tables, [without(hand, one) for one in throws]
    view = replace(position(hand=hand, dealer=True, scores=scores), starter=starter)
    now, rank = graph_position(tables.blueprint.edges, view), np.array([starter.rank])
    opponent = Opponent(tables, view, now)
    starts = np.array([(pack(now.node, 0), row, hand_number(one)) for row, one in enumerate(keeps)])
    shows = np.array([[hand_points(keep, starter)] for keep in keeps])
    cribs = opponent.crib_odds(throws, rank)
    question = lookahead.Question(now.scores, rank, shows, cribs, 4, starts)
    worths = payoffs_for(tables, view, Stakes()).worths
    outcomes = lookahead.outcomes(opponent, worths, question, playing.LATE_BREADTHS[8])
    return outcomes[:, 0, 3:6].sum(axis=1)


def suits_that_count(hand, thrown):
    """Those of a jack, kept or thrown, and of a flush that the keep or the crib could make."""
    parts = [{card.suit for card in part} for part in (thrown, without(hand, thrown))]
    flushes = [suits for suits in parts if len(suits) == 1]
    return {card.suit for card in hand if card.rank == JACK}.union(*flushes)


def played_out(play, hand, throws, dealer, scores):
    """By throw. Starters of one rank share a search, unless their suits count."""
    copies, wins = defaultdict(Counter), np.zeros(len(throws))
    for row, thrown in enumerate(throws):
        suits, firsts = suits_that_count(hand, thrown), {}
        for starter in without(DECK, hand):
            kind = starter.rank, starter.suit if starter.suit in suits else None
            copies[firsts.setdefault(kind, starter)][row] += 1
    for starter, by_row in copies.items():
        heels, asked = 2 * (starter.rank == JACK), [throws[row] for row in by_row]
        now = (scores[0] + heels * dealer, scores[1] + heels * (not dealer))
        found = dealer if max(now) > 120 else play(hand, asked, starter, now)
        wins[list(by_row)] += np.multiply(list(by_row.values()), found)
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
    true = played_out(play, hand, [thrown for thrown, _ in options], dealer, scores)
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
