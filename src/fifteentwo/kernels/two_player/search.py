"""The rest of the play, searched to its end for the best response to the blueprint.

The opponent's possible hands go down the tree together, as a row of weighted candidates. Its moves
split a row by what each hand would lay; the searcher's moves cannot, as it does not see them.
"""

from typing import NamedTuple

import numpy as np

from fifteentwo.kernels.jit import helper, in_place, widen
from fifteentwo.kernels.two_player.blueprint import Blueprint, card_weight
from fifteentwo.kernels.two_player.graph import END, GO, ILLEGAL, MOVER, entry, follow, forced_edge
from fifteentwo.kernels.two_player.hands import FINISH, PONE, RANK_IN, REST, Floats, Ints

# The opponent moves at most eight times, gos included, and each move has a row for each outcome.
ROWS = 1 + 8 * (GO + 1)
# Between lines that win equally often, points decide.
_POINT = 1e-9

# Sums over candidates, each times its weight: the chance of winning, own pegs, the opponent's pegs.
Outcome = tuple[float, float, float]


class Search(NamedTuple):
    blueprint: Blueprint
    seat: int
    own_score: int
    other_score: int
    # Added to the weight of each of the opponent's legal cards.
    smoothing: float
    # A candidate is not split into parts that weigh less than this.
    min_weight: float
    # Bits of the policy. A card that none of these stances would lay is not tried; 0 tries all.
    stances: int
    # By candidate: what it is likely to count; and, by case, what it does count and how often.
    likely_shows: Ints
    shows: Ints
    shares: Floats
    # By case, own pegs, and the opponent's pegs and hand together: the chance of winning.
    win_grid: Floats
    # By row and place: which candidate it is, the hand that it still holds, and its weight.
    candidates: Ints
    hands: Ints
    weights: Floats
    filled: Ints
    slot_weights: Floats


@helper
def _take(s: Search, edge: int, own: int, other: int) -> tuple[int, int, int]:
    """The node after an edge, and both seats' pegs."""
    node, gain = follow(edge)
    gain = gain if s.seat == PONE else -gain
    return node, own + max(gain, 0), other - min(gain, 0)


@helper
def _decided(s: Search, own: int, other: int) -> bool:
    return max(s.own_score + own, s.other_score + other) >= FINISH


@helper
def _finish(
    s: Search, node: int, own_card: int, other_card: int, own: int, other: int, candidate: int
) -> Outcome:
    """Lay the last cards, and count the show."""
    edges = s.blueprint.edges
    while node != END and not _decided(s, own, other):
        card = own_card if edges[node, MOVER] == s.seat else other_card
        node, own, other = _take(s, forced_edge(edges, node, card), own, other)
    if _decided(s, own, other):
        return 1.0 if s.own_score + own >= FINISH else 0.0, float(own), float(other)
    cases, height, width = s.win_grid.shape
    win, row = 0.0, np.uint64(min(own, height - 1))
    for case in range(cases):
        column = np.uint64(min(other + s.shows[candidate, case], width - 1))
        win += s.shares[candidate, case] * s.win_grid[case, row, column]
    return win, float(own), float(other)


@helper
def _plus(total: Outcome, weight: float, part: Outcome) -> Outcome:
    return total[0] + weight * part[0], total[1] + weight * part[1], total[2] + weight * part[2]


@helper
def _worth(outcome: Outcome) -> float:
    return outcome[0] + _POINT * (outcome[1] - outcome[2])


@helper
def _chances(
    s: Search, node: int, size: int, hand: int, lean: int, need: int, weight: float
) -> bool:
    """Share a candidate's weight out in `slot_weights`. False means that it must say go."""
    total = most = 0.0
    for slot in range(size):
        share = card_weight(s.blueprint, node, size, hand, slot, lean, need)
        s.slot_weights[slot] = share = share + s.smoothing if share >= 0 else 0
        total, most = total + share, max(most, share)
    if not total:
        return False
    least, kept = min(most, total * s.min_weight / weight), 0.0
    for slot in range(size):
        s.slot_weights[slot] *= s.slot_weights[slot] >= least
        kept += s.slot_weights[slot]
    for slot in range(size):
        s.slot_weights[slot] *= weight / kept
    return True


@helper
def _append(s: Search, row: int, candidate: int, hand: int, weight: float) -> None:
    place = s.filled[row]
    s.candidates[row, place], s.hands[row, place], s.weights[row, place] = candidate, hand, weight
    s.filled[row] += 1


@helper
def _split(
    s: Search, node: int, row: int, free: int, size: int, last_card: int, own: int, other: int
) -> Outcome:
    """Sort a row into the rows from `free` on, by the opponent's move.

    If that leaves one card each, the deal is finished at once, and the sum is returned.
    """
    total, mine, theirs = (0.0, 0.0, 0.0), s.own_score + own, s.other_score + other
    pone, dealer = (mine, theirs) if s.seat == PONE else (theirs, mine)
    for move in range(GO + 1):
        s.filled[free + move] = 0
    for place in range(s.filled[row]):
        candidate, hand, weight = (
            s.candidates[row, place],
            s.hands[row, place],
            s.weights[row, place],
        )
        lean = s.blueprint.leans[1 - s.seat, pone, dealer, s.likely_shows[candidate]]
        if not _chances(s, node, size, hand, lean, FINISH - theirs, weight):
            _append(s, free + GO, candidate, hand, weight)
            continue
        for slot in range(size):
            rank, rest, part = (
                RANK_IN[size, hand, slot],
                REST[size, hand, slot],
                s.slot_weights[slot],
            )
            if part and size == 2 and last_card >= 0:
                child, pegs, others = _take(s, s.blueprint.edges[node, rank], own, other)
                total = _plus(
                    total, part, _finish(s, child, last_card, rest, pegs, others, candidate)
                )
            elif part:
                _append(s, free + rank, candidate, rest, part)
    return total


@helper
def _worth_trying(s: Search, node: int, size: int, hand: int, own: int) -> int:
    """The searcher's slots that can be laid and might be best, as bits."""
    edges, legal, in_stance = s.blueprint.edges, 0, 0
    for slot in range(size):
        rank = RANK_IN[size, hand, slot]
        if rank >= 0 and edges[node, rank] != ILLEGAL:
            if s.own_score + _take(s, edges[node, rank], own, 0)[1] >= FINISH:
                return 1 << slot
            legal |= 1 << slot
            if size > 1 and s.blueprint.policy[entry(edges, node, size, hand, slot)] & s.stances:
                in_stance |= 1 << slot
    return in_stance or legal


@in_place
def search(
    s: Search,
    node: int,
    row: int,
    free: int,
    size: int,
    hand: int,
    other_size: int,
    own: int,
    other: int,
) -> Outcome:
    """The outcome of best play from a node, with `own` and `other` pegged since the root."""
    edges, total = s.blueprint.edges, (0.0, 0.0, 0.0)
    if max(size, other_size) <= 1 or _decided(s, own, other):
        for place in range(s.filled[row]):
            end = _finish(s, node, hand, s.hands[row, place], own, other, s.candidates[row, place])
            total = _plus(total, s.weights[row, place], end)
        return total
    if edges[node, MOVER] != s.seat:
        total = _split(s, node, row, free, other_size, hand if size <= 1 else -1, own, other)
        for move in range(GO + 1):
            if s.filled[free + move]:
                child, pegs, others = _take(s, edges[node, move], own, other)
                left, below = other_size - (move != GO), free + GO + 1
                part = search(s, child, free + move, below, size, hand, left, pegs, others)
                total = _plus(total, 1.0, part)
        return total
    best, slots = -np.inf, _worth_trying(s, node, size, hand, own)
    for slot in range(size):
        rank, rest = RANK_IN[size, hand, slot], widen(REST[size, hand, slot])
        if slots >> slot & 1:
            child, pegs, others = _take(s, edges[node, rank], own, other)
            part = search(s, child, row, free, size - 1, rest, other_size, pegs, others)
            if _worth(part) > best:
                best, total = _worth(part), part
    if slots:
        return total
    child, pegs, others = _take(s, edges[node, GO], own, other)
    return search(s, child, row, free, size, hand, other_size, pegs, others)
