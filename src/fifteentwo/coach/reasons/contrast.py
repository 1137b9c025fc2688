"""Two options side by side, and what may be said for the better one."""

from dataclasses import dataclass

from fifteentwo.cards import Card, Cards, without
from fifteentwo.coach.decision import Decision, cards_of
from fifteentwo.coach.lookahead import Lookahead, Prospect
from fifteentwo.engine import Option
from fifteentwo.i18n import Phrase
from fifteentwo.protocol.coach import Theme
from fifteentwo.rules import View

# The weight of a rule of thumb: it is offered only when nothing measured tells the options apart.
RULE_OF_THUMB = 0.01
# Only a game that hangs on this deal puts more than this chance of winning on one point.
_MOST_CHANCE_PER_POINT = 0.1


@dataclass(frozen=True, slots=True)
class Reason:
    """One claim about a position, said to the seat that chooses.

    ``weight`` is about how many points of the gap between the two options it accounts for.
    """

    kind: str
    theme: Theme
    phrase: Phrase
    weight: float = 0.0


@dataclass(frozen=True, slots=True)
class Contrast:
    decision: Decision
    better: Option
    worse: Option

    @property
    def view(self) -> View:
        return self.decision.view

    @property
    def lookahead(self) -> Lookahead:
        return self.decision.lookahead

    @property
    def cards(self) -> tuple[Cards, Cards]:
        """What each option throws or lays, the better one first."""
        return cards_of(self.better.action), cards_of(self.worse.action)

    @property
    def laid(self) -> tuple[Card, Card]:
        (card,), (other,) = self.cards
        return card, other

    @property
    def prospects(self) -> tuple[Prospect, Prospect]:
        card, other = self.laid
        return self.lookahead.prospect(card), self.lookahead.prospect(other)

    @property
    def kept(self) -> tuple[Cards, Cards]:
        """What each option leaves in the hand."""
        hand, (cards, others) = self.view.hand, self.cards
        return without(hand, cards), without(hand, others)

    @property
    def hand_gain(self) -> float:
        return self.better.hand - self.worse.hand

    @property
    def crib_gain(self) -> float:
        return (self.better.crib - self.worse.crib) * (1 if self.view.own_crib else -1)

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
        most = 2 if self.better.win is None else _MOST_CHANCE_PER_POINT
        return gap > most * max(self.points_gain, 0)
