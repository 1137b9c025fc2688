"""One reason for points, and what the show and the play share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from fifteentwo.cards import Card, Cards
from fifteentwo.errors import IllegalActionError
from fifteentwo.frozen import quick_init
from fifteentwo.i18n import Phrase

Kind = Literal[
    "fifteen",
    "pair",
    "run",
    "flush",
    "nobs",
    "thirty-one",
    "go",
    "last-card",
    "heels",
    "for-last",
    # The points that a record gives for cards of which some were never seen.
    "stated",
]


@quick_init
@dataclass(frozen=True, slots=True)
class Item:
    """One reason for points, with the cards that make it."""

    kind: Kind
    cards: Cards
    points: int


Items = tuple[Item, ...]


def total(items: Iterable[Item]) -> int:
    points = 0
    for item in items:
        points += item.points
    return points


def require_distinct(cards: Sequence[Card]) -> None:
    if len(set(cards)) < len(cards):
        twice = next(card for place, card in enumerate(cards) if card in cards[:place])
        raise IllegalActionError("card-twice", Phrase("{card} appears twice.", card=twice))
