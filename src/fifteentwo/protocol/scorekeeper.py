"""The board for real cards. Seats and sides count from 1."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from fifteentwo.protocol.events import Call
from fifteentwo.rules import MatchScoring


class FiveCards(TypedDict):
    cards: list[str]
    starter: str
    crib: NotRequired[bool]


class PegTap(TypedDict):
    kind: Literal["peg"]
    side: int
    points: int


class CountTap(FiveCards):
    """Pegs what five cards are worth. A crib also passes the deal."""

    kind: Literal["count"]
    side: int


class DealTap(TypedDict):
    """``deal`` passes the deal. So does ``next-deal``, unless the tap before it was a crib."""

    kind: Literal["deal", "next-deal"]


Tap = PegTap | CountTap | DealTap


class TappedGame(TypedDict, total=False):
    """One game, with its first dealer and the match score before it.

    A null ``match_to`` keeps a running score, and null ``games`` start a match.
    """

    players: int
    target: int
    match_to: int | None
    match_scoring: MatchScoring
    games: list[int] | None
    dealer: int
    taps: list[Tap]


class NextGame(TypedDict):
    dealer: int
    games: list[int]


class Tally(TypedDict):
    """Lists run by side, except ``sides`` (by seat) and ``pegged`` (by tap, up to the win)."""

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


class SpokenCount(TypedDict):
    points: int
    calls: list[Call]
    notes: list[str]
