"""Club nights in SQLite or PostgreSQL: one row each, which is replaced whole."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import (
    Column,
    Double,
    Executable,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    Text,
    select,
)

from fifteentwo.app.store import ConflictError
from fifteentwo.app.tournament_store import TournamentRow
from fifteentwo.storage.database import Database, upsert
from fifteentwo.storage.learning import add_profile
from fifteentwo.storage.schema import expiry_check, games, metadata

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("season", String(32), nullable=False),
    # Only one writer can have each version, whichever process it is in.
    Column("version", Integer, nullable=False),
    Column("created", Double, nullable=False),
    Column("updated", Double, nullable=False),
    Column("state", Text, nullable=False),
    Index("tournaments_season", "season"),
    *expiry_check("tournaments"),
)
_ROW = select(*tournaments.c[TournamentRow._fields])

# The hash of each token that follows from a profile's secret: a profile's way to its nights.
night_keys = Table(
    "night_keys",
    metadata,
    Column("tournament", ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("key", String(64), primary_key=True),
    Column("profile", ForeignKey("profiles.id", ondelete="CASCADE"), nullable=False),
    Index("night_keys_profile", "profile"),
)


class SqlTournamentStore:
    """See ``app.tournament_store.TournamentStore`` for what each method promises."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, row: TournamentRow) -> None:
        self._write(tournaments.insert().values(row._asdict()))

    def get(self, tournament_id: str) -> TournamentRow | None:
        rows = self._query(_ROW.filter_by(id=tournament_id))
        return TournamentRow(*rows[0]) if rows else None

    def last_change(self, tournament_id: str) -> tuple[int, float] | None:
        query = select(tournaments.c.version, tournaments.c.updated).filter_by(id=tournament_id)
        return next(((version, updated) for version, updated in self._query(query)), None)

    def replace(self, row: TournamentRow) -> None:
        before = tournaments.update().filter_by(id=row.id, version=row.version - 1)
        if not self._write(before.values(row._asdict())):
            raise ConflictError

    def delete(self, tournament_id: str) -> None:
        self._write(tournaments.delete().filter_by(id=tournament_id))

    def note_key(self, tournament_id: str, key: str, profile: str) -> None:
        with self._database.write() as connection:
            add_profile(connection, profile)
            row = {"tournament": tournament_id, "key": key, "profile": profile}
            connection.execute(upsert(connection, night_keys).on_conflict_do_nothing(), row)

    def in_season(self, season: str) -> list[str]:
        query = select(tournaments.c.id).filter_by(season=season).order_by(tournaments.c.created)
        return [row.id for row in self._query(query)]

    def finished_tables(self, table_ids: Collection[str]) -> set[str]:
        query = select(games.c.table_id).where(games.c.table_id.in_(table_ids), games.c.number == 1)
        return {row.table_id for row in self._query(query)}

    def _query(self, query: Executable) -> Sequence[Any]:
        with self._database.read() as connection:
            return connection.execute(query).all()

    def _write(self, statement: Executable) -> int:
        with self._database.write_one() as connection:
            return connection.execute(statement).rowcount
