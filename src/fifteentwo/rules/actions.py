"""What a seat can do, and what chance does. Seats count from 0, clockwise.

A card may be given as its code or its number, and several as any sequence.
"""

from dataclasses import dataclass

from fifteentwo.cards import Card, Cards, as_cards

_set = object.__setattr__


@dataclass(frozen=True, slots=True)
class Cut:
    """Chance: the cut for deal, one card for each seat in ``Game.cutting``."""

    cards: Cards

    def __post_init__(self) -> None:
        _set(self, "cards", as_cards(self.cards))


@dataclass(frozen=True, slots=True)
class Deal:
    """Chance: a hand for each seat, and any card that goes from the deck to the crib.

    The rest is for a game that was written down from real cards. If ``suited`` is false, only the
    ranks are known: the show counts no flush and no nobs. ``unknown`` names the cards that stand
    in for some that were never seen. ``points`` gives what the players counted, or None, for each
    seat's hand and then the crib; it is used where the known cards do not settle the score.
    """

    hands: tuple[Cards, ...]
    crib: Cards = ()
    suited: bool = True
    unknown: Cards = ()
    points: tuple[int | None, ...] = ()

    def __post_init__(self) -> None:
        _set(self, "hands", tuple([tuple(sorted(as_cards(hand))) for hand in self.hands]))
        _set(self, "crib", as_cards(self.crib))
        if self.unknown != () or self.points != ():
            _set(self, "unknown", tuple(sorted(as_cards(self.unknown))))
            _set(self, "points", tuple(self.points))


@dataclass(frozen=True, slots=True)
class Starter:
    """Chance: the card that is turned up."""

    card: Card

    def __post_init__(self) -> None:
        if type(self.card) is not Card:
            _set(self, "card", Card(self.card))


@dataclass(frozen=True, slots=True)
class Discard:
    seat: int
    cards: Cards

    def __post_init__(self) -> None:
        # The same throw is the same action, in whatever order it was named.
        _set(self, "cards", tuple(sorted(as_cards(self.cards))))


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card

    def __post_init__(self) -> None:
        if type(self.card) is not Card:
            _set(self, "card", Card(self.card))


@dataclass(frozen=True, slots=True)
class Claim:
    """Own counting: what the seat says that its card, hand or crib is worth."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class Muggins:
    """Take the points that an opponent overlooked, or let them go."""

    seat: int
    call: bool = True


@dataclass(frozen=True, slots=True)
class Resign:
    """With ``timed_out``, the seat did not choose to: its time ran out."""

    seat: int
    timed_out: bool = False


Chance = Cut | Deal | Starter
Move = Discard | Play | Claim | Muggins
Action = Chance | Move | Resign
