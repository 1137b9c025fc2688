"""What each keep and each throw is worth to a good player at a score, and how often it is made."""

from math import comb
from typing import NamedTuple

import numpy as np

from fifteentwo.kernels import ranksets
from fifteentwo.kernels.jit import helper, in_place, widen
from fifteentwo.kernels.lanes import Lanes
from fifteentwo.kernels.two_player import network
from fifteentwo.kernels.two_player.hands import (
    FINISH,
    KEEP_WAYS,
    KEEPS,
    PONE,
    THROW_WAYS,
    THROWS,
    Floats,
    Ints,
)

# A point of a style's worth, as the logit that the network starts from.
PRIOR = 1.0
_THROWS_LEFT, _KEEPS_LEFT = comb(48, 2), comb(50, 4)
_KEPT, _THROWN = ranksets.COUNTS[4], ranksets.RANKS[2]


class Styles(NamedTuple):
    """A style is a set of worths for discards, shared by similar scores. Worths are in points."""

    # By seat, the pone's score and the dealer's score: the style, and whether the deal is late.
    at: Ints
    late: Ints
    # By seat and style; then by whether the keep is a flush, and the keep; or by the throw.
    keeps: Floats
    throws: Floats
    # For the network: by flush, keep and points, the chance of counting that many or more.
    reaches: Floats
    weights: Floats


class Chooser(NamedTuple):
    """A seat that is about to discard."""

    seat: int
    style: int
    late: int
    need: int
    other_need: int


@helper
def chooser_at(styles: Styles, seat: int, pone: int, dealer: int) -> Chooser:
    own, other = (pone, dealer) if seat == PONE else (dealer, pone)
    style, late = styles.at[seat, pone, dealer], styles.late[seat, pone, dealer]
    return Chooser(seat, widen(style), widen(late), FINISH - own, FINISH - other)


@helper
def situation_of(chooser: Chooser) -> network.Rows:
    return network.discard_situation(chooser.seat, chooser.need, chooser.other_need)


@helper
def keep_features(styles: Styles, chooser: Chooser, flush: int, keep: int) -> network.Features:
    worth = np.float64(styles.keeps[chooser.seat, chooser.style, flush, keep])
    reaches = styles.reaches[flush, keep]
    return network.keep_features(chooser.seat, keep, reaches, chooser.need, worth)


@helper
def throw_features(styles: Styles, chooser: Chooser, throw: int) -> network.Features:
    worth = np.float64(styles.throws[chooser.seat, chooser.style, throw])
    return network.throw_features(chooser.seat, throw, worth)


@helper
def keep_worth(
    styles: Styles, chooser: Chooser, situation: tuple[Lanes, Lanes], flush: int, keep: int
) -> float:
    """In points; in a late deal, as a logit."""
    worth = np.float64(styles.keeps[chooser.seat, chooser.style, flush, keep])
    if not chooser.late:
        return worth
    features = keep_features(styles, chooser, flush, keep)
    return PRIOR * worth + network.logit(styles.weights, situation, features)


@helper
def throw_worth(
    styles: Styles, chooser: Chooser, situation: tuple[Lanes, Lanes], throw: int
) -> float:
    worth = np.float64(styles.throws[chooser.seat, chooser.style, throw])
    if not chooser.late:
        return worth
    features = throw_features(styles, chooser, throw)
    return PRIOR * worth + network.logit(styles.weights, situation, features)


@in_place
def fill_worths(
    styles: Styles, seat: int, pone: int, dealer: int, keeps: Floats, throws: Floats
) -> None:
    """Set `keeps[flush, keep]` and `throws[throw]`."""
    chooser = chooser_at(styles, seat, pone, dealer)
    situation = network.situate(styles.weights, situation_of(chooser))
    for flush in range(2):
        for keep in range(KEEPS):
            keeps[flush, keep] = keep_worth(styles, chooser, situation, flush, keep)
    for throw in range(THROWS):
        throws[throw] = throw_worth(styles, chooser, situation, throw)


@helper
def _pairings(copies: int, more: int, same: bool) -> int:
    """The ways to take two cards, from so many copies of one rank and of another or the same."""
    return max(copies, 0) * (copies - 1) // 2 if same else max(copies, 0) * max(more, 0)


@in_place
def tally_habits(
    add: Ints, odds: Floats, throw_odds: Floats, sums: Floats, kept: Floats, thrown: Floats
) -> None:
    """Add up the chance that four cards are kept once dealt, and that two are thrown.

    A split is as likely as `odds[flush, keep]` times `throw_odds[throw]`. `add` is `ranksets.ADD`,
    and `sums` is zeros, one for each six ranks.
    """
    for summed in (False, True):
        for keep in range(KEEPS):
            for throw in range(THROWS):
                low, high = _THROWN[throw, 0], _THROWN[throw, 1]
                six, lows, highs = (
                    add[5, add[4, keep, low], high],
                    _KEPT[keep, low],
                    _KEPT[keep, high],
                )
                plain, flush = odds[0, keep] * throw_odds[throw], odds[1, keep] * throw_odds[throw]
                if not summed:
                    sums[six] += plain * _pairings(lows + 1 + (low == high), highs + 1, low == high)
                    continue
                ways, chance = _pairings(4 - lows, 4 - highs, low == high), plain / sums[six]
                kept[0, keep] += ways * chance / _THROWS_LEFT
                kept[1, keep] += ways * flush / (max(sums[six] - plain, 0) + flush) / _THROWS_LEFT
                thrown[throw] += ways * chance * KEEP_WAYS[keep] / THROW_WAYS[throw] / _KEEPS_LEFT
