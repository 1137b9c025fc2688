"""Ranks, combinations and lists as a teacher names them in the middle of a sentence."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from fifteentwo.i18n import Phrase, PluralPhrase
from fifteentwo.scoring import Item, Items

TEN_CARDS = frozenset(range(9, 13))
_MOST_LISTED = 3

ESTIMATES = Phrase("In this game the figures are estimates in points, from sampled deals.")

_RANKS = (
    Phrase("an ace"),
    Phrase("a 2"),
    Phrase("a 3"),
    Phrase("a 4"),
    Phrase("a 5"),
    Phrase("a 6"),
    Phrase("a 7"),
    Phrase("an 8"),
    Phrase("a 9"),
    Phrase("a 10"),
    Phrase("a jack"),
    Phrase("a queen"),
    Phrase("a king"),
)
_ALIKE = {2: Phrase("a pair"), 3: Phrase("three of a kind"), 4: Phrase("four of a kind")}


def all_of(parts: Sequence[object]) -> object:
    *others, last = parts
    return Phrase("{others} and {last}", others=_series(others), last=last) if others else last


def any_rank(ranks: Iterable[int]) -> Phrase:
    """Ranks as alternatives.

    >>> str(any_rank([3, 7, 9, 10, 11, 12]))
    'a 4, an 8 or a card worth ten'
    >>> str(any_rank([0, *range(4, 13)]))
    'an ace or anything from a 5 to a king'
    """
    stretches = groupby(enumerate(sorted(set(ranks))), lambda placed: placed[1] - placed[0])
    *others, last = [
        name for _, stretch in stretches for name in _stretch([rank for _, rank in stretch])
    ]
    return Phrase("{others} or {last}", others=_series(others), last=last) if others else last


def _stretch(ranks: list[int]) -> list[Phrase]:
    """Ranks with no gap between them."""
    names = [_RANKS[rank] for rank in ranks]
    if TEN_CARDS.issubset(ranks):
        names[-len(TEN_CARDS) :] = [Phrase("a card worth ten")]
    if len(names) <= _MOST_LISTED:
        return names
    return [Phrase("anything from {low} to {high}", low=_RANKS[ranks[0]], high=_RANKS[ranks[-1]])]


def _series(parts: Sequence[object]) -> object:
    first, *rest = parts
    return Phrase("{first}, {rest}", first=first, rest=_series(rest)) if rest else first


def points(number: int) -> Phrase:
    return PluralPhrase("{n} point", "{n} points", number)


def percent(chance: float) -> int:
    """Rounded, but never to a certainty that is not one."""
    rounded = round(100 * chance)
    return min(max(rounded, 1), 99) if 1e-9 < chance < 1 - 1e-9 else rounded


def pegged(item: Item) -> Phrase:
    """What a card makes in the play."""
    if item.kind == "pair":
        return _ALIKE[len(item.cards)]
    if item.kind == "run":
        return Phrase("a run")
    return Phrase("fifteen") if item.kind == "fifteen" else Phrase("thirty-one")


def all_pegged(items: Items) -> object:
    return all_of([pegged(item) for item in items])


def holding(items: Items) -> object:
    """What a hand scores, such as "a pair and two runs"."""
    found = Counter(item.kind for item in items)
    paired = Counter(item.cards[0].rank for item in items if item.kind == "pair")
    parts = []
    if found["fifteen"]:
        parts.append(_fifteens(found["fifteen"]))
    if list(paired.values()) == [1, 1]:
        parts.append(Phrase("two pairs"))
    else:
        parts += [_ALIKE[{1: 2, 3: 3, 6: 4}[pairs]] for pairs in paired.values()]
    if found["run"]:
        runs = (Phrase("a run"), Phrase("two runs"), Phrase("three runs"), Phrase("four runs"))
        parts.append(runs[found["run"] - 1])
    if found["flush"]:
        parts.append(Phrase("a flush"))
    return all_of(parts)


def _fifteens(number: int) -> Phrase:
    spelled = (Phrase("a fifteen"), Phrase("two fifteens"), Phrase("three fifteens"))
    return spelled[number - 1] if number <= len(spelled) else Phrase("{n} fifteens", n=number)
