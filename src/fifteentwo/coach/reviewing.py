"""The review of a whole game: its moments, its costliest choices, and its luck and skill."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from fifteentwo.coach.account import Account, account_of, joined
from fifteentwo.coach.headers import stakes_of
from fifteentwo.coach.moments import Moment, moments_of
from fifteentwo.coach.rating import Performance, performance
from fifteentwo.coach.verdict import GRADES, SOUND, Verdict, cost_of_choices
from fifteentwo.engine import Engine, Stakes
from fifteentwo.protocol.coach import Grade, Unit
from fifteentwo.records import Record
from fifteentwo.rules import Claim, Dealt, Pegged, Rules, Shown, StarterTurned

COSTLIEST = 3


@dataclass(frozen=True, slots=True)
class DealReview:
    """``first`` is the index of its first moment. ``account`` is the first side's."""

    first: int
    moments: list[Moment]
    account: Account | None

    @property
    def number(self) -> int:
        return self.moments[0].deal

    @property
    def dealer(self) -> int:
        dealt = self.moments[0].opening
        assert isinstance(dealt, Dealt)
        return dealt.dealer

    @property
    def pegged(self) -> list[Pegged]:
        return [e for moment in self.moments for e in moment.events if isinstance(e, Pegged)]

    @property
    def is_whole(self) -> bool:
        """It ran to the crib, and did not end the game."""
        openings = [moment.opening for moment in self.moments]
        is_won = any(event.board.winner is not None for event in self.pegged)
        return not is_won and any(isinstance(event, Shown) and event.crib for event in openings)

    def points(self, rules: Rules) -> list[Counter[str]]:
        """By side, the points of each part of the deal."""
        sides = [Counter[str]() for _ in range(rules.sides)]
        for event in self.pegged:
            sides[rules.side_of(event.seat)][event.part] += event.points
        return sides


@dataclass(frozen=True, slots=True)
class SideReview:
    """What chance gave one side, in points, and what its choices cost, as verdicts measure it.

    The luck is None if some of the side's cards were never seen.
    """

    deals: float | None
    starters: float | None
    loss: float
    grades: dict[Grade, int]
    overlooked: int


@dataclass(frozen=True)
class Review:
    engine: Engine
    record: Record
    stakes: Stakes
    moments: list[Moment]

    @property
    def rules(self) -> Rules:
        return self.record.game.rules

    @property
    def unit(self) -> Unit:
        """What losses are measured in."""
        return "chance" if self.engine.has_tables_for(self.rules) else "points"

    @property
    def verdicts(self) -> list[Verdict]:
        return [moment.verdict for moment in self.moments if moment.verdict]

    @property
    def has_unseen_cards(self) -> bool:
        return any(moment.game.unknown for moment in self.moments)

    @cached_property
    def deals(self) -> list[DealReview]:
        found, first = [], 0
        for _, group in groupby(self.moments, lambda moment: moment.deal):
            moments = list(group)
            account = account_of(self.engine, moments) if self.unit == "chance" else None
            found.append(DealReview(first, moments, account))
            first += len(moments)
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

    def performance(self, seat: int) -> Performance | None:
        return performance(verdict for verdict in self.verdicts if verdict.view.seat == seat)

    def side(self, side: int) -> SideReview:
        seats = self.rules.seats_of(side)
        own = [verdict for verdict in self.verdicts if verdict.view.seat in seats]
        counts = Counter(verdict.grade for verdict in own if verdict.is_real)
        overlooked = sum(
            change.game.overlooked
            for moment in self.moments
            for change in moment.changes
            if isinstance(change.action, Claim) and change.action.seat in seats
        )
        deals, starters = (self._luck(side, kind) for kind in (Dealt, StarterTurned))
        grades = {grade: counts[grade] for grade in GRADES}
        return SideReview(deals, starters, cost_of_choices(own), grades, overlooked)

    def account(self, side: int) -> Account | None:
        """None where the figures are in points, and before the first deal."""
        accounts = [deal.account for deal in self.deals if deal.account]
        return joined(accounts).of_side(side) if accounts else None

    def _luck(self, side: int, kind: type) -> float | None:
        points = [m.luck[side] for m in self.moments if isinstance(m.opening, kind)]
        return None if None in points else sum(filter(None, points))


def review(engine: Engine, record: Record, stakes: Stakes | None = None) -> Review:
    """At the stakes that the record names, unless others are given."""
    stakes = stakes or stakes_of(record)
    return Review(engine, record, stakes, moments_of(engine, record, stakes))
