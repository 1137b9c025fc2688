"""Dealing the cards that a seat cannot see.

A deal is an array with a row for each seat's keep and a last row for the crib, which holds each
seat's throw in turn and then any cards from the deck. A row's last place is the starter's. Sets
of cards are integers, a bit a card.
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


@helper
def _draw_throw(
    places: NDArray[np.uint8],
    free: int,
    chances: NDArray[np.float64],
    add: NDArray[np.int16],
    state: NDArray[np.uint64],
) -> int:
    """Fill the places with free cards, by the `chances` of their ranks. Gives those still free."""
    while True:
        rest, ranks = free, 0
        for place in range(len(places)):
            card = _draw(rest, 0, 52, state)
            places[place], ranks = card, add[place, ranks, card >> 2]
            rest &= ~(1 << card)
        if _random(state) < chances[ranks]:
            return rest


@in_place
def deal_hidden(
    deals: NDArray[np.uint8],
    unseen: int,
    sizes: tuple[int, int],
    seats: NDArray[np.int64],
    cumulative: NDArray[np.float64],
    ranks: NDArray[np.int8],
    policies: NDArray[np.int32],
    throws: NDArray[np.float64],
    add: NDArray[np.int16],
    chosen: NDArray[np.int64],
    state: NDArray[np.uint64],
) -> None:
    """Fill the hidden places of each deal from the `unseen` cards.

    Each of `seats` draws a set by `cumulative[seat]`, and takes cards of its `ranks[seat, set]`
    (-1 in a place that is not hidden). If an earlier seat has one of them, it draws again. So
    the seats whose gos leave them the fewest cards must come first, or they could find none.
    Then each hidden throw is drawn by `throws[policies[seat, set]]`; a seat whose keep is known
    has set 0. `sizes` are those of a throw and of the crib, and `chosen` starts as zeros.
    """
    crib, starter = deals.shape[1] - 1, deals.shape[2] - 1
    thrown, crib_size = sizes
    for deal in range(len(deals)):
        free = unseen
        for seat in seats:
            hand = -1
            while hand & ~free:
                hand, chosen[seat] = 0, _draw_set(cumulative[seat], state)
                for place in range(ranks.shape[2]):
                    rank = ranks[seat, chosen[seat], place]
                    if rank >= 0:
                        card = _draw(unseen & ~hand, 4 * rank, 4, state)
                        deals[deal, seat, place] = card
                        hand |= 1 << card
            free &= ~hand
        row = deals[deal, crib]
        for seat in range(crib):
            if row[seat * thrown] == HIDDEN:
                places = row[seat * thrown : (seat + 1) * thrown]
                free = _draw_throw(places, free, throws[policies[seat, chosen[seat]]], add, state)
        for place in range(crib * thrown, starter + 1):
            if row[place] == HIDDEN and (place < crib_size or place == starter):
                card = _draw(free, 0, 52, state)
                row[place] = card
                free &= ~(1 << card)
        for seat in range(crib):
            deals[deal, seat, starter] = row[starter]
