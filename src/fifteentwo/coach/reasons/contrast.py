"""Two options side by side, and what may be said for the better one."""

from collections.abc import Mapping
from dataclasses import dataclass

from fifteentwo.cards import Card, Cards, without
from fifteentwo.engine import Option
from fifteentwo.i18n import Phrase, PluralPhrase
from fifteentwo.protocol.coach import Theme
from fifteentwo.rules import Discard, Play, View

# The weight of a rule of thumb: it is offered only when nothing measured tells the options apart.
RULE_OF_THUMB = 0.01
# Only a game that hangs on this deal puts more than this chance of winning on one point.
_DEAREST_POINT = 0.1


@dataclass(frozen=True, slots=True)
class Reason:
    """One claim about a position, said to the seat that chooses.

    ``weight`` is about how many points of the gap between the two options it accounts for.
    """

    kind: str
    theme: Theme
    phrase: Phrase
    weight: float = 0.0

    @property
    def values(self) -> Mapping[str, object]:
        phrase = self.phrase
        return phrase.values | ({"n": phrase.n} if isinstance(phrase, PluralPhrase) else {})


def cards_of(move: Discard | Play) -> Cards:
    return move.cards if isinstance(move, Discard) else (move.card,)


@dataclass(frozen=True, slots=True)
class Contrast:
    view: View
    better: Option
    worse: Option

    @property
    def seat(self) -> int:
        return self.better.action.seat

    @property
    def cards(self) -> tuple[Cards, Cards]:
        """What each option throws or lays, the better one first."""
        return cards_of(self.better.action), cards_of(self.worse.action)

    @property
    def laid(self) -> tuple[Card, Card]:
        (card,), (other,) = self.cards
        return card, other

    @property
    def kept(self) -> tuple[Cards, Cards]:
        """What each option leaves in the hand."""
        hand, (cards, others) = self.view.hand, self.cards
        return without(hand, cards), without(hand, others)

    @property
    def own_crib(self) -> bool:
        assert self.view.dealer is not None
        return self.view.rules.side_of(self.seat) == self.view.rules.side_of(self.view.dealer)

    @property
    def hand_gain(self) -> float:
        return self.better.hand - self.worse.hand

    @property
    def crib_gain(self) -> float:
        return (self.better.crib - self.worse.crib) * (1 if self.own_crib else -1)

    @property
    def play_gain(self) -> float:
        return self.better.play - self.worse.play

    @property
    def points_gain(self) -> float:
        return self.better.points - self.worse.points

    @property
    def turns_on_score(self) -> bool:
        """Whether the gap between the options is more than their mean points can explain."""
        gap = self.better.worth - self.worse.worth
        most = 2 if self.better.win is None else _DEAREST_POINT
        return gap > most * max(self.points_gain, 0)

    @property
    def needs(self) -> tuple[int, int]:
        """The points that this side needs to win, and that the nearest other side does."""
        left = [self.view.rules.target - score for score in self.view.scores]
        return left.pop(self.view.rules.side_of(self.seat)), min(left)
