"""The pone's chance of winning once both have thrown, as if the play went in an average way.

Leaving out how the two hands will meet in the play is what lets each kind of luck be measured
apart. This needs NumPy, so it is imported on first use.
"""

from functools import lru_cache
from math import floor
from statistics import fmean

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
        self._table, self._game = _table(engine), game
        self._seats = (1 - game.dealer, game.dealer)
        self._starters = game.undealt(DECK)

    @property
    def mean_crib(self) -> float:
        return fmean(hand_points(self._game.crib, card, crib=True) for card in self._starters)

    def before_starter(self, more_in_crib: float = 0) -> float:
        whole = floor(more_in_crib)
        low, high = (
            fmean(self.with_starter(card, more) for card in self._starters)
            for more in (whole, whole + 1)
        )
        return low + (high - low) * (more_in_crib - whole)

    def with_starter(self, starter: Card, more_in_crib: int = 0) -> float:
        game = self._game
        pone_need, dealer_need = (game.board.needs[seat] for seat in self._seats)
        pone_hand, dealer_hand = (hand_points(game.hands[seat], starter) for seat in self._seats)
        dealer_need -= HEELS * (starter.rank == JACK)
        if dealer_need <= 0:
            return 0.0
        pone = pone_need - np.arange(len(PONE_PEGS), dtype=np.int64)[:, None]
        dealer = dealer_need - np.arange(len(DEALER_PEGS), dtype=np.int64)[None, :]
        dealer_show = max(dealer_hand + hand_points(game.crib, starter, True) + more_in_crib, 0)
        pone_left, dealer_left = pone - pone_hand, dealer - dealer_show
        # The pone deals next. If both peg enough, the one with fewer to peg is likelier first.
        chances = np.select(
            [(pone <= 0) & (dealer <= 0), dealer <= 0, pone_left <= 0, dealer_left <= 0],
            [dealer_need / (pone_need + dealer_need), 0.0, 1.0, 0.0],
            self._table[np.maximum(pone_left, 1), np.maximum(dealer_left, 1)],
        )
        return float(np.array(PONE_PEGS) @ chances @ np.array(DEALER_PEGS))
