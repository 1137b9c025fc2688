"""The network that chooses throws and cards near the finish, where holes must be counted.

It has one hidden layer. Each feature is a row of weights. The rows of a choice and of its
situation are added up and cut off at zero; a second set of the situation's rows weighs the sum.
What comes out is a logit: one more makes a choice e times as likely.
"""

from math import prod

import numpy as np

from fifteentwo.kernels import ranksets
from fifteentwo.kernels.jit import helper, widen
from fifteentwo.kernels.lanes import Lanes, at_least, load32, total
from fifteentwo.kernels.two_player.graph import MOVER, follow
from fifteentwo.kernels.two_player.hands import (
    HANDS,
    KEEPS,
    RANK_IN,
    REST,
    SHOWS,
    THROWS,
    Floats,
    Ints,
    count_bits,
)

WIDTH = 32
Rows = tuple[int, ...]
# The rows of a choice, and what each is multiplied by.
Features = tuple[Rows, tuple[float, ...]]

_blocks: list[Ints] = []


def _rows(*shape: int, step: int = 1) -> Ints:
    """Number the next rows, for each seat. A situation's feature takes two."""
    first = int(_blocks[-1].max()) + 2 if _blocks else 0
    _blocks.append((first + step * np.arange(2 * prod(shape), dtype=np.int32)).reshape(2, *shape))
    return _blocks[-1]


# A need is the holes to the finish; what a seat lacks is its need once its hand is counted.
# The features of the play are mostly by the cards in hand, less two.
HELD, _LEAN = _rows(3, 5, step=2), _rows(9, step=2)
_NEED, _OTHER_NEED, _LACK = _rows(3, 33, step=2), _rows(3, 41, step=2), _rows(3, 21, step=2)
_SMALL_NEEDS, _LACK_AND_OTHER_NEED = _rows(7, 9, 4, step=2), _rows(11, 13, step=2)
STANCE = _rows(3, 3, 16)
_REST, _RANK_AND_COUNT, _COUNT_AND_LOWEST = (
    _rows(3, HANDS[3]),
    _rows(3, 13, 31),
    _rows(3, 32, 13),
)
_GAIN_AND_LACK, _GAIN_AND_NEED = _rows(7, 8), _rows(5, 7)
_WINNING_REPLIES, _SCORING_REPLIES = _rows(3, 25), _rows(3, 25)

DISCARDING, _NEED_AT_DEAL, _OTHER_NEED_AT_DEAL = (
    _rows(1, step=2),
    _rows(41, step=2),
    _rows(41, step=2),
)
_NEEDS_AT_DEAL = _rows(10, 10, step=2)
_KEEP, _THROW, _KEPT_RANK = _rows(KEEPS), _rows(THROWS), _rows(4, 13)
MEASURES = _rows(12)
ROWS = int(MEASURES.max()) + 1

_BAND = np.searchsorted([1, 2, 3, 4, 6, 9, 13, 18, 25], np.arange(41)).astype(np.uint8)
_KEEP_RANKS, _VALUES = ranksets.RANKS[4], ranksets.VALUES.astype(np.uint8)
# By size and hand: a bit for each card of the deck that is not in it, 16 bits apart by copy.
_OTHER_CARDS = np.zeros((5, KEEPS), np.int64)
for _size in range(5):
    _absent = ranksets.COUNTS[_size][:, None] <= np.arange(4)[:, None]
    _bits = 16 * np.arange(4, dtype=np.int64)[:, None] + np.arange(13)
    _OTHER_CARDS[_size, : HANDS[_size]] = (_absent << _bits).sum(axis=(1, 2))
_EVERY_COPY = 0x0001_0001_0001_0001
# A node's first fact is its count, the cards that the other seat holds, and the mover, in these
# bits. Fact n, from 1 up, has a bit for each rank that would peg n or more.
HELD_SHIFT, MOVER_SHIFT, FACTS = 5, 8, 8


@helper
def play_situation(
    seat: int, size: int, fact: int, need: int, other: int, show: int, lean: int
) -> Rows:
    lack, held = max(need - show, 0), size - 2
    return (
        widen(HELD[seat, held, fact >> HELD_SHIFT & 7]),
        widen(_LEAN[seat, lean]),
        widen(_NEED[seat, held, min(need, 32)]),
        widen(_OTHER_NEED[seat, held, min(other, 40)]),
        widen(_LACK[seat, held, min(lack, 20)]),
        widen(_SMALL_NEEDS[seat, min(need, 6), min(other, 8), min(lack, 3)]),
        widen(_LACK_AND_OTHER_NEED[seat, min(lack, 10), min(other, 24) // 2]),
    )


@helper
def _replies(facts: Ints, node: int, size: int, hand: int, points: int) -> int:
    """How many cards outside a hand would peg this many points at a node."""
    ranks = widen(facts[node, points]) if points < FACTS else 0
    return min(count_bits(ranks * _EVERY_COPY & _OTHER_CARDS[size, hand]), 23)


@helper
def card_features(
    edges: Ints,
    facts: Ints,
    choice: tuple[int, int, int, int],
    stances: int,
    needs: tuple[int, int, int],
) -> Features:
    """`choice` is a node, size, hand and slot; `needs` is as `blueprint.needs_of` gives it."""
    (node, size, hand, slot), (need, other, show) = choice, needs
    seat, held, count = edges[node, MOVER], size - 2, facts[node, 0] & (1 << HELD_SHIFT) - 1
    rank, rest = RANK_IN[size, hand, slot], REST[size, hand, slot]
    child, gain = follow(edges[node, rank])
    gain, winning, scoring = abs(gain), 24, 24
    if facts[child, 0] >> MOVER_SHIFT != seat:
        winning = _replies(facts, child, size, hand, other)
        scoring = _replies(facts, child, size, hand, 2)
    rows = (
        widen(_REST[seat, held, rest]),
        widen(_RANK_AND_COUNT[seat, held, rank, count]),
        widen(_COUNT_AND_LOWEST[seat, held, count + _VALUES[rank], RANK_IN[size - 1, rest, 0]]),
        widen(STANCE[seat, held, 0, stances & 15]),
        widen(STANCE[seat, held, 1, stances >> 4 & 15]),
        widen(STANCE[seat, held, 2, stances >> 8 & 15]),
        widen(_GAIN_AND_LACK[seat, min(gain, 6), min(max(need - show, 0), 7)]),
        widen(_GAIN_AND_NEED[seat, min(gain, 4), min(need - gain, 6)]),
        widen(_WINNING_REPLIES[seat, held, winning]),
        widen(_SCORING_REPLIES[seat, held, scoring]),
    )
    return rows, (1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0)


@helper
def discard_situation(seat: int, need: int, other: int) -> Rows:
    need, other = min(need, 40), min(other, 40)
    return (
        widen(DISCARDING[seat, 0]),
        widen(_NEED_AT_DEAL[seat, need]),
        widen(_OTHER_NEED_AT_DEAL[seat, other]),
        widen(_NEEDS_AT_DEAL[seat, _BAND[need], _BAND[other]]),
    )


@helper
def _reach(reaches: Floats, points: int) -> float:
    return np.float64(reaches[min(max(points, 0), SHOWS)])


@helper
def keep_features(seat: int, keep: int, reaches: Floats, need: int, worth: float) -> Features:
    """`reaches[n]` is the keep's chance of counting n or more, and `worth` is its style's."""
    at = widen(MEASURES[seat, 0])
    rows = (
        widen(_KEEP[seat, keep]),
        widen(_KEPT_RANK[seat, 0, _KEEP_RANKS[keep, 0]]),
        widen(_KEPT_RANK[seat, 1, _KEEP_RANKS[keep, 1]]),
        widen(_KEPT_RANK[seat, 2, _KEEP_RANKS[keep, 2]]),
        widen(_KEPT_RANK[seat, 3, _KEEP_RANKS[keep, 3]]),
        at, at + 1, at + 2, at + 3, at + 4, at + 5, at + 6, at + 7, at + 8, at + 9,
    )  # fmt: skip
    return rows, (
        1.0, 1.0, 1.0, 1.0, 1.0,
        worth / 4,
        _reach(reaches, need + 2),
        _reach(reaches, need),
        _reach(reaches, need - 1),
        _reach(reaches, need - 2),
        _reach(reaches, need - 3),
        _reach(reaches, need - 4),
        _reach(reaches, need - 6),
        _reach(reaches, need - 8),
        _reach(reaches, need - 11),
    )  # fmt: skip


@helper
def throw_features(seat: int, throw: int, worth: float) -> Features:
    rows = widen(_THROW[seat, throw]), widen(MEASURES[seat, 10]), widen(MEASURES[seat, 11])
    return rows, (1.0, 1.0, worth / 4)


@helper
def situate(weights: Floats, rows: Rows) -> tuple[Lanes, Lanes]:
    """What a situation adds to the hidden layer, and how it weighs that layer."""
    bias, gate = load32(weights, rows[0]), load32(weights, rows[0] + 1)
    for place in range(1, len(rows)):
        bias += load32(weights, rows[place])
        gate += load32(weights, rows[place] + 1)
    return bias, gate


@helper
def hidden(weights: Floats, bias: Lanes, features: Features) -> Lanes:
    rows, scales = features
    for place in range(len(rows)):
        bias += load32(weights, rows[place]) * scales[place]
    return at_least(bias, 0.0)


@helper
def logit(weights: Floats, situation: tuple[Lanes, Lanes], features: Features) -> float:
    return total(hidden(weights, situation[0], features) * situation[1])


@helper
def exp(power: float) -> float:
    """Close to e to a power of zero or less. WebAssembly has no such instruction."""
    result = max(1 + power / 1024, 0.0)
    for _ in range(10):
        result *= result
    return result
