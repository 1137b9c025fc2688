"""The rest of the play, searched to its end for the best response to the blueprint.

The opponent's possible hands go down the tree together, as a list of weighted candidates. Its moves
split a list by what each hand would lay; the searcher's moves cannot, as it does not see them.

Before the discard, one walk serves several of the searcher's keeps and every starter. It will know
both when it plays, so its best card is chosen for each keep and starter apart.
"""

import numpy as np

from fifteentwo.kernels.jit import helper, in_place, widen
from fifteentwo.kernels.lanes import NOTHING, UNIT, load8, store, total
from fifteentwo.kernels.two_player.blueprint import (
    Turn,
    open_slots,
    stances_of,
)
from fifteentwo.kernels.two_player.candidate_lists import finish_list, follow_list, split
from fifteentwo.kernels.two_player.candidates import (
    HAND,
    STARTERS,
    WEIGHT,
)
from fifteentwo.kernels.two_player.graph import GO, MOVER
from fifteentwo.kernels.two_player.hands import (
    FINISH,
    PONE,
    RANK_IN,
    REST,
    Floats,
    Ints,
    lowest_bit,
)
from fifteentwo.kernels.two_player.search_state import (
    CANDIDATE,
    HELD,
    KEEP,
    MOVES,
    NEXT,
    PARENT,
    Place,
    Search,
    first_sum,
    take,
)


@helper
def _has_no_choice(at: Place) -> bool:
    return max(at.size, at.other_size) <= 1 or max(at.pone, at.dealer) >= FINISH


@helper
def _worth_trying(s: Search, at: Place, hand: int) -> int:
    """The searcher's moves that might be best, as bits."""
    need = FINISH - (at.pone if s.seat == PONE else at.dealer)
    slots = open_slots(s.blueprint.edges, at.node, at.size, hand, need)[1]
    turn, pruning = Turn(at.node, at.size, hand, 0, 0, 0), s.stances and slots & slots - 1
    legal = in_stance = 0
    for slot in range(at.size):
        if slots >> slot & 1:
            legal |= 1 << RANK_IN[at.size, hand, slot]
            if pruning and stances_of(s.blueprint, turn, slot) & s.stances:
                in_stance |= 1 << RANK_IN[at.size, hand, slot]
    return in_stance or legal or 1 << GO


@helper
def _open_choice(s: Search, at: Place) -> int:
    """Note each hand's moves, with none as its best yet. Returns them all, as bits."""
    every = 0
    for place in range(at.count):
        moves = _worth_trying(s, at, s.hands[at.level, place, HELD])
        s.hands[at.level, place, MOVES], every = moves, every | moves
        first = first_sum(s, at.level, place)
        for starter in range(s.sums.shape[2]):
            s.most[np.uint64(first + starter)] = -np.inf
    return every


@helper
def _make_move(s: Search, at: Place, move: int) -> Place:
    """Put the hands that make this move in play at the next level."""
    count, level = 0, at.level + 1
    for place in range(at.count):
        if s.hands[at.level, place, MOVES] >> move & 1:
            hand = rest = widen(s.hands[at.level, place, HELD])
            for slot in range(at.size):
                if RANK_IN[at.size, hand, slot] == move:
                    rest = widen(REST[at.size, hand, slot])
            s.hands[level, count, KEEP] = s.hands[at.level, place, KEEP]
            s.hands[level, count, HELD], s.hands[level, count, PARENT] = rest, place
            first = first_sum(s, level, count)
            for starter in range(s.sums.shape[2]):
                store(s.sums, first + starter, load8(UNIT, NOTHING))
            count += 1
    node, pone, dealer = take(s.blueprint.edges[at.node, move], at.pone, at.dealer)
    size = at.size - (move != GO)
    return Place(
        node,
        pone,
        dealer,
        level,
        count,
        size,
        at.depth,
        at.other_size,
        at.first,
        at.starters,
        at.free,
    )


@helper
def _keep_best(s: Search, tried: Place) -> None:
    for place in range(tried.count):
        first = first_sum(s, tried.level, place)
        parent = first_sum(s, tried.level - 1, s.hands[tried.level, place, PARENT])
        starters = tried.starters
        while starters:
            starter = lowest_bit(starters)
            starters &= starters - 1
            outcome = load8(s.sums, first + starter)
            worth = total(outcome * load8(s.worths, 0))
            if worth > s.most[np.uint64(parent + starter)]:
                s.most[np.uint64(parent + starter)] = worth
                store(s.best, parent + starter, outcome)


@helper
def _close_choice(s: Search, at: Place) -> None:
    for place in range(at.count):
        first, starters = first_sum(s, at.level, place), at.starters
        while starters:
            cell = first + lowest_bit(starters)
            starters &= starters - 1
            store(s.sums, cell, load8(s.sums, cell) + load8(s.best, cell))


@helper
def _push(stack: Ints, top: int, at: Place, moves: int, free: int) -> None:
    for place in range(len(at)):
        stack[top, place] = at[place]
    stack[top, len(at)], stack[top, len(at) + 1] = moves, free


@helper
def _pop(stack: Ints, top: int) -> tuple[Place, int, int]:
    f = stack[top]
    return Place(f[0], f[1], f[2], f[3], f[4], f[5], f[6], f[7], f[8], f[9], f[10]), f[11], f[12]


@helper
def _walk(s: Search, at: Place) -> None:
    """Add the outcome of best play from here to the sums of the hands in play.

    It keeps its own stack, as a recursive call would copy all of `s`.
    """
    edges, top = s.blueprint.edges, 0
    while True:
        moves, free = 0, at.free
        if _has_no_choice(at):
            finish_list(s, at)
        elif edges[at.node, MOVER] == s.seat:
            moves = _open_choice(s, at)
        else:
            moves, free = split(s, at)
        while not moves:
            if not top:
                return
            tried, top = at, top - 1
            at, moves, free = _pop(s.stack, top)
            if tried.level > at.level:
                _keep_best(s, tried)
                if not moves:
                    _close_choice(s, at)
        _push(s.stack, top, at, moves & moves - 1, free)
        top += 1
        if edges[at.node, MOVER] == s.seat:
            at = _make_move(s, at, lowest_bit(moves))
        else:
            at = follow_list(s, at, lowest_bit(moves), free)


@in_place
def search(
    s: Search, candidates: int, sizes: tuple[int, int], starts: Ints, outcomes: Floats
) -> None:
    """Set `outcomes[start, starter]`, as sums over the candidates.

    A start is an edge just taken, a keep and the hand that it leaves. `sizes` are the cards that
    the searcher then holds, and the opponent. Neighbours with the same edge share a walk.
    """
    starters = 0
    for link in range(candidates):
        s.links[link, CANDIDATE], s.links[link, HELD] = link, s.candidates.shows[link, HAND]
        s.links[link, NEXT], s.weights[link] = link - 1, s.candidates.shares[link, WEIGHT]
        starters |= s.candidates.shows[link, STARTERS]
    done, each = 0, s.sums.shape[2]
    while done < len(starts):
        count = 0
        while done + count < len(starts) and starts[done + count, 0] == starts[done, 0]:
            s.hands[0, count, KEEP] = starts[done + count, 1]
            s.hands[0, count, HELD] = starts[done + count, 2]
            count += 1
        for cell in range(count * each):
            store(s.sums, cell, load8(UNIT, NOTHING))
        node, pone, dealer = take(starts[done, 0], s.pone, s.dealer)
        _walk(
            s,
            Place(
                node,
                pone,
                dealer,
                0,
                count,
                sizes[0],
                0,
                sizes[1],
                candidates - 1,
                starters,
                candidates,
            ),
        )
        for cell in range(count * each):
            store(outcomes, done * each + cell, load8(s.sums, cell))
        done += count
