"""Why cards that look as if they score do not."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from fifteentwo.cards import JACK, RANKS, Card, Cards
from fifteentwo.i18n import Translator
from fifteentwo.narration.words import number_name
from fifteentwo.scoring import Items

_ACE_HIGH_RUNS = [[RANKS.index(rank) for rank in ranks] for ranks in ("QKA", "KA2")]


class NearMiss(NamedTuple):
    kind: Literal["run", "flush", "nobs", "heels"]
    text: str


def find_near_misses(hand: Cards, starter: Card, items: Items, t: Translator) -> list[NearMiss]:
    kinds = {item.kind for item in items}
    found = [NearMiss("run", text) for text in round_the_corner((*hand, starter), t)]
    if "flush" not in kinds:
        found += (NearMiss("flush", text) for text in _no_flush(hand, starter, t))
    if "nobs" not in kinds:
        found += _no_nobs(hand, starter, t)
    return found


def near_misses(hand: Cards, starter: Card, items: Items, t: Translator) -> tuple[str, ...]:
    """The sentences alone."""
    return tuple(miss.text for miss in find_near_misses(hand, starter, items, t))


def round_the_corner(cards: Cards, t: Translator) -> tuple[str, ...]:
    """A note if the cards hold Q-K-A or K-A-2, which some other games count as a run."""
    held = {card.rank for card in cards}
    for ranks in _ACE_HIGH_RUNS:
        if held.issuperset(ranks):
            shown = "-".join(t.rank(rank) for rank in ranks)
            return (t("{ranks} is no run: the ace is always low.", ranks=shown),)
    return ()


def _no_flush(hand: Cards, starter: Card, t: Translator) -> Iterator[str]:
    suit, cards = Counter(card.suit for card in hand).most_common(1)[0]
    if cards == len(hand):
        yield t("No flush: in the crib, the starter must be of the same suit too.")
    elif cards == len(hand) - 1 and suit == starter.suit:
        yield t(
            "No flush: the {n} cards must share a suit without the starter's help.",
            n=number_name(len(hand), t),
        )


def _no_nobs(hand: Cards, starter: Card, t: Translator) -> Iterator[NearMiss]:
    if starter.rank == JACK:
        text = t("No nobs: a jack as starter is his heels, pegged by the dealer when it is turned.")
        yield NearMiss("heels", text)
    elif jacks := [card for card in hand if card.rank == JACK]:
        text = t.plural(
            "No nobs: {jacks} is not of the starter's suit.",
            "No nobs: {jacks} are not of the starter's suit.",
            len(jacks),
            jacks=t.join(jacks),
        )
        yield NearMiss("nobs", text)
