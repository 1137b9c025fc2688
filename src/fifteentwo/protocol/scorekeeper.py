"""The board for real cards. Seats and sides count from 1."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from fifteentwo.protocol.events import Call
from fifteentwo.rules import MatchScoring


class CardsAndStarter(TypedDict):
    cards: list[str]
    starter: str
    crib: NotRequired[bool]


class CardsToCount(CardsAndStarter):
    """The variant says how many cards a hand and a crib have."""

    variant: NotRequired[str]


class PegTap(TypedDict):
    kind: Literal["peg"]
    side: int
    points: int


class CountTap(CardsAndStarter):
    """Pegs what the cards are worth. A crib also passes the deal.

    ``points`` is the page's note of an earlier count. The scorekeeper counts for itself.
    """

    kind: Literal["count"]
    side: int
    points: NotRequired[int]


class DealTap(TypedDict):
    """``deal`` passes the deal. So does ``next-deal``, unless the tap before it was a crib."""

    kind: Literal["deal", "next-deal"]


Tap = PegTap | CountTap | DealTap


class TappedGame(TypedDict, total=False):
    """One game, with its first dealer and the match score before it.

    A null ``match_to`` keeps a running score, and null ``games`` start a match. Six players
    make two or three ``teams``. ``captain`` is a seat, in a variant that has one.
    """

    variant: str
    players: int
    teams: int | None
    captain: int
    target: int
    match_to: int | None
    match_scoring: MatchScoring
    games: list[int] | None
    dealer: int
    taps: list[Tap]


class NextGame(TypedDict):
    dealer: int
    games: list[int]
    captain: NotRequired[int]


class GameStart(TypedDict):
    """With this first dealer and captain: each seat's side, and each side's first hole."""

    dealer: int
    captain: int
    sides: list[int]
    scores: list[int]


class Layout(TypedDict):
    """What stays the same through a match: enough to draw the pegs while a reply is awaited."""

    targets: list[int]
    finisher_loses: bool
    has_captain: bool
    cards_kept: int
    crib_size: int
    highest_count: int
    starts: list[GameStart]


class Tally(TypedDict):
    """Lists run by side, except ``sides`` (by seat) and ``pegged`` (by tap, up to the win).

    With a captain, ``games`` runs by seat too, since the sides change from game to game.
    """

    layout: Layout
    sides: list[int]
    pegs: list[tuple[int, int]]
    skunk_lines: list[int]
    dealer: int
    pegged: list[int]
    winner: int | None
    skunks: list[int]
    games: list[int]
    match_winner: int | None
    next_game: NextGame | None


class BoardSeating(TypedDict):
    """``boards`` has the tally before any tap, for each of ``targets``."""

    players: int
    teams: int | None
    name: str
    hint: str | None
    targets: list[int]
    boards: list[Tally]


class BoardVariant(TypedDict):
    variant: str
    name: str
    summary: str
    seatings: list[BoardSeating]


class BoardChoices(TypedDict):
    """In each list the first is the usual."""

    variants: list[BoardVariant]


class SpokenCount(TypedDict):
    points: int
    calls: list[Call]
    notes: list[str]
