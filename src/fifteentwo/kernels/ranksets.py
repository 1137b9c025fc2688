"""Every multiset of up to six ranks, numbered, and what each scores in the show.

Suits matter only to a flush and nobs, so nearly all of the engine's work is on these sets.
NumPy alone builds them: the weaker levels use them without waiting for Numba.
"""

from collections.abc import Iterable
from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

JACK = 10
VALUES = np.minimum(np.arange(1, 14), 10)

_CHOOSE = np.array([[comb(n, k) for k in range(7)] for n in range(5)], np.float64)


def _members() -> tuple[NDArray[np.int8], ...]:
    sets = [np.zeros((1, 0), np.int8)]
    for size in range(6):
        blocks = [
            np.insert(sets[-1][: comb(top + size, size)], size, top, axis=1) for top in range(13)
        ]
        sets.append(np.concatenate(blocks))
    return tuple(sets)


def _counts(members: NDArray[np.int8]) -> NDArray[np.int8]:
    counts = np.zeros((len(members), 13), np.int8)
    for ranks in members.T:
        counts[np.arange(len(members)), ranks] += 1
    return counts


def _additions() -> NDArray[np.int16]:
    table = np.zeros((6, SIZES[5], 13), np.int16)
    for size in range(6):
        for rank in range(13):
            # The sets that hold a rank come in the same order with and without it.
            table[size, : SIZES[size], rank] = np.flatnonzero(COUNTS[size + 1][:, rank])
    return table


@cache
def show(size: int) -> NDArray[np.int8]:
    """By set, what its fifteens, pairs and runs score."""
    counts = COUNTS[size].astype(np.int16)
    sums = np.zeros((SIZES[size], 1), np.int8)
    for values in VALUES.astype(np.int8)[RANKS[size]].T:
        sums = np.concatenate([sums, sums + values[:, None]], axis=1)
    points = 2 * (sums == 15).sum(axis=1) + (counts * (counts - 1)).sum(axis=1)
    length, runs = np.zeros(SIZES[size], np.int16), np.ones(SIZES[size], np.int16)
    for copies in (*counts.T, np.zeros_like(length)):
        points += length * runs * ((copies == 0) & (length >= 3))
        length, runs = (length + 1) * (copies > 0), np.maximum(runs * copies, 1)
    return np.asarray(points * (counts.max(axis=1) <= 4), np.int8)


@cache
def keep_show(size: int) -> NDArray[np.int8]:
    """The same, by set and then the starter's rank."""
    return show(size + 1)[ADD[size, : SIZES[size]]]


RANKS = _members()  # RANKS[size][set]: its ranks, in order
SIZES = tuple(len(members) for members in RANKS)
COUNTS = tuple(_counts(members) for members in RANKS)  # COUNTS[size][set, rank]: copies held
ADD = _additions()  # ADD[size, set, rank]: the set, one card larger, with that rank put in
SHOW = show(5)
KEEP_SHOW = keep_show(4)


def index(ranks: Iterable[int]) -> int:
    """The number of a set among those of its size."""
    return sum(comb(rank + place, place + 1) for place, rank in enumerate(sorted(ranks)))


def ways(size: int, unseen: NDArray[np.integer]) -> NDArray[np.float64]:
    """For each set, the ways to draw it from a deck with `unseen` copies of each rank."""
    return np.asarray(_CHOOSE[unseen, COUNTS[size]].prod(axis=1))


def ways_after(first: int, size: int, unseen: NDArray[np.integer]) -> NDArray[np.int16]:
    """For each set of `first` ranks: the ways to draw each set of `size` from what it leaves."""
    left = unseen.astype(np.int16) - COUNTS[first]
    product = np.ones((SIZES[first], SIZES[size]), np.int16)
    for ranks, earlier in _places(size):
        product *= np.maximum(left[:, ranks] - earlier, 0)
    return product // _orders(size)


def ways_to_part(first: int, size: int) -> NDArray[np.int16]:
    """For each set of `first` ranks and each of `size`: the ways to split their cards into them."""
    product = np.ones((SIZES[first], SIZES[size]), np.int16)
    for ranks, earlier in _places(size):
        product *= COUNTS[first][:, ranks] + earlier + 1
    return product // _orders(size)


def joined(first: int, size: int) -> NDArray[np.int16]:
    """For each set of `first` ranks and each of `size`: the set that they make together."""
    sets = np.arange(SIZES[first], dtype=np.int16)[:, None]
    for held, ranks in enumerate(RANKS[size].T, first):
        sets = ADD[held, sets, ranks]
    return sets


@cache
def _places(size: int) -> list[tuple[NDArray[np.int8], NDArray[np.int16]]]:
    """For each place in the sets: its rank, and how many earlier places have that rank too."""
    sets = RANKS[size]
    return [
        (ranks, (sets[:, :place] == ranks[:, None]).sum(axis=1, dtype=np.int16))
        for place, ranks in enumerate(sets.T)
    ]


@cache
def _orders(size: int) -> NDArray[np.int16]:
    """For each set, the orders in which its equal ranks can be drawn."""
    return np.asarray(np.prod([earlier + 1 for _, earlier in _places(size)], axis=0), np.int16)
