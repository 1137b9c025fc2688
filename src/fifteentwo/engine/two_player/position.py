"""A two-player view in the kernels' terms: pone and dealer, holes to 121, nodes of the graph."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from fifteentwo.cards import JACK, Card
from fifteentwo.kernels import ranksets
from fifteentwo.kernels.two_player.graph import GO, ILLEGAL, MOVER, unpack
from fifteentwo.kernels.two_player.hands import DEALER, FINISH, HEELS, NEAR_FINISH, PONE, Ints
from fifteentwo.rules import Game, View


class Step(NamedTuple):
    """A rank laid or a go, and the scores just before it."""

    node: int
    move: int
    pone: int
    dealer: int


class GraphPosition(NamedTuple):
    node: int
    # The pone's, then the dealer's: now, and when the discards were chosen.
    scores: tuple[int, int]
    dealt_at: tuple[int, int]
    steps: tuple[Step, ...]

    @property
    def near_finish(self) -> bool:
        return max(self.scores) >= NEAR_FINISH


def role(state: View | Game, seat: int | None) -> int:
    return DEALER if seat == state.dealer else PONE


def hand_number(cards: Iterable[Card]) -> int:
    return _number(tuple(sorted([card >> 2 for card in cards])))


_number = cache(ranksets.index)


def graph_position(edges: Ints, state: View | Game, hand: Sequence[Card] = ()) -> GraphPosition:
    """Follow the deal through the graph, up to the turn of the seat that holds `hand`."""
    assert state.dealer is not None
    head_start = FINISH - state.rules.target
    scores = (state.scores[1 - state.dealer] + head_start, state.scores[state.dealer] + head_start)
    node, path = len(edges) - 1, []

    def take(move: int) -> None:
        nonlocal node
        after, gain = unpack(edges.item(node, move))
        path.append((node, move, gain))
        node = after

    for seat, card in state.plays:
        mover = role(state, seat)
        while edges.item(node, MOVER) != mover or edges.item(node, card >> 2) == ILLEGAL:
            take(GO)
        take(card >> 2)
    if hand:
        mover, lowest = role(state, state.waiting_for[0]), min(hand) >> 2
        while edges.item(node, MOVER) != mover or edges.item(node, lowest) == ILLEGAL:
            take(GO)
    steps, (pone, dealer) = [], scores
    for before, move, gain in reversed(path):
        # Under muggins the points may have gone elsewhere, and then this is only a guess.
        pone, dealer = max(pone - max(gain, 0), 0), max(dealer + min(gain, 0), 0)
        steps.append(Step(before, move, pone, dealer))
    if state.starter and state.starter.rank == JACK:
        dealer = max(dealer - HEELS, 0)
    return GraphPosition(node, scores, (pone, dealer), tuple(reversed(steps)))
