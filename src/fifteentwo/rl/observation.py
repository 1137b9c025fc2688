"""A seat's view as one vector. Seats and sides are listed clockwise from the observer's own."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from fifteentwo.cards import DECK, Card, Cards, without
from fifteentwo.rules import Phase, Rules, View

# The bound of every game that is no longer than the standard one, so that they share a space.
_USUAL_HIGHEST = Rules().target


def highest(rules: Rules) -> int:
    """No entry can pass the highest score."""
    return max(_USUAL_HIGHEST, rules.target)


def plane(cards: Iterable[Card]) -> NDArray[np.int8]:
    marks = np.zeros(len(DECK), np.int8)
    marks[list(cards)] = 1
    return marks


def encode(view: View, picked: Cards) -> NDArray[np.signedinteger]:
    """`picked` is what the seat has set aside towards a throw that is not complete yet."""
    rules, own = view.rules, view.seat
    assert own is not None
    seats = (own, *rules.seats_after(own)[:-1])
    laid = np.zeros((rules.players, len(DECK)), np.int8)
    for turn, (seat, card) in enumerate(view.plays, 1):
        laid[seats.index(seat), card] = turn
    figures = [
        *(view.scores[side] for side in dict.fromkeys(map(rules.side_of, seats))),
        *(seat == view.dealer for seat in seats),
        *(seat in view.waiting_for for seat in seats),
        *(view.held[seat] for seat in seats),
        *(view.floors[seat] for seat in seats),
        *(seat in view.gone for seat in seats),
        view.count,
        view.phase is Phase.DISCARD,
        *(rules.side_of(seat) == 0 for seat in seats if rules.has_captain),
    ]
    planes = [
        plane(without(view.hand, picked)),
        plane((*view.discards, *picked)),
        plane([view.starter] if view.starter else []),
        plane(view.pile),
    ]
    kind = np.min_scalar_type(-highest(rules) - 1)
    return np.concatenate([*planes, *laid, np.array(figures, kind)])
