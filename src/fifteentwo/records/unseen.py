"""Cards that were never seen, and what a hand or crib that has some can be worth."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement

from fifteentwo.cards import DECK, JACK, RANKS, SUITS, Card, Cards, without
from fifteentwo.scoring import rank_points, score_suits, total

UNSEEN = "?"


def possible_points(
    known: Cards,
    unknown: int,
    starter: Card,
    *,
    crib: bool,
    suited: bool = True,
    taken: Cards = (),
) -> Iterator[int]:
    """The totals that these cards can make with ``unknown`` more, each as often as it is found.

    ``taken`` are the cards known to lie elsewhere. If not ``suited``, every suit is a stand-in.

    >>> from fifteentwo import parse_cards
    >>> sorted(set(possible_points(parse_cards("5C 5D 5H"), 1, Card("5S"), crib=False)))
    [20, 28, 29]
    """
    free = without(DECK, (*known, *taken, starter))
    spare = Counter(card.rank for card in free)
    seen = tuple(card.rank for card in known)
    candidates = set(free if suited else without(DECK, [starter]))
    for ranks in combinations_with_replacement(range(len(RANKS)), unknown):
        if all(ranks.count(rank) <= spare[rank] for rank in ranks):
            points = rank_points((*seen, *ranks, starter.rank))
            fixed, loose = (known, ranks) if suited else ((), seen + ranks)
            yield from (points + more for more in _by_suit(fixed, loose, candidates, starter, crib))


def _by_suit(
    fixed: Cards, loose: Sequence[int], candidates: set[Card], starter: Card, crib: bool
) -> Iterator[int]:
    """What flush and nobs can add, when the ``loose`` ranks may be any of the candidate cards."""
    if len(set(loose)) == len(loose):
        for suit in range(len(SUITS)):
            chosen = [DECK[len(SUITS) * rank + suit] for rank in loose]
            if candidates.issuperset(chosen):
                yield total(score_suits((*fixed, *chosen), starter, crib))
    if loose:
        nobs = DECK[len(SUITS) * JACK + starter.suit]
        other_jacks = sum(card.rank == JACK and card != nobs for card in candidates)
        if nobs in fixed or (JACK in loose and nobs in candidates):
            yield 1
        if nobs not in fixed and loose.count(JACK) <= other_jacks:
            yield 0
