"""Opening a database, which brings its tables up to this release."""

import errno
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, inspect

from fifteentwo.app.store import StorageError
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.storage.database import Database
from fifteentwo.storage.location import database_url
from fifteentwo.storage.locks import take_turn

_MIGRATIONS = Path(__file__).parent / "migrations"
_PATIENT_SECONDS = 120


def open_database(url: str | None = None) -> Database:
    database = Database(database_url(url))
    with _opening():
        _migrate(database)
    database.log_after = 0
    return database


def open_unchanged(url: str | None, *, any_release: bool = False) -> Database:
    """For work beside running servers: it neither makes a database nor migrates one."""
    location = database_url(url)
    file = Path(location.database or "")
    if location.get_backend_name() == "sqlite" and not file.is_file():
        raise FileNotFoundError(errno.ENOENT, "", str(file))
    database = Database(location, _PATIENT_SECONDS)
    try:
        with _opening(), database.read() as connection:
            found = _revision(connection)
        if found is None:
            raise CribbageError("database", Phrase("That is not a database of fifteentwo's."))
        if found != revisions()[-1] and not any_release:
            _check_known(found)
            phrase = Phrase(
                "This database is an earlier release's. Start the server to migrate it."
            )
            raise CribbageError("database-older", phrase)
    except CribbageError:
        database.close()
        raise
    return database


@contextmanager
def _opening() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        phrase = Phrase("The database cannot be opened: {cause}", cause=quotable(error.cause, 300))
        raise CribbageError("database", phrase) from None


def _check_known(revision: str | None) -> None:
    if revision is not None and revision not in revisions():
        phrase = Phrase("This database was written by a later fifteentwo. Upgrade to open it.")
        raise CribbageError("database-newer", phrase)


def revisions() -> list[str]:
    """Read from the file names, so that an ordinary start need not import Alembic."""
    return sorted(path.name[:4] for path in (_MIGRATIONS / "versions").glob("[0-9]*.py"))


def _migrate(database: Database) -> None:
    if database.is_sqlite:
        _enable_wal(database)
    with database.read() as connection:
        found = _revision(connection)
    if found == revisions()[-1]:
        return
    _check_known(found)
    with closing(Database(database.url, _PATIENT_SECONDS)) as migrating:
        upgrade(migrating, "head")


def upgrade(database: Database, revision: str) -> None:
    """In one transaction, which other processes that are starting wait for."""
    from alembic import command
    from alembic.config import Config

    with database.write() as connection:
        take_turn(connection, "migration")
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, revision)


def _enable_wal(database: Database, attempts: int = 3) -> None:
    """SQLite refuses at once, with no wait, if another process is making the same switch."""
    try:
        with database.read() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except StorageError as error:
        if attempts == 1 or "locked" not in error.cause:
            raise
        time.sleep(0.2)
        _enable_wal(database, attempts - 1)


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
