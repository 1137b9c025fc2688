"""CFR+ over every history of the play, for all hands at once.

One walk serves one seat, `Walk.seat`. On the way down it carries the other seat's reach: for each
hand that it might still hold, how likely it is to have kept it and played this way. On the way up
it returns what each of its own hands is worth against that. Each card laid multiplies values by
the copies of its rank not yet laid, which accounts exactly for one hand's cards missing from the
other.
"""

from typing import NamedTuple

import numpy as np

from fifteentwo.kernels.jit import helper, in_place
from fifteentwo.kernels.two_player.endings import payoff, value_alone, value_last_cards, ways
from fifteentwo.kernels.two_player.graph import GO, ILLEGAL, MOVER, entry, follow
from fifteentwo.kernels.two_player.hands import DEALER, HANDS, JOIN, PONE, SLOT_OF, Floats, Ints

# What a walk does. The last three play the average strategy, or the compact one if there is one.
LEARN, COMPACT, EVALUATE, BEST_RESPONSE = range(4)
# Every card keeps a little reach, so that replies to bad moves are learnt too.
_MIN_REACH = np.float32(1e-5)


class Walk(NamedTuple):
    mode: int
    seat: int
    iteration_weight: float
    edges: Ints
    held: Ints
    stakes: Ints
    ending_starts: Ints
    endings: Ints
    # One number for each history, rank laid and hand left, in the order of the walk.
    regrets: Floats
    averages: Floats
    cursor: Ints
    # By entry of the compact blueprint: a strategy to play, and the sums from which one is made.
    compact: Floats
    usage: Floats
    advantage: Floats
    unseen: Floats
    # Working space, by depth.
    ranks: Ints
    reach: Floats
    values: Floats
    totals: Floats
    shares: Floats
    worths: Floats


@helper
def _open_ranks(w: Walk, node: int, depth: int, excluded: int) -> int:
    """List the ranks that the mover could lay, and count them. Its gos rule out `excluded`."""
    found = 0
    for rank in range(13):
        if w.edges[node, rank] != ILLEGAL and w.unseen[rank] and not excluded >> rank & 1:
            w.ranks[depth, found] = rank
            found += 1
    w.ranks[depth, found] = GO
    return found


@helper
def _gos(w: Walk, node: int, excluded: int) -> int:
    """Add to a set of ranks those that a go at this node rules out."""
    for rank in range(13):
        excluded |= (w.edges[node, rank] != ILLEGAL) << rank
    return excluded


@helper
def _strategy(w: Walk, node: int, depth: int, size: int, options: int, at: int) -> None:
    """Set each card's share of its hand's choice. A hand whose total stays 0 must say go."""
    rests, totals, shares = HANDS[size - 1], w.totals[depth], w.shares[depth]
    source = w.regrets if w.mode == LEARN else w.averages
    for hand in range(HANDS[size]):
        totals[hand] = 0
    for option in range(options):
        rank = w.ranks[depth, option]
        for rest in range(rests):
            cell, hand = option * rests + rest, JOIN[size - 1, rest, rank]
            if size == 1:
                weight = np.float32(1)
            elif len(w.compact):
                weight = w.compact[entry(w.edges, node, size, hand, SLOT_OF[size - 1, rest, rank])]
            else:
                weight = source[at + cell]
            shares[cell] = max(weight, np.float32(1e-25))
            totals[hand] += shares[cell]
    for option in range(options):
        rank = w.ranks[depth, option]
        for rest in range(rests):
            share = shares[option * rests + rest] / totals[JOIN[size - 1, rest, rank]]
            # Subnormal numbers would slow every later step.
            shares[option * rests + rest] = share if share > 1e-9 else 0


@helper
def _pass_down(w: Walk, depth: int, row: int, size: int, option: int, at: int) -> None:
    """The other seat's reach after one of its moves."""
    rank, reach, after = w.ranks[depth, option], w.reach[row], w.reach[depth + 1]
    if rank == GO:
        for hand in range(HANDS[size]):
            after[hand] = 0 if w.totals[depth, hand] else reach[hand]
        return
    rests = HANDS[size - 1]
    least = _MIN_REACH if w.mode <= COMPACT else np.float32(0)
    for rest in range(rests):
        share, before = w.shares[depth, option * rests + rest], reach[JOIN[size - 1, rest, rank]]
        after[rest] = before * (share + least)
        if w.mode == LEARN and size > 1:
            w.averages[at + option * rests + rest] += w.iteration_weight * before * share


@helper
def _pass_up(w: Walk, depth: int, size: int, option: int, copies: float) -> None:
    """Add what one of the walking seat's own moves is worth to the values of its hands."""
    rank, values, after = w.ranks[depth, option], w.values[depth], w.values[depth + 1]
    if rank == GO:
        for hand in range(HANDS[size]):
            if not w.totals[depth, hand]:
                values[hand] = after[hand]
        return
    rests = HANDS[size - 1]
    for rest in range(rests):
        cell, hand = option * rests + rest, JOIN[size - 1, rest, rank]
        worth = w.worths[depth, cell] = copies * after[rest]
        if w.mode == BEST_RESPONSE:
            values[hand] = max(values[hand], worth)
        else:
            values[hand] += w.shares[depth, cell] * worth


@helper
def _regret(w: Walk, depth: int, size: int, options: int, at: int, weight: float) -> None:
    rests = HANDS[size - 1]
    for option in range(options):
        rank = w.ranks[depth, option]
        for rest in range(rests):
            cell = option * rests + rest
            regret = w.worths[depth, cell] - w.values[depth, JOIN[size - 1, rest, rank]]
            w.regrets[at + cell] = max(w.regrets[at + cell] + weight * regret, 0)


@helper
def _pool(w: Walk, node: int, depth: int, row: int, options: int, weight: float) -> None:
    """Add this history's choices and their worth to its node's, by how often it comes up."""
    size, others = w.held[node, w.seat], w.held[node, 1 - w.seat]
    rests, mass = HANDS[size - 1], 0.0
    for hand in range(HANDS[others]):
        mass += w.reach[row, hand] * ways(others, hand, w.unseen)
    for option in range(options):
        rank = w.ranks[depth, option]
        for rest in range(rests):
            cell, hand = option * rests + rest, JOIN[size - 1, rest, rank]
            place = entry(w.edges, node, size, hand, SLOT_OF[size - 1, rest, rank])
            often = weight * w.totals[depth, hand]
            share = w.shares[depth, cell] + _MIN_REACH
            w.usage[place] += often * share * mass * ways(size, hand, w.unseen)
            w.advantage[place] += often * (w.worths[depth, cell] - w.values[depth, hand])


@helper
def _ending(w: Walk, node: int, depth: int, row: int, so_far: float) -> None:
    table, reach, values = w.endings[w.ending_starts[node] :], w.reach[row], w.values[depth]
    own, others = w.held[node, w.seat], w.held[node, 1 - w.seat]
    if own and others:
        value_last_cards(table, w.seat, so_far, w.unseen, reach, values)
    else:
        value_alone(table, own + others, own > 0, 1 - 2 * w.seat, so_far, w.unseen, reach, values)


@in_place
def walk(
    w: Walk,
    node: int,
    depth: int,
    row: int,
    excluded: tuple[int, int],
    weight: float,
    so_far: float,
) -> None:
    """Set `values[depth]` from `reach[row]`. `so_far` is the pone's payoff up to here."""
    mover = w.edges[node, MOVER]
    size, hands = w.held[node, mover], HANDS[w.held[node, w.seat]]
    options, at = _open_ranks(w, node, depth, excluded[mover]), w.cursor[0]
    w.cursor[0] += options * HANDS[size - 1] * (size > 1)
    _strategy(w, node, depth, size, options, at)
    choosing = mover == w.seat
    for hand in range(hands):
        unset = choosing and w.mode == BEST_RESPONSE and w.totals[depth, hand] > 0
        w.values[depth, hand] = -1e30 if unset else 0
    for option in range(options + (w.edges[node, GO] != ILLEGAL)):
        rank = w.ranks[depth, option]
        child, gain = follow(w.edges[node, rank])
        if not choosing:
            _pass_down(w, depth, row, size, option, at)
        source, copies = row if choosing else depth + 1, w.unseen[rank]
        total = so_far + payoff(gain, w.stakes)
        w.unseen[rank] -= rank != GO
        if w.ending_starts[child] >= 0:
            _ending(w, child, depth + 1, source, total)
        else:
            walk(
                w,
                child,
                depth + 1,
                source,
                _ruled_out(w, node, rank, excluded),
                weight * copies,
                total,
            )
        w.unseen[rank] = copies
        if choosing:
            _pass_up(w, depth, size, option, copies)
        else:
            for hand in range(hands):
                w.values[depth, hand] += copies * w.values[depth + 1, hand]
    if choosing and size > 1 and w.mode == LEARN:
        _regret(w, depth, size, options, at, weight)
    if choosing and size > 1 and w.mode == COMPACT:
        _pool(w, node, depth, row, options, weight)


@helper
def _ruled_out(w: Walk, node: int, move: int, excluded: tuple[int, int]) -> tuple[int, int]:
    """By seat, the ranks that it cannot hold after this move, as bits."""
    if move != GO:
        return excluded
    if w.edges[node, MOVER] == PONE:
        return _gos(w, node, excluded[PONE]), excluded[DEALER]
    return excluded[PONE], _gos(w, node, excluded[DEALER])


@in_place
def count_choices(w: Walk, node: int, depth: int, excluded: tuple[int, int]) -> None:
    """Move the cursor as far as a walk would: that is how many regrets there are."""
    mover = w.edges[node, MOVER]
    size, options = w.held[node, mover], _open_ranks(w, node, depth, excluded[mover])
    w.cursor[0] += options * HANDS[size - 1] * (size > 1)
    for option in range(options + (w.edges[node, GO] != ILLEGAL)):
        rank = w.ranks[depth, option]
        child = follow(w.edges[node, rank])[0]
        if w.ending_starts[child] < 0:
            w.unseen[rank] -= rank != GO
            count_choices(w, child, depth + 1, _ruled_out(w, node, rank, excluded))
            w.unseen[rank] += rank != GO
