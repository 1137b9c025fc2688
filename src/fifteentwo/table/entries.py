"""What the journal holds. The fields are stored by name, so a new one needs a default.

Cards follow from the seed and the entropy, and only those of a given deal are stored.
"""

import json
from dataclasses import asdict, dataclass, replace
from typing import Any

from fifteentwo.rules import Move, Resign
from fifteentwo.table.moves import GivenAction, read_given, read_move, write_given, write_move
from fifteentwo.table.settings import Player, Settings


@dataclass(frozen=True, slots=True, kw_only=True)
class Opened:
    """The first entry of each game, which holds all that earlier games leave to it."""

    number: int
    settings: Settings
    players: tuple[Player, ...]
    seed: str
    dealer: int | None = None
    match_points: tuple[int, ...] | None = None
    # Only a game on the same cards as the last knows its entropy from the start.
    entropy: tuple[str, ...] | None = None
    last_event: int = 0
    # What has happened already, in a game that begins in mid-deal.
    given: tuple[GivenAction, ...] = ()
    # How many seats everyone has moved down since the first game.
    rotation: int = 0


@dataclass(frozen=True, slots=True)
class Joined:
    seat: int
    name: str
    key: str


@dataclass(frozen=True, slots=True)
class Left:
    seat: int


@dataclass(frozen=True, slots=True)
class Readied:
    seat: int
    entropy: str


@dataclass(frozen=True, slots=True)
class Moved:
    seat: int
    move: Move | Resign


@dataclass(frozen=True, slots=True)
class TookBack:
    seat: int


@dataclass(frozen=True, slots=True)
class Said:
    seat: int
    phrase: str
    # The seats of those who have blocked the speaker.
    unheard_by: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class AskedRematch:
    seat: int
    same_cards: bool


@dataclass(frozen=True, slots=True)
class StoodIn:
    """A computer takes the seat: for good if it was free, else until the person returns."""

    seat: int
    was_free: bool


@dataclass(frozen=True, slots=True)
class Returned:
    seat: int


@dataclass(frozen=True, slots=True)
class Withdrew:
    """A person resigns while others play on. A computer has the seat until the game ends."""

    seat: int


@dataclass(frozen=True, slots=True)
class TimedOut:
    seat: int


@dataclass(frozen=True, slots=True)
class Outage:
    """The server could not take moves from ``since`` until now, so the clocks did not run."""

    since: float


@dataclass(frozen=True, slots=True)
class Renamed:
    """By whoever runs the server. The seat is that of the table's first game."""

    first_seat: int
    name: str


@dataclass(frozen=True, slots=True)
class Rekeyed:
    """A person's private link was replaced, and with it the token of each of their seats."""

    old: str
    new: str


# These change who a player is said to be, and are no event of the game.
Amendment = Renamed | Rekeyed
Social = Joined | Left | Readied | Said | AskedRematch | StoodIn | Returned | Withdrew
Entry = Opened | Moved | TookBack | TimedOut | Outage | Amendment | Social

# Journals hold these names, so they stay whatever the classes are called.
_KINDS: dict[str, type[Entry]] = {
    "Opened": Opened,
    "Joined": Joined,
    "Left": Left,
    "Readied": Readied,
    "Moved": Moved,
    "TookBack": TookBack,
    "Said": Said,
    "AskedRematch": AskedRematch,
    "StoodIn": StoodIn,
    "Returned": Returned,
    "Withdrew": Withdrew,
    "TimedOut": TimedOut,
    "Outage": Outage,
    "Renamed": Renamed,
    "Rekeyed": Rekeyed,
}
_STORED_NAMES = {kind: name for name, kind in _KINDS.items()}
_to_json = json.JSONEncoder(separators=(",", ":")).encode


def write_entry(entry: Entry) -> str:
    fields: dict[str, object]
    if isinstance(entry, Moved):
        move = {"kind": "resign"} if isinstance(entry.move, Resign) else write_move(entry.move)
        fields = {"seat": entry.seat, "move": move}
    elif isinstance(entry, Opened):
        fields = asdict(replace(entry, given=())) | {"given": list(map(write_given, entry.given))}
    else:
        fields = asdict(entry)
    return _to_json({"entry": _STORED_NAMES[type(entry)], **fields})


def read_entry(text: str) -> Entry:
    fields = json.loads(text, object_hook=_with_tuples)
    kind = _KINDS[fields.pop("entry")]
    if kind is Moved:
        fields["move"] = read_move(fields["seat"], fields["move"])
    if kind is Opened:
        fields["settings"] = Settings(**fields["settings"])
        fields["players"] = tuple(Player(**player) for player in fields["players"])
        fields["given"] = tuple(map(read_given, fields.get("given", ())))
    return kind(**fields)


def _with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if type(value) is list else value for key, value in fields.items()}
