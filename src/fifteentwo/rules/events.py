"""What happened, in order. Pass an event through ``seen_by`` before showing it to a seat."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from fifteentwo.cards import Card, Cards
from fifteentwo.frozen import quick_init
from fifteentwo.rules.board import Board
from fifteentwo.rules.ruleset import Rules
from fifteentwo.scoring import Items, total

Claimable = Literal["play", "hand", "crib"]
Source = Literal["for-last", "heels", "go", "muggins"] | Claimable

# None stands for a card that lies face down, or that was never seen in a game of real cards.
MaybeCards = tuple[Card | None, ...]


def _face_down(cards: MaybeCards) -> MaybeCards:
    return (None,) * len(cards)


@dataclass(frozen=True, slots=True)
class Event:
    def seen_by(self, seat: int | None) -> Self:
        """The event with every card hidden that this seat (None: a spectator) cannot see."""
        return self


@dataclass(frozen=True, slots=True)
class CardsCut(Event):
    """``dealer`` is None when the lowest cards tie, and their seats cut again."""

    cuts: tuple[tuple[int, Card], ...]
    dealer: int | None


@quick_init
@dataclass(frozen=True, slots=True)
class Dealt(Event):
    deal: int
    dealer: int
    hands: tuple[MaybeCards, ...]
    crib: MaybeCards

    def seen_by(self, seat: int | None) -> Self:
        hands = (h if owner == seat else _face_down(h) for owner, h in enumerate(self.hands))
        return replace(self, hands=tuple(hands), crib=_face_down(self.crib))


@quick_init
@dataclass(frozen=True, slots=True)
class Discarded(Event):
    seat: int
    cards: MaybeCards

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=_face_down(self.cards))


@quick_init
@dataclass(frozen=True, slots=True)
class StarterTurned(Event):
    card: Card


@quick_init
@dataclass(frozen=True, slots=True)
class Laid(Event):
    """``items`` is None when the seat has to claim its own points.

    ``pile`` ends with this card. When one seat lays twice running, ``again`` says why: the others
    could not "go", or were "out" of cards.
    """

    seat: int
    card: Card
    count: int
    items: Items | None
    pile: Cards
    again: Literal["go", "out"] | None


@quick_init
@dataclass(frozen=True, slots=True)
class SaidGo(Event):
    seat: int


@quick_init
@dataclass(frozen=True, slots=True)
class CountEnded(Event):
    """The pile is turned over. ``leader`` is None when the play is over."""

    leader: int | None


@quick_init
@dataclass(frozen=True, slots=True)
class Shown(Event):
    """``items`` is None when the seat has to claim its own points.

    ``unknown`` holds those of the cards that stand in for some that were never seen.
    """

    seat: int
    cards: Cards
    starter: Card
    crib: bool
    items: Items | None
    unknown: Cards = ()


@quick_init
@dataclass(frozen=True, slots=True)
class Claimed(Event):
    """A claim and the true count. ``cards`` is the pile, or the hand and then the starter.

    The go or last card is pegged without a claim, by a later event. ``with_go`` is true when this
    card earns it and the claim is high enough to include it.
    """

    seat: int
    source: Claimable
    cards: Cards
    claimed: int
    items: Items
    with_go: bool = False

    @property
    def actual(self) -> int:
        """The figure that the claim is judged against."""
        return total(self.items) + self.with_go


@dataclass(frozen=True, slots=True)
class MugginsPassed(Event):
    seat: int


@quick_init
@dataclass(frozen=True, slots=True)
class Pegged(Event):
    """A peg moved; ``board`` is the board after it.

    ``points`` is the sum of ``items``, except under muggins, where a short claim and the call
    that follows it share the same items between them.
    """

    seat: int
    source: Source
    points: int
    items: Items
    board: Board

    @property
    def part(self) -> str:
        """The part of the deal that it belongs to. What nobody claims counts with the play."""
        return "play" if self.source in ("for-last", "heels", "go") else self.source


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    """``winner``, ``scores`` and ``skunks`` go by side; ``resigned`` is a seat."""

    winner: int
    scores: tuple[int, ...]
    skunks: tuple[int, ...]
    resigned: int | None
    rules: Rules = field(default=Rules(), compare=False, repr=False)
    timed_out: bool = False
