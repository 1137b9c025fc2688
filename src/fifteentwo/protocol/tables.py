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


class RuleSet(TypedDict):
    """``targets`` go by side, and ``target`` is the farthest. The standard game has no name."""

    variant: str
    variant_name: str | None
    rules_page: str
    players: int
    target: int
    targets: list[int]
    skunk_lines: list[int]
    finish_loses: bool
    cards_dealt: int
    cards_thrown: int
    cards_kept: int
    crib_size: int
    highest_claim: int
    counting: Counting


class Options(RuleSet):
    teach: bool
    seconds_per_move: int | None


class Match(TypedDict):
    """``games`` goes by side, and includes this game once it is over."""

    to: int
    scoring: MatchScoring
    games: list[int]
    winner: int | None


class Result(TypedDict):
    """By side: the depth of the skunk, and the points of play, hand, crib and any muggins.

    ``out_of_time`` is the seat whose time ran out, if the game ``timed_out``.
    """

    skunks: list[int]
    resigned: int | None
    timed_out: bool
    out_of_time: int | None
    points: list[dict[str, int]]


class Rematch(TypedDict):
    """The seats that have asked for the next game, and those that it still waits for.

    ``can_swap`` is whether to offer the same cards again, with the seats swapped.
    """

    seats: list[int]
    waiting_for: list[int]
    same_cards: bool
    can_swap: bool


class Fairness(TypedDict):
    """The seed and the entropy are null until the game is over."""

    commitment: str
    seed: str | None
    entropy: list[str] | None


class Deadline(TypedDict):
    """When the seat's time runs out, in Unix seconds by the server's clock."""

    seat: int
    at: float


class Laid(TypedDict):
    seat: int
    card: Card


class PublicView(TypedDict):
    """What every reader is sent alike.

    ``given_deal`` is true if the first deal was set up from a position, and so does not follow
    from the seed.
    """

    table: str
    version: int
    game: int
    phase: TablePhase
    waiting_for: list[int]
    deadlines: list[Deadline]
    deal: int
    dealer: int | None
    starter: Card | None
    plays: list[Laid]
    pile: list[Card]
    count: int
    scores: list[int]
    pegs: list[tuple[int, int]]
    winner: int | None
    result: Result | None
    match: Match
    practice: bool
    given_deal: bool
    same_cards: bool
    rematch: Rematch
    fairness: Fairness
    last_event: int


class View(PublicView):
    """A table as one reader sees it. ``unplayable`` says why each such card cannot be laid.

    ``forced`` is the card to lay when there is nothing to choose. ``shared`` is for a reader who
    holds every person's seat at one device.
    """

    seat: int | None
    seats: list[Seat]
    shared: bool
    options: Options
    status: str
    hand: list[Card]
    discards: list[Card]
    actions: list[Action]
    forced: PlayAction | None
    unplayable: dict[Card, str]
    can_take_back: bool
    resign_ends_game: bool
    events: list[TableEvent]


class OpenTable(TypedDict):
    """A table at which something waits for the profile. ``updated`` is an ISO 8601 time."""

    table: str
    game: int
    seat: int
    seats: list[Seat]
    shared: bool
    variant_name: str | None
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
    """``title`` is what a computer of this level is called at a table."""

    level: Level
    name: str
    title: str
    description: str


class VariantChoice(TypedDict):
    """In each list the first is the usual. A seating gives each seat's side.

    The numbers of cards are those of the usual seating.
    """

    variant: str
    name: str
    summary: str
    rules_page: str
    seatings: list[list[int]]
    targets: list[int]
    countings: list[Counting]
    cards_dealt: int
    cards_thrown: int
    cards_kept: int
    has_captain: bool
    has_skunks: bool


class PhraseChoice(TypedDict):
    phrase: str
    words: str


class Choices(TypedDict):
    """Levels go from the weakest, and the standard game is the first variant.

    ``home_address`` is the server's on the home network.
    """

    levels: list[LevelChoice]
    variants: list[VariantChoice]
    phrases: list[PhraseChoice]
    name_length: int
    home_address: str | None


class Refusal(TypedDict):
    """``line`` is where a game record went wrong."""

    code: str
    detail: str
    line: NotRequired[int]
