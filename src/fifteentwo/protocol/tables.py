"""Tables, and the moves that are made at them. docs/http.md explains the keys."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from fifteentwo.protocol.events import Card, TableEvent
from fifteentwo.rules import Counting, MatchScoring

Level = Literal["beginner", "casual", "club", "expert", "master"]
# Only the guided deal, which stops after one, is ever seen waiting for a "deal".
TablePhase = Literal["seating", "cut", "deal", "discard", "play", "claim", "muggins", "over"]


class BeginAction(TypedDict):
    """A person's first move in a game: "cut", or "ready" when the dealer is known."""

    kind: Literal["cut", "ready"]


class DiscardAction(TypedDict):
    kind: Literal["discard"]
    cards: list[Card]


class PlayAction(TypedDict):
    kind: Literal["play"]
    card: Card


class ClaimAction(TypedDict):
    kind: Literal["claim"]
    points: int


class MugginsAction(TypedDict):
    kind: Literal["muggins"]
    call: bool


Action = BeginAction | DiscardAction | PlayAction | ClaimAction | MugginsAction


class Ticket(TypedDict):
    table: str
    token: str
    seat: int


class Seat(TypedDict):
    """A free seat has no name. ``withdrawn`` is for a person who resigned while others play on."""

    seat: int
    side: int
    name: str | None
    level: str | None
    stand_in: bool
    withdrawn: bool
    held: int


class Options(TypedDict):
    players: int
    target: int
    skunk_lines: list[int]
    counting: Counting
    teach: bool


class Match(TypedDict):
    """``games`` goes by side, and includes this game once it is over."""

    to: int
    scoring: MatchScoring
    games: list[int]
    winner: int | None


class Result(TypedDict):
    """By side: the depth of the skunk, and the points of play, hand, crib and any muggins."""

    skunks: list[int]
    resigned: int | None
    points: list[dict[str, int]]


class Rematch(TypedDict):
    """The seats that have asked for the next game, and those that it still waits for."""

    seats: list[int]
    waiting_for: list[int]
    same_cards: bool


class Fairness(TypedDict):
    """The seed and the entropy are null until the game is over."""

    commitment: str
    seed: str | None
    entropy: list[str] | None


class Laid(TypedDict):
    seat: int
    card: Card


class View(TypedDict):
    """A table as one reader sees it. ``unplayable`` says why each such card cannot be laid."""

    table: str
    version: int
    game: int
    seat: int | None
    seats: list[Seat]
    options: Options
    phase: TablePhase
    waiting_for: list[int]
    status: str
    deal: int
    dealer: int | None
    hand: list[Card]
    discards: list[Card]
    starter: Card | None
    plays: list[Laid]
    pile: list[Card]
    count: int
    scores: list[int]
    pegs: list[tuple[int, int]]
    winner: int | None
    result: Result | None
    match: Match
    actions: list[Action]
    unplayable: dict[Card, str]
    can_take_back: bool
    resign_ends_game: bool
    practice: bool
    same_cards: bool
    rematch: Rematch
    fairness: Fairness
    last_event: int
    events: list[TableEvent]


class OpenTable(TypedDict):
    """A table at which something waits for the profile. ``updated`` is an ISO 8601 time."""

    table: str
    game: int
    seat: int
    seats: list[Seat]
    phase: TablePhase
    scores: list[int]
    last_event: int
    your_turn: bool
    rematch_offered: bool
    stood_in: bool
    status: str
    updated: str


class OpenTables(TypedDict):
    tables: list[OpenTable]


class LevelChoice(TypedDict):
    level: Level
    name: str
    description: str


class PhraseChoice(TypedDict):
    phrase: str
    words: str


class Choices(TypedDict):
    """Levels go from the weakest. ``home_address`` is the server's on the home network."""

    levels: list[LevelChoice]
    phrases: list[PhraseChoice]
    name_length: int
    home_address: str | None


class Refusal(TypedDict):
    """``line`` is where a game record went wrong."""

    code: str
    detail: str
    line: NotRequired[int]
