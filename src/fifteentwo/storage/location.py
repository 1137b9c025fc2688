"""Where the database is."""

import os
import re
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase

# The text that was given is never repeated: it may hold a password.
BAD_URL = Phrase(
    "Give the database as a file, as sqlite:///FILE or as postgresql://USER@HOST/NAME."
)
NO_DRIVER = Phrase("PostgreSQL needs a driver: install fifteentwo with its “postgres” extra.")

_POSTGRES = "postgresql+psycopg"
_POSTGRES_SCHEME = re.compile(r"\Apostgres(ql)?(\+\w+)?://")
_LIBPQ_KEYWORD = re.compile(
    r"(\A|[\s;])(host|hostaddr|port|dbname|user|password|service)\s*=", re.I
)


def data_path() -> Path:
    """Where the data folder is, whether or not it has been made."""
    return user_data_path("fifteentwo", appauthor=False)


def data_folder() -> Path:
    folder = data_path()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def database_url(given: str | None) -> URL:
    """The URL or file that was given, else FIFTEENTWO_DATABASE, else the user's own file."""
    text = given or os.environ.get("FIFTEENTWO_DATABASE") or str(data_folder() / "games.sqlite")
    try:
        if _POSTGRES_SCHEME.match(text):
            return _postgres_url(_POSTGRES_SCHEME.sub("postgresql://", text))
        return _read_with_libpq(text) if _LIBPQ_KEYWORD.search(text) else _sqlite_url(text)
    except (ArgumentError, ValueError):
        raise CribbageError("database-url", BAD_URL) from None


def _sqlite_url(text: str) -> URL:
    url = make_url(text) if "://" in text else URL.create("sqlite", database=text)
    if url.get_backend_name() != "sqlite" or not url.database or url.database == ":memory:":
        raise ValueError
    return url.set(drivername="sqlite", database=str(Path(url.database).expanduser().absolute()))


def _postgres_url(text: str) -> URL:
    hosts = text.removeprefix("postgresql://").partition("?")[0].rpartition("@")[2].split("/")[0]
    if "," in hosts or "%" in hosts:
        # SQLAlchemy reads neither several hosts nor an encoded socket path.
        return _read_with_libpq(text)
    url = make_url(text)
    if "@" in f"{url.host}{url.database}":
        # The rest of a password with a bare @, which a failure to connect would repeat.
        raise ValueError
    return url.set(drivername=_POSTGRES)


def _read_with_libpq(text: str) -> URL:
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        raise CribbageError("no-driver", NO_DRIVER) from None
    try:
        options = {name: str(value) for name, value in conninfo_to_dict(text).items()}
    except ProgrammingError:
        raise ValueError from None
    # Separators that libpq does not know would leave a password inside another value.
    if any(re.search("[@;]", options.get(name, "")) for name in ("host", "dbname")):
        raise ValueError
    ports = options.get("port", "")
    if not re.fullmatch(r"[\d,]*", ports):
        raise ValueError
    if ports and "," not in ports and "host" in options:
        # SQLAlchemy wants a port for each host.
        options["port"] = ",".join(ports for _ in options["host"].split(","))
    return URL.create(_POSTGRES, password=options.pop("password", None), query=options)
