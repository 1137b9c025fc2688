"""The review of a whole game: its moments, its costliest choices, and its luck and skill."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from fifteentwo.coach import chances
from fifteentwo.coach.moments import Moment, moments_of
from fifteentwo.coach.verdict import GRADES, SOUND, Verdict
from fifteentwo.protocol.coach import Grade, Unit
from fifteentwo.records import Record
from fifteentwo.rules import Dealt, Game, Pegged, Rules, StarterTurned

COSTLIEST = 3


@dataclass(frozen=True, slots=True)
class DealReview:
    number: int
    dealer: int
    moments: list[Moment]

    @property
    def pegged(self) -> list[Pegged]:
        return [e for moment in self.moments for e in moment.events if isinstance(e, Pegged)]

    def points(self, rules: Rules) -> list[Counter[str]]:
        """By side, the points of each part of the deal."""
        sides = [Counter[str]() for _ in range(rules.sides)]
        for event in self.pegged:
            sides[rules.side_of(event.seat)][event.part] += event.points
        return sides


@dataclass(frozen=True, slots=True)
class SideReview:
    """What chance gave one side, in points, and what its choices cost, as verdicts measure it."""

    deals: float
    starters: float
    loss: float
    grades: dict[Grade, int]


@dataclass(frozen=True, slots=True)
class WinBreakdown:
    """How one of two players got from the first chance of winning to the last.

    ``unseen`` is what is left: choices made in the dark that met the hidden cards well or badly.
    """

    start: float
    deals: float
    starters: float
    own_choices: float
    their_choices: float
    end: float

    @property
    def unseen(self) -> float:
        explained = self.deals + self.starters + self.own_choices + self.their_choices
        return self.end - self.start - explained


@dataclass(frozen=True, slots=True)
class Review:
    record: Record
    moments: list[Moment]

    @property
    def rules(self) -> Rules:
        return self.record.game.rules

    @property
    def unit(self) -> Unit:
        """What losses are measured in."""
        return "chance" if self.rules.players == 2 else "points"

    @property
    def verdicts(self) -> list[Verdict]:
        return [moment.verdict for moment in self.moments if moment.verdict]

    @property
    def deals(self) -> list[DealReview]:
        found = []
        for number, group in groupby(self.moments, lambda moment: moment.deal):
            moments = list(group)
            if isinstance(dealt := moments[0].events[0], Dealt):
                found.append(DealReview(number, dealt.dealer, moments))
        return found

    def costliest(self, seat: int | None = None) -> list[int]:
        """The places among the moments of the worst choices, a seat's or anyone's, worst first."""
        errors = {
            place: verdict.loss
            for place, moment in enumerate(self.moments)
            if (verdict := moment.verdict)
            and verdict.grade not in SOUND
            and seat in (None, verdict.view.seat)
        }
        return sorted(errors, key=lambda place: -errors[place])[:COSTLIEST]

    def side(self, side: int) -> SideReview:
        own = [v for v in self.verdicts if self.rules.side_of(v.chosen.action.seat) == side]
        deals, starters = (
            sum(moment.luck.points[side] for moment in self._chance_events(kind) if moment.luck)
            for kind in (Dealt, StarterTurned)
        )
        grades = Counter(verdict.grade for verdict in own if verdict.is_real)
        loss = sum(verdict.loss for verdict in own)
        return SideReview(deals, starters, loss, {grade: grades[grade] for grade in GRADES})

    def breakdown(self, side: int) -> WinBreakdown | None:
        """None with three or four players, and before the first deal."""
        game = self.record.game
        if self.rules.players > 2 or not self.deals:
            return None
        start = Game.new(self.rules, dealer=self.deals[0].dealer, scores=game.first_scores)
        first, last = chances.face_up(start), chances.face_up(game)
        deals, starters = (
            sum(moment.luck.chance or 0 for moment in self._chance_events(kind) if moment.luck)
            for kind in (Dealt, StarterTurned)
        )
        if side:
            first, last, deals, starters = 1 - first, 1 - last, -deals, -starters
        return WinBreakdown(
            first, deals, starters, -self.side(side).loss, self.side(1 - side).loss, last
        )

    def _chance_events(self, kind: type) -> list[Moment]:
        return [moment for moment in self.moments if isinstance(moment.events[0], kind)]


def review(record: Record) -> Review:
    return Review(record, moments_of(record.game))
