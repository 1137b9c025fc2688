"""Notifications of what any process stores."""

import sqlite3
import threading
from collections.abc import Callable, Collection
from contextlib import suppress

from sqlalchemy import ARRAY, Connection, Text, cast, func, select

from fifteentwo.app.store import StorageError
from fifteentwo.storage.database import Database

_CHANNEL = "fifteentwo"
_POLL_SECONDS = 0.05
_RETRY_SECONDS = 0.25

# The version that is announced when only the presence at a table has changed.
PRESENCE_ONLY = 0


def announce_presence(connection: Connection, tables: Collection[str]) -> None:
    if connection.dialect.name == "postgresql":
        payloads = [f"{table} {PRESENCE_ONLY}" for table in tables]
        connection.execute(
            select(func.pg_notify(_CHANNEL, func.unnest(cast(payloads, ARRAY(Text)))))
        )


class Listener(threading.Thread):
    """Calls ``on_change(table, version)``. An outage may lose some, so each is only a hint."""

    def __init__(self, database: Database, on_change: Callable[[str, int], None]) -> None:
        super().__init__(name="listener", daemon=True)
        self._database = database
        self._on_change = on_change
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()
        self.join(timeout=2)

    def run(self) -> None:
        follow = self._poll if self._database.is_sqlite else self._listen
        while not self._stopping.is_set():
            try:
                with self._database.connect() as connection:
                    follow(connection)
            except StorageError:
                self._stopping.wait(_RETRY_SECONDS)

    def _poll(self, connection: Connection) -> None:
        """SQLite has one writer at a time, so its rows are numbered in the order of commits."""
        # The last row is read even if it is not new, since a deletion frees its number.
        added = (
            "SELECT rowid, table_id, version FROM journal"
            " WHERE rowid >= min(? + 1, (SELECT max(rowid) FROM journal)) ORDER BY rowid"
        )
        # SQLAlchemy would cost several times more than the query.
        driver = connection.connection.driver_connection
        assert isinstance(driver, sqlite3.Connection)
        with suppress(sqlite3.Error):
            [[newest]] = driver.execute("SELECT coalesce(max(rowid), 0) FROM journal")
            while not self._stopping.wait(_POLL_SECONDS):
                rows = driver.execute(added, [newest]).fetchall()
                for number, table, version in rows:
                    if number > newest:
                        self._on_change(table, version)
                newest = rows[-1][0] if rows else 0
        self._stopping.wait(_RETRY_SECONDS)

    def _listen(self, connection: Connection) -> None:
        import psycopg

        connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
        driver = connection.connection.driver_connection
        assert isinstance(driver, psycopg.Connection)
        try:
            while not self._stopping.is_set():
                for notice in driver.notifies(timeout=_RETRY_SECONDS):
                    table, _, version = notice.payload.partition(" ")
                    self._on_change(table, int(version))
        except psycopg.OperationalError:
            # The server went away, so no request should be handed one of its old connections.
            self._database.close()
        finally:
            connection.invalidate()
