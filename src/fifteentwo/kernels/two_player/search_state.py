"""What a search is given, its working space, and a place in its tree."""

from typing import NamedTuple

from fifteentwo.kernels.jit import helper, widen
from fifteentwo.kernels.two_player.blueprint import (
    Blueprint,
    pegged,
)
from fifteentwo.kernels.two_player.candidates import (
    Candidates,
)
from fifteentwo.kernels.two_player.graph import follow
from fifteentwo.kernels.two_player.hands import (
    Floats,
    Ints,
)

# A seat moves at most eight times, gos included.
LEVELS = 10
# A list's parts and their parts, down to the end of a line, hold this many times its candidates.
LINKS_EACH = 16
# Outcomes of the show are remembered for this many own pegs, and of the opponent's pegs and hand.
REMEMBERED = (12, 32)
# The columns of an own hand in play, and of a link.
KEEP, HELD, PARENT, MOVES = range(4)
CANDIDATE, NEXT = 0, 2
NO_LINK = -1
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
    # How much a rank's `owed` counts when a candidate that is not split is given a card.
    making_up: float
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
    # By rank, in the list being split: the weight that would lay it, less the weight that has.
    owed: Floats
    # By own level and place: the hands in play. Then by starter: the outcome summed over the
    # candidates, the best of a choice so far, and its worth.
    hands: Ints
    sums: Floats
    best: Floats
    most: Floats
    # For each move of the line in hand: the place, its moves still to try, and its free link.
    stack: Ints


class Place(NamedTuple):
    """A place in the tree."""

    node: int
    pone: int
    dealer: int
    # The searcher's: level, hands in play and cards in each.
    level: int
    count: int  # type: ignore[assignment]  # It hides tuple.count.
    size: int
    # The opponent's: level and cards; its list and that list's starters; and the first free link.
    depth: int
    other_size: int
    first: int
    starters: int
    free: int


@helper
def take(edge: int, pone: int, dealer: int) -> tuple[int, int, int]:
    """The node after an edge, and the two scores."""
    node, gain = follow(edge)
    pone, dealer = pegged(gain, pone, dealer)
    return node, pone, dealer


@helper
def first_sum(s: Search, level: int, place: int) -> int:
    """The first row of `sums` or `best` for a hand in play."""
    return widen((level * s.sums.shape[1] + place) * s.sums.shape[2])
