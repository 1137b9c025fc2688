"""The cards of a Hand line: with their suits or in ranks alone, and perhaps not all seen."""

import re
from dataclasses import dataclass

from fifteentwo.cards import Cards, without
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.notation import ANY_RANKS, first_reading, parse_cards, pick_cards, stand_in
from fifteentwo.records.unseen import UNSEEN
from fifteentwo.rules import Rules

_THROWS = re.compile(r"\b(?:throws?|threw|discards?)\b:?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Hand:
    """The cards dealt that were seen, and those of them thrown; then the same of the unseen."""

    cards: Cards = ()
    thrown: Cards = ()
    unseen: int = 0
    unseen_thrown: int = 0

    @property
    def size(self) -> int:
        return len(self.cards) + self.unseen

    @property
    def throw_size(self) -> int:
        return len(self.thrown) + self.unseen_thrown

    @property
    def unseen_kept(self) -> int:
        return self.unseen - self.unseen_thrown


def has_suits(text: str, rules: Rules) -> bool | None:
    """False if the first cards named are ranks alone, and None if no card is named."""
    for part in _THROWS.split(text):
        if cards := first_reading(_seen(part), ANY_RANKS).cards:
            # "5 D 6 D 7 D 8 D" also reads as ranks, with Portuguese queens, but as too many.
            too_many = len(cards) + part.count(UNSEEN) > max(
                rules.cards_dealt, rules.cards_kept + 2
            )
            return too_many or any(card.suit is not None for card in cards)
    return None


def _seen(text: str) -> str:
    return text.replace(UNSEEN, " ")


def read_line_cards(text: str, *, suited: bool, taken: Cards = ()) -> Cards:
    """If not ``suited``, stand-ins that are not among those taken. Typed suits are then ignored."""
    require_seen(text)
    if suited:
        return parse_cards(text)
    cards: Cards = ()
    for card in first_reading(text, ANY_RANKS).cards:
        cards += (stand_in(card.rank, taken + cards, cards),)
    return cards


def require_seen(text: str) -> None:
    if UNSEEN in text:
        phrase = Phrase("A card that lay face up was seen, so “?” cannot stand for it.")
        raise CribbageError("unseen-card", phrase)


def read_crib_line(text: str, *, suited: bool, taken: Cards = ()) -> Hand:
    return Hand(read_line_cards(_seen(text), suited=suited, taken=taken), (), text.count(UNSEEN))


def read_hand_line(text: str, rules: Rules, *, suited: bool, taken: Cards = ()) -> Hand:
    if re.search(r"(?:[2-9TJQKA]|10)\?|\?[♣♦♥♠CDHS]\b", text, re.IGNORECASE):
        phrase = Phrase(
            "“?” stands for a whole card, with a space on each side. If these were suit symbols, "
            "save the file as UTF-8."
        )
        raise CribbageError("unseen-card", phrase)
    held, *rest = _THROWS.split(text, maxsplit=1)
    throw = "".join(rest)
    cards = read_line_cards(_seen(held), suited=suited, taken=taken)
    unseen, unseen_thrown = held.count(UNSEEN), throw.count(UNSEEN)
    if len(cards) + unseen == rules.cards_kept:
        # Only the keep stands before "throws".
        thrown = read_line_cards(_seen(throw), suited=suited, taken=taken + cards)
        return Hand(cards + without(thrown, cards), thrown, unseen + unseen_thrown, unseen_thrown)
    if unseen_thrown > unseen and len(cards) + unseen == rules.cards_dealt:
        phrase = Phrase(
            "If the throw was not seen, write only the cards kept, as in “{example}”.",
            example="8H 9H TS QS throws ? ?",
        )
        raise CribbageError("unseen-card", phrase)
    thrown = pick_cards(_seen(throw), cards, "en" if suited else ANY_RANKS, suits_matter=suited)
    return Hand(cards, thrown, unseen, unseen_thrown)


def count_cards(text: str, rules: Rules) -> int:
    """How many different cards a line names, or 0 if it does not read."""
    try:
        return read_hand_line(text, rules, suited=bool(has_suits(text, rules))).size
    except CribbageError:
        return 0
