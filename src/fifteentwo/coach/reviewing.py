"""The review of a whole game: its moments, its costliest choices, and its luck and skill."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from fifteentwo.coach.moments import Change, Moment, moments_of
from fifteentwo.coach.verdict import GRADES, SOUND, Verdict, cost_of_choices
from fifteentwo.engine import Engine
from fifteentwo.protocol.coach import Grade, Unit
from fifteentwo.records import Record
from fifteentwo.rules import (
    Claim,
    Deal,
    Dealt,
    Muggins,
    Pegged,
    Resign,
    Rules,
    Shown,
    Starter,
    StarterTurned,
)

COSTLIEST = 3


@dataclass(frozen=True, slots=True)
class DealReview:
    number: int
    dealer: int
    moments: list[Moment]

    @property
    def pegged(self) -> list[Pegged]:
        return [e for moment in self.moments for e in moment.events if isinstance(e, Pegged)]

    @property
    def is_finished(self) -> bool:
        """It ran to the crib, or to the winning point."""
        events = [moment.events[0] for moment in self.moments]
        is_won = any(event.board.winner is not None for event in self.pegged)
        return is_won or any(isinstance(event, Shown) and event.crib for event in events)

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
    overlooked: int


@dataclass(frozen=True, slots=True)
class WinBreakdown:
    """How one of two players got from the first chance of winning to the last.

    The pairs go by the side that acted. ``unclaimed`` is for short claims and uncalled muggins.
    """

    start: float
    deals: float
    starters: float
    choices: tuple[float, ...]
    unclaimed: tuple[float, ...]
    resigning: float
    end: float

    @property
    def unseen(self) -> float:
        """What is left: choices made in the dark that met the hidden cards well or badly."""
        explained = self.deals + self.starters + sum(self.choices + self.unclaimed) + self.resigning
        return self.end - self.start - explained


@dataclass(frozen=True, slots=True)
class Review:
    """``unit`` is what losses are measured in."""

    record: Record
    moments: list[Moment]
    unit: Unit

    @property
    def rules(self) -> Rules:
        return self.record.game.rules

    @property
    def verdicts(self) -> list[Verdict]:
        return [moment.verdict for moment in self.moments if moment.verdict]

    @property
    def deals(self) -> list[DealReview]:
        found = []
        for _, (first, *rest) in groupby(self.moments, lambda moment: moment.deal):
            dealt = first.events[0]
            assert isinstance(dealt, Dealt)
            found.append(DealReview(first.deal, dealt.dealer, [first, *rest]))
        return found

    def costliest(self, seat: int | None = None) -> list[int]:
        """The indexes among the moments of the worst choices, a seat's or anyone's, worst first."""
        errors = {
            index: verdict.loss
            for index, moment in enumerate(self.moments)
            if (verdict := moment.verdict)
            and verdict.grade not in SOUND
            and seat in (None, verdict.view.seat)
        }
        return sorted(errors, key=lambda index: -errors[index])[:COSTLIEST]

    def side(self, side: int) -> SideReview:
        own = [v for v in self.verdicts if self.rules.side_of(v.chosen.action.seat) == side]
        deals, starters = (
            sum(moment.luck[side] for moment in self.moments if isinstance(moment.events[0], kind))
            for kind in (Dealt, StarterTurned)
        )
        counts = Counter(verdict.grade for verdict in own if verdict.is_real)
        grades = {grade: counts[grade] for grade in GRADES}
        overlooked = sum(change.overlooked for change in self._counting(side))
        return SideReview(deals, starters, cost_of_choices(own), grades, overlooked)

    def breakdown(self, side: int) -> WinBreakdown | None:
        """None with three or four players, and before the first deal."""
        if not self.moments or (last := self.moments[-1].chance) is None:
            return None
        sign, end = (-1, 1 - last) if side else (1, last)

        def moved(changes: list[Change], kind: type = object) -> float:
            return sign * sum(each.chance for each in changes if isinstance(each.action, kind))

        return WinBreakdown(
            start=end - moved(self._changes),
            deals=moved(self._changes, Deal),
            starters=moved(self._changes, Starter),
            choices=tuple(self.side(by).loss * (-1 if by == side else 1) for by in (0, 1)),
            unclaimed=tuple(moved(self._counting(by)) for by in (0, 1)),
            resigning=moved(self._changes, Resign),
            end=end,
        )

    @property
    def _changes(self) -> list[Change]:
        return [change for moment in self.moments for change in moment.changes]

    def _counting(self, side: int) -> list[Change]:
        """One side's claims, and its answers when it could call muggins."""
        return [
            change
            for change in self._changes
            if isinstance(change.action, Claim | Muggins)
            and self.rules.side_of(change.action.seat) == side
        ]


def review(engine: Engine, record: Record) -> Review:
    unit: Unit = "chance" if engine.has_tables_for(record.game.rules) else "points"
    return Review(record, moments_of(engine, record.game), unit)
