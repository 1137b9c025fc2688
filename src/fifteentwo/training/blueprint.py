"""The blueprint: the play solved together with the discards, once for each of three stances."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from fifteentwo.engine.two_player.tables import PlayTables
from fifteentwo.kernels import ranksets
from fifteentwo.kernels.two_player.blueprint import EVEN, STANCE_BITS, Blueprint
from fifteentwo.kernels.two_player.expert import tally_pegs
from fifteentwo.kernels.two_player.hands import (
    DEALER,
    FINISH,
    KEEPS,
    PONE,
    SHOWS,
    THROW_WAYS,
    Floats,
    Ints,
)
from fifteentwo.kernels.two_player.results import PEGS
from fifteentwo.training import discards
from fifteentwo.training.graph import Graph
from fifteentwo.training.solver import Solver, joint_ways

_DISCARD_TEMPERATURE = 0.2
# In points: a card this much worse than the best is laid e times less often.
_PLAY_TEMPERATURE = 0.12
# The weight of a card that the solution never lays, before its loss in points is applied.
_BASE_WEIGHT = 0.35
_PEGGING_STEPS = 8192


class Stance(NamedTuple):
    """Whose points matter. Each pair is the pone's, then the dealer's."""

    play_stakes: tuple[int, int]
    show_stakes: tuple[float, float]
    iterations: int
    # After these iterations, the discards are fitted again to the play as it then stands.
    refits: tuple[int, ...]


STANCES = (
    Stance((2, 0), (1.5, 0.5), 20, (4, 9)),
    Stance((1, 1), (1.0, 1.0), 64, (5, 11, 18)),
    Stance((0, 2), (0.7, 0.5), 20, (4, 9)),
)
TICKS = sum(stance.iterations for stance in STANCES)


class _Solved(NamedTuple):
    policy: Ints
    splits: Floats
    exploitability: float


def train_play(graph: Graph, tick: Callable[[], None]) -> PlayTables:
    """Solve every stance. `tick` is called after each iteration."""
    return _assemble(graph, [_solve_and_compact(graph, stance, tick) for stance in STANCES])


def _solve_and_compact(graph: Graph, stance: Stance, tick: Callable[[], None]) -> _Solved:
    solver, splits = _solve(graph, stance, tick)
    return _Solved(soften(graph, *solver.pooled()), splits, solver.exploitability())


def _solve(graph: Graph, stance: Stance, tick: Callable[[], None]) -> tuple[Solver, Floats]:
    """The solved play and, by seat, the chance of each way to split six ranks."""
    solver = Solver(graph, stance.play_stakes)
    splits = _fit_discards(solver, stance, np.zeros_like(solver.priors))
    for iteration in range(1, stance.iterations + 1):
        solver.iterate()
        if iteration in stance.refits:
            values = np.array([solver.keep_values(seat) for seat in (PONE, DEALER)])
            splits = _fit_discards(solver, stance, values)
        tick()
    return solver, splits


def _fit_discards(solver: Solver, stance: Stance, play_values: Floats) -> Floats:
    """Let each seat answer the other's throws in turn, and give the solver their keeps."""
    hands = discards.hand_means()
    throws: Floats = THROW_WAYS
    splits = np.zeros((2, *hands.shape))
    for seat in (PONE, DEALER) * 4:
        cribs = discards.crib_odds(throws) @ np.arange(SHOWS) * (1 if seat == DEALER else -1)
        worths = play_values[seat, discards.KEPT] + stance.show_stakes[seat] * (hands + _nobs())
        worths += stance.show_stakes[DEALER] * cribs[discards.THROWN]
        splits[seat] = discards.split_chances(worths, _DISCARD_TEMPERATURE)
        throws = discards.throw_chances(splits[seat])
    solver.priors = priors_from(np.array([discards.keep_chances(own) for own in splits]))
    return splits


def _nobs() -> Floats:
    return np.asarray(ranksets.COUNTS[4][discards.KEPT, ranksets.JACK] * 12 / 51)


def priors_from(keeps: Floats) -> Floats:
    """The chance of each keep, over the ways to draw its cards one after another."""
    orders = np.array([1, 4, 12, 24, 24])[ranksets.COUNTS[4]].prod(axis=1)
    return np.asarray(keeps / orders * 1e5)


def soften(graph: Graph, shares: Floats, worths: Floats) -> Ints:
    """Each card's chance of being laid, in fifteenths, spread over the cards of nearly equal worth.

    A good player knows its own discards, the starter and the score, which the solver does not.
    They decide the close choices, so a soft strategy predicts such a player better.
    """
    chances = np.zeros(len(shares))
    for chance, share, worth in zip(*map(graph.by_hand, (chances, shares, worths)), strict=True):
        legal = np.isfinite(worth)
        behind = worth - np.maximum(worth.max(axis=1, keepdims=True), -1e9)
        weight = np.exp(behind / _PLAY_TEMPERATURE) * (share + _BASE_WEIGHT)
        # Where there is no choice, zeros do as well, and take less room.
        choice = legal.sum(axis=1) > 1
        chance[choice] = weight[choice] / weight[choice].sum(axis=1, keepdims=True)
    return np.rint(15 * chances).astype(np.uint16)


def _assemble(graph: Graph, solved: Sequence[_Solved]) -> PlayTables:
    policy = np.zeros_like(solved[0].policy)
    for stance, one in enumerate(solved):
        policy |= one.policy << STANCE_BITS * stance
    pegging = [_pegging(graph, policy, EVEN * n, one.splits) for n, one in enumerate(solved)]
    even = solved[1]
    return PlayTables(
        edges=graph.edges,
        policy=policy,
        pegging=np.array(pegging),
        keeps=np.array([discards.keep_chances(splits) for splits in even.splits]),
        throws=np.array([discards.throw_chances(splits) for splits in even.splits]),
        throw_lifts=np.array([discards.throw_lifts(splits) for splits in even.splits], np.float16),
        exploitability=np.array(even.exploitability),
    )


def _pegging(graph: Graph, policy: Ints, lean: int, splits: Floats) -> Ints:
    """By seat and keep, the odds of each outcome of the play, when both seats lean this way."""
    pone, dealer = priors_from(np.array([discards.keep_chances(own) for own in splits]))
    leans = np.full((2, FINISH, FINISH, SHOWS), lean, np.uint8)
    odds = np.zeros((2, KEEPS, PEGS, PEGS))
    blueprint = Blueprint(graph.edges, policy, leans, graph.facts(), np.zeros((1, 1), np.float32))
    tally_pegs(blueprint, pone[:, None] * joint_ways() * dealer, odds)
    odds *= _PEGGING_STEPS / odds.sum(axis=(2, 3), keepdims=True)
    return np.rint(odds).astype(np.uint16)
