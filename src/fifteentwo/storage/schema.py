"""The tables as they are today. Each change to them needs a migration. Times are Unix seconds."""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    text,
)

from fifteentwo.storage.compression import CompressedText

metadata = MetaData()


def _of_table() -> Column[str]:
    owner = ForeignKey("tables.id", ondelete="CASCADE")
    return Column("table_id", String(32), owner, primary_key=True)


def expiry_check(table: str) -> tuple[Column[Any], Index]:
    """When the row is next looked at to see if it has expired: 0 at first, null for never."""
    is_set = text("expiry_check IS NOT NULL")
    return Column("expiry_check", Double, server_default=text("0")), Index(
        f"{table}_expiry", "expiry_check", sqlite_where=is_set, postgresql_where=is_set
    )


# The id is the hash of a secret that only the browser holds.
profiles = Table(
    "profiles",
    metadata,
    Column("id", String(64), primary_key=True),
    # Once its private link is replaced: the profile that has all that this one had.
    Column("replaced_by", String(64)),
    *expiry_check("profiles"),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    # The version that opened the current game: nothing before it is needed to play on.
    Column("opening", Integer, nullable=False),
    Column("finished", Boolean, nullable=False),
    *expiry_check("tables"),
)

# All that was done at each table. The key lets one writer have each version, and the index
# lets each request in once, whichever process it reaches.
journal = Table(
    "journal",
    metadata,
    _of_table(),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("request", String(32)),
    Column("entry", Text, nullable=False),
    # Packing leaves a table no entry here, so PostgreSQL can use its pages again.
    Index(
        "journal_request",
        "table_id",
        "request",
        unique=True,
        postgresql_where=text("request IS NOT NULL"),
    ),
)

# The journal's older rows, up to the version `last`. `packed_journal.py` has their format.
packed_journal = Table(
    "packed_journal",
    metadata,
    _of_table(),
    Column("last", Integer, primary_key=True, autoincrement=False),
    Column("rows", LargeBinary, nullable=False),
)

# The requests of those rows. Every move reads them, and smaller rows fill SQLite's pages better.
packed_requests = Table(
    "packed_requests",
    metadata,
    _of_table(),
    Column("last", Integer, primary_key=True, autoincrement=False),
    Column("requests", LargeBinary, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    _of_table(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("profile", String(64), ForeignKey("profiles.id", ondelete="CASCADE"), nullable=False),
    Index("seats_profile", "profile"),
)

games = Table(
    "games",
    metadata,
    _of_table(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("finished", Double, nullable=False),
    Column("record", CompressedText, nullable=False),
    # By seat: the computer's level, or null; and whether the game was only practice for it.
    Column("levels", JSON, nullable=False),
    Column("practice", JSON, nullable=False),
    Column("same_cards", Boolean, nullable=False),
)

# Who has each table open, as each server process last reported it.
presence = Table(
    "presence",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("server", String(32), primary_key=True),
    Column("lines", Integer, nullable=False),
    Column("seen", Double, nullable=False),
)
