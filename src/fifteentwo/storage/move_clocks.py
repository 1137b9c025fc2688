"""Which tables have a clock running, and which server processes are there to watch them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from sqlalchemy import (
    Column,
    Connection,
    Double,
    ForeignKey,
    Index,
    String,
    Table,
    bindparam,
    func,
    select,
)

from fifteentwo.app.move_clocks import DueClock
from fifteentwo.storage.database import Database, upsert
from fifteentwo.storage.locks import take_turn
from fifteentwo.storage.schema import metadata

# Deadlines are in the journals. A move leaves its row alone, since `due` is never after one.
clocks = Table(
    "clocks",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("due", Double, nullable=False),
    Column("outage", Double),
    Index("clocks_due", "due"),
)

heartbeats = Table(
    "heartbeats",
    metadata,
    Column("process", String(64), primary_key=True),
    Column("at", Double, nullable=False),
)

_LEASED = (clocks.c.table_id == bindparam("table")) & (clocks.c.due == bindparam("lease"))


def start_clock(connection: Connection, table_id: str, due: float) -> None:
    adding = upsert(connection, clocks).values(table_id=table_id, due=due)
    connection.execute(adding.on_conflict_do_update(index_elements=["table_id"], set_={"due": due}))


class SqlClockStores:
    """See ``app.move_clocks`` for what each method here and below promises."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def any_running(self) -> bool:
        with self._database.read() as connection:
            return connection.scalar(select(clocks.c.table_id).limit(1)) is not None

    def last_failure(self) -> float:
        return self._database.failed_at

    @contextmanager
    def writing(self) -> Iterator["SqlClockStore"]:
        with self._database.write() as connection:
            take_turn(connection, "clocks")
            yield SqlClockStore(connection)


class SqlClockStore:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def heartbeats(self) -> dict[str, float]:
        return {row.process: row.at for row in self._connection.execute(select(heartbeats))}

    def beat(self, process: str, at: float) -> None:
        adding = upsert(self._connection, heartbeats).values(process=process, at=at)
        self._connection.execute(
            adding.on_conflict_do_update(index_elements=["process"], set_={"at": at})
        )

    def forget(self, processes: Sequence[str]) -> None:
        self._connection.execute(heartbeats.delete().where(heartbeats.c.process.in_(processes)))

    def note_outage(self, since: float) -> None:
        outage = func.coalesce(clocks.c.outage, since)
        self._connection.execute(clocks.update().values(due=0, outage=outage))

    def take_due(self, until: float, lease: float, most: int) -> list[DueClock]:
        query = select(clocks.c.table_id, clocks.c.outage).where(clocks.c.due <= until)
        rows = self._connection.execute(query.order_by(clocks.c.due).limit(most))
        taken = [DueClock(*row) for row in rows]
        if taken:
            chosen = clocks.c.table_id.in_([each.table_id for each in taken])
            self._connection.execute(clocks.update().where(chosen).values(due=lease))
        return taken

    def put_back(self, lease: float, due: Mapping[str, float | None]) -> None:
        rows = [{"table": table, "lease": lease, "next": at} for table, at in due.items()]
        if running := [row for row in rows if row["next"] is not None]:
            later = clocks.update().where(_LEASED).values(due=bindparam("next"), outage=None)
            self._connection.execute(later, running)
        if stopped := [row for row in rows if row["next"] is None]:
            self._connection.execute(clocks.delete().where(_LEASED), stopped)
