"""Reading the blueprint: how likely a good player is to lay each card, at a node and a score.

The blueprint is the stored solution of the play. It is solved for three stances: only the pone's
pegs count, both seats' do, or only the dealer's do. A lean is a mix of those stances.
"""

from typing import NamedTuple

import numpy as np

from fifteentwo.kernels.jit import helper
from fifteentwo.kernels.two_player.graph import ILLEGAL, MOVER, entry, follow
from fifteentwo.kernels.two_player.hands import FINISH, PONE, RANK_IN, Ints

# A lean runs from 0, where only the pone's pegs matter, to 8, where only the dealer's do.
EVEN, MOST_LEAN = 4, 8
# BLEND[lean, stance]: how the three solved stances are mixed for it.
BLEND = np.array(
    [np.maximum(EVEN - abs(lean - EVEN * np.arange(3)), 0) for lean in range(MOST_LEAN + 1)]
)
STANCE_BITS = 4
_WINNING = 10_000.0


class Blueprint(NamedTuple):
    edges: Ints
    # By entry: the card's chance in each stance, in fifteenths.
    policy: Ints
    # By seat, the pone's score, the dealer's score, and what the seat's own hand will count.
    leans: Ints


@helper
def pegged(gain: int, pone: int, dealer: int) -> tuple[int, int]:
    """The two scores after an edge's points."""
    return pone + max(gain, 0), dealer - min(gain, 0)


@helper
def card_weight(
    blueprint: Blueprint, node: int, size: int, hand: int, slot: int, lean: int, need: int
) -> float:
    """A card's chance of being laid, in sixtieths; far more if it wins; -1 if it is no choice."""
    edges, rank = blueprint.edges, RANK_IN[size, hand, slot]
    if rank < 0 or edges[node, rank] == ILLEGAL:
        return -1.0
    if abs(follow(edges[node, rank])[1]) >= need:
        return _WINNING
    if size == 1:
        return 0.0
    chances, total = blueprint.policy[entry(edges, node, size, hand, slot)], 0
    for stance in range(3):
        total += BLEND[lean, stance] * (chances >> STANCE_BITS * stance & 15)
    return float(total)


@helper
def need_of_mover(blueprint: Blueprint, node: int, pone: int, dealer: int) -> int:
    return FINISH - (pone if blueprint.edges[node, MOVER] == PONE else dealer)
