"""Ratings, blocks, reports, replaced links and expiry."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _profile(name: str, *, primary_key: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey("profiles.id", ondelete="CASCADE")
    return sa.Column(name, sa.String(64), owner, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.add_column("profiles", sa.Column("replaced_by", sa.String(64)))
    is_set = sa.text("expiry_check IS NOT NULL")
    for table in ("profiles", "tables", "tournaments"):
        op.add_column(table, sa.Column("expiry_check", sa.Double, server_default=sa.text("0")))
        op.create_index(
            f"{table}_expiry", table, ["expiry_check"], sqlite_where=is_set, postgresql_where=is_set
        )
    op.create_table(
        "ratings",
        _profile("profile", primary_key=True),
        sa.Column("variant", sa.String(32), primary_key=True),
        sa.Column("value", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
    )
    op.create_table(
        "rating_changes",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("before", sa.Double, nullable=False),
        sa.Column("after", sa.Double, nullable=False),
        sa.ForeignKeyConstraint(
            ["table_id", "seat"], ["seats.table_id", "seats.seat"], ondelete="CASCADE"
        ),
    )
    op.create_table(
        "listings",
        _profile("profile", primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "blocks",
        _profile("profile", primary_key=True),
        _profile("blocked", primary_key=True),
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_index("blocks_blocked", "blocks", ["blocked"])
    op.create_table(
        "reports",
        sa.Column("id", sa.String(32), primary_key=True),
        _profile("profile"),
        sa.Column("reported", sa.String(64), sa.ForeignKey("profiles.id", ondelete="SET NULL")),
        sa.Column("table_id", sa.String(32), nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("reason", sa.String(32), nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_index("reports_once", "reports", ["profile", "table_id", "seat"], unique=True)
    op.create_index("reports_reported", "reports", ["reported"])
    night = sa.ForeignKey("tournaments.id", ondelete="CASCADE")
    op.create_table(
        "night_keys",
        sa.Column("tournament", sa.String(32), night, primary_key=True),
        sa.Column("key", sa.String(64), primary_key=True),
        _profile("profile"),
    )
    op.create_index("night_keys_profile", "night_keys", ["profile"])
