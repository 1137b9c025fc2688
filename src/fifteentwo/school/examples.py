"""The worked examples of the guides, as their fenced blocks write them.

| Fence                         | Line                    |
|-------------------------------|-------------------------|
| hand, crib                    | 5♥ 5♣ 6♦ 7♠ + 4♦ = 14   |
| play                          | 7♠ 8♥ 6♦ 9♥ = 0 2 3 4   |
| discard pone, dealer [ME OPP] | 5♥ 5♣ 6♦ 7♠ → J♣ K♦     |
"""

from dataclasses import dataclass
from itertools import accumulate

from fifteentwo.cards import DECK, Cards, codes
from fifteentwo.i18n import Translator
from fifteentwo.protocol import school as protocol
from fifteentwo.school import count_json
from fifteentwo.school.counting import Hand


@dataclass(frozen=True, slots=True)
class ShowExample:
    hand: Hand
    points: int


@dataclass(frozen=True, slots=True)
class PlayExample:
    cards: Cards
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class DiscardExample:
    keep: Cards
    thrown: Cards
    dealer: bool
    scores: tuple[int, ...]


Example = ShowExample | PlayExample | DiscardExample


def printed_cards(text: str, t: Translator) -> Cards:
    """Cards exactly as the language prints them, so that a J in Portuguese is caught."""
    printed = {t.card(card): card for card in DECK}
    return tuple(printed[word] for word in text.split())


def read_example(fence: str, line: str, t: Translator) -> Example:
    match fence.split():
        case ["hand" | "crib" as kind]:
            cards, points = line.replace("+", "").split("=")
            *held, starter = printed_cards(cards, t)
            return ShowExample(Hand(tuple(held), starter, kind == "crib"), int(points))
        case ["play"]:
            cards, points = line.split("=")
            return PlayExample(printed_cards(cards, t), tuple(map(int, points.split())))
        case ["discard", "pone" | "dealer" as role, *scores]:
            keep, thrown = (printed_cards(cards, t) for cards in line.split("→"))
            return DiscardExample(keep, thrown, role == "dealer", tuple(map(int, scores or (0, 0))))
    raise ValueError(f"{fence!r} is not a kind of example")


def example_json(example: Example, t: Translator) -> protocol.Example:
    match example:
        case ShowExample(hand):
            return protocol.ShowExample(kind="show", **count_json.counted(hand, t))
        case PlayExample(cards, points):
            counts = list(accumulate(card.value for card in cards))
            return {"kind": "play", "cards": codes(cards), "counts": counts, "points": [*points]}
        case DiscardExample(keep, thrown, dealer):
            return protocol.DiscardExample(
                kind="discard", keep=codes(keep), thrown=codes(thrown), own_crib=dealer
            )
