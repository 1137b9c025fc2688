"""Dealing the cards that a seat cannot see, for three or four players.

A deal is an array with a row for each seat's keep and a last row for the crib, whose place `s`
holds the throw of seat `s`. Place 4 is the starter's. Sets of cards are integers, a bit a card.
"""

import numpy as np
from numpy.typing import NDArray

from fifteentwo.kernels.jit import helper, in_place

HIDDEN = 255


@helper
def _random(state: NDArray[np.uint64]) -> float:
    state[0] = state[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    fraction: float = (state[0] >> np.uint64(11)) / 2.0**53
    return fraction


@helper
def _draw(cards: int, lowest: int, span: int, state: NDArray[np.uint64]) -> int:
    """One of the cards, from among the `span` that begin at `lowest`."""
    while True:
        card = lowest + int(span * _random(state))
        if cards >> card & 1:
            return card


@helper
def _draw_set(cumulative: NDArray[np.float64], state: NDArray[np.uint64]) -> int:
    mark, low, high = _random(state), 0, len(cumulative) - 1
    while low < high:
        middle = (low + high) >> 1
        if cumulative[middle] > mark:
            high = middle
        else:
            low = middle + 1
    return low


@in_place
def deal_hidden(
    deals: NDArray[np.uint8],
    unseen: int,
    seats: NDArray[np.int64],
    cumulative: NDArray[np.float64],
    ranks: NDArray[np.int8],
    throws: NDArray[np.float64],
    chosen: NDArray[np.int64],
    state: NDArray[np.uint64],
) -> None:
    """Fill the hidden places of each deal from the `unseen` cards.

    Each of `seats` draws a set by `cumulative[seat]`, and takes cards of its `ranks[seat, set]`
    (-1 in a place that is not hidden). If an earlier seat has one of them, it draws again. So
    the seats whose gos leave them the fewest cards must come first, or they could find none.
    Then each throws a rank in proportion to `throws[seat, set]`. `chosen` is scratch space.
    """
    crib = deals.shape[1] - 1
    for deal in range(len(deals)):
        free = unseen
        for seat in seats:
            hand = -1
            while hand & ~free:
                hand, chosen[seat] = 0, _draw_set(cumulative[seat], state)
                for place in range(4):
                    rank = ranks[seat, chosen[seat], place]
                    if rank >= 0:
                        card = _draw(unseen & ~hand, 4 * rank, 4, state)
                        deals[deal, seat, place] = card
                        hand |= 1 << card
            free &= ~hand
        for place in range(5):
            while deals[deal, crib, place] == HIDDEN:
                card = _draw(free, 0, 52, state)
                if place >= crib or _random(state) < throws[place, chosen[place], card >> 2]:
                    deals[deal, crib, place] = card
                    free &= ~(1 << card)
