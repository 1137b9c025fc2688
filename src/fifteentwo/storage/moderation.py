"""What whoever runs the server can see and change. It is safe beside running servers."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, count
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from fifteentwo.app.blocks import Report
from fifteentwo.app.dependencies import Randomness
from fifteentwo.app.profiles import Profiles
from fifteentwo.app.store import retry_on_conflict
from fifteentwo.app.stored_nights import StoredNights
from fifteentwo.app.table_store import Change, NoTableError, TableStore
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.rules.transition import replaced
from fifteentwo.storage.blocks import SqlBlockStore
from fifteentwo.storage.database import Database
from fifteentwo.storage.links import SqlLinkStore
from fifteentwo.storage.players_schema import listings, reports
from fifteentwo.storage.renaming import rename_in_lists, rename_seat
from fifteentwo.storage.schema import profiles, tables
from fifteentwo.storage.sql_store import SqlStore
from fifteentwo.storage.tournaments import SqlTournamentStore
from fifteentwo.table import Table
from fifteentwo.table.entries import Entry, Left
from fifteentwo.table.keys import TABLE_ID
from fifteentwo.table.names import NAME_LENGTH, clean_name
from fifteentwo.tournament import people
from fifteentwo.tournament.names import identity
from fifteentwo.tournament.night import Night
from fifteentwo.tournament.setup import LONGEST_TITLE

# A profile is shown by the start of its id, which opens nothing.
SHOWN_LENGTH = 16
_PROFILE = re.compile(f"[0-9a-f]{{{SHOWN_LENGTH},64}}")
# A link to it will do as well.
_PLACE = re.compile(f"(?:.*/)?({TABLE_ID.pattern})/?(?::([0-9]{{1,3}}))?")
_ATTEMPTS = 20


class OfProfile(NamedTuple):
    profile: str


class AtTable(NamedTuple):
    """``seat`` is that of the table's first game. Without one, it is the table itself."""

    table_id: str
    seat: int | None


class AtNight(NamedTuple):
    night_id: str
    player: int | None


Subject = OfProfile | AtTable | AtNight


class Named(NamedTuple):
    """``id`` is what ``find`` takes."""

    id: str
    name: str


def seat_id(table_id: str, first_seat: int) -> str:
    return f"{table_id}:{first_seat + 1}"


class Moderation:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._store = SqlStore(database)
        self._tables = TableStore(self._store, time.time, Randomness())
        self._night_store = SqlTournamentStore(database)
        self._nights = StoredNights(self._night_store, time.time)

    def find(self, text: str) -> Subject:
        """A seat that a profile holds stands for that profile."""
        place = _PLACE.fullmatch(text.strip())
        with self._database.read() as connection:
            if _PROFILE.fullmatch(text) and (profile := _profile_starting(connection, text)):
                return OfProfile(profile)
            is_table = place and connection.scalar(select(tables.c.id).filter_by(id=place[1]))
        number = int(place[2]) if place and place[2] else None
        if place and is_table:
            return AtTable(place[1], None) if number is None else self._seat(place[1], number - 1)
        if place and self._night_store.last_change(place[1]):
            return AtNight(place[1], number)
        raise _unknown(text)

    def reports(self) -> list[Report]:
        with self._database.read() as connection:
            rows = connection.execute(select(reports).order_by(reports.c.created))
            return list(map(Report._make, rows))

    def close_reports(self, ids: list[str]) -> None:
        if unknown := set(ids) - {report.id for report in self.reports()}:
            phrase = Phrase("There is no report “{id}”.", id=quotable(min(unknown)))
            raise CribbageError("not-found", phrase)
        with self._database.write_one() as connection:
            connection.execute(delete(reports).where(reports.c.id.in_(ids)))

    def listed(self) -> list[Named]:
        """All who have chosen to be on the leaderboard."""
        with self._database.read() as connection:
            rows = connection.execute(select(listings).order_by(listings.c.name))
            return [Named(profile[:SHOWN_LENGTH], name) for profile, name in rows]

    def people(self, subject: Subject) -> list[Named]:
        """Those at a table or a night, or each seat that a profile holds."""
        match subject:
            case AtTable(table_id, only):
                seated = self._seated(table_id).items()
                return [named for seat, named in seated if only in (None, seat)]
            case AtNight(night_id, only):
                entrants = enumerate(self._nights.read(night_id).night.entrants, 1)
                return [Named(f"{night_id}:{n}", e.name) for n, e in entrants if only in (None, n)]
        return list(self._seats_of(subject.profile))

    def rename(self, subject: Subject, name: str) -> None:
        match subject:
            case AtTable(_, None):
                phrase = Phrase("A table has no name. Give one of its seats, as in TABLE:2.")
                raise CribbageError("no-seat", phrase)
            case AtNight(night_id, None):
                title = _name(name, LONGEST_TITLE)
                self._nights.change(night_id, lambda night: replace(night, name=title))
            case AtNight(night_id, int(player)):
                self._nights.change(night_id, lambda night: people.rename(night, player, name))
            case AtTable(table_id, int(seat)):
                self._rename_seat(table_id, seat, _name(name))
            case OfProfile(profile):
                self._rename_profile(profile, _name(name))

    def check_removable(self, subject: Subject) -> None:
        if isinstance(subject, AtNight) and subject.player is not None:
            phrase = Phrase("Only its organiser can take a player out of a club night.")
            raise CribbageError("not-allowed", phrase)

    def remove(self, subject: Subject, new_name: str) -> None:
        """Other people keep the games that they played with a player, under the new name."""
        self.check_removable(subject)
        match subject:
            case AtTable(table_id, None):
                self._tables.delete(table_id)
            case AtNight(night_id, None):
                self._night_store.delete(night_id)
            case AtTable(table_id, int(seat)):
                self._rename_seat(table_id, seat, new_name)
                self._tables.change(Change(table_id, lambda table: _leaving(table, seat)))
                self._write(
                    lambda c: c.execute(delete(reports).filter_by(table_id=table_id, seat=seat))
                )
            case OfProfile(profile):
                self._rename_profile(profile, new_name)
                self._write(lambda c: c.execute(delete(reports).filter_by(reported=profile)))
                Profiles(self._store, self._tables, time.time).delete(profile)

    def _seat(self, table_id: str, seat: int) -> Subject:
        if profile := SqlBlockStore(self._database).profiles_by_seat(table_id).get(seat):
            return OfProfile(profile)
        if seat not in self._seated(table_id):
            raise _unknown(seat_id(table_id, seat))
        return AtTable(table_id, seat)

    def _seated(self, table_id: str) -> dict[int, Named]:
        table = self._tables.read(table_id)
        names = (table.players[table.seat_at(seat)].name for seat in range(len(table.players)))
        return {
            seat: Named(seat_id(table_id, seat), name)
            for seat, name in enumerate(names)
            if name is not None
        }

    def _seats_of(self, profile: str) -> Iterator[Named]:
        for held in self._store.held_seats(profile):
            with suppress(NoTableError):
                yield self._seated(held.table_id)[held.seat]

    def _rename_profile(self, profile: str, name: str) -> None:
        """A table at a time, so that no move waits long. If it is cut short, it can be repeated."""
        self._write(lambda connection: rename_in_lists(connection, profile, name))
        for held in self._store.held_seats(profile):
            self._rename_seat(held.table_id, held.seat, name)
        for night_id, key in SqlLinkStore(self._database).night_keys(profile):
            self._nights.change(night_id, partial(_rename_claimed, key=key, name=name))

    def _rename_seat(self, table_id: str, seat: int, name: str) -> None:
        self._write(lambda connection: rename_seat(connection, table_id, seat, name))

    def _write(self, change: Callable[[Connection], object]) -> None:
        def write() -> None:
            with self._database.write() as connection:
                change(connection)

        retry_on_conflict(_ATTEMPTS, write)


def _profile_starting(connection: Connection, start: str) -> str | None:
    """A report or a list may be older than a new link, so that is followed."""
    query = select(profiles.c.id, profiles.c.replaced_by)
    ids = start.ljust(64, "0"), start.ljust(64, "f")
    found = connection.execute(query.where(profiles.c.id.between(*ids))).first()
    if found and found.replaced_by:
        return _profile_starting(connection, found.replaced_by)
    return found.id if found else None


def _leaving(table: Table, first_seat: int) -> list[Entry]:
    seat = table.seat_at(first_seat)
    return [Left(seat)] if table.players[seat].key else []


def _rename_claimed(night: Night, key: str, name: str) -> Night:
    """With a number after it, if somebody else there has that name."""
    for player, entrant in enumerate(night.entrants, 1):
        if key in entrant.keys:
            person = entrant.keys.index(key)
            others = [n for each in night.entrants for n in each.people]
            others.remove(entrant.people[person])
            taken = {identity((other,)) for other in others}
            names = chain([name], (f"{name} {number}" for number in count(2)))
            free = next(each for each in names if identity((each,)) not in taken)
            renamed = entrant._replace(people=replaced(entrant.people, person, free))
            return night.with_entrant(player, renamed)
    return night


def _name(typed: str, most: int = NAME_LENGTH) -> str:
    if name := clean_name(typed, most):
        return name
    raise CribbageError("name", Phrase("The new name cannot be empty."))


def _unknown(text: str) -> CribbageError:
    phrase = Phrase("There is no player, table or club night “{id}”.", id=quotable(text, 80))
    return CribbageError("not-found", phrase)
