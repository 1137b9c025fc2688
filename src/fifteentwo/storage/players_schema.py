"""The tables of what players have to do with one another: ratings, blocks and reports."""

from sqlalchemy import (
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    String,
    Table,
    Text,
)

from fifteentwo.storage.schema import metadata


def _profile(name: str, *, primary_key: bool = False) -> Column[str]:
    owner = ForeignKey("profiles.id", ondelete="CASCADE")
    return Column(name, String(64), owner, primary_key=primary_key, nullable=False)


ratings = Table(
    "ratings",
    metadata,
    _profile("profile", primary_key=True),
    Column("variant", String(32), primary_key=True),
    Column("value", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("games", Integer, nullable=False),
)

# What each rated game did to each seat's rating. The rows go when the seat is given up.
rating_changes = Table(
    "rating_changes",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("before", Double, nullable=False),
    Column("after", Double, nullable=False),
    ForeignKeyConstraint(
        ["table_id", "seat"], ["seats.table_id", "seats.seat"], ondelete="CASCADE"
    ),
)

# Those who have chosen to be on the leaderboard, and under which name.
listings = Table(
    "listings",
    metadata,
    _profile("profile", primary_key=True),
    Column("name", Text, nullable=False),
)

blocks = Table(
    "blocks",
    metadata,
    _profile("profile", primary_key=True),
    _profile("blocked", primary_key=True),
    # Random, since the blocker must not learn the other's profile.
    Column("id", String(32), nullable=False),
    Column("name", Text, nullable=False),
    Column("created", Double, nullable=False),
    Index("blocks_blocked", "blocked"),
)

reports = Table(
    "reports",
    metadata,
    Column("id", String(32), primary_key=True),
    _profile("profile"),
    # Deleting a profile does not take back what others have said of it.
    Column("reported", String(64), ForeignKey("profiles.id", ondelete="SET NULL")),
    Column("table_id", String(32), nullable=False),
    Column("seat", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("reason", String(32), nullable=False),
    Column("note", Text, nullable=False),
    Column("created", Double, nullable=False),
    Index("reports_once", "profile", "table_id", "seat", unique=True),
    Index("reports_reported", "reported"),
)
