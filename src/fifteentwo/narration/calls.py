"""Counting aloud: the items that the rules found, grouped and worded as players say them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from fifteentwo.cards import Cards, codes, count_of
from fifteentwo.frozen import quick_init
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.narration.words import number_name
from fifteentwo.protocol import events
from fifteentwo.scoring import Item, Items, total


@quick_init
@dataclass(frozen=True, slots=True)
class Call:
    """One step of a spoken count: its words, the cards to point at, and the points so far."""

    text: str
    cards: Cards
    total: int

    def as_json(self) -> events.Call:
        return {"text": self.text, "cards": codes(self.cards), "total": self.total}


def spoken(calls: Sequence[Call]) -> str:
    return ", ".join(call.text for call in calls)


def as_sentence(calls: Sequence[Call]) -> str:
    text = spoken(calls)
    return f"{text[0].upper()}{text[1:]}."


def count_aloud(items: Items, t: Translator) -> tuple[Call, ...]:
    """A hand or a crib.

    >>> from fifteentwo import parse_cards, score_hand
    >>> from fifteentwo.i18n import translator
    >>> *hand, starter = parse_cards("5H 5C 6D 7S 4D")
    >>> spoken(count_aloud(score_hand(hand, starter), translator("en")))
    'fifteen two, fifteen four, and a double run of four is fourteen'
    """
    if not total(items):
        return (Call(t("no points"), (), 0),)
    calls: list[Call] = []
    points = 0
    for group in _groups(items):
        points += total(group)
        calls.append(Call(_with_total(group, points, t), _cards_of(group), points))
    if len(calls) > 1 and items[-1].kind != "fifteen":
        calls[-1] = replace(calls[-1], text=t("and {call}", call=calls[-1].text))
    return tuple(calls)


# The same for everyone at a table who reads that language.
@lru_cache(maxsize=64)
def call_play(pile: Cards, items: Items, t: Translator) -> tuple[Call, ...]:
    """The last card of a pile: "seven", or "fifteen for two, and a run of three is five"."""
    count = number_name(count_of(pile), t)
    exact = tuple(item for item in items if item.kind in ("fifteen", "thirty-one"))
    if exact:
        calls = [Call(t("{count} for two", count=count), pile, total(exact))]
    else:
        calls = [Call(count, pile[-1:], 0)]
    if made := items[len(exact) :]:
        points = total(items)
        if exact:
            text = t("and {call}", call=_with_total(made, points, t))
        else:
            text = t("{what} for {points}", what=_name(made, t), points=number_name(points, t))
        calls.append(Call(text, _cards_of(made), points))
    return tuple(calls)


def _groups(items: Items) -> Iterator[Items]:
    """Pairs of one rank are said together, and so are runs with the pairs that multiply them."""
    runs = tuple(item for item in items if item.kind == "run")
    in_runs = {card.rank for card in _cards_of(runs)}
    pairs: dict[int, list[Item]] = {}
    for item in items:
        if item.kind == "fifteen":
            yield (item,)
        elif item.kind == "pair":
            pairs.setdefault(item.cards[0].rank, []).append(item)
    yield from (tuple(group) for rank, group in pairs.items() if rank not in in_runs)
    # Six cards can hold two runs that share no rank.
    for _, alike in groupby(runs, key=lambda run: run.cards[0].rank):
        same = tuple(alike)
        yield (*same, *(pair for card in same[0].cards for pair in pairs.get(card.rank, ())))
    yield from ((item,) for item in items if item.kind in ("flush", "nobs", "stated"))


def _cards_of(group: Items) -> Cards:
    return tuple(sorted({card for item in group for card in item.cards}))


def _with_total(group: Items, points: int, t: Translator) -> str:
    so_far = number_name(points, t)
    if group[0].kind == "fifteen":
        return t("fifteen {total}", total=so_far)
    if group[0].kind == "stated":
        return t("{total} in all", total=so_far)
    if points == 1:
        return t("one for his nobs")
    if group[0].kind == "pair" and len(_cards_of(group)) > 2:
        # Portuguese says these in the plural.
        return t.context("of a kind", "{what} is {total}", what=_name(group, t), total=so_far)
    return t("{what} is {total}", what=_name(group, t), total=so_far)


def _name(group: Items, t: Translator) -> Phrase:
    first = group[0]
    if first.kind == "pair":
        names = (Phrase("a pair"), Phrase("three of a kind"), Phrase("four of a kind"))
        return names[len(_cards_of(group)) - 2]
    if first.kind == "run":
        return _runs_name(group, t)
    return Phrase("a flush") if first.kind == "flush" else Phrase("his nobs")


def _runs_name(group: Items, t: Translator) -> Phrase:
    """Runs over the same ranks, with the pairs that multiply them."""
    size = len(group[0].cards)
    length = number_name(size, t)
    # How many cards each of the doubled ranks has.
    match sorted(n for n in Counter(card.rank for card in _cards_of(group)).values() if n > 1):
        case []:
            return Phrase("a run of {length}", length=length)
        case [2]:
            return Phrase("a double run of {length}", length=length)
        case [3] if size == 3:
            return Phrase("a triple run")
        case [3]:
            return Phrase("a triple run of {length}", length=length)
        case [2, 2] if size == 3:
            return Phrase("a double-double run")
        case [2, 2]:
            return Phrase("a double-double run of {length}", length=length)
    runs = number_name(sum(item.kind == "run" for item in group), t)
    return Phrase("a set of {runs} runs with their pairs", runs=runs)
