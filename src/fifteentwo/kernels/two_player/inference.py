"""Bayes' rule over the opponent's hidden cards.

A hand is weighed in four cases, by what its suits add to its show: nothing, nobs, a flush, or a
flush with the starter.
"""

from typing import NamedTuple

import numpy as np

from fifteentwo.kernels import ranksets
from fifteentwo.kernels.jit import helper, in_place, widen
from fifteentwo.kernels.lanes import lane
from fifteentwo.kernels.ranksets import JACK
from fifteentwo.kernels.two_player.blueprint import Blueprint, Turn, card_chances
from fifteentwo.kernels.two_player.graph import GO
from fifteentwo.kernels.two_player.hands import (
    HANDS,
    JOIN,
    KEEP_SHOW,
    RANK_IN,
    SHOWS,
    SLOT_OF,
    THROWS,
    Floats,
    Ints,
    count_bits,
)

CASES = 4
_PLAIN, _NOBS, _FLUSH, _FULL_FLUSH = range(CASES)
_FLUSH_POINTS = 4
# A keep less likely than this says nothing of the throw.
_NEGLIGIBLE = 2e-5
KEPT, _THROWN, _THROWN_RANKS = ranksets.COUNTS[4], ranksets.COUNTS[2], ranksets.RANKS[2]
_ALL_DIFFERENT = KEPT.max(axis=1) == 1
# By one throw and the other: the crib's four ranks.
_CRIBS = JOIN[3, JOIN[2, np.arange(THROWS)[:, None], _THROWN_RANKS[:, 0]], _THROWN_RANKS[:, 1]]


class Evidence(NamedTuple):
    # By suit and rank, 1 for each card that is not in sight; and their number, by rank.
    unseen: Ints
    unseen_ranks: Ints
    # The opponent's cards so far; and its moves: node, rank or go, and the two scores.
    laid: Ints
    moves: Ints
    # The starter, or -1 before it is cut.
    starter: int
    late: bool
    # Added to every legal card's chance: no move, however odd, rules a hand out.
    smoothing: float


@helper
def _draws(size: int, hand: int, unseen: Ints) -> float:
    """How many sets of unseen cards have these ranks."""
    ways, rank, drawn = 1.0, 0, 0
    for slot in range(size):
        drawn += 1
        if RANK_IN[size, hand, slot] >= 0:
            rank, drawn = RANK_IN[size, hand, slot], 0
        ways *= max(unseen[rank] - drawn, 0) / (drawn + 1)
    return ways


@helper
def _copies(size: int, hand: int, slot: int) -> int:
    """How many cards of a slot's rank a hand holds. Any one of them could have been laid."""
    copies = 1
    while slot + copies < size and RANK_IN[size, hand, slot + copies] < 0:
        copies += 1
    return copies


@helper
def show_of(keep: int, case: int, starter: int) -> int:
    """What a keep counts in one of the four cases, with a starter of this rank."""
    points = widen(KEEP_SHOW[keep, starter])
    if case == _FULL_FLUSH:
        points += _FLUSH_POINTS + 1 + (KEPT[keep, JACK] > 0 and starter != JACK)
    elif case == _FLUSH:
        points += _FLUSH_POINTS
    elif case == _NOBS:
        points += starter != JACK
    return min(points, SHOWS - 1)


@helper
def _likelihood(blueprint: Blueprint, seen: Evidence, size: int, hand: int, show: int) -> float:
    """The chance of its moves, which are undone from the last, by one who ends with this hand."""
    chance, moves = 1.0, seen.moves
    for row in range(len(moves) - 1, -1, -1):
        node, move, pone, dealer = moves[row, 0], moves[row, 1], moves[row, 2], moves[row, 3]
        laid = 0
        if move != GO:
            laid = widen(SLOT_OF[size, hand, move])
            size, hand = size + 1, widen(JOIN[size, hand, move])
        turn = Turn(node, size, hand, show, pone, dealer)
        chances, legal = card_chances(blueprint, turn, seen.late)
        if move != GO:
            chance *= lane(chances, laid) + seen.smoothing
            chance /= (1 + count_bits(legal) * seen.smoothing) * _copies(size, hand, laid)
        elif legal:
            return 0.0
    return chance


@helper
def _suit_chance(seen: Evidence, suit: int) -> float:
    """The chance that the starter is of this suit."""
    if seen.starter >= 0:
        return 1.0 * (seen.starter & 3 == suit)
    cards = every = 0
    for rank in range(13):
        cards, every = cards + seen.unseen[suit, rank], every + seen.unseen_ranks[rank]
    return cards / every


@in_place
def weigh_hands(
    blueprint: Blueprint, seen: Evidence, habits: Floats, keeps: Ints, weights: Floats
) -> None:
    """For each hand that the opponent might still hold: its keep, and its chance in each case.

    `habits[flush, keep]` is the chance that four cards are kept once dealt.
    """
    size, flush_suits, hidden_nobs, laid_nobs, mass = 4 - len(seen.laid), 15, 0.0, 0.0, 0.0
    suits = (
        _suit_chance(seen, 0),
        _suit_chance(seen, 1),
        _suit_chance(seen, 2),
        _suit_chance(seen, 3),
    )
    for card in seen.laid:
        flush_suits &= 1 << (card & 3)
        laid_nobs += suits[card & 3] * (card >> 2 == JACK)
    for suit in range(4):
        hidden_nobs += suits[suit] * seen.unseen[suit, JACK] / max(seen.unseen_ranks[JACK], 1)
    for hand in range(HANDS[size]):
        keep, jacks = hand, 0
        for place, card in enumerate(seen.laid):
            keep, jacks = widen(JOIN[size + place, keep, card >> 2]), jacks - (card >> 2 == JACK)
        keeps[hand], plain, flush, full = keep, _draws(size, hand, seen.unseen_ranks), 0.0, 0.0
        for suit in range(4 if plain and _ALL_DIFFERENT[keep] else 0):
            if flush_suits >> suit & 1:
                ways = _draws(size, hand, seen.unseen[suit])
                flush, full = flush + ways * (1 - suits[suit]), full + ways * suits[suit]
        plain = max(plain - flush - full, 0) * habits[0, keep]
        nobs = min(laid_nobs + (KEPT[keep, JACK] + jacks) * hidden_nobs, 1)
        priors = plain * (1 - nobs), plain * nobs, flush * habits[1, keep], full * habits[1, keep]
        for case in range(CASES):
            weight = priors[case]
            if weight and len(seen.moves):
                show = show_of(keep, case, seen.starter >> 2)
                weight *= _likelihood(blueprint, seen, size, hand, show)
            weights[hand, case], mass = weight, mass + weight
    for hand in range(HANDS[size]):
        for case in range(CASES):
            weights[hand, case] /= mass


@in_place
def weigh_throws(
    keeps: Ints, weights: Floats, lifts: Floats, habits: Floats, unseen: Ints, throws: Floats
) -> None:
    """Add to `throws` a weight for each that the opponent may have made, given its keeps."""
    for hand in range(len(keeps)):
        chance = weights[hand, 0] + weights[hand, 1] + weights[hand, 2] + weights[hand, 3]
        if chance > _NEGLIGIBLE:
            row = lifts[keeps[hand]]
            for throw in range(THROWS):
                throws[throw] += chance * row[throw]
    for throw in range(THROWS):
        throws[throw] *= habits[throw] * _draws(2, throw, unseen)


@in_place
def tally_shows(weights: Floats, unseen: Ints, starters: Ints, odds: Floats) -> None:
    """Before the cut: add to `odds[starter, points]` a weight for each count of its hand."""
    for keep in range(len(weights)):
        for case in range(CASES):
            weight = weights[keep, case]
            for starter in range(len(starters) if weight else 0):
                rank = np.uint64(starters[starter])
                points = np.uint64(show_of(keep, case, rank))  # type: ignore[arg-type]
                odds[starter, points] += weight * (unseen[rank] - KEPT[keep, rank])


@helper
def _add_points(odds: Floats, points: int, chance: float) -> None:
    for score in range(SHOWS - 1 - points, -1, -1):
        moved = odds[score] * chance
        odds[score] -= moved
        odds[score + points] += moved


@in_place
def tally_cribs(
    seen: Evidence, throws: Floats, still_in_deck: Floats, own: Ints, starters: Ints, odds: Floats
) -> None:
    """Add to `odds[own throw, starter, points]` the chance of each count of the crib."""
    cut, unseen = seen.starter >= 0, 0
    for rank in range(13):
        unseen += seen.unseen_ranks[rank]
    for starter, rank in enumerate(starters):
        mass = jacks = 0.0
        for throw in range(THROWS):
            weight = throws[throw] * (1 if len(seen.laid) else still_in_deck[throw, rank])
            weight *= 1 if cut else max(seen.unseen_ranks[rank] - _THROWN[throw, rank], 0)
            mass, jacks = mass + weight, jacks + weight * _THROWN[throw, JACK]
            for row in range(len(own)):
                crib = _CRIBS[JOIN[1, own[row, 0] >> 2, own[row, 1] >> 2], throw]
                odds[row, starter, KEEP_SHOW[crib, rank]] += weight
        jacks *= (rank != JACK) / mass / max(seen.unseen_ranks[JACK], 1)
        for row in range(len(own)):
            first, second, nobs, flush = own[row, 0], own[row, 1], 0.0, 0.0
            for suit in range(4):
                share = seen.unseen[suit, rank] / max(seen.unseen_ranks[rank], 1)
                share = 1.0 * (seen.starter & 3 == suit) if cut else share
                jack = 4 * JACK + suit
                nobs += share * (
                    (first == jack) + (second == jack) + jacks * seen.unseen[suit, JACK]
                )
                if first & 3 == suit and second & 3 == suit:
                    others = -1
                    for other in range(13):
                        others += seen.unseen[suit, other]
                    flush = share * (others / unseen) ** 2
            crib_odds = odds[row, starter]
            for points in range(SHOWS):
                crib_odds[points] /= mass
            _add_points(crib_odds, 1, nobs)
            _add_points(crib_odds, _FLUSH_POINTS + 1, flush)
