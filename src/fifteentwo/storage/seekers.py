"""Those who wait for a quick match, or are playing one."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Column, Connection, Double, ForeignKey, Index, String, Table, select

from fifteentwo.app.quick_match import Seeker
from fifteentwo.rules import DEFAULT_VARIANT
from fifteentwo.storage.blocks import kept_apart
from fifteentwo.storage.database import Database
from fifteentwo.storage.learning import add_profile
from fifteentwo.storage.locks import take_turn
from fifteentwo.storage.ratings import ratings_of
from fifteentwo.storage.schema import metadata

seekers = Table(
    "seekers",
    metadata,
    Column("profile", String(64), ForeignKey("profiles.id", ondelete="CASCADE"), primary_key=True),
    Column("rating", Double, nullable=False),
    Column("since", Double, nullable=False),
    Column("seen", Double, nullable=False),
    # Chosen before the table is opened.
    Column("table_id", String(32)),
    Column("paired", Double),
    Index("seekers_seen", "seen"),
)


class SqlSeekerStores:
    """See ``app.quick_match`` for what each method here and below promises."""

    def __init__(self, database: Database) -> None:
        self._database = database

    @contextmanager
    def writing(self) -> Iterator["SqlSeekerStore"]:
        with self._database.write() as connection:
            take_turn(connection, "quick match")
            yield SqlSeekerStore(connection)


class SqlSeekerStore:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def get(self, profile: str) -> Seeker | None:
        row = self._connection.execute(select(seekers).filter_by(profile=profile)).first()
        return Seeker(*row) if row else None

    def put(self, seeker: Seeker) -> None:
        own = seekers.update().filter_by(profile=seeker.profile)
        if not self._connection.execute(own.values(seeker._asdict())).rowcount:
            add_profile(self._connection, seeker.profile)
            self._connection.execute(seekers.insert(), seeker._asdict())

    def rating(self, profile: str) -> float:
        return ratings_of(self._connection, [profile], DEFAULT_VARIANT)[profile].value

    def others(self, profile: str, seen_since: float) -> list[Seeker]:
        query = select(seekers).where(
            seekers.c.seen >= seen_since, seekers.c.table_id.is_(None), seekers.c.profile != profile
        )
        waiting = [Seeker(*row) for row in self._connection.execute(query)]
        barred = kept_apart(self._connection, profile) if waiting else set()
        return [each for each in waiting if each.profile not in barred]

    def purge(self, seen_before: float) -> None:
        self._connection.execute(seekers.delete().where(seekers.c.seen < seen_before))
