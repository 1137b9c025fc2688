"""What the cards kept hold, what the starter may add, and how they will peg."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from operator import le

from fifteentwo.cards import JACK, Card, Cards
from fifteentwo.coach import words
from fifteentwo.coach.reasons.contrast import Contrast, Reason
from fifteentwo.i18n import Phrase
from fifteentwo.scoring import Item, Items, score_hand, score_ranks, total

_LOW, _ELEVEN = 4, 11

# What helps a keep in the play, most telling first.
_ADVANTAGES = {
    "low-cards": Phrase("low cards are safe to lead, and they win the go"),
    "pair-to-peg": Phrase("if they match one card of your pair, the other makes three of a kind"),
    "eleven": Phrase("two cards that add up to 11 make 31 if they lay two cards worth ten"),
    "close-cards": Phrase("cards close in rank make runs there too"),
    "more-ranks": Phrase("with more different ranks, you have an answer to more cards"),
    "lower-cards": Phrase("lower cards fit under 31 more often"),
}


def held_already(keep: Cards) -> Items:
    """What a keep scores whatever the starter."""
    suited = len({card.suit for card in keep}) == 1
    return (*score_ranks(keep), *[Item("flush", keep, len(keep))] * suited)


@lru_cache(maxsize=256)
def by_starter(keep: Cards, starters: Cards) -> dict[Card, int]:
    """A starter's rank and its suit score apart, so one card of each is enough."""
    ranks, suits = {card.rank: card for card in starters}, {card.suit: card for card in starters}
    by_rank = {rank: total(score_ranks((*keep, card))) for rank, card in ranks.items()}
    by_suit = {s: total(score_hand(keep, card)) - by_rank[card.rank] for s, card in suits.items()}
    return {card: by_rank[card.rank] + by_suit[card.suit] for card in starters}


def describe(keep: Cards, starters: Cards) -> Reason | None:
    """The keep on its own, for when something else tells the options apart.

    It comes second, and does not name again the cards that the first reason has named.
    """
    scores, items = by_starter(keep, starters), held_already(keep)
    least = _least_by_rank(scores)
    most = max(least.values())
    ranks = words.any_rank(rank for rank, score in least.items() if score == most)
    if most == total(items):
        return None
    if not items:
        phrase = Phrase(
            "The cards kept score nothing yet, but {ranks} as the starter would bring at least "
            "{lifted}.",
            ranks=ranks,
            lifted=most,
        )
        return Reason("hopes", "hand", phrase)
    phrase = Phrase(
        "The cards kept already hold {holding} for {sure}, and {ranks} as the starter would make "
        "it at least {lifted}.",
        holding=words.holding(items),
        sure=total(items),
        ranks=ranks,
        lifted=most,
    )
    return Reason("holds-and-hopes", "hand", phrase)


def hand_reasons(contrast: Contrast) -> Iterator[Reason]:
    (keep, other), gain = contrast.kept, contrast.hand_gain
    if gain <= 0:
        return
    items, other_sure = held_already(keep), total(held_already(other))
    if total(items) > other_sure:
        phrase = Phrase(
            "The hand {keep} already holds {holding}: {sure} points before the starter, against "
            "{other_sure} for {other}.",
            keep=keep,
            holding=words.holding(items),
            sure=total(items),
            other=other,
            other_sure=other_sure,
        )
        yield Reason("holds", "hand", phrase, gain)
    elif gain < 0.3 and (jacks := _jacks(keep)) and len(jacks) > len(_jacks(other)):
        phrase = Phrase(
            "Keep {card}: a jack in the hand scores 1 for nobs when the starter is of its suit.",
            card=next(jack for jack in jacks if jack not in other),
        )
        yield Reason("nobs", "hand", phrase, gain)
    elif ranks := _helpful_starters(keep, other, contrast.view.unseen):
        phrase = Phrase(
            "The hand {keep} grows more with the starter than {other}, above all with {ranks}.",
            keep=keep,
            other=other,
            ranks=words.any_rank(ranks),
        )
        yield Reason("starters", "hand", phrase, gain)


def _jacks(keep: Cards) -> list[Card]:
    return [card for card in keep if card.rank == JACK]


def _least_by_rank(scores: dict[Card, int]) -> dict[int, int]:
    return {card.rank: scores[card] for card in sorted(scores, key=lambda card: -scores[card])}


def _helpful_starters(keep: Cards, other: Cards, starters: Cards) -> set[int]:
    """The ranks with which this keep beats the other by most, whatever their suit."""
    scores, other_scores = by_starter(keep, starters), by_starter(other, starters)
    margins = _least_by_rank({card: scores[card] - other_scores[card] for card in starters})
    return {rank for rank, margin in margins.items() if margin == max(*margins.values(), 1)}


def pegging_reasons(contrast: Contrast) -> Iterator[Reason]:
    (keep, other), gain = contrast.kept, contrast.play_gain
    # With one count only, most cards are never laid, and the usual merits of a keep do not hold.
    if gain <= 0 or contrast.view.rules.one_count:
        return
    mine, theirs = _pegging_traits(keep, other), _pegging_traits(other, keep)
    # Only the dealer, one against one, lays the fourth card.
    dealing = contrast.view.own_crib and contrast.view.rules.players == 2
    for trait, advantage in _ADVANTAGES.items():
        if mine[trait] > theirs[trait] and (dealing or trait != "eleven"):
            phrase = Phrase(
                "The hand {keep} does better in the play than {other}: {advantage}.",
                keep=keep,
                other=other,
                advantage=advantage,
            )
            yield Reason("pegs-better", "pegging", phrase, gain)
            return


def _pegging_traits(keep: Cards, other: Cards) -> dict[str, int]:
    ranks, values = Counter(card.rank for card in keep), [card.value for card in keep]
    return {
        "low-cards": sum(card.value <= _LOW for card in keep),
        "pair-to-peg": max(ranks.values()) > 1,
        "eleven": any(a.value + b.value == _ELEVEN for a, b in combinations(keep, 2)),
        "close-cards": sum(abs(a - b) <= 2 for a, b in combinations(ranks, 2)),
        "more-ranks": len(ranks),
        "lower-cards": all(map(le, values, (card.value for card in other))),
    }
