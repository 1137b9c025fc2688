"""Cards as integers that Python and the compiled kernels share."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import filterfalse

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
JACK = RANKS.index("J")
COPIES_OF_RANK = len(SUITS)

_CODES = [rank + suit for rank in RANKS for suit in SUITS]
_NUMBERS = {code: number for number, code in enumerate(_CODES)}


class Card(int):
    """One of the 52 cards: the integer ``4 * rank + suit``.

    >>> Card("JH")
    Card('JH')
    >>> Card("JH").value, Card("JH").rank, int(Card("JH"))
    (10, 10, 42)
    """

    __slots__ = ()

    def __new__(cls, card: str | int) -> Card:
        if isinstance(card, Card):
            return card
        number = _NUMBERS.get(card.upper()) if isinstance(card, str) else card
        if number is None or number not in range(52):
            raise ValueError(f"{card!r} is not a card: give one of {RANKS} and one of {SUITS}")
        return DECK[number]

    @property
    def rank(self) -> int:
        """0 for an ace, up to 12 for a king."""
        return self >> 2

    @property
    def suit(self) -> int:
        """0 to 3: clubs, diamonds, hearts, spades."""
        return self & 3

    @property
    def value(self) -> int:
        """What the card adds to a count."""
        return min((self >> 2) + 1, 10)

    def __bool__(self) -> bool:
        # The ace of clubs is 0, and must not pass for "no card".
        return True

    def __str__(self) -> str:
        return _CODES[self]

    def __repr__(self) -> str:
        return f"Card('{self}')"


Cards = tuple[Card, ...]

DECK: Cards = tuple(int.__new__(Card, number) for number in range(52))
# By a card's number, for loops in which a property would cost too much. Ranks and suits are tables
# for `bytes.translate`, which looks up several cards in one step.
VALUE_OF = tuple(card.value for card in DECK)
RANK_OF = bytes(card.rank for card in DECK).ljust(256)
SUIT_OF = bytes(card.suit for card in DECK).ljust(256)


def as_cards(cards: Iterable[Card | str | int]) -> Cards:
    given = tuple(cards)
    for card in given:
        if type(card) is not Card:
            return tuple(map(Card, given))
    return given  # type: ignore[return-value]


def codes(cards: Iterable[Card]) -> list[str]:
    """The cards as JSON and game records spell them."""
    return [_CODES[card] for card in cards]


def count_of(cards: Iterable[Card]) -> int:
    count = 0
    for card in cards:
        count += VALUE_OF[card]
    return count


def without(cards: Iterable[Card], gone: Iterable[Card]) -> Cards:
    taken = set(gone)
    return tuple(filterfalse(taken.__contains__, cards))
