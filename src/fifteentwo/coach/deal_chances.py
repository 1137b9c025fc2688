"""The pone's chance of winning once both have thrown, as if the play went in an average way.

Leaving out how the two hands will meet in the play is what lets each kind of luck be measured
apart. This needs NumPy, so it is imported on first use.
"""

from collections.abc import Callable
from functools import lru_cache
from math import floor

import numpy as np
from numpy.typing import NDArray

from fifteentwo.cards import DECK, JACK, Card
from fifteentwo.coach.luck import HEELS
from fifteentwo.coach.par import dealer_chances
from fifteentwo.engine import Engine
from fifteentwo.rules import Game
from fifteentwo.scoring import hand_points

# Between good players: how often each seat pegs 0, 1, 2 and so on, and the mean crib.
# `benchmarks/coach_luck.py --means` measures them.
PONE_PEGS = (0.201, 0.312, 0.154, 0.17, 0.063, 0.028, 0.03, 0.018, 0.009, 0.015)
DEALER_PEGS = (0, 0.211, 0.175, 0.234, 0.15, 0.097, 0.055, 0.028, 0.018, 0.032)
MEAN_CRIB = 4.7


@lru_cache(maxsize=4)
def _table(engine: Engine) -> NDArray[np.float64]:
    return np.array(dealer_chances(engine))


class DealChances:
    """Of a two-player game that waits for its starter."""

    def __init__(self, engine: Engine, game: Game) -> None:
        assert game.dealer is not None
        self._table, self._starters = _table(engine), game.undealt(DECK)
        pone, dealer = 1 - game.dealer, game.dealer
        self._pone_need = game.board.needs[pone]
        self._dealer_need = game.board.needs[dealer] - self._by_starter(
            lambda card: HEELS * (card.rank == JACK)
        )
        self._pone_hand = self._by_starter(lambda card: hand_points(game.hands[pone], card))
        crib = self._by_starter(lambda card: hand_points(game.crib, card, crib=True))
        self._shown = crib + self._by_starter(lambda card: hand_points(game.hands[dealer], card))
        self.mean_crib = float(crib.mean())

    def before_starter(self, more_in_crib: float = 0) -> float:
        whole = floor(more_in_crib)
        low, high = (float(self._chances(more).mean()) for more in (whole, whole + 1))
        return low + (high - low) * (more_in_crib - whole)

    def with_starter(self, starter: Card) -> float:
        return float(self._chances(0)[self._starters.index(starter)])

    def _by_starter(self, points: Callable[[Card], int]) -> NDArray[np.int64]:
        """Shaped to be spread over the pone's pegs and the dealer's."""
        return np.array([*map(points, self._starters)], np.int64)[:, None, None]

    def _chances(self, more_in_crib: int) -> NDArray[np.float64]:
        pone = self._pone_need - np.arange(len(PONE_PEGS), dtype=np.int64)[:, None]
        dealer = self._dealer_need - np.arange(len(DEALER_PEGS), dtype=np.int64)
        pone_left = pone - self._pone_hand
        dealer_left = dealer - np.maximum(self._shown + more_in_crib, 0)
        # If both peg enough, the one with fewer to peg is likelier first. His heels come before.
        dealer_need = np.maximum(self._dealer_need, 0)
        chances = np.select(
            [(pone <= 0) & (dealer <= 0), dealer <= 0, pone_left <= 0, dealer_left <= 0],
            [dealer_need / (self._pone_need + dealer_need), 0.0, 1.0, 0.0],
            # The pone deals next.
            self._table[np.maximum(pone_left, 1), np.maximum(dealer_left, 1)],
        )
        return np.asarray(chances @ np.array(DEALER_PEGS) @ np.array(PONE_PEGS))
