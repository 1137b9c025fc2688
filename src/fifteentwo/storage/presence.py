"""Who has each table open, as the server processes tell one another."""

import secrets
import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import delete, select, update

from fifteentwo.storage.changes import announce_presence
from fifteentwo.storage.database import Database, upsert
from fifteentwo.storage.schema import presence

SPECTATORS = -1
_KEEP_SECONDS = 86_400


class PresenceRow(NamedTuple):
    table_id: str
    seat: int
    connections: int
    seen: float


class PresenceStore:
    """One server process's rows. The column `lines` holds the number of connections."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._server = secrets.token_hex(8)

    def report(self, changed: Iterable[PresenceRow]) -> None:
        rows = [
            {"table_id": table, "seat": seat, "server": self._server, "lines": count, "seen": seen}
            for table, seat, count, seen in changed
        ]
        with self._database.write() as connection:
            adding = upsert(connection, presence)
            statement = adding.on_conflict_do_update(
                index_elements=["table_id", "seat", "server"],
                set_={"lines": adding.excluded.lines, "seen": adding.excluded.seen},
            )
            connection.execute(statement, rows)
            announce_presence(connection, {str(row["table_id"]) for row in rows})

    def renew(self) -> None:
        """A process that dies stops doing this, and so its connections expire."""
        own = update(presence).where(presence.c.server == self._server, presence.c.lines > 0)
        with self._database.write_one() as connection:
            connection.execute(own.values(seen=time.time()))

    def purge(self) -> None:
        old = presence.c.seen < time.time() - _KEEP_SECONDS
        with self._database.write_one() as connection:
            connection.execute(delete(presence).where(old))

    def read(self, tables: Collection[str]) -> Mapping[str, list[PresenceRow]]:
        """Every process's rows, by table."""
        query = select(presence.c.table_id, presence.c.seat, presence.c.lines, presence.c.seen)
        by_table = defaultdict(list)
        with self._database.read() as connection:
            for row in connection.execute(query.where(presence.c.table_id.in_(tables))):
                by_table[row.table_id].append(PresenceRow(*row))
        return by_table
