"""What the coach sends: advice, verdicts and reviews. Cards are codes, and seats count from 1."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
Theme = Literal["hand", "crib", "pegging", "safety", "go", "score"]
Lead = Literal["ahead", "level", "behind"]
Stance = Literal["attack", "balance", "defend"]
StepKind = Literal["deal", "discard", "starter", "play", "show", "end"]
Unit = Literal["chance", "points"]


class StartersForScore(TypedDict):
    score: int
    starters: list[str]


class Option(TypedDict):
    """One legal choice. With three or four players `win` is null, and `loss` is in points."""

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
    hands: list[list[str]]
    """By seat, when the cards are dealt."""
    text: str
    story: list[str]
    aside: str
    """Whom the reasons speak to, when that is not the reader."""
    scores: list[int]
    lead: int
    chance: float | None
    verdict: Verdict | None


class Side(TypedDict):
    name: str
    deals: float
    """Points that the deals gave, above the average."""
    starters: float
    loss: float
    grades: dict[Grade, int]


class DealPoints(TypedDict):
    play: int
    hand: int
    crib: int
    muggins: int


class Deal(TypedDict):
    number: int
    dealer: int
    points: list[DealPoints]
    """By side."""
    summary: str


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
    chart: str
    """Its title."""
    breakdown: list[BreakdownRow]
    """What moved the chance of winning. Empty with three or four players."""
    sides: list[Side]
    costliest: list[int]
    """Indexes into the steps."""
    deals: list[Deal]


class ReviewText(ReviewOverview):
    steps: list[ReviewStep]
