"""Who has blocked whom."""

from sqlalchemy import Connection, select, union

from fifteentwo.storage.players_schema import blocks


def kept_apart(connection: Connection, profile: str) -> set[str]:
    """The profiles that this one has blocked, and those that have blocked it."""
    theirs = select(blocks.c.profile).where(blocks.c.blocked == profile)
    own = select(blocks.c.blocked).where(blocks.c.profile == profile)
    return set(connection.scalars(union(own, theirs)))
