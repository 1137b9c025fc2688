"""Clocks, and those who wait for a quick match."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "clocks",
        sa.Column("table_id", sa.String(32), table, primary_key=True),
        sa.Column("due", sa.Double, nullable=False),
        sa.Column("outage", sa.Double),
    )
    op.create_index("clocks_due", "clocks", ["due"])
    op.create_table(
        "heartbeats",
        sa.Column("process", sa.String(64), primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )
    profile = sa.ForeignKey("profiles.id", ondelete="CASCADE")
    op.create_table(
        "seekers",
        sa.Column("profile", sa.String(64), profile, primary_key=True),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("since", sa.Double, nullable=False),
        sa.Column("seen", sa.Double, nullable=False),
        sa.Column("table_id", sa.String(32)),
        sa.Column("paired", sa.Double),
    )
    op.create_index("seekers_seen", "seekers", ["seen"])
