"""Discards by rank alone: how often each keep and each throw is made, given what they are worth."""

from itertools import combinations
from math import comb

import numpy as np

from fifteentwo.engine.two_player.tables import RANDOM_SHARE
from fifteentwo.kernels import ranksets
from fifteentwo.kernels.two_player.hands import KEEPS, SHOWS, THROW_WAYS, THROWS, Floats, Ints

_DECK = np.full(13, 4)


def _numbers(ranks: Ints, start: Ints | int = 0, size: int = 0) -> Ints:
    """The sets that hold these ranks, on top of the sets `start` of `size` cards."""
    sets = np.asarray(start)
    for place in range(ranks.shape[-1]):
        sets = ranksets.ADD[size + place, sets, ranks[..., place]]
    return sets


_THROWN_PLACES = list(combinations(range(6), 2))
_KEPT_PLACES = [[place for place in range(6) if place not in pair] for pair in _THROWN_PLACES]
_POSSIBLE = ranksets.ways(6, _DECK) > 0

SIXES = ranksets.COUNTS[6][_POSSIBLE]  # each six ranks that can be dealt, as copies of each rank
DEALT = ranksets.ways(6, _DECK)[_POSSIBLE] / comb(52, 6)  # the chance of being dealt them
KEPT = _numbers(ranksets.RANKS[6][_POSSIBLE][:, _KEPT_PLACES])  # their 15 keeps
THROWN = _numbers(ranksets.RANKS[6][_POSSIBLE][:, _THROWN_PLACES])  # and the 15 throws


def split_chances(worths: Floats, temperature: float) -> Floats:
    """By six ranks and way to split them: the chance of both, the better splits being likelier."""
    weight = np.exp((worths - worths.max(axis=1, keepdims=True)) / temperature) + RANDOM_SHARE
    return np.asarray(DEALT[:, None] * weight / weight.sum(axis=1, keepdims=True))


def keep_chances(splits: Floats) -> Floats:
    return np.bincount(KEPT.ravel(), splits.ravel(), KEEPS).astype(np.float64)


def throw_chances(splits: Floats) -> Floats:
    return np.bincount(THROWN.ravel(), splits.ravel(), THROWS).astype(np.float64)


def hand_means() -> Floats:
    """By six ranks and split: the keep's mean points."""
    return np.asarray(np.einsum("nks,ns->nk", ranksets.KEEP_SHOW[KEPT], (4 - SIXES) / 46))


def crib_odds(other_throws: Floats, still_in_deck: Floats | int = 1) -> Floats:
    """By own throw: the chance of each score in the crib, given how often the other is made.

    `still_in_deck`, by the other throw and rank, allows for what that throw says about the keep.
    """
    cribs = _numbers(ranksets.RANKS[2][None], np.arange(THROWS)[:, None], 2)
    odds = np.zeros((THROWS, SHOWS + 1))
    for throw, crib in enumerate(cribs):
        others = other_throws / THROW_WAYS * ranksets.ways(2, 4 - ranksets.COUNTS[2][throw])
        weights = others[:, None] * (4 - ranksets.COUNTS[4][crib]) * still_in_deck
        nobs = nobs_chance(crib)
        for extra, share in enumerate((1 - nobs, nobs)):
            np.add.at(odds[throw], ranksets.KEEP_SHOW[crib] + extra, weights * share)
    return np.asarray(odds[:, :SHOWS] / odds.sum(axis=1, keepdims=True))


def nobs_chance(keeps: Ints) -> Floats:
    """By keep and starter's rank: the chance that one of its jacks is of the starter's suit."""
    jacks = ranksets.COUNTS[4][keeps, ranksets.JACK]
    return np.asarray(jacks[:, None] / 4 * (np.arange(13) != ranksets.JACK))


def throw_lifts(splits: Floats) -> Floats:
    """By keep and throw: the chance of both, over what it would be if they were unrelated."""
    both = np.bincount((KEPT * np.int64(THROWS) + THROWN).ravel(), splits.ravel(), KEEPS * THROWS)
    return np.asarray(
        both.reshape(KEEPS, -1) / keep_chances(splits)[:, None] / throw_chances(splits)
    )
