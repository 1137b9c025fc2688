"""Reading the graph of the play, whose nodes are what both players can see.

A node is one row of 16 numbers, which is one line of a processor's cache: an edge for each rank,
an edge for go, who is to move, and where the node's part of the blueprint starts. An edge holds
the next node and the points pegged on the way, positive for the pone and negative for the dealer.
"""

from fifteentwo.kernels.jit import helper, widen
from fifteentwo.kernels.two_player.hands import Ints

GO, MOVER, POLICY = 13, 14, 15
ILLEGAL = -1  # in place of an edge that the count does not allow
END = 0  # every node's number is above its children's, so the last node is the opening lead
_GAIN_BITS = 8
_NO_GAIN = 1 << _GAIN_BITS - 1


def pack(node: int, gain: int) -> int:
    return node << _GAIN_BITS | gain + _NO_GAIN


def unpack(edge: int) -> tuple[int, int]:
    """The next node, and the points pegged."""
    return edge >> _GAIN_BITS, (edge & 2 * _NO_GAIN - 1) - _NO_GAIN


follow = helper(unpack)


@helper
def forced_edge(edges: Ints, node: int, rank: int) -> int:
    """What a last card does: it is laid if it fits, and otherwise its holder says go."""
    edge: int = edges[node, rank]
    return edge if edge != ILLEGAL else edges[node, GO]


@helper
def entry(edges: Ints, node: int, size: int, hand: int, slot: int) -> int:
    """Where the blueprint keeps its chance of laying this slot of this hand."""
    return widen(edges[node, POLICY] + hand * size + slot)
