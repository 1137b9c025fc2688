"""A copy of the whole database as it was at one moment, made while people play."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from fifteentwo.app.store import StorageError
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.storage.database import Database


def back_up(database: Database, file: Path) -> None:
    """Only its owner can read the file, which is there only once it is whole."""
    if file.exists() or file.is_symlink():
        phrase = Phrase("“{path}” exists already. Give a new name.", path=quotable(str(file), 200))
        raise CribbageError("exists", phrase)
    try:
        descriptor, name = tempfile.mkstemp(".partial", f"{file.name}.", file.parent.absolute())
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(file)) from None
    partial = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as written:
            (_copy_sqlite if database.is_sqlite else _dump_postgres)(database, partial)
            os.fsync(written.fileno())
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def _copy_sqlite(database: Database, file: Path) -> None:
    """It is one reader among others, and so holds up no move."""
    try:
        with database.read() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(file),))
    except StorageError as error:
        raise _failed(error.cause) from None


def _dump_postgres(database: Database, file: Path) -> None:
    from psycopg.conninfo import make_conninfo

    if not (program := shutil.which("pg_dump")):
        phrase = Phrase("A backup of PostgreSQL needs its program pg_dump, which was not found.")
        raise CribbageError("backup", phrase)
    _, options = database.engine.dialect.create_connect_args(database.url)
    settings = {name: str(value) for name, value in options.items() if name != "context"}
    # Anyone on the machine can read a program's arguments.
    password = {"PGPASSWORD": settings.pop("password")} if "password" in settings else {}
    flags = ["--format=custom", "--no-password", f"--file={file}"]
    done = subprocess.run(
        [program, *flags, f"--dbname={make_conninfo('', **settings)}"],
        env={**os.environ, **password},
        capture_output=True,
        check=False,
    )
    if done.returncode:
        raise _failed(" ".join(done.stderr.decode(errors="replace").split()))


def _failed(cause: str) -> CribbageError:
    return CribbageError("backup", Phrase("The backup failed: {cause}", cause=quotable(cause, 300)))
