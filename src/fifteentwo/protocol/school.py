"""Guides, lessons, the guided deal, drills and progress."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from fifteentwo.protocol.coach import Unit, Verdict
from fifteentwo.protocol.events import Call, Card
from fifteentwo.protocol.tables import View

Drill = Literal["count", "discard", "play"]


class Heading(TypedDict):
    name: str
    title: str
    summary: str


class Section(TypedDict):
    title: str
    html: str


class Text(Heading):
    sections: list[Section]


class Practice(TypedDict):
    drill: Drill
    position: str


class Lesson(Text):
    practice: list[Practice]
    next: Heading | None


class Course(TypedDict):
    lessons: list[Heading]
    guides: list[Heading]
    done: list[str]


class Hand(TypedDict):
    cards: list[Card]
    starter: Card
    crib: bool


class Counted(Hand):
    points: int
    calls: list[Call]
    notes: list[str]


class ShowExample(Counted):
    kind: Literal["show"]


class PlayExample(TypedDict):
    kind: Literal["play"]
    cards: list[Card]
    counts: list[int]
    points: list[int]


class DiscardExample(TypedDict):
    kind: Literal["discard"]
    keep: list[Card]
    thrown: list[Card]
    own_crib: bool


Example = ShowExample | PlayExample | DiscardExample


class Remark(TypedDict):
    text: str
    cards: list[Card]
    take_back: bool


class GuidedDeal(TypedDict):
    """The view has every event so far, and ``remarks`` go by their numbers."""

    view: View
    remarks: dict[int, list[Remark]]
    prompt: Remark


class MistakeSource(TypedDict):
    """The game in which a mistake was made. Both are null if it was made in a drill."""

    table: str | None
    game: int | None


class CountExercise(Hand):
    drill: Literal["count"]
    position: str
    again: NotRequired[MistakeSource]


class LaidBySide(TypedDict):
    own: bool
    card: Card


class ChoiceExercise(TypedDict):
    """``pick`` is how many cards to choose. The learner's score comes first."""

    drill: Literal["discard", "play"]
    position: str
    again: NotRequired[MistakeSource]
    hand: list[Card]
    pick: int
    unplayable: dict[Card, str]
    own_crib: bool
    scores: list[int]
    target: int
    starter: Card | None
    discards: list[Card]
    plays: list[LaidBySide]
    pile: list[Card]
    count: int
    opponent_holds: int
    opponent_gone: bool
    notes: list[str]
    """On the variant and the stakes."""


Exercise = CountExercise | ChoiceExercise


class Item(TypedDict):
    name: str
    cards: list[Card]
    points: int


class Count(TypedDict):
    found: list[Item]
    total: int
    remark: str | None


class Mark(TypedDict):
    right: bool
    comes_back: bool
    learnt: bool


class CountAnswer(Count, Mark):
    missed: list[Item]
    counted: Counted


class ChoiceAnswer(Mark):
    verdict: Verdict


class DrillResult(TypedDict):
    tried: int
    solved: int
    due: int


Results = dict[Drill, DrillResult]


class PastGame(TypedDict):
    """The player's score comes first. ``cost`` is the chance of winning that they gave up."""

    table: str
    game: int
    finished: str
    players: int
    against: list[str]
    scores: list[int]
    won: bool
    skunk: int
    resigned: bool
    timed_out: bool
    practice: bool
    same_cards: bool
    errors: int
    cost: float | None
    level: str | None


class Step(TypedDict):
    kind: Literal["lesson", "drill", "daily", "game"]
    subject: str
    name: str | None
    why: str


class Mean(TypedDict):
    part: str
    mean: float | None
    deals: int
    published: float | None


class Totals(TypedDict):
    games: int
    wins: int
    skunks_given: int
    skunks_taken: int
    means: list[Mean]


class LevelRating(TypedDict):
    """Levels by name, and as places from 0 to 4, each with the ends of its 90% interval."""

    decisions: int
    error_rate: float
    level: str
    low: str
    high: str
    place: float
    lowest: float
    highest: float


class LevelRatings(TypedDict):
    all: LevelRating
    discard: LevelRating | None
    play: LevelRating | None


class RatedGame(TypedDict):
    """The ratings of one game ``alone``, and of the latest games as they stood ``after`` it."""

    table: str
    game: int
    finished: str
    alone: LevelRatings
    after: LevelRatings


class LevelReport(TypedDict):
    """Under one set of rules. The level rests on the last ``counted`` games; oldest come first."""

    title: str
    unit: Unit
    counted: int
    ladder: list[str]
    games: list[RatedGame]


class VariantPlayed(TypedDict):
    name: str
    title: str


class Progress(Totals):
    """Of one ``variant``. ``history`` is oldest first, and ``waiting`` counts unstudied games."""

    variant: str
    variants: list[VariantPlayed]
    levels: list[LevelReport]
    waiting: int
    history: list[PastGame]
    next: list[Step]


class ThrowValues(TypedDict):
    """The mean points of the crib, by the two ranks thrown to it, from the ace up."""

    own: list[list[float]]
    theirs: list[list[float]]


class Studied(TypedDict):
    studied: int
    waiting: int
