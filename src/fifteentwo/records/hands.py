"""The cards of a Hand line, with their suits or in ranks alone."""

import re
from dataclasses import dataclass

from fifteentwo.cards import Cards, without
from fifteentwo.errors import CribbageError
from fifteentwo.notation import ANY_RANKS, first_reading, parse_cards, pick_cards, stand_in
from fifteentwo.rules.ruleset import KEEP_SIZE, Rules

_THROWS = re.compile(r"\b(?:throws?|threw|discards?)\b:?", re.IGNORECASE)
_MOST_DEALT = Rules(players=2).cards_dealt


@dataclass(frozen=True, slots=True)
class Hand:
    cards: Cards
    thrown: Cards


def has_suits(text: str) -> bool:
    """False if the cards before "throws" are ranks alone."""
    cards = first_reading(_THROWS.split(text)[0], ANY_RANKS).cards
    # "5 D 6 D 7 D 8 D" also reads as ranks, with Portuguese queens, but as too many.
    return len(cards) > _MOST_DEALT or any(card.suit is not None for card in cards)


def read_line_cards(text: str, *, suited: bool, taken: Cards = ()) -> Cards:
    """If not ``suited``, stand-ins that are not among those taken. Typed suits are then ignored."""
    if suited:
        return parse_cards(text)
    cards: Cards = ()
    for card in first_reading(text, ANY_RANKS).cards:
        cards += (stand_in(card.rank, taken + cards, cards),)
    return cards


def read_hand_line(text: str, *, suited: bool, taken: Cards = ()) -> Hand:
    held, *rest = _THROWS.split(text, maxsplit=1)
    throw = "".join(rest)
    cards = read_line_cards(held, suited=suited, taken=taken)
    if len(cards) == KEEP_SIZE:
        # Only the keep stands before "throws".
        thrown = read_line_cards(throw, suited=suited, taken=taken + cards)
        return Hand(cards + without(thrown, cards), thrown)
    return Hand(cards, pick_cards(throw, cards, "en" if suited else ANY_RANKS, suits_matter=suited))


def count_cards(text: str) -> int:
    """How many different cards a line names, or 0 if it does not read."""
    try:
        return len(read_hand_line(text, suited=has_suits(text)).cards)
    except CribbageError:
        return 0
