"""Solving the play for points, given how likely each keep is."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from fifteentwo.kernels import ranksets
from fifteentwo.kernels.two_player import cfr
from fifteentwo.kernels.two_player.endings import solve_endings
from fifteentwo.kernels.two_player.hands import DEALER, HANDS, KEEPS, PONE, Floats, Ints
from fifteentwo.rules.ruleset import KEEP_SIZE
from fifteentwo.training.graph import Graph

FULL_DECK = (4,) * 13
_DEPTH = 20  # eight cards and the gos between them


@cache
def joint_ways(deck: tuple[int, ...] = FULL_DECK) -> Floats:
    """For each two keeps, the ways to draw their eight cards one after another."""
    ways = np.ones((KEEPS, KEEPS))
    for copies, counts in zip(deck, ranksets.COUNTS[KEEP_SIZE].T, strict=True):
        falling = np.cumprod([1, *range(copies, copies - 2 * KEEP_SIZE, -1)])
        ways *= falling[counts[:, None] + counts]
    return ways


class Solver:
    """CFR+ for one game: the pone's points times its stake, less the dealer's times its own.

    ``priors[seat, keep]`` is in proportion to the chance of the keep, over the ways to draw it.
    """

    def __init__(
        self, graph: Graph, stakes: Sequence[int], deck: tuple[int, ...] = FULL_DECK
    ) -> None:
        self.graph, self.iterations = graph, 0
        self.priors: Floats = np.ones((2, KEEPS))
        self._joint_ways = joint_ways(deck)
        self._ending_worths = np.full(graph.span(KEEP_SIZE).stop, -np.inf, np.float32)
        starts, endings = self._solve_endings(np.array(stakes))
        nothing, widest = np.zeros(0, np.float32), 13 * HANDS[KEEP_SIZE - 1]
        walk = cfr.Walk(
            mode=cfr.LEARN,
            seat=PONE,
            iteration_weight=0.0,
            edges=graph.edges,
            held=graph.held,
            stakes=np.array(stakes),
            ending_starts=starts,
            endings=endings,
            regrets=nothing,
            averages=nothing,
            cursor=np.zeros(1, np.int64),
            compact=nothing,
            usage=np.zeros(0),
            advantage=np.zeros(0),
            unseen=np.array([*deck, 1], np.float32),
            ranks=np.zeros((_DEPTH, 14), np.int64),
            reach=np.zeros((_DEPTH, KEEPS), np.float32),
            values=np.zeros((_DEPTH, KEEPS), np.float32),
            totals=np.zeros((_DEPTH, KEEPS), np.float32),
            shares=np.zeros((_DEPTH, widest), np.float32),
            worths=np.zeros((_DEPTH, widest), np.float32),
        )
        cfr.count_choices(walk, len(graph.edges) - 1, 0, (0, 0))
        regrets, averages = np.zeros((2, walk.cursor[0]), np.float32)
        self._walk = walk._replace(regrets=regrets, averages=averages)

    def _solve_endings(self, stakes: Ints) -> tuple[Ints, Ints]:
        held = self.graph.held
        ending = (held.max(axis=1) < 2) | (held.min(axis=1) == 0)
        cells = HANDS[held].prod(axis=1) * ending
        starts = np.where(ending, np.cumsum(cells) - cells, -1).astype(np.int32)
        table = np.zeros(cells.sum(), np.int8)
        solve_endings(self.graph.edges, held, stakes, starts, table, self._ending_worths)
        return starts, table

    def _values(self, walk: cfr.Walk, seat: int) -> Floats:
        walk.cursor[0], walk.reach[0] = 0, self.priors[1 - seat]
        cfr.walk(walk._replace(seat=seat), len(self.graph.edges) - 1, 0, 0, (0, 0), 1.0, 0.0)
        return np.array(walk.values[0], np.float64)

    def iterate(self) -> None:
        self.iterations += 1
        # Later iterations are better, and count for far more in the average.
        walk = self._walk._replace(iteration_weight=float(self.iterations**3))
        for seat in (PONE, DEALER):
            self._values(walk, seat)

    def keep_values(self, seat: int) -> Floats:
        """The seat's mean payoff with each keep."""
        values = self._values(self._walk._replace(mode=cfr.EVALUATE), seat)
        return np.asarray(values / np.maximum(self._joint_ways @ self.priors[1 - seat], 1e-30))

    def best_response(self, seat: int, compact: Floats | None = None) -> float:
        """The seat's mean payoff at its very best, against the solution or a compact strategy."""
        walk = self._walk._replace(mode=cfr.BEST_RESPONSE)
        if compact is not None:
            walk = walk._replace(compact=compact.astype(np.float32))
        mass = self.priors[PONE] @ self._joint_ways @ self.priors[DEALER]
        return float(self.priors[seat] @ self._values(walk, seat) / mass)

    def exploitability(self, compact: Floats | None = None) -> float:
        """What a best response gains in a deal, averaged over the two seats."""
        return (self.best_response(PONE, compact) + self.best_response(DEALER, compact)) / 2

    def pooled(self) -> tuple[Floats, Floats]:
        """By entry of the compact blueprint: how often its card is laid, and what it is worth.

        A card that cannot be laid is worth minus infinity.
        """
        usage, advantage = np.zeros((2, len(self._ending_worths)))
        walk = self._walk._replace(mode=cfr.COMPACT, usage=usage, advantage=advantage)
        for seat in (PONE, DEALER):
            self._values(walk, seat)
        for used, gains in zip(*map(self.graph.by_hand, (usage, advantage)), strict=True):
            often = np.maximum(used.sum(axis=1, keepdims=True), 1e-300)
            used /= often
            gains /= often
        return usage, np.where(usage > 0, advantage, self._ending_worths)
