"""What the coach sends: advice, verdicts and reviews. Cards are codes, and seats count from 1."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
Theme = Literal["hand", "crib", "pegging", "safety", "go", "score"]
Lead = Literal["ahead", "level", "behind"]
Stance = Literal["attack", "balance", "defend"]
StepKind = Literal["deal", "discard", "starter", "play", "show", "end"]
PlayedFor = Literal["game", "game-points", "match"]
Unit = Literal["chance", "points"]


class StartersForScore(TypedDict):
    score: int
    starters: list[str]


class Option(TypedDict):
    """One legal choice. Where figures are estimates, `win` is null and `loss` is in points."""

    cards: list[str]
    """Thrown or laid."""
    keep: list[str]
    hand: float
    crib: float
    play: float
    pegs: float
    opponent_pegs: float
    points: float
    error: float
    win: float | None
    skunk: float | None
    """The chance of winning by a skunk or worse; `skunked` is that of losing so."""
    skunked: float | None
    equity: float | None
    """Own expected game points less the opponent's."""
    match_win: float | None
    loss: float
    grade: Grade
    as_good: bool
    """It is the best one's equal in practice."""
    reasons: NotRequired[list[str]]
    spread: NotRequired[list[StartersForScore]]
    """For a discard, each score that the keep can make."""


class BoardAdvice(TypedDict):
    lead: Lead
    stance: Stance | None
    """It costs two more analyses, so a review leaves it out for sound choices."""
    text: str


class Advice(TypedDict):
    kind: Literal["discard", "play"]
    seat: int
    hand: list[str]
    starter: str | None
    earlier: list[str]
    """The cards of this deal's earlier counts."""
    pile: list[str]
    count: int
    scores: list[int]
    """The seat's own first."""
    own_crib: bool
    best: list[str]
    reasons: list[str]
    """In a review, none for an obvious choice or another seat's."""
    brief: str
    """The main reason, in a few words."""
    played_for: PlayedFor
    points_lose: bool
    board_advice: BoardAdvice
    options: list[Option]
    """Best first."""
    position: str | None
    """The query of the analysis page, for two players."""


class Verdict(Advice):
    deal: int
    chosen: list[str]
    loss: float
    grade: Grade
    theme: Theme


class ReviewStep(TypedDict):
    """One moment of the game. `chance` and `lead` are the reader's side's."""

    deal: int
    kind: StepKind
    actions: int
    """How many actions of the game have been made, this moment's included."""
    hands: list[list[str]]
    """By seat, when the cards are dealt."""
    unseen: list[str]
    """The stand-ins for this deal's cards that were never seen, which must not be shown."""
    text: str
    move: str
    """A choice that has a verdict, in a few words."""
    story: list[str]
    aside: str
    """Whom the reasons speak to, when that is not the reader."""
    scores: list[int]
    lead: int
    chance: float | None
    verdict: Verdict | None


class Side(TypedDict):
    name: str
    deals: float | None
    """Points that the deals gave, above the average. Null if cards were never seen."""
    starters: float | None
    loss: float
    grades: dict[Grade, int]


class DealPoints(TypedDict):
    play: int
    hand: int
    crib: int
    muggins: int


class DealLine(TypedDict):
    step: int
    text: str
    judged: bool
    """Whether that step's verdict is worth showing."""
    story: list[str]


class Deal(TypedDict):
    number: int
    dealer: int
    points: list[DealPoints]
    """By side."""
    scores: list[int]
    """After it, the reader's first."""
    lines: list[DealLine]
    summary: str
    """Against par. Empty if the deal was cut short."""


class TurningPoint(TypedDict):
    deal: int
    step: int
    text: str


class GameRating(TypedDict):
    """`low` and `high` are the levels at the ends of its uncertainty; `name` is the level's."""

    decisions: int
    error_rate: float
    level: str
    low: str
    high: str
    name: str


class SeatPerformance(TypedDict):
    name: str
    all: GameRating | None
    discard: GameRating | None
    play: GameRating | None


class BoardView(TypedDict):
    """The reader's chance before a deal, for one dealer."""

    title: str
    bands: list[list[float]]
    """By level and own score: the other's score at which the chance falls to that level."""
    own_par: list[int]
    their_par: list[int]


class PathPoint(TypedDict):
    """The scores before a deal, and the index of the view for its dealer."""

    deal: int
    step: int
    own: int
    theirs: int
    view: int


class BoardChart(TypedDict):
    target: int
    levels: list[float]
    across: str
    up: str
    views: list[BoardView]
    path: list[PathPoint]
    end: list[int]


class BreakdownRow(TypedDict):
    label: str
    chance: float
    is_change: bool


class ReviewOverview(TypedDict):
    """A review, apart from its steps."""

    side: int
    """The reader's."""
    unit: Unit
    result: str
    summary: list[str]
    turning_points: list[TurningPoint]
    performance: list[SeatPerformance]
    """By seat."""
    board: BoardChart | None
    chart: str
    """Its title."""
    breakdown: list[BreakdownRow]
    """What moved the chance of winning. Empty where the figures are in points."""
    sides: list[Side]
    costliest: list[int]
    """Indexes into the steps."""
    deals: list[Deal]


class ReviewText(ReviewOverview):
    steps: list[ReviewStep]
