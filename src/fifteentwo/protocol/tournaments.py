"""A club night. Players and rounds count from 1, and lists of two follow a game's ``players``."""

from typing import Literal

from typing_extensions import TypedDict


class NightTicket(TypedDict):
    """``token`` is the organiser's. ``notes`` say what is uneven in the draw."""

    tournament: str
    token: str
    notes: list[str]


class NightPreview(TypedDict):
    players: list[str]
    rounds: int
    notes: list[str]


class PlayerTicket(TypedDict):
    player: int
    token: str


class NightPlayer(TypedDict):
    """A player or a pair. ``claimed`` goes by person: somebody has said "this is me"."""

    player: int
    name: str
    people: list[str]
    left: bool
    claimed: list[bool]


class NightGame(TypedDict):
    """``table`` is a number in the room. ``online`` says that a table has been opened here."""

    round: int
    game: int
    table: int
    players: list[int]
    scores: list[int] | None
    points: list[int] | None
    spread: list[int] | None
    reported_by: int | Literal["organiser", "online"] | None
    disputed_by: int | None
    online: bool


class NightStanding(TypedDict):
    rank: int
    player: int
    name: str
    points: int
    wins: int
    spread: int
    games: int


class KnockoutMatch(TypedDict):
    """A player is null while unknown, or for a top seed's bye."""

    players: list[int | None]
    wins: list[int]
    winner: int | None
    games: list[NightGame]


class NightKnockout(TypedDict):
    seeds: list[int]
    best_of: int
    rounds: list[list[KnockoutMatch]]
    champion: int | None


class NightReader(TypedDict):
    organiser: bool
    player: int | None
    person: int | None


class Tournament(TypedDict):
    """``byes`` go by round. ``current_round`` is the first that lacks a score, and ``next_round``
    the first that has not begun."""

    tournament: str
    season: str
    version: int
    created: float
    name: str
    pairs: bool
    variant: str
    seconds_per_move: int | None
    target: int
    players: list[NightPlayer]
    rounds: list[list[NightGame]]
    byes: list[list[int]]
    current_round: int | None
    next_round: int | None
    standings: list[NightStanding]
    knockout: NightKnockout | None
    knockout_size: int
    notes: list[str]
    you: NightReader


class SeasonNight(TypedDict):
    tournament: str
    name: str
    created: float


class SeasonStanding(TypedDict):
    rank: int
    name: str
    points: int
    wins: int
    spread: int
    games: int
    nights: int
    knockouts: int


class Season(TypedDict):
    season: str
    nights: list[SeasonNight]
    standings: list[SeasonStanding]
