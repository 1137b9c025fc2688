"""The daily deal."""

from typing import Literal

from typing_extensions import TypedDict

from fifteentwo.protocol.coach import Grade, Verdict
from fifteentwo.protocol.events import Card
from fifteentwo.protocol.school import ChoiceExercise, LaidBySide, LevelRating


class DailyChoice(TypedDict):
    kind: Literal["discard", "play"]
    chosen: list[Card]
    grade: Grade
    loss: float
    position: str


class DailyHand(TypedDict):
    """One of the deals. Once it is over, ``points`` is what it scored, the player's first."""

    choices: list[DailyChoice]
    plays: list[LaidBySide]
    points: list[int] | None


class DailyQuestion(TypedDict):
    """``deal`` counts from 1, and ``turn`` is how many choices that deal has had."""

    deal: int
    turn: int
    exercise: ChoiceExercise


class DailyScore(TypedDict):
    cost: float
    rating: LevelRating
    share: str


class DailyDeal(TypedDict):
    """There is a question until the day's deals are finished, and then a score."""

    day: str
    deals: list[DailyHand]
    question: DailyQuestion | None
    streak: int
    score: DailyScore | None


class DailyAnswer(TypedDict):
    right: bool
    verdict: Verdict
    daily: DailyDeal
