"""Moving all that a profile has to another id, as its private link is replaced."""

from sqlalchemy import Connection, insert, select, update

from fifteentwo.app.links import Replacement, replaced_link, secret_in_use
from fifteentwo.app.store import ConflictError
from fifteentwo.storage import learning_schema as learning
from fifteentwo.storage import players_schema as players
from fifteentwo.storage.amendments import amend_tables
from fifteentwo.storage.database import Database
from fifteentwo.storage.learning import lock_profile
from fifteentwo.storage.schema import profiles, seats
from fifteentwo.storage.seekers import seekers
from fifteentwo.storage.tournaments import night_keys, tournaments

PROFILE_COLUMNS = (
    seats.c.profile,
    learning.lessons_done.c.profile,
    learning.drill_results.c.profile,
    learning.mistakes.c.profile,
    learning.studies.c.profile,
    players.ratings.c.profile,
    players.listings.c.profile,
    players.blocks.c.profile,
    players.blocks.c.blocked,
    players.reports.c.profile,
    players.reports.c.reported,
    night_keys.c.profile,
    seekers.c.profile,
)


class SqlLinkStore:
    """See ``app.links.LinkStore`` for what each method promises."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def successor(self, profile: str) -> str | None:
        query = select(profiles.c.replaced_by).filter_by(id=profile)
        with self._database.read() as connection:
            found: str | None = connection.scalar(query)
            return found

    def night_keys(self, profile: str) -> list[tuple[str, str]]:
        query = select(night_keys.c.tournament, night_keys.c.key).filter_by(profile=profile)
        with self._database.read() as connection:
            return [(row.tournament, row.key) for row in connection.execute(query)]

    def replace(self, replacement: Replacement) -> None:
        old, new = replacement.profiles
        with self._database.write() as connection:
            if successor := lock_profile(connection, old):
                if successor != new:
                    raise replaced_link()
                return
            if connection.scalar(select(profiles.c.id).filter_by(id=new)):
                raise secret_in_use()
            connection.execute(insert(profiles), {"id": new})
            held = connection.scalars(select(seats.c.table_id).filter_by(profile=old))
            amend_tables(connection, {table: replacement.at_table(table) for table in held})
            nights = connection.scalars(select(night_keys.c.tournament).filter_by(profile=old))
            for night_id in sorted(set(nights)):
                _rekey_night(connection, night_id, replacement.at_night(night_id))
            # Waits for any block that is being made against it, which must move with the rest.
            connection.execute(select(profiles.c.id).filter_by(id=old).with_for_update())
            for column in PROFILE_COLUMNS:
                connection.execute(update(column.table).where(column == old).values({column: new}))
            connection.execute(update(profiles).filter_by(id=old).values(replaced_by=new))


def _rekey_night(connection: Connection, night_id: str, keys: dict[str, str]) -> None:
    query = select(tournaments.c.version, tournaments.c.state).filter_by(id=night_id)
    if not (night := connection.execute(query.with_for_update()).first()):
        raise ConflictError
    state = night.state
    for old, new in keys.items():
        state = state.replace(f'"{old}"', f'"{new}"')
        known = update(night_keys).filter_by(tournament=night_id, key=old)
        connection.execute(known.values(key=new))
    changed = update(tournaments).filter_by(id=night_id)
    connection.execute(changed.values(version=night.version + 1, state=state))
