"""The opponent's side of the search: splitting a list by its moves, and the end of each line."""

import numpy as np

from fifteentwo.kernels.jit import helper, widen
from fifteentwo.kernels.lanes import NOTHING, UNIT, Lanes, lane, load8, store
from fifteentwo.kernels.two_player.blueprint import (
    Turn,
    card_chances,
)
from fifteentwo.kernels.two_player.candidates import (
    LIKELY_SHOW,
    STARTERS,
)
from fifteentwo.kernels.two_player.graph import END, GO, MOVER, forced_edge
from fifteentwo.kernels.two_player.hands import (
    FINISH,
    PONE,
    RANK_IN,
    REST,
    SHOWS,
    count_bits,
    lowest_bit,
)
from fifteentwo.kernels.two_player.results import ending, pegs
from fifteentwo.kernels.two_player.search_state import (
    CANDIDATE,
    HELD,
    KEEP,
    NEXT,
    NO_LINK,
    REMEMBERED,
    Place,
    Search,
    first_sum,
    take,
)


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
def finish(
    s: Search, at: Place, start: tuple[int, int, int], candidate: int, card: int, weight: float
) -> None:
    """Lay the last cards of one candidate and of each hand in play, and count the show."""
    edges, who = s.blueprint.edges, np.uint64(candidate)
    for place in range(at.count):
        keep, own_card = s.hands[at.level, place, KEEP], s.hands[at.level, place, HELD]
        node, pone, dealer = start
        while node != END and max(pone, dealer) < FINISH:
            row = np.uint64(node)
            rank = np.uint64(own_card if edges[row, MOVER] == s.seat else card)
            edge = forced_edge(edges, row, rank)  # type: ignore[arg-type]  # Unsigned is quicker.
            node, pone, dealer = take(edge, pone, dealer)
        pegged_out, first = max(pone, dealer) >= FINISH, first_sum(s, at.level, place)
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
def finish_list(s: Search, at: Place) -> None:
    link, start = at.first, (at.node, at.pone, at.dealer)
    while link != NO_LINK:
        row = np.uint64(link)
        finish(s, at, start, s.links[row, CANDIDATE], s.links[row, HELD], s.weights[row])
        link = widen(s.links[row, NEXT])


@helper
def _link(
    s: Search, depth: int, move: int, free: int, candidate: int, hand: int, weight: float
) -> None:
    row = np.uint64(free)
    s.links[row, CANDIDATE], s.links[row, HELD], s.weights[row] = candidate, hand, weight
    s.links[row, NEXT], s.lists[depth, move, 0] = s.lists[depth, move, 0], free
    s.lists[depth, move, 1] |= s.candidates.shows[candidate, STARTERS]


@helper
def _likely_slots(
    s: Search, turn: Turn, chances: Lanes, legal: int, weight: float
) -> tuple[int, float]:
    """The slots that are heavy enough, or else one for them all, as bits; and their joint chance.

    That one is the likeliest, unless another's rank has had too little of the list so far.
    """
    slots, kept, best, most = 0, 0.0, 0, -np.inf
    each = weight / (1 + count_bits(legal) * s.smoothing)
    while legal:
        slot = lowest_bit(legal)
        legal &= legal - 1
        chance = lane(chances, slot) + s.smoothing
        rank = np.uint64(RANK_IN[turn.size, turn.hand, slot])
        claim = chance * each + s.making_up * s.owed[rank]
        s.owed[rank] += chance * each
        if claim > most:
            best, most = slot, claim
        if chance * weight > s.min_weight:
            slots, kept = slots | 1 << slot, kept + chance
    return (slots, kept) if slots else (1 << best, lane(chances, best) + s.smoothing)


@helper
def split(s: Search, at: Place) -> tuple[int, int]:
    """Sort a list by the opponent's move. Returns the moves made, as bits, and the next free link.

    A move that leaves one card each is finished at once instead.
    """
    moves, free, link, size = 0, at.free, at.first, at.other_size
    for move in range(GO + 1):
        s.lists[at.depth, move, 0], s.lists[at.depth, move, 1], s.owed[move] = NO_LINK, 0, 0
    while link != NO_LINK:
        row = np.uint64(link)
        candidate, hand, weight = (
            widen(s.links[row, CANDIDATE]),
            widen(s.links[row, HELD]),
            s.weights[row],
        )
        link, show = widen(s.links[row, NEXT]), widen(s.candidates.shows[candidate, LIKELY_SHOW])
        turn = Turn(at.node, size, hand, show, at.pone, at.dealer)
        chances, legal = card_chances(s.blueprint, turn, s.late)
        if not legal:
            _link(s, at.depth, GO, free, candidate, hand, weight)
            moves, free = moves | 1 << GO, free + 1
            continue
        slots, kept = _likely_slots(s, turn, chances, legal, weight)
        while slots:
            slot = lowest_bit(slots)
            slots &= slots - 1
            rank, rest = RANK_IN[size, hand, slot], REST[size, hand, slot]
            part = weight * (lane(chances, slot) + s.smoothing) / kept
            s.owed[np.uint64(rank)] -= part
            if size <= 2 and at.size <= 1:
                start = take(s.blueprint.edges[at.node, rank], at.pone, at.dealer)
                finish(s, at, start, candidate, rest, part)
            else:
                _link(s, at.depth, rank, free, candidate, rest, part)
                moves, free = moves | 1 << rank, free + 1
    return moves, free


@helper
def follow_list(s: Search, at: Place, move: int, free: int) -> Place:
    """Go on with the candidates that make this move."""
    node, pone, dealer = take(s.blueprint.edges[at.node, move], at.pone, at.dealer)
    first, starters = widen(s.lists[at.depth, move, 0]), widen(s.lists[at.depth, move, 1])
    size = at.other_size - (move != GO)
    return Place(
        node, pone, dealer, at.level, at.count, at.size, at.depth + 1, size, first, starters, free
    )
