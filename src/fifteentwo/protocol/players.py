"""Ratings, the leaderboard, blocks and reports. No profile's id is in any of them."""

from typing import Literal

from typing_extensions import TypedDict

ReportReason = Literal["name", "stalling", "cheating", "other"]


class VariantRating(TypedDict):
    """The true rating is within ``margin`` of ``rating`` 19 times in 20."""

    variant: str
    variant_name: str
    rating: int
    margin: int
    games: int
    provisional: bool


class OwnRatings(TypedDict):
    """``listed_as`` is the name on the leaderboard, for those who have chosen to be there."""

    ratings: list[VariantRating]
    listed_as: str | None
    games_to_be_listed: int


class RatingStep(TypedDict):
    table: str
    game: int
    before: int
    after: int


class Leader(TypedDict):
    place: int
    name: str
    rating: int
    games: int
    you: bool


class RatedVariant(TypedDict):
    name: str
    title: str


class Leaderboard(TypedDict):
    variant: str
    variants: list[RatedVariant]
    games_to_be_listed: int
    leaders: list[Leader]


class SeatRating(TypedDict):
    """``change`` is there once a rated game is over, and ``rating`` is then the one after it."""

    seat: int
    rating: int
    provisional: bool
    change: int | None


class TableRating(TypedDict):
    """``reason`` says why the game is not rated. A spectator is given no ``seats``."""

    game: int
    rated: bool
    reason: str | None
    seats: list[SeatRating]


class Block(TypedDict):
    """``name`` is what the player was called when they were blocked."""

    id: str
    name: str
    created: float


class Blocks(TypedDict):
    blocks: list[Block]


class OtherPlayer(TypedDict):
    """``block`` is the id of the caller's block, if any. Only a profile can be blocked."""

    seat: int
    can_block: bool
    block: str | None
    reported: bool


class OtherPlayers(TypedDict):
    players: list[OtherPlayer]


class OwnReport(TypedDict):
    table: str
    name: str
    reason: ReportReason
    note: str
