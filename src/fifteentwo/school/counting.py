"""The counting drill: the learner picks out cards and names the combination that they make."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self
from urllib.parse import parse_qsl

from fifteentwo.cards import JACK, Card, Cards, codes, count_of
from fifteentwo.errors import IllegalActionError
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.narration import round_the_corner
from fifteentwo.notation import read_cards
from fifteentwo.rules import DEFAULT_VARIANT, VARIANTS, Rules
from fifteentwo.scoring import Items, score_hand

Combination = Literal["fifteen", "pair", "run", "flush", "nobs"]

_SHORTEST_RUN = 3


@dataclass(frozen=True, slots=True)
class Hand:
    """A hand or a crib and its starter, to be counted."""

    cards: Cards
    starter: Card
    crib: bool
    variant: str = DEFAULT_VARIANT

    @classmethod
    def read(cls, position: str) -> Self:
        rules = Rules(variant=variant_of(position))
        text = position.removeprefix(f"{rules.variant} ")
        crib = text.startswith("crib ")
        size = rules.crib_size if crib else rules.cards_kept
        *cards, starter = read_cards(text.removeprefix("crib "), count=size + 1).cards
        return cls(tuple(sorted(cards)), starter, crib, rules.variant)

    @property
    def position(self) -> str:
        """As it is stored: "5C 5H 6D 7S 4D", "crib 5C 5H 6D 7S 4D" or "five-card 5C 5H 6D 4D"."""
        words = [self.variant] * (self.variant != DEFAULT_VARIANT) + ["crib"] * self.crib
        return " ".join([*words, *codes((*sorted(self.cards), self.starter))])

    @property
    def items(self) -> Items:
        return score_hand(self.cards, self.starter, crib=self.crib)


def variant_of(position: str) -> str:
    """Of the position of any drill: a hand's first word, or a field of a query."""
    named = dict(parse_qsl(position)).get("variant") or position.partition(" ")[0]
    return named if named in VARIANTS else DEFAULT_VARIANT


class Pick(NamedTuple):
    kind: Combination
    cards: frozenset[Card]


@dataclass(frozen=True, slots=True)
class Count:
    """A count under way. ``remark`` says why the last pick added nothing."""

    hand: Hand
    found: Items = ()
    false_picks: int = 0
    remark: str | None = None

    @property
    def missed(self) -> Items:
        return tuple(item for item in self.hand.items if item not in self.found)

    @property
    def right(self) -> bool:
        return not (self.missed or self.false_picks)


def count(hand: Hand, picks: Iterable[Pick], t: Translator) -> Count:
    so_far = Count(hand)
    for pick in picks:
        if not pick.cards or not pick.cards <= {*hand.cards, hand.starter}:
            raise IllegalActionError("not-held", Phrase("Pick some of the cards shown."))
        made = _made(hand, pick)
        if new := tuple(item for item in made if item not in so_far.found):
            so_far = replace(so_far, found=(*so_far.found, *new), remark=None)
        elif made:
            so_far = replace(so_far, remark=t("You have counted that already."))
        elif _part_of_more(hand, pick):
            so_far = replace(so_far, remark=t("Nearly: that combination has more cards in it."))
        else:
            so_far = Count(hand, so_far.found, so_far.false_picks + 1, _why_not(hand, pick, t))
    return so_far


def _made(hand: Hand, pick: Pick) -> Items:
    """As at a real table, three of a kind or a double run may be taken in one go."""
    cards = pick.cards - {hand.starter} if pick.kind == "nobs" else pick.cards
    within = [item for item in hand.items if cards.issuperset(item.cards)]
    named = [item for item in within if item.kind == pick.kind]
    if pick.kind == "fifteen":
        return tuple(item for item in named if len(item.cards) == len(cards))
    if cards != {card for item in named for card in item.cards}:
        return ()
    return (*named, *(item for item in within if (pick.kind, item.kind) == ("run", "pair")))


def _part_of_more(hand: Hand, pick: Pick) -> bool:
    """Part of a longer run, or a flush without its starter: true, but not all of it."""
    whole = {card for item in hand.items if item.kind == pick.kind for card in item.cards}
    ranks = {card.rank for card in pick.cards}
    is_run = len(ranks) >= _SHORTEST_RUN and max(ranks) - min(ranks) + 1 == len(ranks)
    holds = {"run": is_run, "flush": len(pick.cards) == len(hand.cards)}.get(pick.kind, False)
    return holds and pick.cards < whole


def _why_not(hand: Hand, pick: Pick, t: Translator) -> str:
    cards = tuple(sorted(pick.cards))
    match pick.kind:
        case "fifteen":
            sums = " + ".join(str(card.value) for card in cards)
            if len(cards) == 1:
                return t("A fifteen takes two cards or more.")
            return t("{sums} is {total}, not 15.", sums=sums, total=count_of(cards))
        case "pair":
            return t("A pair is two cards of the same rank.")
        case "run":
            rule = t("A run is three or more cards in a row, with no gap.")
            return next(iter(round_the_corner(cards, t)), rule)
        case "flush" if hand.crib:
            return t("In the crib, a flush needs every card in one suit, the starter too.")
        case "flush":
            return t("A flush needs every card of the hand in one suit.")
        case "nobs" if hand.starter.rank == JACK:
            return t("A jack turned up as the starter is his heels, not nobs.")
        case "nobs":
            return t("Nobs is the jack of the starter's suit, and no other card.")
