"""A night at one moment, frozen, and its stored form. Players and rounds count from 1."""

import json
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Board, Rules
from fifteentwo.rules.board import Pegs

Pair = tuple[int, int]

# Reports and disputes name a player by number, and the organiser by this.
ORGANISER = 0


class Entrant(NamedTuple):
    """One player, or a pair, which the standings count as one."""

    people: tuple[str, ...]
    # By person, the hash of the token of whoever has claimed the name, or "".
    keys: tuple[str, ...]
    first_round: int = 1
    # None until they leave.
    last_round: int | None = None

    @classmethod
    def unclaimed(cls, people: tuple[str, ...]) -> "Entrant":
        return cls(people, ("",) * len(people))

    @property
    def name(self) -> str:
        return " & ".join(self.people)

    @property
    def left(self) -> bool:
        return self.last_round is not None

    def plays_in(self, number: int) -> bool:
        return self.first_round <= number and (self.last_round is None or number <= self.last_round)


class OnlineTable(NamedTuple):
    id: str
    # The player whose side has the first seat.
    opener: int


class Pairing(NamedTuple):
    """One game. ``scores`` follow the order of ``players``."""

    round: int
    players: Pair
    # The number of the table in the room.
    table: int
    # Which game of a knockout match.
    game: int = 1
    scores: Pair | None = None
    # None for a score that was taken from an online table.
    reporter: int | None = None
    disputer: int | None = None
    online: OnlineTable | None = None

    @property
    def key(self) -> tuple[int, frozenset[int], int]:
        return self.round, frozenset(self.players), self.game


class Bye(NamedTuple):
    round: int
    player: int


class Knockout(NamedTuple):
    seeds: tuple[int, ...]
    best_of: int


@dataclass(frozen=True, kw_only=True)
class Night:
    """The knockout's rounds are numbered on from ``rounds``, the last of the rotation."""

    name: str
    organiser: str
    pairs: bool
    variant: str
    target: int
    # The clock of the games that are played online.
    seconds_per_move: int | None = None
    rounds: int
    entrants: tuple[Entrant, ...]
    # Of the knockout, only the games that have a score or an online table.
    pairings: tuple[Pairing, ...] = ()
    byes: tuple[Bye, ...] = ()
    knockout: Knockout | None = None

    @cached_property
    def rules(self) -> Rules:
        return Rules(variant=self.variant, players=4 if self.pairs else 2, target=self.target)

    @property
    def rotation(self) -> list[Pairing]:
        return [each for each in self.pairings if each.round <= self.rounds]

    @property
    def present(self) -> list[int]:
        return [player for player, each in enumerate(self.entrants, 1) if not each.left]

    @property
    def current_round(self) -> int | None:
        """The first of the rotation in which a game has no score."""
        return min((each.round for each in self.rotation if not each.scores), default=None)

    def entrant(self, player: int) -> Entrant:
        if not 1 <= player <= len(self.entrants):
            phrase = Phrase("The players are numbered from 1 to {last}.", last=len(self.entrants))
            raise CribbageError("no-player", phrase)
        return self.entrants[player - 1]

    def board(self, scores: Pair) -> Board:
        return Board(self.rules, tuple(Pegs(0, score) for score in scores))

    def with_entrant(self, player: int, entrant: Entrant) -> "Night":
        before, after = self.entrants[: player - 1], self.entrants[player:]
        return replace(self, entrants=(*before, entrant, *after))

    def with_pairing(self, pairing: Pairing) -> "Night":
        others = [each for each in self.pairings if each.key != pairing.key]
        return self.with_pairings([*others, pairing])

    def with_pairings(self, pairings: list[Pairing]) -> "Night":
        ordered = sorted(pairings, key=lambda each: (each.round, each.table, each.game))
        return replace(self, pairings=tuple(ordered))


def write_night(night: Night) -> str:
    """Tuples are stored by position, so a new field goes last, with a default."""
    fields = {name: getattr(night, name) for name in night.__dataclass_fields__}
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def read_night(text: str) -> Night:
    fields = {name: _as_tuples(value) for name, value in json.loads(text).items()}
    pairings = (Pairing(*each) for each in fields["pairings"])
    fields.update(
        entrants=tuple(Entrant(*each) for each in fields["entrants"]),
        pairings=tuple(
            each._replace(online=OnlineTable(*each.online)) if each.online else each
            for each in pairings
        ),
        byes=tuple(Bye(*each) for each in fields["byes"]),
        knockout=fields["knockout"] and Knockout(*fields["knockout"]),
    )
    return Night(**fields)


def _as_tuples(value: Any) -> Any:
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value
