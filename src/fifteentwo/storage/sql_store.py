"""The application's store, in SQLite or PostgreSQL."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import (
    Connection,
    Executable,
    LargeBinary,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
)
from sqlalchemy import update as sql_update

from fifteentwo.app.store import Addition, ConflictError, HeldSeat, JournalRow, TableUpdate
from fifteentwo.storage.database import Database
from fifteentwo.storage.learning import SqlLearningStore, add_profile
from fifteentwo.storage.move_clocks import start_clock
from fifteentwo.storage.packed_journal import (
    has_packed_request,
    pack_journal,
    packed_rows,
    request_prefix,
)
from fifteentwo.storage.ratings import rate_game
from fifteentwo.storage.schema import games, journal, profiles, seats, tables
from fifteentwo.table import FinishedGame

_NEW = {column.name: bindparam(f"new_{column.name}", type_=column.type) for column in journal.c}
# Without this, a process that remembers more than a restored database does would leave a gap.
# The lock waits for any packing under way, which would free the version that this writer wants.
_FOLLOWS_ON = (
    select(journal.c.version)
    .where(
        journal.c.table_id == _NEW["table_id"],
        journal.c.version == _NEW["version"] - 1,
        journal.c.at == bindparam("previous_at"),
    )
    .with_for_update(read=True, key_share=True)
    .exists()
)
# The journal's own index refuses a request that is repeated before it is packed.
_IS_NEW = ~has_packed_request(_NEW["table_id"], bindparam("prefix", type_=LargeBinary))
_APPEND = (
    insert(journal)
    .from_select(list(_NEW), select(*_NEW.values()).where(_FOLLOWS_ON, _IS_NEW))
    .execution_options(preserve_rowcount=True)
)
_PARAMETERS = (*(f"new_{name}" for name in JournalRow._fields), "previous_at", "prefix")
_OPENING = select(tables.c.opening).where(tables.c.id == bindparam("table")).scalar_subquery()
_ROWS = select(journal).where(journal.c.table_id == bindparam("table")).order_by("version")
_CURRENT_GAME = _ROWS.add_columns(_OPENING).where(journal.c.version >= _OPENING)
_SINCE = _ROWS.where(journal.c.version >= bindparam("version"))
_OF_TABLE = journal.c.table_id == tables.c.id


class SqlStore:
    """See ``app.store.Store`` for what each method promises."""

    def __init__(self, database: Database) -> None:
        self.database = database
        # Games that ended here, as opposed to those that were imported.
        self.games_finished = 0

    def current_game(self, table_id: str) -> list[JournalRow]:
        found = self._query(_CURRENT_GAME, table=table_id)
        rows = [JournalRow(*row) for *row, _ in found]
        return self._with_packed(rows, found[0][-1]) if rows else []

    def rows_since(self, table_id: str, version: int) -> list[JournalRow]:
        rows = [JournalRow(*row) for row in self._query(_SINCE, table=table_id, version=version)]
        return self._with_packed(rows, version) if rows else []

    def has_request(self, table_id: str, request: str) -> bool:
        loose = exists().where(journal.c.table_id == table_id, journal.c.request == request)
        packed = has_packed_request(table_id, request_prefix(request))
        return bool(self._query(select(loose | packed))[0][0])

    def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        """The newest version of each of these tables that still exists."""
        newest = select(func.max(journal.c.version)).where(_OF_TABLE).scalar_subquery()
        query = select(tables.c.id, newest).where(tables.c.id.in_(table_ids))
        return dict(self._query(query))

    def append(self, additions: Sequence[Addition]) -> None:
        write = self.database.write if len(additions) > 1 else self.database.write_one
        with write() as connection:
            # In one order, or two processes could each hold a row that the other waits for.
            append_rows(connection, sorted(additions))

    def update(self, update: TableUpdate) -> None:
        first, *rest = update.additions
        table_id, state = (
            first.row.table_id,
            {"opening": update.opening, "finished": update.finished},
        )
        with self.database.write() as connection:
            if first.previous_at is None:
                connection.execute(insert(tables), {"id": table_id, **state})
                connection.execute(insert(journal), [each.row._asdict() for each in (first, *rest)])
            else:
                if update.games:
                    # Packing deletes this row. Locked only then, it could deadlock with a writer.
                    last = {"table_id": table_id, "version": first.row.version - 1}
                    connection.execute(select(journal.c.at).filter_by(**last).with_for_update())
                append_rows(connection, update.additions)
                connection.execute(sql_update(tables).filter_by(id=table_id).values(state))
            for seat, profile in update.seats.items():
                row = {"table_id": table_id, "seat": seat}
                if profile:
                    add_profile(connection, profile)
                    connection.execute(insert(seats), {**row, "profile": profile})
                else:
                    connection.execute(delete(seats).filter_by(**row))
            if update.clock_due is not None:
                start_clock(connection, table_id, update.clock_due)
            if update.games:
                connection.execute(insert(games), [game._asdict() for game in update.games])
                pack_journal(connection, table_id)
            if update.rated:
                rate_game(connection, update.rated)
        if first.previous_at is not None:
            self.games_finished += len(update.games)

    def delete_table(self, table_id: str) -> None:
        with self.database.write() as connection:
            connection.execute(delete(tables).filter_by(id=table_id))

    def finished_game(self, table_id: str, number: int) -> FinishedGame | None:
        rows = self._query(select(games).filter_by(table_id=table_id, number=number))
        return FinishedGame(*rows[0]) if rows else None

    def finished_games(self, profile: str) -> list[tuple[FinishedGame, int]]:
        query = (
            select(games, seats.c.seat)
            .join(seats, seats.c.table_id == games.c.table_id)
            .where(seats.c.profile == profile)
            .order_by(games.c.finished, games.c.number)
        )
        return [(FinishedGame(*game), seat) for *game, seat in self._query(query)]

    def held_seats(self, profile: str) -> list[HeldSeat]:
        newest = select(journal.c.at).where(_OF_TABLE).order_by(journal.c.version.desc()).limit(1)
        updated = func.coalesce(newest.scalar_subquery(), 0).label("updated")
        query = select(seats.c.table_id, seats.c.seat, tables.c.finished, updated).join(tables)
        rows = self._query(query.where(seats.c.profile == profile).order_by(updated.desc()))
        return [HeldSeat(*row) for row in rows]

    def profiles_at(self, table_id: str) -> set[str]:
        return {row[0] for row in self._query(select(seats.c.profile).filter_by(table_id=table_id))}

    def delete_profile(self, profile: str) -> None:
        with self.database.write() as connection:
            connection.execute(delete(profiles).filter_by(id=profile))

    @contextmanager
    def learning(self, profile: str, *, write: bool = False) -> Iterator[SqlLearningStore]:
        with (self.database.write if write else self.database.read)() as connection:
            yield SqlLearningStore(connection, profile)

    def _with_packed(self, rows: list[JournalRow], version: int) -> list[JournalRow]:
        """Rows are packed but never unpacked, so none is missed by reading those second."""
        if not (before := range(version, rows[0].version)):
            return rows
        with self.database.read() as connection:
            return packed_rows(connection, rows[0].table_id, before) + rows

    def _query(self, query: Executable, **values: object) -> Sequence[Any]:
        with self.database.read() as connection:
            return connection.execute(query, values).all()


def append_rows(connection: Connection, additions: Sequence[Addition]) -> None:
    rows = [
        dict(zip(_PARAMETERS, (*row, previous, prefix), strict=True))
        for row, previous in additions
        for prefix in [row.request and request_prefix(row.request)]
    ]
    if connection.execute(_APPEND, rows).rowcount != len(rows):
        raise ConflictError
