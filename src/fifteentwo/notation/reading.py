"""Cards typed where any card could be meant: a hand to score, or one to discard from."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from fifteentwo.cards import JACK, RANKS, SUITS, Card, Cards
from fifteentwo.errors import NotationError
from fifteentwo.i18n import LANGUAGES, Phrase, PluralPhrase, Translator
from fifteentwo.notation.spelling import Group, Reading, TypedCard, all_readings, first_reading
from fifteentwo.notation.tokens import BAR, CRIB_WORD, SLASH, STARTER_WORD


@dataclass(frozen=True, slots=True)
class TypedCards:
    """When only ranks were typed, ``suited`` is false and the suits are stand-ins."""

    cards: Cards
    suited: bool

    def codes(self, cards: Cards) -> list[str]:
        """Some of these cards for JSON, with no suit that was not typed."""
        return [str(card) if self.suited else RANKS[card.rank] for card in cards]

    def shown(self, cards: Cards, t: Translator) -> str:
        """The same for people."""
        return " ".join(t.card(card) if self.suited else t.rank(card.rank) for card in cards)

    def choice(self, cards: Cards) -> tuple[str, ...]:
        """A key that is equal for two choices of cards if what was typed cannot tell them apart."""
        return tuple(sorted(self.codes(cards)))


@dataclass(frozen=True, slots=True)
class TypedHand(TypedCards):
    """``cards`` ends with the starter, if there is one. ``crib`` is true of a crib."""

    starter: Card | None
    crib: bool


def parse_cards(text: str, language: str = "en") -> Cards:
    """Cards in any of the usual spellings, each with its suit.

    >>> parse_cards("5h, 10♣ king of diamonds")
    (Card('5H'), Card('TC'), Card('KD'))
    >>> parse_cards("Vp 5c", language="pt")
    (Card('JC'), Card('5H'))
    """
    if language not in LANGUAGES:
        raise ValueError(f"{language!r} is not one of the languages {', '.join(LANGUAGES)}")
    reading = first_reading(text, language)
    for card in reading.cards:
        if card.suit is None:
            raise NotationError("no-suit", Phrase("“{text}” needs a suit.", text=card.text))
    return resolve(_starter_last(reading, reading.places(STARTER_WORD))).cards


def read_cards(text: str, language: str = "en", *, count: int | None = None) -> TypedCards:
    """Cards with suits, or ranks alone; exactly ``count`` of them, if that is given."""
    found = _uniform_first(all_readings(text, language))
    for reading in found:
        if count in (None, len(reading.cards)):
            return resolve(reading.cards)
    assert count is not None
    if not found[0].cards:
        phrase = PluralPhrase("{n} card is needed here.", "{n} cards are needed here.", count)
    else:
        phrase = PluralPhrase(
            "{n} card is needed here, but “{text}” makes {given}.",
            "{n} cards are needed here, but “{text}” makes {given}.",
            count,
            text=_quoted(found[0].cards),
            given=len(found[0].cards),
        )
    raise NotationError("card-count", phrase)


def read_hand(
    text: str, language: str = "en", *, hand_size: int = 4, crib_size: int = 4, crib: bool = False
) -> TypedHand:
    """A hand or crib and the starter, wherever it was set off; or three cards or more, alone."""
    found = _uniform_first(all_readings(text, language))
    crib = crib or bool(found[0].places(CRIB_WORD))
    whole = (crib_size if crib else hand_size) + 1
    fitting = [r for r in found if len(r.cards) == whole]
    fitting += [r for r in found if 3 <= len(r.cards) < whole]
    if not found[0].cards:
        raise NotationError("card-count", Phrase("3 to {most} cards are needed here.", most=whole))
    if not fitting:
        phrase = Phrase(
            "3 to {most} cards are needed here, but “{text}” makes {given}.",
            most=whole,
            text=_quoted(found[0].cards),
            given=len(found[0].cards),
        )
        raise NotationError("card-count", phrase)
    reading, size = fitting[0], len(fitting[0].cards)
    # Several slashes or bars are only separators.
    slashes = set(reading.places(SLASH, BAR)) - {0, size}
    places = reading.places(STARTER_WORD) or ([*slashes] if len(slashes) == 1 else [])
    typed = resolve(_starter_last(reading, places))
    if places and size < whole:
        phrase = (
            Phrase("A crib has {k} cards and a starter; this one has {n}.", k=crib_size, n=size - 1)
            if crib
            else Phrase(
                "A hand has {k} cards and a starter; this one has {n}.", k=hand_size, n=size - 1
            )
        )
        raise NotationError("card-count", phrase)
    return TypedHand(typed.cards, typed.suited, typed.cards[-1] if size == whole else None, crib)


def _starter_last(reading: Reading, places: list[int]) -> Group:
    """The starter is the card at either end that stands beside one of these places."""
    cards = reading.cards
    if not places or places[-1] == len(cards) - 1:
        return cards
    if 1 in places or places == [0]:
        return (*cards[1:], *cards[:1])
    if places[-1] == len(cards):
        return cards
    raise NotationError("starter", Phrase("Set off one card alone as the starter."))


def _uniform_first(found: Iterable[Reading]) -> list[Reading]:
    """Readings that give every card a suit, or none, go before those that mix the two."""
    return sorted(found, key=lambda reading: len({c.suit is None for c in reading.cards}) > 1)


def _quoted(cards: Group) -> str:
    return " ".join(card.text for card in cards[:12]) + "…" * (len(cards) > 12)


def resolve(typed: Sequence[TypedCard]) -> TypedCards:
    """Different cards of the deck, from cards that all have suits or all lack them."""
    bare = [card for card in typed if card.suit is None]
    if bare and len(bare) < len(typed):
        phrase = Phrase("“{text}” has no suit. Give every card a suit, or none.", text=bare[0].text)
        raise NotationError("no-suit", phrase)
    cards: Cards = ()
    for rank, suit, text in typed:
        card = stand_in(rank, cards, cards) if suit is None else Card(len(SUITS) * rank + suit)
        if card in cards:
            phrase = Phrase("{card} (“{text}”) appears twice.", card=card, text=text)
            raise NotationError("card-twice", phrase)
        cards += (card,)
    return TypedCards(cards, suited=not bare)


def stand_in(rank: int, taken: Cards, hand: Cards = ()) -> Card:
    """A card of this rank that is not taken: if possible, one that scores nothing by its suit."""
    free = set(range(len(SUITS))) - {card.suit for card in taken if card.rank == rank}
    if not free:
        text = "10" if RANKS[rank] == "T" else RANKS[rank]
        phrase = Phrase("“{text}” comes a fifth time, and a deck has only four.", text=text)
        raise NotationError("fifth-of-a-rank", phrase)
    used = Counter(card.suit for card in hand)
    jacks = {card.suit for card in taken if card.rank == JACK}
    suit = min(free, key=lambda suit: (used[suit] > 1, suit in jacks, used[suit], suit))
    return Card(len(SUITS) * rank + suit)
