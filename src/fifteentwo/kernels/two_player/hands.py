"""Hands of up to four ranks, in tables small enough to be compiled into the kernels."""

import numpy as np
from numpy.typing import NDArray

from fifteentwo.kernels import ranksets
from fifteentwo.kernels.jit import helper

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]

PONE, DEALER = 0, 1
KEEPS, THROWS = ranksets.SIZES[4], ranksets.SIZES[2]
SHOWS = 30  # a hand or crib scores from 0 to 29
FINISH = 121  # kernels know only the long game: the short one starts from hole 60
NEAR_FINISH = 106  # from here on, the game is likely to end in this deal
HEELS = 2

HANDS = np.array(ranksets.SIZES[:5])  # HANDS[size]: how many hands have that many cards
JOIN = ranksets.ADD[:4, : HANDS[3]].copy()  # JOIN[size, hand, rank]: with that card put in
KEEP_SHOW = ranksets.KEEP_SHOW
# The ways to draw each keep, and each throw, from a whole deck.
KEEP_WAYS, THROW_WAYS = (ranksets.ways(size, np.full(13, 4)) for size in (4, 2))


def _slots() -> tuple[Ints, Ints, Ints]:
    rank_in = np.full((5, KEEPS, 4), -1, np.int8)
    rest = np.zeros((5, KEEPS, 4), np.int16)
    slot_of = np.zeros_like(JOIN, np.int8)
    for size in range(4):
        rests = np.arange(HANDS[size])
        for rank in range(13):
            slots = slot_of[size, rests, rank] = (ranksets.RANKS[size] < rank).sum(axis=1)
            rank_in[size + 1, JOIN[size, rests, rank], slots] = rank
            rest[size + 1, JOIN[size, rests, rank], slots] = rests
    return rank_in, rest, slot_of


# A hand's cards sit in slots, lowest first. Only the first of equal ranks counts as a choice.
# RANK_IN[size, hand, slot] is that rank, or -1; REST[size, hand, slot] is the hand without it;
# SLOT_OF[size, hand, rank] is the slot that the rank takes when it joins the hand.
RANK_IN, REST, SLOT_OF = _slots()


@helper
def count_bits(bits: int) -> int:
    count = 0
    while bits:  # LLVM makes one instruction of this loop.
        bits, count = bits & bits - 1, count + 1
    return count


@helper
def lowest_bit(bits: int) -> int:
    return count_bits((bits & -bits) - 1)
