"""Finished games are stored compressed. The server packs the older ones in the background."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for name, column in (("packed_journal", "rows"), ("packed_requests", "requests")):
        table = sa.ForeignKey("tables.id", ondelete="CASCADE")
        op.create_table(
            name,
            sa.Column("table_id", sa.String(32), table, primary_key=True),
            sa.Column("last", sa.Integer, primary_key=True, autoincrement=False),
            sa.Column(column, sa.LargeBinary, nullable=False),
        )
    op.drop_index("journal_request", "journal")
    op.create_index(
        "journal_request",
        "journal",
        ["table_id", "request"],
        unique=True,
        postgresql_where=sa.text("request IS NOT NULL"),
    )
    with op.batch_alter_table("games") as games:
        as_bytes = "convert_to(record, 'UTF8')"
        games.alter_column("record", type_=sa.LargeBinary, postgresql_using=as_bytes)
