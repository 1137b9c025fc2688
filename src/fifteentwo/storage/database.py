"""Connections and transactions, and what a failure of the database looks like from outside."""

import logging
import math
import os
import shutil
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc
from sqlalchemy.dialects import sqlite

from fifteentwo.app.store import ConflictError, StorageError
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.storage.circuit_breaker import CircuitBreaker
from fifteentwo.storage.location import BAD_URL, NO_DRIVER
from fifteentwo.storage.schema import journal, metadata, tables

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql

log = logging.getLogger(__name__)

# For as many threads. Writers may hold only half, so that stalled writes leave threads for reads.
CONNECTIONS = 16
TIMEOUT_SECONDS = 3
_LOG_SECONDS = 5
_MIN_FREE_BYTES = 1 << 20
# However often the health check is polled, it verifies no more of an SQLite file than this.
_MAX_VERIFIED_BYTES = 16 << 20
_VERIFIED_BYTES_PER_SECOND = 2 << 20

# Parameters hold seeds, so they stay out of errors. Without a transaction of its own making,
# SQLAlchemy reads, and stores a move, in one round trip; `write` begins one where it is needed.
_ENGINE_OPTIONS: dict[str, Any] = {
    "hide_parameters": True,
    "isolation_level": "AUTOCOMMIT",
    "pool_size": CONNECTIONS // 2,
    # One more for the listener.
    "max_overflow": CONNECTIONS // 2 + 1,
    "pool_timeout": TIMEOUT_SECONDS,
}

_PHRASES = {
    "away": Phrase("Saved games cannot be reached just now. Nothing is lost: try again soon."),
    "full": Phrase("There is no room left to save games. Try again once some is freed."),
    "read-only": Phrase("Games cannot be saved, because the database is read-only."),
    "damaged": Phrase("The database of saved games is damaged. It must be restored from a backup."),
}
# By SQLite's result code or PostgreSQL's SQLSTATE.
_FAILURE_KINDS = {
    sqlite3.SQLITE_FULL: "full",
    "53100": "full",
    sqlite3.SQLITE_READONLY: "read-only",
    "25006": "read-only",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
    "XX001": "damaged",
    "XX002": "damaged",
}


class Database:
    """No wait for a lock, a connection or PostgreSQL's answer lasts longer than ``timeout``."""

    def __init__(self, url: URL, timeout: float = TIMEOUT_SECONDS) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.engine = (_sqlite_engine if self.is_sqlite else _postgres_engine)(url, timeout)
        # A failure to open is reported by the caller, so logging starts only after that.
        self.log_after = math.inf
        self.failed_at = -math.inf
        self.failures = 0
        self._timeout = timeout
        self._reads = CircuitBreaker(math.inf, StorageError)
        self._writes = CircuitBreaker(CONNECTIONS // 2, StorageError)
        # SQLite takes one writer at a time, and would make the others sleep and try again.
        self._write_lock = threading.Lock()
        self._damage: str | None = None
        self._verify_after = -math.inf

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._translate_errors(), self._reads.call(), self.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction. It is on disk when the block ends."""
        with self.write_one() as connection, connection.begin():
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            yield connection
            connection.exec_driver_sql("COMMIT")

    @contextmanager
    def write_one(self) -> Iterator[Connection]:
        """For a single statement, which is its own transaction."""
        with self._translate_errors(), self._writes.call(), self.connect() as connection:
            if self.is_sqlite and not self._write_lock.acquire(timeout=self._timeout):
                raise TimeoutError("database is locked")
            try:
                yield connection
            finally:
                if self.is_sqlite:
                    self._write_lock.release()

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """Outside the circuit breakers, for a caller that keeps its connection."""
        with self._translate_errors(), self.engine.connect() as connection:
            yield connection

    def check(self) -> None:
        """Raises StorageError unless games can be read and saved."""
        with self.read() as connection:
            if self.is_sqlite:
                self._check_file(connection)
            if self._damage:
                raise _failure("damaged", self._damage)
            for table in metadata.sorted_tables:
                connection.execute(table.select().limit(1)).all()
        with self.write() as connection:
            # No real table has this id. The entry is long enough to need new pages.
            connection.execute(tables.insert().values(id="-", opening=0, finished=True))
            entry = {"table_id": "-", "version": 0, "at": 0, "entry": " " * 16_384}
            connection.execute(journal.insert(), entry)
            connection.execute(tables.delete().filter_by(id="-"))

    def close(self) -> None:
        self.engine.dispose()

    def _check_file(self, connection: Connection) -> None:
        """An open connection would go on using its cache, and the free space in its WAL file."""
        file = Path(self.url.database or "")
        if not file.exists():
            raise _failure("damaged", "the file is gone")
        if not os.access(file, os.W_OK):
            raise _failure("read-only", "the file is read-only")
        if shutil.disk_usage(file.parent).free < _MIN_FREE_BYTES:
            raise _failure("full", "the disk is full")
        connection.exec_driver_sql("PRAGMA shrink_memory")
        size, now = file.stat().st_size, time.monotonic()
        if size <= _MAX_VERIFIED_BYTES and now >= self._verify_after:
            self._verify_after = now + size // _VERIFIED_BYTES_PER_SECOND
            verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()
            self._damage = None if verdict == "ok" else verdict

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except exc.IntegrityError:
            raise ConflictError from None
        except (exc.DBAPIError, exc.TimeoutError, TimeoutError) as error:
            self.failed_at = time.time()
            cause = getattr(error, "orig", error)
            # The low byte of an extended result code is the primary one.
            code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorcode", 0) & 0xFF
            # The lines after the first may quote a row.
            failure = _failure(_FAILURE_KINDS.get(code, "away"), str(cause).partition("\n")[0])
            self.failures += 1
            if failure.code == "database-damaged":
                self._damage = failure.cause
            if time.monotonic() > self.log_after:
                self.log_after = time.monotonic() + _LOG_SECONDS
                log.warning("The database failed: %s", failure.cause)
            raise failure from None


def upsert(connection: Connection, table: Table) -> "sqlite.Insert | postgresql.Insert":
    """An INSERT that has ``on_conflict_do_nothing`` and ``on_conflict_do_update``."""
    if connection.dialect.name == "sqlite":
        return sqlite.insert(table)
    # Slow to import, and most starts never need it.
    from sqlalchemy.dialects import postgresql

    return postgresql.insert(table)


def _failure(kind: str, cause: str) -> StorageError:
    failure = StorageError(f"database-{kind}", _PHRASES[kind])
    failure.cause = cause
    return failure


def _sqlite_engine(url: URL, timeout: float) -> Engine:
    file = Path(url.database or "")
    file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        file.touch(mode=0o600)
    engine = create_engine(url, connect_args={"timeout": timeout}, **_ENGINE_OPTIONS)

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS, a plain fsync leaves the data in the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def _postgres_engine(url: URL, timeout: float) -> Engine:
    try:
        from fifteentwo.storage.postgres import create_postgres_engine

        return create_postgres_engine(url, timeout, **_ENGINE_OPTIONS)
    except ImportError:
        raise CribbageError("no-driver", NO_DRIVER) from None
    except exc.ArgumentError:
        raise CribbageError("database-url", BAD_URL) from None
