"""Cards typed at a prompt, where the hand is known and a rank may be enough."""

from fifteentwo.cards import SUITS, Card, Cards, without
from fifteentwo.errors import NotationError
from fifteentwo.i18n import Phrase
from fifteentwo.notation.spelling import Group, TypedCard, all_readings


def pick_cards(text: str, hand: Cards, language: str, *, suits_matter: bool) -> Cards:
    """The cards of the hand that the text names."""
    refusals = []
    for reading in all_readings(text, language):
        try:
            return _pick_all(reading.cards, hand, suits_matter)
        except NotationError as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _pick_all(reading: Group, hand: Cards, suits_matter: bool) -> Cards:
    picked: Cards = ()
    # Cards with suits go first, so that a bare rank means the one that is left.
    for typed in sorted(reading, key=lambda typed: typed.suit is None):
        wanted = sum(other.rank == typed.rank for other in reading)
        takes_all = wanted >= sum(card.rank == typed.rank for card in hand)
        ambiguous = suits_matter and not takes_all
        if typed.suit is not None and _card(typed) in picked:
            raise NotationError("card-twice", Phrase("{card} appears twice.", card=_card(typed)))
        picked += (pick_card(typed, without(hand, picked), suits_matter=ambiguous),)
    return picked


def pick_card(typed: TypedCard, hand: Cards, *, suits_matter: bool) -> Card:
    fitting = [c for c in hand if c.rank == typed.rank and typed.suit in (None, c.suit)]
    if not fitting:
        card = f"“{typed.text}”" if typed.suit is None else _card(typed)
        raise NotationError("not-held", Phrase("{card} is not in that hand.", card=card))
    if len(fitting) > 1 and suits_matter:
        phrase = Phrase(
            "“{text}” could be any of {cards}: add the suit.", text=typed.text, cards=fitting
        )
        raise NotationError("which-suit", phrase)
    return fitting[0]


def _card(typed: TypedCard) -> Card:
    assert typed.suit is not None
    return Card(len(SUITS) * typed.rank + typed.suit)
