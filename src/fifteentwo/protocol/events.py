"""What happens at a table. A card that the reader may not see is null."""

from typing import Literal

from typing_extensions import TypedDict

Card = str
Seen = Card | None


class Call(TypedDict):
    """One step of counting aloud, with the cards to point at and the points so far."""

    text: str
    cards: list[Card]
    total: int


class EventBase(TypedDict):
    """Scores, pegs and count are as they stand after the event. ``text`` may be empty."""

    n: int
    text: str
    calls: list[Call]
    notes: list[str]
    by_stand_in: bool
    scores: list[int]
    pegs: list[tuple[int, int]]
    count: int


class GameEvent(EventBase):
    """The first event of each game."""

    kind: Literal["game"]
    game: int
    dealer: int | None


class CutEvent(EventBase):
    """With no dealer it is a tie, after which only the tied seats cut."""

    kind: Literal["cut"]
    seats: list[int]
    cards: list[Card]
    dealer: int | None


class DealtEvent(EventBase):
    kind: Literal["dealt"]
    deal: int
    dealer: int
    hands: list[list[Seen]]
    crib: list[Seen]


class DiscardedEvent(EventBase):
    kind: Literal["discarded"]
    seat: int
    cards: list[Seen]


class StarterEvent(EventBase):
    kind: Literal["starter"]
    card: Card


class LaidEvent(EventBase):
    kind: Literal["laid"]
    seat: int
    card: Card


class CountEndedEvent(EventBase):
    kind: Literal["count_ended"]


class ShownEvent(EventBase):
    """With own counting it has no points and no calls: "claimed" does the counting."""

    kind: Literal["shown"]
    seat: int
    crib: bool
    cards: list[Card]
    starter: Card
    points: int | None


class ClaimedEvent(EventBase):
    kind: Literal["claimed"]
    seat: int
    claimed: int
    actual: int


class PeggedEvent(EventBase):
    kind: Literal["pegged"]
    seat: int
    side: int
    points: int
    source: Literal["for-last", "heels", "play", "go", "hand", "crib", "muggins"]


class EndedEvent(EventBase):
    kind: Literal["ended"]
    winner: int
    skunks: list[int]
    resigned: int | None
    out_of_time: int | None


class TakenBackEvent(EventBase):
    """It voids every event of the game that is numbered above ``to``."""

    kind: Literal["taken_back"]
    seat: int
    to: int


class SaidEvent(EventBase):
    kind: Literal["said"]
    seat: int
    phrase: str
    words: str


class RematchEvent(EventBase):
    kind: Literal["rematch"]
    seat: int
    same_cards: bool


SeatEventKind = Literal[
    "go", "muggins_passed", "joined", "left", "ready", "stood_in", "returned", "withdrew"
]


class SeatEvent(EventBase):
    kind: SeatEventKind
    seat: int


TableEvent = (
    GameEvent
    | CutEvent
    | DealtEvent
    | DiscardedEvent
    | StarterEvent
    | LaidEvent
    | CountEndedEvent
    | ShownEvent
    | ClaimedEvent
    | PeggedEvent
    | EndedEvent
    | TakenBackEvent
    | SaidEvent
    | RematchEvent
    | SeatEvent
)
