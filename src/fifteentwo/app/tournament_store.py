"""What club nights need of a store. Only a server has one."""

from collections.abc import Collection
from typing import NamedTuple, Protocol


class TournamentRow(NamedTuple):
    id: str
    season: str
    version: int
    created: float
    updated: float
    state: str


class TournamentStore(Protocol):
    def add(self, row: TournamentRow) -> None: ...

    def get(self, tournament_id: str) -> TournamentRow | None: ...

    def last_change(self, tournament_id: str) -> tuple[int, float] | None:
        """The row's ``version`` and ``updated``, without the cost of its state."""

    def replace(self, row: TournamentRow) -> None:
        """Raises ConflictError unless the stored version is the one before the row's."""

    def delete(self, tournament_id: str) -> None: ...

    def note_key(self, tournament_id: str, key: str, profile: str) -> None:
        """Raises ConflictError if there is no such night."""

    def in_season(self, season: str) -> list[str]:
        """The ids of its nights, oldest first."""

    def finished_tables(self, table_ids: Collection[str]) -> set[str]:
        """Those of the tables whose first game is over."""
