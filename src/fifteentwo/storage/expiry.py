"""Deleting what was never used. Nobody's games are deleted, nor what they have learnt.

Each table, night and profile holds the time of its next check, in an indexed column, so a pass
reads only the rows that are due. One that is found to hold a game is never looked at again.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, bindparam, delete, exists, or_, select
from sqlalchemy import update as sql_update

from fifteentwo.app.dependencies import Clock, Randomness
from fifteentwo.app.table_store import NoTableError, TableStore
from fifteentwo.storage.amendments import LAST_ROWS
from fifteentwo.storage.database import Database
from fifteentwo.storage.links import PROFILE_COLUMNS
from fifteentwo.storage.packed_journal import pack_released_table
from fifteentwo.storage.schema import games, journal, profiles, tables
from fifteentwo.storage.sql_store import SqlStore
from fifteentwo.storage.tournaments import tournaments
from fifteentwo.tournament.night import read_night

_DAY = 86_400
TABLE_SECONDS = 30 * _DAY
PROFILE_SECONDS = 90 * _DAY
NIGHT_SECONDS = 180 * _DAY
# Few enough that no move waits noticeably behind them.
ROWS_AT_ONCE = 200
_NIGHTS_AT_ONCE = 20
# Before its first deal, a table has a row for its opening and two for each seat, and a few more
# if people have come and gone. One with more than this is kept, which spares a long replay.
_MOST_ROWS = 40


class Expiry:
    """Any number of processes may run it together. ``deleted`` counts by kind."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self.deleted = Counter[str]()
        self._database = database
        self._clock = clock
        self._stored = TableStore(SqlStore(database), clock, Randomness(), cache_size=0)

    def step(self) -> bool:
        """Checks a few of the rows that are due. False once there were none."""
        now = self._clock()
        return any([self._tables(now), self._nights(now), self._profiles(now)])

    def _tables(self, now: float) -> bool:
        has_games = exists().where(games.c.table_id == tables.c.id)
        query = select(tables.c.id, journal.c.version, journal.c.at, has_games)
        due = self._due(tables, query.select_from(LAST_ROWS), now, ROWS_AT_ONCE)
        checks: dict[str, float | None] = {}
        for table_id, version, at, is_played in due:
            if is_played:
                # Every table comes here once, those from before games were packed included.
                with self._database.write() as connection:
                    pack_released_table(connection, table_id)
                checks[table_id] = None
            elif at + TABLE_SECONDS > now:
                checks[table_id] = at + TABLE_SECONDS
            elif version <= _MOST_ROWS and self._is_empty(table_id):
                self._delete_table(table_id, version)
            else:
                checks[table_id] = None
        self._set_checks(tables, checks)
        return bool(due)

    def _is_empty(self, table_id: str) -> bool:
        """A damaged table is kept, since it cannot be told what it held."""
        try:
            table = self._stored.read(table_id)
        except NoTableError:
            return False
        return table.number == 1 and table.stage in ("seating", "cut") and not table.given

    def _delete_table(self, table_id: str, version: int) -> None:
        newer = exists().where(journal.c.table_id == table_id, journal.c.version > version)
        with self._database.write() as connection:
            # Waits for anyone who is sitting down just now, whose row the next statement sees.
            connection.execute(select(tables.c.id).filter_by(id=table_id).with_for_update())
            self._delete(connection, tables, tables.c.id == table_id, ~newer)

    def _nights(self, now: float) -> bool:
        query = select(*tournaments.c["id", "version", "updated", "state"])
        due = self._due(tournaments, query, now, _NIGHTS_AT_ONCE)
        checks: dict[str, float | None] = {}
        for night_id, version, updated, state in due:
            if updated + NIGHT_SECONDS > now:
                checks[night_id] = updated + NIGHT_SECONDS
            elif _has_no_game(state):
                unchanged = tournaments.c.id == night_id, tournaments.c.version == version
                with self._database.write_one() as connection:
                    self._delete(connection, tournaments, *unchanged)
            else:
                checks[night_id] = None
        self._set_checks(tournaments, checks)
        return bool(due)

    def _profiles(self, now: float) -> bool:
        """A write by the profile sets its check to 0, so any other value means none since."""
        if not (due := self._due(profiles, select(profiles.c.id), now, ROWS_AT_ONCE)):
            return False
        some = profiles.c.id.in_([row.id for row in due]) & (profiles.c.expiry_check <= now)
        successor = profiles.alias()
        is_needed = or_(
            *(exists().where(column == profiles.c.id) for column in PROFILE_COLUMNS),
            exists().where(successor.c.id == profiles.c.replaced_by),
        )
        with self._database.write() as connection:
            self._delete(connection, profiles, some, profiles.c.expiry_check > 0, ~is_needed)
            later = sql_update(profiles).where(some).values(expiry_check=now + PROFILE_SECONDS)
            connection.execute(later)
        return True

    def _due(self, table: Table, query: Any, now: float, most: int) -> Sequence[Any]:
        with self._database.read() as connection:
            return connection.execute(query.where(table.c.expiry_check <= now).limit(most)).all()

    def _set_checks(self, table: Table, checks: dict[str, float | None]) -> None:
        if checks:
            # In one order, or two processes could each hold a row that the other waits for.
            rows = [{"row": key, "expiry_check": checks[key]} for key in sorted(checks)]
            with self._database.write() as connection:
                connection.execute(sql_update(table).where(table.c.id == bindparam("row")), rows)

    def _delete(self, connection: Connection, table: Table, *where: ColumnElement[bool]) -> None:
        self.deleted[table.name] += connection.execute(delete(table).where(*where)).rowcount


def _has_no_game(state: str) -> bool:
    """A game at an online table may have ended, though its score has not been taken yet."""
    try:
        return not any(each.scores or each.online for each in read_night(state).pairings)
    except (ValueError, TypeError, KeyError):
        return False
