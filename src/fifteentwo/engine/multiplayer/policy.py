"""The model of how the other seats choose: sensibly, but now and then at random."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from fifteentwo.cards import DECK, Card, Cards, count_of, without
from fifteentwo.engine.means import Unseen
from fifteentwo.kernels import ranksets
from fifteentwo.kernels.multiplayer import pegging
from fifteentwo.rules import Rules
from fifteentwo.rules.ruleset import KEEP_SIZE

# A choice that is worse by this many points is made e times less often.
_THROW_TEMPERATURE = 0.35
_PLAY_TEMPERATURE = 0.3
# The share of choices made at random. It keeps every legal history possible.
_RANDOM_SHARE = 0.08


def crib_share(rules: Rules, seat: int, dealer: int) -> float:
    """What a point in the crib is worth to a seat, against the mean of the other sides."""
    return 1 if rules.side_of(seat) == rules.side_of(dealer) else -1 / (rules.sides - 1)


@cache
def throw_chances(share: float) -> NDArray[np.float64]:
    """By keep and a fifth card's rank: the chance that the fifth is the one thrown."""
    keeps = ranksets.SIZES[KEEP_SIZE]
    fives = ranksets.ADD[KEEP_SIZE, :keeps]
    starters = np.maximum(4 - ranksets.COUNTS[5][fives], 0)
    hand = (starters * ranksets.KEEP_SHOW[:, None].astype(np.int64)).sum(2) / starters.sum(2)
    crib = [Unseen(without(DECK, [card])).crib_mean([card]) for card in DECK[::4]]
    weight = np.exp((hand + share * np.array(crib)) / _THROW_TEMPERATURE)
    copies = ranksets.COUNTS[KEEP_SIZE] + 1
    rivals = np.bincount(fives.ravel(), (copies * weight).ravel())[fives]
    return np.asarray((1 - _RANDOM_SHARE) * weight / rivals + _RANDOM_SHARE / 5)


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


def play_chances(hands: NDArray[np.int8], pile: Cards, card: Card) -> NDArray[np.float64]:
    """For each hand, given as copies of each rank, the chance of laying this rank on this pile."""
    ratings = np.full(13, -np.inf)
    pegging.fill_ratings(packed(pile), count_of(pile), int(hands[0].sum()), reply_points(), ratings)
    weight, holds = np.exp(ratings / _PLAY_TEMPERATURE), hands > 0
    sensible = weight[card.rank] / (holds @ weight)
    return np.asarray(
        (1 - _RANDOM_SHARE) * sensible + _RANDOM_SHARE / (holds & (weight > 0)).sum(axis=1)
    )
