"""What numbers, cards and combinations are called."""

from functools import cache

from fifteentwo.cards import Card, Cards
from fifteentwo.i18n import Translator, translator
from fifteentwo.scoring import Item


class _PartlyKnown(Translator):
    def __init__(self, language: str, suited: bool, unknown: Cards) -> None:
        super().__init__(language)
        self._suited, self._unknown = suited, unknown

    def card(self, card: Card) -> str:
        if card in self._unknown:
            return "?"
        return super().card(card) if self._suited else self.rank(card.rank)


def as_known(t: Translator, suited: bool, unknown: Cards = ()) -> Translator:
    """A translator that names no stand-in: no suit unless ``suited``, and "?" for the unknown."""
    return t if suited and not unknown else _PartlyKnown(t.language, suited, unknown)


def without_suits(t: Translator) -> Translator:
    """A translator that writes each card as its rank alone."""
    return as_known(t, suited=False)


def number_name(number: int, t: Translator) -> str:
    """0 to 46 in words, so that a voice never reads "15 2" as one number."""
    names = _number_names(t.language)
    return names[number] if number < len(names) else str(number)


@cache
def _number_names(language: str) -> list[str]:
    t = translator(language)
    return t(
        "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, "
        "thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, "
        "twenty-one, twenty-two, twenty-three, twenty-four, twenty-five, twenty-six, "
        "twenty-seven, twenty-eight, twenty-nine, thirty, thirty-one, thirty-two, thirty-three, "
        "thirty-four, thirty-five, thirty-six, thirty-seven, thirty-eight, thirty-nine, forty, "
        "forty-one, forty-two, forty-three, forty-four, forty-five, forty-six"
    ).split(", ")


def card_name(card: Card, t: Translator) -> str:
    ranks = t("ace two three four five six seven eight nine ten jack queen king").split()
    suits = t("clubs diamonds hearts spades").split()
    return t("{rank} of {suit}", rank=ranks[card.rank], suit=suits[card.suit])


def item_name(item: Item, t: Translator) -> str:
    """A heading for one line of a written count."""
    if item.kind == "pair":
        return (t("Pair"), t("Three of a kind"), t("Four of a kind"))[len(item.cards) - 2]
    return {
        "fifteen": t("Fifteen"),
        "thirty-one": t("Thirty-one"),
        "run": t("Run of {length}", length=len(item.cards)),
        "flush": t("Flush"),
        "nobs": t("His nobs"),
        "heels": t("His heels"),
        "for-last": t("For last"),
        "stated": t("As counted at the table"),
        "go": t("Go"),
        "last-card": t("Last card"),
    }[item.kind]
