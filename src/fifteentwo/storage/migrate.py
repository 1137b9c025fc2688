"""Opening a database, which brings its tables up to this release."""

import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, inspect

from fifteentwo.app.store import StorageError
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.storage.database import Database
from fifteentwo.storage.location import database_url
from fifteentwo.storage.locks import take_turn

_MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_SECONDS = 120


def open_database(url: str | None = None) -> Database:
    database = Database(database_url(url))
    try:
        _migrate(database)
    except StorageError as error:
        phrase = Phrase("The database cannot be opened: {cause}", cause=quotable(error.cause, 300))
        raise CribbageError("database", phrase) from None
    database.log_after = 0
    return database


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
    if found is not None and found not in revisions():
        phrase = Phrase("This database was written by a later fifteentwo. Upgrade to open it.")
        raise CribbageError("database-newer", phrase)
    with closing(Database(database.url, _MIGRATION_SECONDS)) as migrating:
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
