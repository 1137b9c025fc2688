"""Adding a new name or key to tables without replaying them.

It is a row of the journal like any other, so each process that has the table cached finds it.
"""

from collections.abc import Mapping
from itertools import islice

from sqlalchemy import Connection, func, select

from fifteentwo.app.store import Addition, JournalRow
from fifteentwo.storage.schema import journal, tables
from fifteentwo.storage.sql_store import append_rows
from fifteentwo.table.entries import Amendment, write_entry

_TABLES_AT_ONCE = 500

_rows = journal.alias()
_newest = select(func.max(_rows.c.version)).where(_rows.c.table_id == tables.c.id).scalar_subquery()
# Each table with the last row of its journal.
LAST_ROWS = tables.join(
    journal, (journal.c.table_id == tables.c.id) & (journal.c.version == _newest)
)


def amend_tables(connection: Connection, entries: Mapping[str, Amendment]) -> None:
    """Each row has the time of the one before, since nothing has happened at the table."""
    last_rows = select(tables.c.id, journal.c.version, journal.c.at).select_from(LAST_ROWS)
    ids = iter(sorted(entries))
    while some := list(islice(ids, _TABLES_AT_ONCE)):
        additions = [
            Addition(JournalRow(table, version + 1, at, None, write_entry(entries[table])), at)
            for table, version, at in connection.execute(last_rows.where(tables.c.id.in_(some)))
        ]
        if additions:
            append_rows(connection, sorted(additions))
