"""Ratings and the leaderboard."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, insert, select, update

from fifteentwo.app.rating_model import PROVISIONAL_GAMES, Rating, after_game
from fifteentwo.app.ratings import Listed, RatingChange
from fifteentwo.app.store import GameKey
from fifteentwo.storage.database import Database, upsert
from fifteentwo.storage.learning import add_profile
from fifteentwo.storage.players_schema import listings, rating_changes, ratings
from fifteentwo.storage.schema import seats
from fifteentwo.table.rated import RatedResult

_RATING = ratings.c[Rating._fields]


def ratings_of(
    connection: Connection, profiles: Collection[str], variant: str
) -> dict[str, Rating]:
    """One for each of the profiles, played or not."""
    query = select(ratings.c.profile, *_RATING).filter_by(variant=variant)
    rows = connection.execute(query.where(ratings.c.profile.in_(profiles)))
    return dict.fromkeys(profiles, Rating()) | {profile: Rating(*rest) for profile, *rest in rows}


def profiles_by_seat(connection: Connection, table_id: str) -> dict[int, str]:
    rows = connection.execute(select(seats.c.seat, seats.c.profile).filter_by(table_id=table_id))
    return {row.seat: row.profile for row in rows}


def rate_game(connection: Connection, result: RatedResult) -> None:
    """In the transaction that stores the game, which only one writer can commit."""
    seated = profiles_by_seat(connection, result.table_id)
    profiles = sorted(set(seated.values()))
    if len(profiles) < sum(map(len, result.sides)):
        return
    # The write locks the row, so two games of one player that end together are rated in turn.
    # All writers lock in the same order, so none waits for another that waits for it.
    lock = upsert(connection, ratings).on_conflict_do_update(
        index_elements=["profile", "variant"], set_={"games": ratings.c.games}
    )
    for profile in profiles:
        row = {"profile": profile, "variant": result.variant, **Rating()._asdict()}
        connection.execute(lock, row)
    old = ratings_of(connection, profiles, result.variant)
    new = after_game([[old[seated[seat]] for seat in side] for side in result.sides], result.places)
    for side, side_ratings in zip(result.sides, new, strict=True):
        for seat, rating in zip(side, side_ratings, strict=True):
            own = update(ratings).filter_by(profile=seated[seat], variant=result.variant)
            connection.execute(own.values(rating._asdict()))
            game = {"table_id": result.table_id, "number": result.number, "seat": seat}
            change = {"before": old[seated[seat]].value, "after": rating.value}
            connection.execute(insert(rating_changes), game | change)


class SqlRatingStore:
    """See ``app.ratings.RatingStore`` for what each method promises."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of_profile(self, profile: str) -> dict[str, Rating]:
        with self._database.read() as connection:
            query = select(ratings.c.variant, *_RATING).filter_by(profile=profile)
            return {variant: Rating(*rest) for variant, *rest in connection.execute(query)}

    def at_table(self, table_id: str, variant: str) -> dict[int, tuple[str, Rating]]:
        with self._database.read() as connection:
            seated = profiles_by_seat(connection, table_id)
            found = ratings_of(connection, seated.values(), variant)
        return {seat: (profile, found[profile]) for seat, profile in seated.items()}

    def changes(self, table_id: str, number: int) -> dict[int, RatingChange]:
        query = select(rating_changes).filter_by(table_id=table_id, number=number)
        with self._database.read() as connection:
            rows = connection.execute(query)
            return {row.seat: RatingChange(row.before, row.after) for row in rows}

    def history(self, profile: str) -> list[tuple[GameKey, RatingChange]]:
        query = select(rating_changes).join(seats).where(seats.c.profile == profile)
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(*rating_changes.primary_key))
            return [((r.table_id, r.number), RatingChange(r.before, r.after)) for r in rows]

    def listed_name(self, profile: str) -> str | None:
        with self._database.read() as connection:
            name: str | None = connection.scalar(select(listings.c.name).filter_by(profile=profile))
            return name

    def list_as(self, profile: str, name: str | None) -> None:
        with self._database.write() as connection:
            add_profile(connection, profile)
            connection.execute(delete(listings).filter_by(profile=profile))
            if name:
                connection.execute(insert(listings), {"profile": profile, "name": name})

    def leaders(self, variant: str, most: int) -> list[Listed]:
        query = (
            select(listings.c.profile, listings.c.name, *_RATING)
            .join(ratings, ratings.c.profile == listings.c.profile)
            .where(ratings.c.variant == variant, ratings.c.games >= PROVISIONAL_GAMES)
            .order_by(ratings.c.value.desc(), listings.c.name)
            .limit(most)
        )
        with self._database.read() as connection:
            rows = connection.execute(query)
            return [Listed(profile, name, Rating(*rest)) for profile, name, *rest in rows]
