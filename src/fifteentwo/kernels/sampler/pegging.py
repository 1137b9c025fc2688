"""The play, with each seat following a rule of thumb with its own cards alone.

A pile is an integer with four bits for each card, the last card lowest, and 1 for an ace.
A `sign` is 1 if points are wanted, and -1 if they are shunned.
"""

import numpy as np
from numpy.typing import NDArray

from fifteentwo.kernels.jit import helper, in_place

NO_RANK = 13
NOBODY = -1
# The points of a reply are estimated from the last three cards.
_TOP = 0xFFF


@helper
def _value(rank: int) -> int:
    return rank + 1 if rank < 10 else 10 if rank < NO_RANK else 32


@helper
def _points(pile: int, count: int) -> int:
    """What the last card scores, leaving out the go."""
    alike = 1
    while (pile >> 4 * alike) & 15 == pile & 15:
        alike += 1
    ranks = length = run = 0
    while pile and not ranks >> (pile & 15) & 1:
        ranks |= 1 << (pile & 15)
        pile >>= 4
        length += 1
        # Ranks are consecutive when adding the lowest bit carries through all of them.
        if length > 2 and not (ranks + (ranks & -ranks)) & ranks:
            run = length
    return alike * (alike - 1) + run + 2 * (count == 15 or count == 31)


@helper
def _rating(pile: int, count: int, rank: int, held: int, reply_points: NDArray[np.uint8]) -> float:
    """Points now, less the next seat's mean reply, with high cards first."""
    pile, count = pile << 4 | rank + 1, count + _value(rank)
    reply: float = reply_points[count, pile & _TOP] * (held - 0.5) / 52
    return _points(pile, count) - reply + 0.01 * _value(rank)


@helper
def _pick(
    hand: NDArray[np.int8], pile: int, count: int, sign: int, reply_points: NDArray[np.uint8]
) -> int:
    """The place of the card to lay, or -1 for a go."""
    pick, held, fitting = -1, 0, 0
    for place in range(len(hand)):
        held += hand[place] != NO_RANK
        if count + _value(hand[place]) <= 31:
            pick, fitting = place, fitting + 1
    if fitting < 2:
        return pick
    best = -99.0
    for place in range(len(hand)):
        if count + _value(hand[place]) <= 31:
            rating = sign * _rating(pile, count, hand[place], held, reply_points)
            if rating > best:
                pick, best = place, rating
    return pick


@in_place
def fill_reply_points(reply_points: NDArray[np.uint8]) -> None:
    """By count and the top of the pile: the points of all the replies in the deck, added up."""
    for count in range(31):
        for top in range(_TOP + 1):
            for rank in range(13):
                if count + _value(rank) <= 31:
                    copies = 4
                    for shift in range(0, 12, 4):
                        copies -= top >> shift & 15 == rank + 1
                    reply_points[count, top] += copies * _points(
                        top << 4 | rank + 1, count + _value(rank)
                    )


@in_place
def fill_ratings(
    pile: int,
    count: int,
    held: int,
    sign: int,
    reply_points: NDArray[np.uint8],
    ratings: NDArray[np.float64],
) -> None:
    """The rule of thumb's rating of each rank that can be laid. The others are left alone."""
    for rank in range(13):
        if count + _value(rank) <= 31:
            ratings[rank] = sign * _rating(pile, count, rank, held, reply_points)


@in_place
def peg_out(
    hands: NDArray[np.int8],
    first: NDArray[np.int64],
    start: tuple[int, int, int, int],
    style: tuple[int, int],
    sides: NDArray[np.int64],
    needs: NDArray[np.int64],
    reply_points: NDArray[np.uint8],
    pegs: NDArray[np.int64],
    finishers: NDArray[np.int64],
    at_finish: NDArray[np.int64],
) -> None:
    """Lay the ranks in `hands[deal, seat]`, adding the points to `pegs[deal, side]`.

    `start` is the pile, the count, the seat on turn and the number of cards to come. That seat
    lays from the place `first[deal]`, unless it is -1. `style` is the sign, and whether the play
    ends with its first count. `sides` goes by seat. The first side to peg what it `needs` is noted
    in `finishers`, with every side's pegs `at_finish`. The play goes on, so that points are known.
    """
    players, (sign, one_count) = hands.shape[1], style
    for deal in range(len(hands)):
        pile, count, seat, left = start
        place, passes = first[deal], 0
        while left:
            hand = hands[deal, seat]
            if place < 0:
                place = _pick(hand, pile, count, sign, reply_points)
            points = 0
            if place < 0:
                passes += 1
            else:
                pile, count = pile << 4 | hand[place] + 1, count + _value(hand[place])
                points = _points(pile, count)
                hand[place], place, passes, left = NO_RANK, -1, 0, left - 1
            # Once every seat has passed, the turn is back with the one that laid last.
            if passes == players or count == 31 or not left:
                points += count != 31
                pile = count = passes = 0
                if one_count:
                    left = 0
            if points:
                side = sides[seat]
                pegs[deal, side] += points
                if finishers[deal] == NOBODY and pegs[deal, side] >= needs[side]:
                    finishers[deal] = side
                    for each in range(len(needs)):
                        at_finish[deal, each] = pegs[deal, each]
            seat = seat + 1 if seat + 1 < players else 0
