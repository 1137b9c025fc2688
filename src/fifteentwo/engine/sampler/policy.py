"""The model of how the other seats choose: sensibly, but now and then at random."""

from collections.abc import Iterable
from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from fifteentwo.cards import DECK, Card, Cards, count_of, without
from fifteentwo.engine.club import point_sign
from fifteentwo.engine.means import Unseen
from fifteentwo.kernels import ranksets
from fifteentwo.kernels.sampler import pegging
from fifteentwo.rules import Rules

# A choice that is worse by this many points is made e times less often.
_THROW_TEMPERATURE = 0.35
_PLAY_TEMPERATURE = 0.3
# The share of choices made at random. It keeps every legal history possible.
_RANDOM_SHARE = 0.08


def owns_crib(rules: Rules, seat: int, dealer: int) -> bool:
    return rules.side_of(seat) == rules.side_of(dealer)


def crib_share(rules: Rules, own_crib: bool) -> float:
    """What a point in the crib is worth to a seat, against the mean of the other sides."""
    return 1 if own_crib else -1 / (rules.sides - 1)


def throw_chances(rules: Rules) -> NDArray[np.float64]:
    """The chance of one given throw from the cards that it and a keep make up.

    It goes by whether the crib is the seat's own, by the keep's ranks, and by the throw's.
    """
    shares = crib_share(rules, own_crib=False), crib_share(rules, own_crib=True)
    sizes = rules.cards_kept, rules.cards_thrown, rules.crib_size
    return _throw_chances(*sizes, shares, point_sign(rules))


@cache
def _throw_chances(
    kept: int, thrown: int, crib_size: int, shares: tuple[float, float], sign: int
) -> NDArray[np.float64]:
    keeps, throws = ranksets.COUNTS[kept], ranksets.COUNTS[thrown]
    show = ranksets.keep_show(kept).astype(np.float64)
    hand = (show * (4 - keeps)).sum(axis=1)[:, None] - show @ throws.T.astype(np.float64)
    hand /= len(DECK) - kept - thrown
    crib = np.array([_crib_mean(ranks, crib_size) for ranks in ranksets.RANKS[thrown].tolist()])
    # A digit for each rank tells which keeps and throws come from the same cards.
    digits = 16 ** np.arange(13, dtype=np.int64)
    _, dealt = np.unique(np.add.outer(keeps @ digits, throws @ digits).ravel(), return_inverse=True)
    copies = ranksets.ways_to_part(kept, thrown)
    at_random = _RANDOM_SHARE / comb(kept + thrown, thrown)
    chances = np.empty((len(shares), *hand.shape))
    for table, share in zip(chances, shares, strict=True):
        weight = np.exp(sign * (hand + share * crib) / _THROW_TEMPERATURE)
        rivals = np.bincount(dealt, (copies * weight).ravel())[dealt].reshape(hand.shape)
        table[:] = (1 - _RANDOM_SHARE) * weight / rivals + at_random
    return chances


def _crib_mean(ranks: list[int], crib_size: int) -> float:
    cards = [Card(4 * rank + suit) for suit, rank in enumerate(ranks)]
    return Unseen(without(DECK, cards)).crib_mean(cards, size=crib_size)


@cache
def reply_points() -> NDArray[np.uint8]:
    table = np.zeros((32, 1 << 12), np.uint8)
    pegging.fill_reply_points(table)
    return table


def packed(pile: Iterable[Card]) -> int:
    """A pile as the kernels hold it."""
    number = 0
    for card in pile:
        number = number << 4 | card.rank + 1
    return number


def ratings(rules: Rules, pile: Cards, held: int) -> NDArray[np.float64]:
    """By rank, the rule of thumb's rating for a seat with `held` cards: -inf if it does not fit."""
    rated = np.full(13, -np.inf)
    pegging.fill_ratings(
        packed(pile), count_of(pile), held, point_sign(rules), reply_points(), rated
    )
    return rated


def play_chances(
    rules: Rules, hands: NDArray[np.int8], pile: Cards, card: Card
) -> NDArray[np.float64]:
    """For each hand, given as copies of each rank, the chance of laying this rank on this pile."""
    weight = np.exp(ratings(rules, pile, int(hands[0].sum())) / _PLAY_TEMPERATURE)
    holds = hands > 0
    sensible = weight[card.rank] / (holds @ weight)
    return np.asarray(
        (1 - _RANDOM_SHARE) * sensible + _RANDOM_SHARE / (holds & (weight > 0)).sum(axis=1)
    )
