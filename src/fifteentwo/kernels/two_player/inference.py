"""Bayes' rule over the opponent's hidden cards."""

from fifteentwo.kernels.jit import helper, in_place
from fifteentwo.kernels.two_player.blueprint import Blueprint, card_weight, need_of_mover
from fifteentwo.kernels.two_player.graph import GO, MOVER
from fifteentwo.kernels.two_player.hands import HANDS, JOIN, RANK_IN, SLOT_OF, Floats, Ints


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
def _likelihood(
    blueprint: Blueprint, moves: Ints, size: int, hand: int, show: int, smoothing: float
) -> float:
    """The chance of these moves, which are undone from the last, by one who ends with this hand."""
    chance = 1.0
    for row in range(len(moves) - 1, -1, -1):
        node, move, pone, dealer = moves[row, 0], moves[row, 1], moves[row, 2], moves[row, 3]
        laid = -1
        if move != GO:
            size, hand, laid = size + 1, JOIN[size, hand, move], SLOT_OF[size, hand, move]
        lean = blueprint.leans[blueprint.edges[node, MOVER], pone, dealer, show]
        need = need_of_mover(blueprint, node, pone, dealer)
        chosen = total = 0.0
        for slot in range(size):
            weight = card_weight(blueprint, node, size, hand, slot, lean, need)
            if weight >= 0:
                total += weight + smoothing
                chosen += (weight + smoothing) * (slot == laid)
        if total:
            chance *= chosen / total
        if move != GO:
            chance /= _copies(size, hand, laid)
    return chance


@in_place
def weigh_hands(
    blueprint: Blueprint,
    moves: Ints,
    size: int,
    keeps: Ints,
    shows: Ints,
    habits: Floats,
    unseen: Ints,
    flush_suits: Ints,
    smoothing: float,
    weights: Floats,
) -> None:
    """Set `weights[flush, hand]` for each hand of this size that the opponent might still hold.

    `moves` are its moves so far: node, rank or go, and the two scores. By hand, `keeps` and `shows`
    are the keep that it implies and what that counts. `habits[flush, keep]` is the chance that four
    cards are kept once dealt. `flush_suits` has the unseen ranks of each suit that may be a flush.
    """
    for hand in range(HANDS[size]):
        ways, flushes = _draws(size, hand, unseen), 0.0
        chance = _likelihood(blueprint, moves, size, hand, shows[hand], smoothing) if ways else 0.0
        for suit in range(len(flush_suits)):
            flushes += _draws(size, hand, flush_suits[suit])
        weights[0, hand] = chance * (ways - flushes) * habits[0, keeps[hand]]
        weights[1, hand] = chance * flushes * habits[1, keeps[hand]]
