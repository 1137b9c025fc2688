"""The last deals: the network that plays them, and the chance of each result that follows."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fifteentwo.engine.two_player.tables import (
    FinishTables,
    PlayTables,
    ScoreTables,
    Tables,
    outcomes_after,
    without_network,
)
from fifteentwo.kernels.two_player import network
from fifteentwo.kernels.two_player.expert import SPLITS, STARTER
from fifteentwo.kernels.two_player.hands import FINISH, NEAR_FINISH, PONE, Floats, Ints
from fifteentwo.kernels.two_player.learning import Lesson, imitate, learn
from fifteentwo.kernels.two_player.results import RESULTS
from fifteentwo.training import imitation
from fifteentwo.training.graph import Graph
from fifteentwo.training.scores import NEAR, OPENING_DEALS, deal_results, shuffled_deals
from fifteentwo.training.styles import show_odds


class Round(NamedTuple):
    """Deals to learn from, and then deals played out from each late score and each other."""

    lessons: int
    late_deals: int
    other_deals: int


ROUNDS = (Round(1_600_000, 1_000, 200), Round(8_000_000, 8_000, 2_500))
_STEPS = 40
# The model of the opponent: deals that the search plays, and passes over its choices.
_WATCHED, _PASSES = 80_000, 3
TICKS = len(ROUNDS) * (_STEPS + FINISH) + imitation.TICKS
# A deal is late once a seat has this score, unless the game is as good as decided.
_LATE, _DECIDED = 95, 0.01
# A move that wins this much less often, in an even game, is made e times less often.
_TEMPERATURE = 0.004
_RATE, _FIRST_SQUARES = 0.25, 1e5
_MODEL_RATE, _MODEL_FIRST_SQUARES = 0.5, 300.0
# The model takes this part of its cards from the blueprint, as not every opponent searches.
_BLUEPRINT_SHARE = 0.3
# Lessons in a row from one score, which keeps its rows in the processor's cache.
_RUN = 8
# Chances are stored as whole numbers out of this.
_WHOLE = 1 << 20


def train_finish(
    play: PlayTables,
    scores: ScoreTables,
    graph: Callable[[], Graph],
    seed: int,
    tick: Callable[[], None],
    rounds: tuple[Round, ...] = ROUNDS,
) -> FinishTables:
    rng, finish = np.random.default_rng(seed), untrained(scores.wins, graph().facts(), seed)
    plain = Tables(play, scores, without_network(scores.wins))
    squares, left = np.full(network.ROWS, _FIRST_SQUARES), sum(one.lessons for one in rounds)
    fading = left / 2
    for one in rounds:
        tables = Tables(play, scores, finish)
        for _ in range(_STEPS):
            teach(tables, one.lessons // _STEPS, _RATE * min(left / fading, 1), squares, rng)
            left -= one.lessons // _STEPS
            tick()
        finish = replace(finish, weights=tables.styles.weights.astype(np.float16))
        results = fill_results(Tables(play, scores, finish), plain, one, rng, tick)
        finish = replace(finish, results=results)
    tables, rng = Tables(play, scores, finish), np.random.default_rng((seed, len(rounds)))
    choices = imitation.watch(plain, tables, late_scores(tables, _WATCHED, rng)[0], rng, tick)
    return replace(finish, model_weights=fit_model(tables, choices, rng).astype(np.float16))


def untrained(wins: Floats, facts: Ints, seed: int) -> FinishTables:
    """Most rows start at zero, and those that no position uses stay so and take no room."""
    pone, dealer = np.ogrid[:FINISH, :FINISH]
    late = (np.maximum(pone, dealer) >= _LATE) & (np.minimum(wins, 1 - wins) > _DECIDED)
    late |= np.minimum(pone, dealer) >= NEAR_FINISH
    weights, rng = np.zeros((network.ROWS, network.WIDTH)), np.random.default_rng(seed)
    for rows in (network.STANCE, network.MEASURES):
        weights[rows] = rng.normal(0, 0.3, (*rows.shape, network.WIDTH))
    for rows in (network.HELD, network.DISCARDING):
        weights[rows], weights[rows + 1] = 0.2, np.resize([0.3, -0.3], network.WIDTH)
    reaches = np.pad(show_odds()[..., ::-1].cumsum(axis=2)[..., ::-1], ((0, 0), (0, 0), (0, 1)))
    results = without_network(wins).results
    reaches = reaches.astype(np.float16)
    return FinishTables(late.astype(np.uint8), weights, weights, facts, reaches, results)


def late_scores(tables: Tables, count: int, rng: np.random.Generator) -> tuple[Ints, Floats]:
    """Scores to learn at, most often of open games near the finish; and how open each game is."""
    wins = tables.results[..., :3].sum(axis=2)
    spread = np.maximum(2 * np.sqrt(np.abs(wins * (1 - wins))), 0.3).ravel()
    trailing = np.minimum(*np.ogrid[:FINISH, :FINISH])
    often = (tables.styles.late[PONE] * (1 + 2 * (trailing >= 100) + 3 * (trailing >= 110))).ravel()
    often = often * spread**2
    cells = rng.choice(len(often), count, p=often / often.sum())
    return np.column_stack(np.divmod(cells, FINISH)), spread[cells]


def _lesson(tables: Tables, rate: float, squares: Floats) -> Lesson:
    return Lesson(
        blueprint=tables.blueprint,
        styles=tables.styles,
        wins=tables.after[PONE, : FINISH + 1, : FINISH + 1].copy(),
        rate=rate,
        squares=squares,
        deck=np.arange(52, dtype=np.uint8),
        deal=np.zeros(STARTER + 1, np.uint8),
        moves=np.zeros((2, SPLITS, 4)),
    )


def teach(
    tables: Tables, deals: int, rate: float, squares: Floats, rng: np.random.Generator
) -> None:
    """Change the tables' weights in place."""
    scores, spread = late_scores(tables, deals // _RUN, rng)
    stakes = (1 / _TEMPERATURE / spread).repeat(_RUN)
    learn(_lesson(tables, rate, squares), scores.repeat(_RUN, 0), stakes, rng)


def fit_model(tables: Tables, choices: imitation.Choices, rng: np.random.Generator) -> Floats:
    """Change the tables' weights in place, so that they predict these choices; and return them."""
    squares = np.full(network.ROWS, _MODEL_FIRST_SQUARES)
    for done in range(_PASSES):
        order, rate = rng.permutation(len(choices.turns)), _MODEL_RATE * (1 - done / _PASSES)
        turns, laid, counts = choices.turns[order], choices.laid[order], choices.counts[order]
        imitate(_lesson(tables, rate, squares), turns, laid, counts, _BLUEPRINT_SHARE)
    return tables.styles.weights


def fill_results(
    tables: Tables, plain: Tables, counts: Round, rng: np.random.Generator, tick: Callable[[], None]
) -> Ints:
    """Work back from the finish, as for the chances of winning without the network.

    Those come from far more deals, so a sample's error on them is taken off its error here.
    """
    opening = deal_results(
        plain, shuffled_deals(min(100 * counts.late_deals, OPENING_DEALS), rng), 0, 0
    )
    points, often = np.unique(opening, axis=0, return_counts=True)
    deals, results = shuffled_deals(counts.late_deals, rng), np.zeros((FINISH, FINISH, RESULTS))
    after = outcomes_after(results)[..., :RESULTS]
    for total in reversed(range(2 * FINISH - 1)):
        for pone in range(max(0, total - FINISH + 1), min(total, FINISH - 1) + 1):
            dealer, weights = total - pone, None
            if tables.is_late(PONE, (pone, dealer)):
                ends, plain_ends = (
                    deal_results(by, deals.copy(), pone, dealer) for by in (tables, plain)
                )
            elif max(pone, dealer) >= FINISH - NEAR:
                ends = plain_ends = deal_results(
                    plain, deals[: counts.other_deals].copy(), pone, dealer
                )
            else:
                ends = plain_ends = np.minimum(points + np.array([pone, dealer]), FINISH)
                weights = often
            chances = np.average(after[*ends.T].astype(np.float64), 0, weights)
            error = (
                np.average(plain.after[PONE, *plain_ends.T], 0, weights)
                - plain.results[pone, dealer, 0]
            )
            results[pone, dealer] = _with_wins(chances, np.clip(chances[:3].sum() - error, 0, 1))
            after[dealer, pone] = np.roll(results[pone, dealer], 3)
        if total % 2 == 0:
            tick()
    return _stored(results)


def _with_wins(results: Floats, wins: Floats) -> Floats:
    """The same results, scaled to another chance of winning."""
    sides = results.reshape(*results.shape[:-1], 2, 3) + np.array([1e-12, 0, 0])
    sides *= (np.stack([wins, 1 - wins], axis=-1) / sides.sum(axis=-1))[..., None]
    return np.asarray(sides.reshape(results.shape))


def _stored(results: Floats) -> Ints:
    # Sampling must not make a point look harmful.
    wins = np.minimum.accumulate(
        np.maximum.accumulate(results[..., :3].sum(axis=2), axis=0), axis=1
    )
    wins = np.rint(wins * _WHOLE)
    whole = np.floor(_with_wins(results, wins / _WHOLE) * _WHOLE)
    whole[..., 0] += wins - whole[..., :3].sum(axis=2)
    whole[..., 3] += _WHOLE - whole.sum(axis=2)
    return whole.astype(np.int32)
