"""The solver on a deck small enough to check by brute force."""

from collections import defaultdict
from functools import cache
from math import comb, prod

import numpy as np
import pytest

from fifteentwo import DECK, score_play, total
from fifteentwo.kernels import ranksets
from fifteentwo.kernels.two_player.hands import RANK_IN
from fifteentwo.training.blueprint import soften
from fifteentwo.training.graph import build_graph
from fifteentwo.training.solver import Solver

# Fours, fives, sixes and kings: fifteens, pairs, runs, gos and 31s all come up.
COPIES = (0, 0, 0, 2, 2, 2, 0, 0, 0, 0, 0, 0, 4)
KEEPS = [
    tuple(ranks)
    for ranks, counts in zip(ranksets.RANKS[4].tolist(), ranksets.COUNTS[4], strict=True)
    if (counts <= COPIES).all()
]


@pytest.fixture(scope="module")
def graph():
    return build_graph([rank for rank, copies in enumerate(COPIES) if copies])


def count(pile):
    return sum(min(rank + 1, 10) for rank in pile)


@cache
def pegs(pile):
    return total(score_play([DECK[4 * r + pile[:n].count(r)] for n, r in enumerate(pile)]))


def playable(hand, pile):
    return sorted({rank for rank in hand if count((*pile, rank)) <= 31})


def less(hand, rank):
    return hand[: hand.index(rank)] + hand[hand.index(rank) + 1 :]


def rank_weight(rank):
    return 1 + rank * 7 % 5


class BruteForce:
    """One keep's best response to a player who lays each rank in proportion to its weight.

    `others` maps each hand that the other might hold to its weight. Values are weighted sums.
    """

    def __init__(self, own_stake, other_stake):
        self.stakes = {True: own_stake, False: -other_stake}

    def value(self, hand, others, pile=(), mine=True, last=None, passes=0):
        mass = sum(others.values())
        if passes == 2:
            point = self.stakes[last] * mass * (count(pile) < 31)
            over = not hand and not any(others)
            return point + (0 if over else self.value(hand, others, (), not last))
        if mine:
            values = [
                self.lay(less(hand, rank), others, (*pile, rank), mine)
                for rank in playable(hand, pile)
            ]
            return (
                max(values) if values else self.value(hand, others, pile, False, last, passes + 1)
            )
        by_move, alone = defaultdict(dict), 0
        for other, weight in others.items():
            ranks = playable(other, pile)
            if not ranks:
                by_move[None][other] = weight
            elif not hand:  # With nothing hidden from it, the other plays perfectly.
                alone += min(
                    self.lay((), {less(other, r): weight}, (*pile, r), mine) for r in ranks
                )
            for rank in ranks if hand else ():
                by_move[rank][less(other, rank)] = (
                    weight * rank_weight(rank) / sum(map(rank_weight, ranks))
                )
        return alone + sum(
            self.value(hand, part, pile, True, last, passes + 1)
            if rank is None
            else self.lay(hand, part, (*pile, rank), mine)
            for rank, part in by_move.items()
        )

    def lay(self, hand, others, pile, mine):
        points = self.stakes[mine] * pegs(pile) * sum(others.values())
        return points + self.value(hand, others, pile, not mine, mine)


def deals(first, second):
    return prod(
        comb(copies, first.count(rank)) * comb(copies - first.count(rank), second.count(rank))
        for rank, copies in enumerate(COPIES)
    )


def orders(keep):
    return prod(keep[: place + 1].count(rank) for place, rank in enumerate(keep))


@pytest.mark.parametrize(("seat", "stakes"), [(0, (1, 1)), (1, (1, 1)), (0, (0, 2)), (1, (2, 0))])
def test_the_best_response_agrees_with_brute_force(graph, seat, stakes):
    solver, rng = Solver(graph, stakes, COPIES), np.random.default_rng(seat)
    habits = [dict(zip(KEEPS, rng.random(len(KEEPS)), strict=True)) for _ in range(2)]
    solver.priors = np.zeros((2, 1820))
    for prior, habit in zip(solver.priors, habits, strict=True):
        for keep in KEEPS:
            prior[ranksets.index(keep)] = habit[keep] / orders(keep)
    strategy = np.zeros(graph.span(4).stop)
    for size, rows in enumerate(graph.by_hand(strategy), 2):
        hands = rank_weight(RANK_IN[size, : ranksets.SIZES[size], :size].astype(int))
        rows.reshape(-1, *hands.shape)[:] = hands

    brute, value, mass = BruteForce(stakes[seat], stakes[1 - seat]), 0, 0
    for keep in KEEPS:
        weights = {other: deals(keep, other) * habits[1 - seat][other] for other in KEEPS}
        others = {other: habits[seat][keep] * w for other, w in weights.items() if w}
        value += brute.value(keep, others, mine=seat == 0)
        mass += sum(others.values())
    assert solver.best_response(seat, strategy) == pytest.approx(value / mass, abs=1e-4)


def test_iterations_leave_nothing_to_exploit_and_compacting_loses_little(graph):
    solver = Solver(graph, (1, 1), COPIES)
    at_random = solver.exploitability()
    for _ in range(100):
        solver.iterate()
    assert 0 <= solver.exploitability() < 0.002
    assert solver.exploitability(soften(graph, *solver.pooled())) < at_random / 3
