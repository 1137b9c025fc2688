"""Building the graph of the play.

Up to the fourth card, each history has a node of its own. After that, histories that leave the
same things to be scored share one, which is what makes the blueprint small enough to ship.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, cast

import numpy as np

from fifteentwo.kernels.two_player.graph import END, GO, ILLEGAL, MOVER, POLICY, pack, unpack
from fifteentwo.kernels.two_player.hands import DEALER, HANDS, PONE, Floats, Ints
from fifteentwo.kernels.two_player.network import FACTS, HELD_SHIFT, MOVER_SHIFT
from fifteentwo.rules.ruleset import KEEP_SIZE
from fifteentwo.scoring import COUNT_LIMIT

_FULL_HISTORY_CARDS = 4
_LOWEST_GO = COUNT_LIMIT - 9

Ranks = tuple[int, ...]


class Graph(NamedTuple):
    edges: Ints
    held: Ints  # by node and seat: cards in hand
    counts: Ints  # by node

    def choices(self, size: int) -> Ints:
        """The nodes at which the mover holds this many cards."""
        return np.flatnonzero(self.held[np.arange(len(self.held)), self.edges[:, MOVER]] == size)

    def facts(self) -> Ints:
        """By node, what the network is told of it."""
        facts, movers = np.zeros((len(self.edges), FACTS), np.uint16), self.edges[:, MOVER]
        others = self.held[np.arange(len(self.held)), 1 - movers].astype(np.int32)
        facts[:, 0] = self.counts | others << HELD_SHIFT | movers << MOVER_SHIFT
        cards = self.edges[:, :GO]
        gains = np.abs(unpack(cast(int, cards))[1]) * (cards != ILLEGAL)
        for points in range(1, FACTS):
            facts[:, points] = (gains >= points) @ (1 << np.arange(GO))
        return facts

    def span(self, size: int) -> slice:
        """The part of the blueprint that is for hands of this size."""
        ends = np.cumsum([len(self.choices(k)) * HANDS[k] * k * (k > 1) for k in range(size + 1)])
        return slice(int(ends[-2]), int(ends[-1]))

    def by_hand(self, entries: Floats) -> list[Floats]:
        """Views of the blueprint's entries with a row for each hand, one view for each size."""
        return [entries[self.span(size)].reshape(-1, size) for size in range(2, KEEP_SIZE + 1)]


class _PlayState(NamedTuple):
    """What lies on the table, as far as it can still matter."""

    history: Ranks
    total: int
    tail: Ranks
    held: tuple[int, int]
    mover: int
    last: int
    other_gone: bool


def build_graph(ranks: Sequence[int] = range(13)) -> Graph:
    """The graph for a deck of these ranks."""
    rows, held, counts = [[ILLEGAL] * MOVER + [PONE, 0]], [(0, 0)], [0]

    @cache
    def number(state: _PlayState) -> int:
        if state.held == (0, 0):
            return END
        row = [ILLEGAL] * MOVER + [state.mover, 0]
        for move in (*ranks, GO):
            if step := _go(state) if move == GO else _lay(state, move):
                after, points = step
                row[move] = pack(number(after), points)
        rows.append(row)
        held.append(state.held)
        counts.append(state.total)
        return len(rows) - 1

    number(_new_count((), (KEEP_SIZE, KEEP_SIZE), last=DEALER))
    graph = Graph(np.array(rows, np.int32), np.array(held, np.int8), np.array(counts, np.int8))
    for size in range(2, KEEP_SIZE + 1):
        span = graph.span(size)
        graph.edges[graph.choices(size), POLICY] = range(span.start, span.stop, HANDS[size] * size)
    return graph


def _new_count(history: Ranks, held: tuple[int, int], last: int) -> _PlayState:
    leader = 1 - last if held[1 - last] else last
    return _PlayState(history, 0, (), held, leader, leader, False)


def _signed(points: int, seat: int) -> int:
    return points if seat == PONE else -points


def _go(state: _PlayState) -> tuple[_PlayState, int] | None:
    if state.total < _LOWEST_GO:
        return None
    other = 1 - state.mover
    if state.held[other] and not state.other_gone:
        return state._replace(mover=other, other_gone=True), 0
    return _new_count(state.history, state.held, state.last), _signed(1, state.last)


def _lay(state: _PlayState, rank: int) -> tuple[_PlayState, int] | None:
    seat, count, tail = state.mover, state.total + _value(rank), (*state.tail, rank)
    if count > COUNT_LIMIT:
        return None
    held = (state.held[PONE] - (seat == PONE), state.held[DEALER] - (seat == DEALER))
    history = (*state.history, rank) if 2 * KEEP_SIZE - sum(held) <= _FULL_HISTORY_CARDS else ()
    points = _pairs_and_runs(tail) + 2 * (count in (15, COUNT_LIMIT))
    mover = 1 - seat if held[1 - seat] and not state.other_gone else seat
    if count == COUNT_LIMIT or not held[mover]:
        return _new_count(history, held, seat), _signed(points + (count < COUNT_LIMIT), seat)
    tail = _live_tail(tail, COUNT_LIMIT - count, sum(held))
    after = _PlayState(history, count, tail, held, mover, seat, state.other_gone)
    return after, _signed(points, seat)


def _value(rank: int) -> int:
    return min(rank + 1, 10)


def _alike(tail: Ranks) -> int:
    return next((n for n, rank in enumerate(reversed(tail)) if rank != tail[-1]), len(tail))


def _gaps(ranks: Ranks) -> set[int] | None:
    """The ranks that would make these a run, or None if one is repeated."""
    return set(range(min(ranks), max(ranks))) - set(ranks) if len({*ranks}) == len(ranks) else None


@cache
def _pairs_and_runs(tail: Ranks) -> int:
    alike = min(_alike(tail), 4)
    run = next((n for n in range(len(tail), 2, -1) if _gaps(tail[-n:]) == set()), 0)
    return alike * (alike - 1) + run


@cache
def _live_tail(tail: Ranks, room: int, cards_left: int) -> Ranks:
    """The last cards of a count that could still be part of a pair or a run."""
    for length in range(len(tail), _alike(tail), -1):
        gaps = _gaps(tail[-length:])
        if gaps is not None and len(gaps) <= cards_left:
            low, high = min(tail[-length:]), max(tail[-length:])
            if sum(map(_value, gaps or [low - 1 if low else high + 1])) <= room:
                return tail[-length:]
    return tail[-_alike(tail) :] if _value(max(tail[-1] - 2, 0)) <= room else ()
