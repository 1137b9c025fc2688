"""Whole deals that agree with all that a seat has seen, each drawn by its chance."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fifteentwo.cards import DECK, Card, Cards, count_of
from fifteentwo.engine.multiplayer import policy
from fifteentwo.kernels import ranksets
from fifteentwo.kernels.multiplayer.hidden_hands import HIDDEN, deal_hidden
from fifteentwo.rules import Rules, View
from fifteentwo.rules.ruleset import KEEP_SIZE
from fifteentwo.scoring import COUNT_LIMIT

# By deal, by seat and then the crib, by place: see `kernels.multiplayer.hidden_hands`.
Deals = NDArray[np.uint8]
CRIB = -1
STARTER = KEEP_SIZE

# A card that was laid, with the pile that it was laid on.
Turn = tuple[Cards, Card]


@dataclass(frozen=True, slots=True)
class HiddenCards:
    """One seat's hidden cards: the weight of each set of ranks, and of a throw beside it."""

    seat: int
    laid: Cards
    floor: int
    weights: NDArray[np.float64]
    throws: NDArray[np.float64]

    def throw_weights(self, unseen: NDArray[np.int64]) -> NDArray[np.float64]:
        """By rank, in proportion to the chance that one given card of it was this seat's throw."""
        copies = np.maximum(unseen - ranksets.COUNTS[KEEP_SIZE - len(self.laid)], 0)
        odds = copies * self.throws
        return np.asarray((self.weights / odds.sum(axis=1)) @ odds / np.maximum(unseen, 1))


def infer_seat(
    seat: int, share: float, unseen: Cards, turns: Sequence[Turn], floor: int
) -> HiddenCards:
    """Bayes' rule: the ways to hold a set, times the chances of keeping it and playing so."""
    laid = tuple(card for _, card in turns)
    size = KEEP_SIZE - len(laid)
    copies = np.bincount(np.array(unseen) >> 2, minlength=13)
    weights = ranksets.ways(size, copies * (floor <= ranksets.VALUES))
    fifths = np.maximum(copies - ranksets.COUNTS[size], 0)
    sets = np.arange(ranksets.SIZES[size])
    for held, (pile, card) in enumerate(reversed(turns), size):
        sets = ranksets.ADD[held, sets, card.rank]
        weights *= policy.play_chances(ranksets.COUNTS[held + 1][sets], pile, card)
    throws = policy.throw_chances(share)[sets]
    return HiddenCards(seat, laid, floor, weights * (throws * fifths).sum(axis=1), throws)


def infer_others(view: View) -> list[HiddenCards]:
    assert view.seat is not None
    assert view.dealer is not None
    unseen, turns = view.unseen, list(_turns(view))
    return [
        infer_seat(
            seat,
            policy.crib_share(view.rules, seat, view.dealer),
            unseen,
            [turn for by, turn in turns if by == seat],
            view.floors[seat],
        )
        for seat in view.rules.seats_after(view.seat)[:-1]
    ]


def _turns(view: View) -> Iterator[tuple[int, Turn]]:
    pile: Cards = ()
    for seat, card in view.plays:
        # Whoever can play must, so a card that does not fit has opened a new count.
        if count_of(pile) + card.value > COUNT_LIMIT:
            pile = ()
        yield seat, (pile, card)
        pile += (card,)


def blank(players: int) -> NDArray[np.uint8]:
    return np.full((players + 1, KEEP_SIZE + 1), HIDDEN, np.uint8)


def sample(
    known: NDArray[np.uint8], unseen: Cards, others: Sequence[HiddenCards], count: int, seed: int
) -> Deals:
    """Deals that complete `known`. In each seat's row the cards that it has laid come first."""
    players, keeps = len(known) - 1, ranksets.SIZES[KEEP_SIZE]
    deals = np.repeat(known[None], count, axis=0)
    cumulative, throws = np.ones((players, keeps)), np.empty((players, keeps, 13))
    ranks = np.full((players, keeps, KEEP_SIZE), -1, np.int8)
    for other in others:
        seat, laid, sets = other.seat, len(other.laid), len(other.weights)
        deals[:, seat, :laid] = other.laid
        running = np.cumsum(other.weights)
        cumulative[seat, :sets] = running / running[-1]
        ranks[seat, :sets, laid:] = ranksets.RANKS[KEEP_SIZE - laid]
        throws[seat, :sets] = other.throws
    seats = np.array([other.seat for other in sorted(others, key=lambda o: -o.floor)], np.int64)
    cards, state = sum(1 << card for card in unseen), np.array([seed], np.uint64)
    deal_hidden(deals, cards, seats, cumulative, ranks, throws, np.zeros(players, np.int64), state)
    deals[:, :, STARTER] = deals[:, CRIB, STARTER, None]
    return deals


def fresh_deals(rules: Rules, count: int) -> Deals:
    """Deals of which nothing is known, thrown from sensibly. Seat 0 is the dealer."""
    seats = range(rules.players)
    everyone = [infer_seat(seat, policy.crib_share(rules, seat, 0), DECK, (), 1) for seat in seats]
    return sample(blank(rules.players), DECK, everyone, count, seed=1)
