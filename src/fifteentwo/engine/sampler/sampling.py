"""Whole deals that agree with all that a seat has seen, each drawn by its chance."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fifteentwo.cards import DECK, Card, Cards, count_of
from fifteentwo.engine.sampler import policy
from fifteentwo.kernels import ranksets
from fifteentwo.kernels.sampler.hidden_hands import HIDDEN, deal_hidden
from fifteentwo.rules import Rules, View
from fifteentwo.scoring import COUNT_LIMIT

# By deal, by seat and then the crib, by place: see `kernels.sampler.hidden_hands`.
Deals = NDArray[np.uint8]
CRIB = -1
STARTER = -1

# A card that was laid, with the pile that it was laid on.
Turn = tuple[Cards, Card]


@dataclass(frozen=True, slots=True)
class HiddenCards:
    """One seat's hidden cards. The arrays go by the set of ranks that it may still hold."""

    seat: int
    laid: Cards
    floor: int
    weights: NDArray[np.float64]
    # The set that it makes with the cards laid.
    keeps: NDArray[np.integer]
    # Then by the ranks of a throw: in proportion to the chance that it was this seat's.
    throws: NDArray[np.float64]

    def throw_odds(self) -> NDArray[np.float64]:
        """By set of ranks, in proportion to the chance that it was this seat's throw."""
        return np.asarray((self.weights / self.throws.sum(axis=1)) @ self.throws)


def infer_seat(
    rules: Rules, seat: int, dealer: int, unseen: Cards, turns: Sequence[Turn], floor: int
) -> HiddenCards:
    """Bayes' rule: the ways to hold a set, times the chances of keeping it and playing so."""
    laid = tuple(card for _, card in turns)
    size = rules.cards_kept - len(laid)
    copies = np.bincount(np.array(unseen) >> 2, minlength=13)
    weights = ranksets.ways(size, copies * (floor <= ranksets.VALUES))
    keeps: NDArray[np.integer] = np.arange(ranksets.SIZES[size])
    for held, (pile, card) in enumerate(reversed(turns), size):
        keeps = ranksets.ADD[held, keeps, card.rank]
        weights *= policy.play_chances(rules, ranksets.COUNTS[held + 1][keeps], pile, card)
    throws = policy.throw_chances(rules)[int(policy.owns_crib(rules, seat, dealer))][keeps]
    throws *= ranksets.ways_after(size, rules.cards_thrown, copies)
    return HiddenCards(seat, laid, floor, weights * throws.sum(axis=1), keeps, throws)


def infer_others(view: View) -> list[HiddenCards]:
    assert view.seat is not None
    assert view.dealer is not None
    unseen, turns = view.unseen, list(_turns(view))
    return [
        infer_seat(
            view.rules,
            seat,
            view.dealer,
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


def blank(rules: Rules) -> NDArray[np.uint8]:
    places = max(rules.cards_kept, rules.crib_size) + 1
    return np.full((rules.players + 1, places), HIDDEN, np.uint8)


def put(
    rules: Rules, deals: Deals, seat: int, keep: Sequence[Card], thrown: Sequence[Card]
) -> None:
    """Give a seat these cards, in one deal or in many. An empty throw is left as it is."""
    first = seat * rules.cards_thrown
    deals[..., seat, : len(keep)] = keep
    deals[..., CRIB, first : first + len(thrown)] = thrown


def sample(
    rules: Rules,
    dealer: int,
    known: NDArray[np.uint8],
    unseen: Cards,
    others: Sequence[HiddenCards],
    count: int,
    seed: int,
) -> Deals:
    """Deals that complete `known`. In each seat's row the cards that it has laid come first."""
    players, kept = rules.players, rules.cards_kept
    most = max(len(other.weights) for other in others)
    deals = np.repeat(known[None], count, axis=0)
    cumulative, policies = np.ones((players, most)), np.zeros((players, most), np.int32)
    ranks = np.full((players, most, kept), -1, np.int8)
    for other in others:
        seat, laid, sets = other.seat, len(other.laid), len(other.weights)
        deals[:, seat, :laid] = other.laid
        running = np.cumsum(other.weights)
        cumulative[seat, :sets] = running / running[-1]
        ranks[seat, :sets, laid:] = ranksets.RANKS[kept - laid]
        policies[seat, :sets] = other.keeps
    for seat, keep in enumerate(known[:CRIB, :kept].tolist()):
        if HIDDEN not in keep:
            policies[seat] = ranksets.index(card >> 2 for card in keep)
        policies[seat] += ranksets.SIZES[kept] * policy.owns_crib(rules, seat, dealer)
    deal_hidden(
        deals,
        sum(1 << card for card in unseen),
        (rules.cards_thrown, rules.crib_size),
        np.array([other.seat for other in sorted(others, key=lambda o: -o.floor)], np.int64),
        cumulative,
        ranks,
        policies,
        policy.throw_chances(rules).reshape(-1, ranksets.SIZES[rules.cards_thrown]),
        ranksets.ADD,
        np.zeros(players, np.int64),
        np.array([seed], np.uint64),
    )
    return deals


def fresh_deals(rules: Rules, dealer: int, count: int) -> Deals:
    """Deals of which nothing is known, thrown from sensibly."""
    everyone = [infer_seat(rules, seat, dealer, DECK, (), 1) for seat in range(rules.players)]
    return sample(rules, dealer, blank(rules), DECK, everyone, count, seed=1)
