"""Exact mean points in the show, when every unseen card is as likely as any other."""

from collections.abc import Sequence
from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from fifteentwo.cards import JACK, Card
from fifteentwo.kernels import ranksets
from fifteentwo.rules.ruleset import CRIB_SIZE


class Unseen:
    """The cards that a seat cannot see, and the mean points that they give a keep or a throw.

    >>> from fifteentwo.cards import DECK, without
    >>> keep = [Card(code) for code in ("5C", "5D", "5H", "JS")]
    >>> round(Unseen(without(DECK, keep)).hand_mean(keep), 2)
    16.54
    """

    def __init__(self, cards: Sequence[Card]) -> None:
        numbers = np.array(cards)
        self.size = len(cards)
        self.ranks = np.bincount(numbers >> 2, minlength=13)
        self.suits: list[int] = np.bincount(numbers & 3, minlength=4).tolist()
        self.jacks = [card for card in cards if card.rank == JACK]
        self._draws: dict[int, NDArray[np.float64]] = {}

    def hand_mean(self, keep: Sequence[Card]) -> float:
        """What these cards score, over every starter."""
        by_starter = ranksets.keep_show(len(keep))[ranksets.index(card.rank for card in keep)]
        points = int(by_starter @ self.ranks)
        if _suited(keep):
            points += len(keep) * self.size + self.suits[keep[0].suit]
        return points / self.size + self._nobs(keep)

    def crib_mean(
        self, thrown: Sequence[Card], odds: NDArray[np.float64] | None = None, size: int = CRIB_SIZE
    ) -> float:
        """What a crib of `size` with these cards scores, the rest and the starter being random.

        If they are not, `odds` gives the chance of each set of ranks that they could be.
        """
        drawn = size + 1 - len(thrown)
        odds = self._draw(drawn) if odds is None else odds
        points = float(_crib_points(tuple(card.rank for card in thrown), drawn) @ odds)
        if _suited(thrown):
            points += (size + 1) * comb(self.suits[thrown[0].suit], drawn) / comb(self.size, drawn)
        matches = sum(self.suits[jack.suit] - 1 for jack in self.jacks)
        others_nobs = (drawn - 1) * matches / (self.size * (self.size - 1))
        return points + self._nobs(thrown) + others_nobs

    def _draw(self, size: int) -> NDArray[np.float64]:
        if size not in self._draws:
            self._draws[size] = ranksets.ways(size, self.ranks) / comb(self.size, size)
        return self._draws[size]

    def _nobs(self, cards: Sequence[Card]) -> float:
        return sum(self.suits[card.suit] for card in cards if card.rank == JACK) / self.size


def _suited(cards: Sequence[Card]) -> bool:
    return len({card.suit for card in cards}) == 1


@cache
def _crib_points(thrown: tuple[int, ...], size: int) -> NDArray[np.float64]:
    """For each set of `size` more ranks, what it and these score together."""
    sets = np.arange(ranksets.SIZES[size])
    for held, rank in enumerate(thrown, size):
        sets = ranksets.ADD[held, sets, rank]
    return ranksets.show(size + len(thrown))[sets].astype(np.float64)
