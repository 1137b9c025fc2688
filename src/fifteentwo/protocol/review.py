"""What the review and analysis pages are sent, on top of the coach's words."""

from typing_extensions import TypedDict

from fifteentwo.protocol.coach import Advice, ReviewOverview, ReviewStep
from fifteentwo.protocol.events import TableEvent


class PositionAdvice(Advice):
    """``suited`` is false if the cards were given by rank alone. ``notes`` are on the typing."""

    suited: bool
    notes: list[str]


class ReplayStep(ReviewStep):
    """Its events have every card face up, and no words."""

    events: list[TableEvent]


class ReviewSeat(TypedDict):
    seat: int
    side: int
    name: str


class ReviewOptions(TypedDict):
    target: int
    targets: list[int]
    skunk_lines: list[int]
    finish_loses: bool


class Review(ReviewOverview):
    """``seat`` is called "you", and ``own_seat`` where the caller sat, if at all."""

    seat: int
    own_seat: int | None
    seats: list[ReviewSeat]
    options: ReviewOptions
    steps: list[ReplayStep]
    record: str
