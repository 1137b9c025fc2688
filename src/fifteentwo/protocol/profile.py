"""The file that moves a profile. docs/site.md describes it."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from fifteentwo.protocol.players import Block, OwnReport, RatingStep, VariantRating
from fifteentwo.protocol.school import Drill
from fifteentwo.protocol.tables import Level


class ExportedGame(TypedDict):
    """``levels`` and ``practice`` go by seat. ``study`` is what the coach found, as JSON."""

    number: int
    finished: float
    record: str
    levels: list[Level | None]
    practice: list[bool]
    same_cards: bool
    study: str | None


class ExportedTable(TypedDict):
    """``seat`` is the profile's in the table's first game, from 1."""

    table: str
    seat: int
    variant: str
    games: list[ExportedGame]


class ExportedPosition(TypedDict):
    """A game under way against computers, with its hidden cards dealt anew."""

    table: str
    seat: int
    name: str
    record: str
    actions: int


class ExportedResult(TypedDict):
    tried: int
    solved: int


class ExportedMistake(TypedDict):
    position: str
    drill: Drill
    streak: int
    due: float
    table: str | None
    game: int | None


class ExportedOnline(TypedDict):
    """What holds on one server only. It is there to be read, and is never imported."""

    ratings: list[VariantRating]
    rated_games: list[RatingStep]
    listed_as: str | None
    blocks: list[Block]
    reports: list[OwnReport]


class ProfileFile(TypedDict):
    format: Literal["fifteentwo profile 1"]
    tables: list[ExportedTable]
    positions: list[ExportedPosition]
    lessons: list[str]
    results: dict[str, ExportedResult]
    mistakes: list[ExportedMistake]
    online: NotRequired[ExportedOnline]


class Imported(TypedDict):
    """What was new to the profile."""

    games: int
    positions: int
    learning: bool


class Replaced(TypedDict):
    """The new token of each club night that the profile organises."""

    nights: dict[str, str]
