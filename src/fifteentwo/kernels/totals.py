"""Hands counted in bulk. Five keys add up to two places: one for ranks, one for suits."""

import numpy as np
from numpy.typing import NDArray

from fifteentwo.kernels.jit import in_place
from fifteentwo.kernels.ranksets import ADD, JACK, SHOW

_HALF = np.uint64(32)
_LOW_HALF = np.uint64(0xFFFFFFFF)
_CARDS = np.uint64(52)


def _keys() -> NDArray[np.uint64]:
    """By place in the row, then a last row of one bit a card.

    The low half of a key is a digit in base 13. The high half has two bits for each place's
    suit, and above them a bit for each suit whose jack is held. Every byte has an entry: one
    that is no card has a bit past the deck's, by which its row is refused.
    """
    keys = np.zeros((6, 256), np.uint64)
    keys[5] = 1 << 52
    for card in range(52):
        rank, suit = divmod(card, 4)
        keys[5, card] = 1 << card
        for place in range(5):
            jack = (rank == JACK and place < 4) << (10 + suit)
            keys[place, card] = rank * 13**place | (suit << 2 * place | jack) << 32
    return keys


def _rank_points() -> NDArray[np.uint8]:
    sets = np.zeros(1, np.int16)
    for size in range(5):
        sets = ADD[size, sets].ravel()
    return SHOW[sets].astype(np.uint8)


def _suit_points(crib: bool) -> NDArray[np.uint8]:
    key = np.arange(1 << 14)
    held, starter = key & 255, key >> 8 & 3
    flush = np.where(held & 3 == starter, 5, 0 if crib else 4) * (held == (held & 3) * 0b01010101)
    return np.asarray(flush + (key >> (10 + starter) & 1), np.uint8)


_KEYS = _keys()
RANK_POINTS = _rank_points()
_SUIT_POINTS = (_suit_points(crib=False), _suit_points(crib=True))


def count(cards: NDArray[np.uint8], crib: bool) -> NDArray[np.uint8]:
    """The total of each row of four cards and a starter. Refuses a row of anything else."""
    flat = np.ascontiguousarray(cards).reshape(-1)
    # Read-only or not, every input then has one type, and one compiled kernel serves.
    flat.flags.writeable = False
    totals = np.empty(len(cards), np.uint8)
    row = _count(flat, _KEYS, RANK_POINTS, _SUIT_POINTS[crib], totals)
    if row < len(cards):
        raise ValueError(
            f"row {row} is {cards[row].tolist()}: it must be five different cards from 0 to 51"
        )
    return totals


@in_place
def _count(
    cards: NDArray[np.uint8],
    keys: NDArray[np.uint64],
    rank_points: NDArray[np.uint8],
    suit_points: NDArray[np.uint8],
    totals: NDArray[np.uint8],
) -> int:
    """Returns the number of good rows before the first bad one."""
    for row in range(len(totals)):
        key = added = joined = np.uint64(0)
        for place in range(5):
            card = cards[np.uint64(5 * row + place)]
            key += keys[place, card]
            added += keys[5, card]
            joined |= keys[5, card]
        if (added ^ joined) | joined >> _CARDS:
            return row
        totals[row] = rank_points[key & _LOW_HALF] + suit_points[key >> _HALF]
    return len(totals)
