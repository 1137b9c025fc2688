"""Making processes take turns at one kind of work."""

from typing import Literal

from sqlalchemy import Connection

Work = Literal["migration", "clocks", "quick match"]
# Any numbers will do, as long as every process and release takes the same ones.
_LOCKS: dict[Work, int] = {"migration": 152, "clocks": 15201, "quick match": 15202}


def take_turn(connection: Connection, work: Work) -> None:
    """Waits, and then holds the others up until the transaction ends. SQLite's all do that."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCKS[work]})")
