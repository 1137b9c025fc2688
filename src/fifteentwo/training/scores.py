"""The table of winning chances, and the ways of playing to the score: each fitted to the other."""

from collections.abc import Callable

import numpy as np

from fifteentwo.engine.two_player.tables import (
    PlayTables,
    ScoreTables,
    Tables,
    after_the_show,
    habits,
    without_network,
)
from fifteentwo.kernels.two_player.expert import STARTER, play_deals
from fifteentwo.kernels.two_player.hands import DEALER, FINISH, NEAR_FINISH, PONE, Floats, Ints
from fifteentwo.training.styles import STYLES, SeatStrategy, fit_strategy

# For each round, the deals played out from every score near the finish.
ROUNDS = (6_000, 60_000)
TICKS = len(ROUNDS) * 3 * FINISH
OPENING_DEALS = 4_000_000
# Further than this from the finish, a deal is taken to go as it would at the start of the game.
NEAR = 38
_DECIDED = 0.002
# In points: how much worse than its style's best a strong engine's discard tends to be.
_TEMPERATURE, _TEMPERATURE_NEAR_FINISH = 0.16, 0.45


def train_scores(
    play: PlayTables, seed: int, tick: Callable[[], None], rounds: tuple[int, ...] = ROUNDS
) -> ScoreTables:
    rng, wins = np.random.default_rng(seed), _first_guess()
    for deals in rounds:
        after = after_the_show(wins)
        strategies = [fit_strategy(play, seat, after, rng, tick) for seat in (PONE, DEALER)]
        wins = _fill_wins(
            Tables(play, _gather(wins, strategies), without_network(wins)), rng, deals, tick
        )
    return _gather(wins, strategies)


def _first_guess() -> Floats:
    pone, dealer = np.ogrid[:FINISH, :FINISH]
    return np.asarray(1 / (1 + np.exp((dealer + 3 - pone) / np.sqrt(2 * FINISH - pone - dealer))))


def _gather(wins: Floats, strategies: list[SeatStrategy]) -> ScoreTables:
    leans, styles, keeps, throws = map(np.array, zip(*strategies, strict=True))
    made = [_habits(seat) for seat in strategies]
    return ScoreTables(
        wins=wins.astype(np.float32),
        leans=leans,
        styles=styles,
        keep_worths=keeps.astype(np.float16),
        throw_worths=throws.astype(np.float16),
        keep_habits=np.array([[kept for kept, _ in seat] for seat in made], np.float16),
        throw_habits=np.array([[thrown for _, thrown in seat] for seat in made], np.float16),
    )


def _habits(strategies: SeatStrategy) -> list[tuple[Floats, Floats]]:
    near = np.maximum(*np.ogrid[:FINISH, :FINISH]) >= NEAR_FINISH
    temperature = np.where(near, _TEMPERATURE_NEAR_FINISH, _TEMPERATURE).ravel()
    # A style's temperature is its scores' mean. Those where the game is still open count most.
    cells, open_game = strategies.styles.ravel(), (_first_guess() * (1 - _first_guess())).ravel()
    weights = np.maximum(np.bincount(cells, open_game, STYLES), 1e-9)
    by_style = np.maximum(
        np.bincount(cells, temperature * open_game, STYLES) / weights, _TEMPERATURE
    )
    return list(map(habits, strategies.keep_worths, strategies.throw_worths, by_style))


def shuffled_deals(count: int, rng: np.random.Generator) -> Ints:
    decks = rng.permuted(np.tile(np.arange(52, dtype=np.uint8), (count, 1)), axis=1)
    return decks[:, : STARTER + 1].copy()


def deal_results(tables: Tables, deals: Ints, pone: int, dealer: int) -> Ints:
    """The two scores after each deal, as the expert plays it against itself."""
    scores = np.empty((len(deals), 2), np.int64)
    play_deals(tables.blueprint, tables.styles, deals, pone, dealer, scores)
    return scores


def _fill_wins(
    tables: Tables, rng: np.random.Generator, count: int, tick: Callable[[], None]
) -> Floats:
    """Work back from the finish. Every score gets the same deals, so neighbours compare fairly."""
    opening = deal_results(tables, shuffled_deals(min(60 * count, OPENING_DEALS), rng), 0, 0)
    points, often = np.unique(opening, axis=0, return_counts=True)
    deals, wins = shuffled_deals(count, rng), np.zeros((FINISH, FINISH))
    after = after_the_show(wins)[PONE]
    # The seats change over each deal, so only the sum of the scores is sure to grow.
    for total in reversed(range(2 * FINISH - 1)):
        for pone in range(max(0, total - FINISH + 1), min(total, FINISH - 1) + 1):
            dealer = total - pone
            win = np.average(after[pone + points[:, PONE], dealer + points[:, DEALER]], None, often)
            near = [score >= FINISH - NEAR for score in (pone, dealer)]
            if all(near) or (any(near) and _DECIDED < win < 1 - _DECIDED):
                win = after[*deal_results(tables, deals, pone, dealer).T].mean()
            wins[pone, dealer], after[dealer, pone] = win, 1 - win
        if total % 2 == 0:
            tick()
    # Sampling must not make a point look harmful.
    return np.minimum.accumulate(np.maximum.accumulate(wins, axis=0), axis=1)
