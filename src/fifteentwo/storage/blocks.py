"""Who has blocked or reported whom."""

from sqlalchemy import Connection, delete, insert, select, union

from fifteentwo.app.blocks import Block, Report
from fifteentwo.storage.database import Database, upsert
from fifteentwo.storage.learning import add_profile
from fifteentwo.storage.players_schema import blocks, reports
from fifteentwo.storage.ratings import profiles_by_seat
from fifteentwo.storage.schema import seats


def kept_apart(connection: Connection, profile: str) -> set[str]:
    """The profiles that this one has blocked, and those that have blocked it."""
    theirs = select(blocks.c.profile).where(blocks.c.blocked == profile)
    own = select(blocks.c.blocked).where(blocks.c.profile == profile)
    return set(connection.scalars(union(own, theirs)))


class SqlBlockStore:
    """See ``app.blocks.BlockStore`` for what each method promises."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def profiles_by_seat(self, table_id: str) -> dict[int, str]:
        with self._database.read() as connection:
            return profiles_by_seat(connection, table_id)

    def blocks(self, profile: str) -> list[Block]:
        query = select(blocks).filter_by(profile=profile).order_by(blocks.c.created.desc())
        with self._database.read() as connection:
            return [Block(*row) for row in connection.execute(query)]

    def blocking_seats(self, table_id: str, seat: int) -> list[int]:
        speaker = seats.alias()
        query = (
            select(seats.c.seat)
            .join(blocks, blocks.c.profile == seats.c.profile)
            .join(speaker, speaker.c.profile == blocks.c.blocked)
            .where(seats.c.table_id == table_id)
            .where(speaker.c.table_id == table_id, speaker.c.seat == seat)
        )
        with self._database.read() as connection:
            return list(connection.scalars(query))

    def add_block(self, block: Block) -> None:
        with self._database.write() as connection:
            add_profile(connection, block.profile)
            connection.execute(upsert(connection, blocks).on_conflict_do_nothing(), block._asdict())

    def remove_block(self, profile: str, block_id: str) -> None:
        with self._database.write_one() as connection:
            connection.execute(delete(blocks).filter_by(profile=profile, id=block_id))

    def reports(self, profile: str) -> list[Report]:
        query = select(reports).filter_by(profile=profile).order_by(reports.c.created)
        with self._database.read() as connection:
            return [Report(*row) for row in connection.execute(query)]

    def put_report(self, report: Report) -> None:
        same = {"profile": report.profile, "table_id": report.table_id, "seat": report.seat}
        with self._database.write() as connection:
            add_profile(connection, report.profile)
            connection.execute(delete(reports).filter_by(**same))
            connection.execute(insert(reports), report._asdict())
