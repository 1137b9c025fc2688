"""A player's games added up, beside the averages of good players."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from statistics import fmean
from typing import Any, NamedTuple, Self

from fifteentwo.coach.rating import PARTS, Tally, rules_of
from fifteentwo.errors import CribbageError
from fifteentwo.protocol.school import Mean, Totals
from fifteentwo.rules import DEFAULT_VARIANT, Rules

# Raise this when what a study finds changes, and every stored game is studied again.
DEFINITION = 2

# Points a deal between good players: Chambers, for the American Cribbage Congress.
PUBLISHED = {
    "dealer-hand": 8.0,
    "dealer-crib": 4.7,
    "dealer-play": 3.5,
    "pone-hand": 8.1,
    "pone-play": 2.0,
}


class Mistake(NamedTuple):
    drill: str
    position: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Study:
    """One game, stored as JSON under these names. ``names`` and ``scores`` go by seat."""

    names: list[str]
    scores: list[int]
    won: bool
    # The deepest skunk given in a win, or the one suffered in a loss.
    skunk: int
    resigned: bool
    # By part of a deal, such as "dealer-hand", what it scored each time.
    parts: dict[str, list[int]]
    # What the errors of each theme cost: chances of winning or, if ``in_points``, points.
    costs: dict[str, float]
    errors: int
    miscounts: int
    # Older studies lack the rest. First, what all the choices cost, as the review gives it.
    cost: float | None = None
    definition: int = 1
    variant: str = DEFAULT_VARIANT
    # The rating's key for the rules, and its tally for each part; none if there was no decision.
    rules: str = ""
    tallies: dict[str, list[float]] = field(default_factory=dict)
    in_points: bool = False

    @classmethod
    def read(cls, findings: Mapping[str, Any]) -> Self | None:
        """None unless they make sense: an import can bring anything. Unknown keys are ignored."""
        try:
            study = cls(**{f.name: findings[f.name] for f in fields(cls) if f.name in findings})
            if Rules(variant=study.variant, players=len(study.names)).variant != study.variant:
                return None
            if study.tallies:
                rules_of(study.rules)
                return study if all(min(study.tally(part)) >= 0 for part in PARTS) else None
        except (TypeError, ValueError, KeyError, CribbageError):
            return None
        return study

    def tally(self, part: str) -> Tally:
        decisions, cost, capped, weight = self.tallies[part]
        return Tally(int(decisions), cost, capped, weight)


def totals(studies: Sequence[Study]) -> Totals:
    return Totals(
        games=len(studies),
        wins=sum(study.won for study in studies),
        skunks_given=sum(study.won and study.skunk > 0 for study in studies),
        skunks_taken=sum(not study.won and study.skunk > 0 for study in studies),
        means=[_mean(part, studies) for part in PUBLISHED],
    )


def _mean(part: str, studies: Sequence[Study]) -> Mean:
    """The published figures are for the standard game for two. Only games for two count."""
    points = [p for study in studies if is_for_two(study) for p in study.parts.get(part, ())]
    mean = fmean(points) if points else None
    published = PUBLISHED[part] if all(s.variant == DEFAULT_VARIANT for s in studies) else None
    return Mean(part=part, mean=mean, deals=len(points), published=published)


def is_for_two(study: Study) -> bool:
    return len(study.names) == 2


def game_cost(study: Study) -> float | None:
    """The chance of winning given up in a whole game, if that is known."""
    return study.cost if is_for_two(study) and not (study.in_points or study.resigned) else None
