"""What the application needs of a store. Each write is durable, and whole or absent."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from typing import Any, NamedTuple, Protocol, TypeVar

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.table import FinishedGame
from fifteentwo.table.rated import RatedResult

T = TypeVar("T")

BUSY = Phrase("The server is very busy. Try again in a moment.")

# A table's id, and the number of a game there.
GameKey = tuple[str, int]


class StorageError(CribbageError):
    """The store is away or full. The same request may well succeed later."""

    cause = ""


class ConflictError(Exception):
    """Somebody else wrote first."""


def retry_on_conflict(attempts: int, write: Callable[[], T]) -> T:
    for _attempt in range(attempts):
        with suppress(ConflictError):
            return write()
    raise StorageError("busy", BUSY)


class JournalRow(NamedTuple):
    table_id: str
    version: int
    at: float
    request: str | None
    entry: str


class Addition(NamedTuple):
    row: JournalRow
    # When the row before it was written, as its writer remembers; None for a table's first.
    previous_at: float | None


class TableUpdate(NamedTuple):
    """New rows of one table's journal, with all that changes because of them."""

    additions: Sequence[Addition]
    # The version that opened the current game.
    opening: int
    finished: bool
    # By seat, the profile that takes it, or None where one leaves.
    seats: dict[int, str | None]
    games: Sequence[FinishedGame] = ()
    # A store that keeps ratings changes them with the rest.
    rated: RatedResult | None = None
    # When to look at the table's clock, if this change starts it.
    clock_due: float | None = None


class HeldSeat(NamedTuple):
    table_id: str
    seat: int
    finished: bool
    updated: float


class StoredMistake(NamedTuple):
    position: str
    drill: str
    streak: int
    due: float
    # The game in which it was made, unless that was in a drill.
    table_id: str | None = None
    number: int | None = None


class LearningStore(Protocol):
    """One profile's lessons, drill results, mistakes and studied games."""

    def lessons_done(self) -> set[str]: ...

    def finish_lesson(self, *lessons: str) -> None: ...

    def results(self) -> dict[str, tuple[int, int]]:
        """By drill, the exercises tried and those solved."""

    def add_result(self, drill: str, solved: int, tried: int = 1) -> None: ...

    def mistakes(self) -> list[StoredMistake]:
        """The longest due first."""

    def put_mistake(self, mistake: StoredMistake) -> None:
        """One that is there already gets the new schedule, and keeps its game."""

    def drop_mistake(self, position: str) -> None: ...

    def studies(self) -> dict[GameKey, dict[str, Any]]: ...

    def put_study(self, game: GameKey, findings: dict[str, Any]) -> bool:
        """Whether it is the game's first. Nothing is stored if the profile has no seat there."""


class Store(Protocol):
    def current_game(self, table_id: str) -> list[JournalRow]:
        """The rows from the table's ``opening`` on. There are none for an unknown table."""

    def rows_since(self, table_id: str, version: int) -> list[JournalRow]:
        """That version and those after it."""

    def has_request(self, table_id: str, request: str) -> bool: ...

    def append(self, additions: Sequence[Addition]) -> None:
        """Raises ConflictError unless each row follows its table's last, with a new request."""

    def update(self, update: TableUpdate) -> None:
        """As ``append``. It creates the table if its first row is among the additions."""

    def delete_table(self, table_id: str) -> None: ...

    def finished_game(self, table_id: str, number: int) -> FinishedGame | None: ...

    def finished_games(self, profile: str) -> list[tuple[FinishedGame, int]]:
        """Each with the seat that the profile had in it, oldest first."""

    def held_seats(self, profile: str) -> list[HeldSeat]:
        """The table that changed last comes first."""

    def profiles_at(self, table_id: str) -> set[str]: ...

    def delete_profile(self, profile: str) -> None:
        """Its seats and its learning go with it."""

    def learning(
        self, profile: str, *, write: bool = False
    ) -> AbstractContextManager[LearningStore]:
        """With ``write``, the block is one transaction."""
