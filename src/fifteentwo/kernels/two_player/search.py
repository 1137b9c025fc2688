"""The rest of the play, searched to its end for the best response to the blueprint.

The opponent's possible hands go down the tree together, as a list of weighted candidates. Its moves
split a list by what each hand would lay; the searcher's moves cannot, as it does not see them.

Before the discard, one walk serves several of the searcher's keeps and every starter. It will know
both when it plays, so its best card is chosen for each keep and starter apart.
"""

from typing import NamedTuple

import numpy as np

from fifteentwo.kernels.jit import helper, in_place, widen
from fifteentwo.kernels.lanes import NOTHING, UNIT, Lanes, lane, load8, store, total
from fifteentwo.kernels.two_player.blueprint import (
    Blueprint,
    Turn,
    card_chances,
    open_slots,
    pegged,
    stances_of,
)
from fifteentwo.kernels.two_player.candidates import (
    HAND,
    LIKELY_SHOW,
    STARTERS,
    WEIGHT,
    Candidates,
)
from fifteentwo.kernels.two_player.graph import END, GO, MOVER, follow, forced_edge
from fifteentwo.kernels.two_player.hands import (
    FINISH,
    PONE,
    RANK_IN,
    REST,
    SHOWS,
    Floats,
    Ints,
    lowest_bit,
)
from fifteentwo.kernels.two_player.results import ending, pegs

# A seat moves at most eight times, gos included.
LEVELS = 10
# A list's parts and their parts, down to the end of a line, hold this many times its candidates.
LINKS_EACH = 16
# Outcomes of the show are remembered for this many own pegs, and of the opponent's pegs and hand.
REMEMBERED = (12, 32)
# The columns of an own hand in play, and of a link.
_KEEP, _HELD, _PARENT, _MOVES = range(4)
_CANDIDATE, _NEXT = 0, 2
_NO_LINK = -1
STACK = (2 * LEVELS, 13)


class Search(NamedTuple):
    blueprint: Blueprint
    late: bool
    seat: int
    pone: int
    dealer: int
    # Added to the chance of each of the opponent's legal cards.
    smoothing: float
    # A candidate is not split into parts that weigh less than this.
    min_weight: float
    # Bits of the policy. A card that none of these stances would lay is not tried; 0 tries all.
    stances: int
    after: Floats
    # What each lane of an outcome is worth to the searcher.
    worths: Floats
    # By own keep and starter: what it counts, and the odds of its crib.
    shows: Ints
    cribs: Floats
    candidates: Candidates
    # By own keep, starter and REMEMBERED: an outcome, and whether it is known yet.
    memo: Floats
    known: Ints
    # Linked lists of candidates, each with the hand that it still holds; and their weights.
    links: Ints
    weights: Floats
    # By the opponent's level and move: a list's first link, and its starters as bits.
    lists: Ints
    # By own level and place: the hands in play. Then by starter: the outcome summed over the
    # candidates, the best of a choice so far, and its worth.
    hands: Ints
    sums: Floats
    best: Floats
    most: Floats
    # For each move of the line in hand: the place, its moves still to try, and its free link.
    stack: Ints


class _At(NamedTuple):
    """A place in the tree."""

    node: int
    pone: int
    dealer: int
    # The searcher's: level, hands in play and cards in each.
    level: int
    count: int
    size: int
    # The opponent's: level and cards; its list and that list's starters; and the first free link.
    depth: int
    other_size: int
    first: int
    starters: int
    free: int


@helper
def _take(edge: int, pone: int, dealer: int) -> tuple[int, int, int]:
    """The node after an edge, and the two scores."""
    node, gain = follow(edge)
    pone, dealer = pegged(gain, pone, dealer)
    return node, pone, dealer


@helper
def _cell(s: Search, level: int, place: int) -> int:
    """The first row of `sums` or `best` for a hand in play."""
    return widen((level * s.sums.shape[1] + place) * s.sums.shape[2])


@helper
def _shown(s: Search, keep: int, starter: int, other_show: int, pone: int, dealer: int) -> Lanes:
    """The outcome of the show. A pone who counts out leaves the dealer's hand uncounted."""
    row = keep * s.sums.shape[2] + starter
    show = s.shows[np.uint64(row)]
    if s.seat == PONE:
        up, across, own, other = pone + show, dealer + other_show, pone - s.pone, dealer - s.dealer
    else:
        up, across, own, other = pone + other_show, dealer + show, dealer - s.dealer, pone - s.pone
    if up >= FINISH:
        return ending(s.after, FINISH, dealer)
    remembered = own < REMEMBERED[0] and other + other_show < REMEMBERED[1]
    cell = (row * REMEMBERED[0] + own) * REMEMBERED[1] + other + other_show
    if remembered and s.known[np.uint64(cell)]:
        return load8(s.memo, cell)
    outcome = load8(UNIT, NOTHING)
    for points in range(SHOWS):
        outcome += ending(s.after, up, across + points) * s.cribs[np.uint64(row * SHOWS + points)]
    if remembered:
        store(s.memo, cell, outcome)
        s.known[np.uint64(cell)] = 1
    return outcome


@helper
def _finish(
    s: Search, at: _At, start: tuple[int, int, int], candidate: int, card: int, weight: float
) -> None:
    """Lay the last cards of one candidate and of each hand in play, and count the show."""
    edges, who = s.blueprint.edges, np.uint64(candidate)
    for place in range(at.count):
        keep, own_card = s.hands[at.level, place, _KEEP], s.hands[at.level, place, _HELD]
        node, pone, dealer = start
        while node != END and max(pone, dealer) < FINISH:
            row = np.uint64(node)
            rank = np.uint64(own_card if edges[row, MOVER] == s.seat else card)
            node, pone, dealer = _take(forced_edge(edges, row, rank), pone, dealer)
        pegged_out, first = max(pone, dealer) >= FINISH, _cell(s, at.level, place)
        so_far, starters = (
            pegs(pone - s.pone, dealer - s.dealer),
            widen(s.candidates.shows[who, STARTERS]),
        )
        while starters:
            starter = lowest_bit(starters)
            starters &= starters - 1
            if pegged_out:
                outcome = ending(s.after, pone, dealer)
            else:
                outcome = _shown(
                    s, keep, starter, s.candidates.shows[who, np.uint64(starter)], pone, dealer
                )
            part = (outcome + so_far) * (weight * s.candidates.shares[who, np.uint64(starter)])
            store(s.sums, first + starter, load8(s.sums, first + starter) + part)


@helper
def _has_no_choice(at: _At) -> bool:
    return max(at.size, at.other_size) <= 1 or max(at.pone, at.dealer) >= FINISH


@helper
def _finish_list(s: Search, at: _At) -> None:
    link, start = at.first, (at.node, at.pone, at.dealer)
    while link != _NO_LINK:
        row = np.uint64(link)
        _finish(s, at, start, s.links[row, _CANDIDATE], s.links[row, _HELD], s.weights[row])
        link = widen(s.links[row, _NEXT])


@helper
def _link(
    s: Search, depth: int, move: int, free: int, candidate: int, hand: int, weight: float
) -> None:
    row = np.uint64(free)
    s.links[row, _CANDIDATE], s.links[row, _HELD], s.weights[row] = candidate, hand, weight
    s.links[row, _NEXT], s.lists[depth, move, 0] = s.lists[depth, move, 0], free
    s.lists[depth, move, 1] |= s.candidates.shows[candidate, STARTERS]


@helper
def _likely_slots(s: Search, chances: Lanes, legal: int, weight: float) -> tuple[int, float]:
    """The likeliest slot and all that are heavy enough, as bits; and their joint chance."""
    slots, kept, best, most = 0, 0.0, 0, 0.0
    while legal:
        slot = lowest_bit(legal)
        legal &= legal - 1
        chance = lane(chances, slot) + s.smoothing
        if chance > most:
            best, most = slot, chance
        if chance * weight > s.min_weight:
            slots, kept = slots | 1 << slot, kept + chance
    return (slots, kept) if slots else (1 << best, most)


@helper
def _split(s: Search, at: _At) -> tuple[int, int]:
    """Sort a list by the opponent's move. Returns the moves made, as bits, and the next free link.

    A move that leaves one card each is finished at once instead.
    """
    moves, free, link, size = 0, at.free, at.first, at.other_size
    for move in range(GO + 1):
        s.lists[at.depth, move, 0], s.lists[at.depth, move, 1] = _NO_LINK, 0
    while link != _NO_LINK:
        row = np.uint64(link)
        candidate, hand, weight = (
            widen(s.links[row, _CANDIDATE]),
            widen(s.links[row, _HELD]),
            s.weights[row],
        )
        link, show = widen(s.links[row, _NEXT]), widen(s.candidates.shows[candidate, LIKELY_SHOW])
        turn = Turn(at.node, size, hand, show, at.pone, at.dealer)
        chances, legal = card_chances(s.blueprint, turn, s.late)
        if not legal:
            _link(s, at.depth, GO, free, candidate, hand, weight)
            moves, free = moves | 1 << GO, free + 1
            continue
        slots, kept = _likely_slots(s, chances, legal, weight)
        while slots:
            slot = lowest_bit(slots)
            slots &= slots - 1
            rank, rest = RANK_IN[size, hand, slot], REST[size, hand, slot]
            part = weight * (lane(chances, slot) + s.smoothing) / kept
            if size <= 2 and at.size <= 1:
                start = _take(s.blueprint.edges[at.node, rank], at.pone, at.dealer)
                _finish(s, at, start, candidate, rest, part)
            else:
                _link(s, at.depth, rank, free, candidate, rest, part)
                moves, free = moves | 1 << rank, free + 1
    return moves, free


@helper
def _worth_trying(s: Search, at: _At, hand: int) -> int:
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
def _open_choice(s: Search, at: _At) -> int:
    """Note each hand's moves, with none as its best yet. Returns them all, as bits."""
    every = 0
    for place in range(at.count):
        moves = _worth_trying(s, at, s.hands[at.level, place, _HELD])
        s.hands[at.level, place, _MOVES], every = moves, every | moves
        first = _cell(s, at.level, place)
        for starter in range(s.sums.shape[2]):
            s.most[np.uint64(first + starter)] = -np.inf
    return every


@helper
def _make_move(s: Search, at: _At, move: int) -> _At:
    """Put the hands that make this move in play at the next level."""
    count, level = 0, at.level + 1
    for place in range(at.count):
        if s.hands[at.level, place, _MOVES] >> move & 1:
            hand = rest = widen(s.hands[at.level, place, _HELD])
            for slot in range(at.size):
                if RANK_IN[at.size, hand, slot] == move:
                    rest = widen(REST[at.size, hand, slot])
            s.hands[level, count, _KEEP] = s.hands[at.level, place, _KEEP]
            s.hands[level, count, _HELD], s.hands[level, count, _PARENT] = rest, place
            first = _cell(s, level, count)
            for starter in range(s.sums.shape[2]):
                store(s.sums, first + starter, load8(UNIT, NOTHING))
            count += 1
    node, pone, dealer = _take(s.blueprint.edges[at.node, move], at.pone, at.dealer)
    size = at.size - (move != GO)
    return _At(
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
def _keep_best(s: Search, tried: _At) -> None:
    for place in range(tried.count):
        first = _cell(s, tried.level, place)
        parent = _cell(s, tried.level - 1, s.hands[tried.level, place, _PARENT])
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
def _close_choice(s: Search, at: _At) -> None:
    for place in range(at.count):
        first, starters = _cell(s, at.level, place), at.starters
        while starters:
            cell = first + lowest_bit(starters)
            starters &= starters - 1
            store(s.sums, cell, load8(s.sums, cell) + load8(s.best, cell))


@helper
def _follow_list(s: Search, at: _At, move: int, free: int) -> _At:
    """Go on with the candidates that make this move."""
    node, pone, dealer = _take(s.blueprint.edges[at.node, move], at.pone, at.dealer)
    first, starters = widen(s.lists[at.depth, move, 0]), widen(s.lists[at.depth, move, 1])
    size = at.other_size - (move != GO)
    return _At(
        node, pone, dealer, at.level, at.count, at.size, at.depth + 1, size, first, starters, free
    )


@helper
def _push(stack: Ints, top: int, at: _At, moves: int, free: int) -> None:
    for place in range(len(at)):
        stack[top, place] = at[place]
    stack[top, len(at)], stack[top, len(at) + 1] = moves, free


@helper
def _pop(stack: Ints, top: int) -> tuple[_At, int, int]:
    f = stack[top]
    return _At(f[0], f[1], f[2], f[3], f[4], f[5], f[6], f[7], f[8], f[9], f[10]), f[11], f[12]


@helper
def _walk(s: Search, at: _At) -> None:
    """Add the outcome of best play from here to the sums of the hands in play.

    It keeps its own stack, as a recursive call would copy all of `s`.
    """
    edges, top = s.blueprint.edges, 0
    while True:
        moves, free = 0, at.free
        if _has_no_choice(at):
            _finish_list(s, at)
        elif edges[at.node, MOVER] == s.seat:
            moves = _open_choice(s, at)
        else:
            moves, free = _split(s, at)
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
            at = _follow_list(s, at, lowest_bit(moves), free)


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
        s.links[link, _CANDIDATE], s.links[link, _HELD] = link, s.candidates.shows[link, HAND]
        s.links[link, _NEXT], s.weights[link] = link - 1, s.candidates.shares[link, WEIGHT]
        starters |= s.candidates.shows[link, STARTERS]
    done, each = 0, s.sums.shape[2]
    while done < len(starts):
        count = 0
        while done + count < len(starts) and starts[done + count, 0] == starts[done, 0]:
            s.hands[0, count, _KEEP] = starts[done + count, 1]
            s.hands[0, count, _HELD] = starts[done + count, 2]
            count += 1
        for cell in range(count * each):
            store(s.sums, cell, load8(UNIT, NOTHING))
        node, pone, dealer = _take(starts[done, 0], s.pone, s.dealer)
        _walk(
            s,
            _At(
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
