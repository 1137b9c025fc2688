"""What a throw builds in one's own crib, or gives to the opponent's."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

from fifteentwo.cards import COPIES_OF_RANK, DECK, JACK, RANKS, Cards, count_of
from fifteentwo.coach.reasons.contrast import Contrast, Reason
from fifteentwo.i18n import Phrase

_FIVE = 5
_KING = 12

# What adds to a crib, richest first.
_GIFTS = {
    "two-fives": Phrase("two 5s, the best cards that a crib can get"),
    "fifteen": Phrase("a ready-made fifteen"),
    "five": Phrase("a 5, which makes fifteen with any card worth ten"),
    "pair": Phrase("a ready-made pair"),
    "sum-five": Phrase("two cards that add up to 5, and so make fifteen with any card worth ten"),
    "neighbours": Phrase("two neighbours, which often grow into a run"),
    "gap": Phrase("two cards that the one between them turns into a run"),
    "jack": Phrase("a jack, which may score 1 for nobs"),
    "lower": Phrase("lower cards, which add up to fifteen in more ways"),
    "middle": Phrase("cards further from the ace and the king, which fit into more runs"),
}
_ONE_CARD_GIFTS = _GIFTS | {
    "lower": Phrase("a lower card, which adds up to fifteen in more ways"),
    "middle": Phrase("a card further from the ace and the king, which fits into more runs"),
}
# Nobs is worth a quarter of a point, so it cannot explain a wider gap than this.
_MOST_FOR_A_JACK = 0.6


def _traits(thrown: Cards) -> dict[str, int]:
    fives = sum(card.value == _FIVE for card in thrown)
    two, apart = len(thrown) == 2, thrown[-1].rank - thrown[0].rank
    return {
        "two-fives": fives == 2,
        "fifteen": count_of(thrown) == 15,
        "five": fives,
        "pair": two and apart == 0,
        "sum-five": two and count_of(thrown) == _FIVE,
        "neighbours": apart == 1,
        "gap": apart in (1, 2),
        "jack": sum(card.rank == JACK for card in thrown),
        "lower": -count_of(thrown),
        "middle": sum(min(card.rank, _KING - card.rank, 2) for card in thrown),
    }


@cache
def _fifteens(thrown: tuple[int, ...], size: int) -> int:
    """The fifteens in all the cribs, with their starters, that have these ranks in them."""
    draws, groups = size + 1 - len(thrown), Counter({(0, 0): 1})
    for card in DECK:
        is_drawn = card.suit >= thrown.count(card.rank)
        for (drawn, count), ways in list(groups.items()):
            if drawn + is_drawn <= draws and count + card.value <= 15:
                groups[drawn + is_drawn, count + card.value] += ways
    others = len(DECK) - len(thrown)
    return sum(groups[n, 15] * comb(others - n, draws - n) for n in range(draws + 1))


@cache
def _runs(thrown: tuple[int, ...], size: int) -> int:
    """How many of those cribs have three ranks in a row."""
    return sum(
        prod(comb(COPIES_OF_RANK - thrown.count(rank), rest.count(rank)) for rank in set(rest))
        for rest in combinations_with_replacement(range(len(RANKS)), size + 1 - len(thrown))
        if (ranks := {*thrown, *rest}) and any({rank + 1, rank + 2} <= ranks for rank in ranks)
    )


def _is_so(trait: str, rich: Cards, poor: Cards, size: int) -> bool:
    """Low cards and middle cards do not always make more fifteens or runs, so these are counted."""
    ranks, others = (tuple(card.rank for card in thrown) for thrown in (rich, poor))
    if trait == "lower":
        all_lower = all(a.value <= b.value for a, b in zip(rich, poor, strict=True))
        return all_lower and _fifteens(ranks, size) > _fifteens(others, size)
    return trait != "middle" or _runs(ranks, size) > _runs(others, size)


def gift(rich: Cards, poor: Cards, gain: float, size: int) -> Phrase | None:
    """What the richer throw has and the poorer lacks, if it explains the gain to such a crib."""
    has, other = _traits(rich), _traits(poor)
    for trait, phrase in (_GIFTS if len(set(rich) - set(poor)) == 2 else _ONE_CARD_GIFTS).items():
        explains = has[trait] > other[trait] and (trait != "jack" or gain <= _MOST_FOR_A_JACK)
        if explains and _is_so(trait, rich, poor, size):
            return phrase
    return None


def crib_reasons(contrast: Contrast) -> Iterator[Reason]:
    (thrown, other), gain, own = contrast.cards, contrast.crib_gain, contrast.view.own_crib
    rich, poor = (thrown, other) if own else (other, thrown)
    if gain <= 0 or not (given := gift(rich, poor, gain, contrast.view.rules.crib_size)):
        return
    values = {"thrown": thrown, "other": other, "gift": given}
    if own:
        phrase = Phrase(
            "Your own crib gets {gift}, so {thrown} is a richer throw than {other}.", **values
        )
    else:
        phrase = Phrase(
            "Throwing {other} would give their crib {gift}, so {thrown} is safer.", **values
        )
    yield Reason("builds" if own else "gives", "crib", phrase, gain)
