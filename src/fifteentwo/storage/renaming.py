"""Changing a person's name wherever it is stored."""

from dataclasses import replace

from sqlalchemy import Connection, select, update

from fifteentwo.rules.transition import replaced
from fifteentwo.storage.amendments import amend_tables
from fifteentwo.storage.learning_schema import studies
from fifteentwo.storage.packed_journal import rewrite_entries
from fifteentwo.storage.players_schema import blocks, listings
from fifteentwo.storage.schema import games, seats
from fifteentwo.table import FinishedGame
from fifteentwo.table.entries import Entry, Joined, Opened, Renamed, read_entry, write_entry


def rename_seat(connection: Connection, table_id: str, first_seat: int, name: str) -> None:
    """At the table, in the record of each of its games, and in each player's list of games."""
    # First, so that a game which ends meanwhile either is among those below or has the new name.
    amend_tables(connection, {table_id: Renamed(first_seat, name)})
    rewrite_entries(connection, table_id, lambda text: _renamed(text, first_seat, name))
    seat_in = {}
    played = select(*games.c[FinishedGame._fields]).filter_by(table_id=table_id)
    for game in map(FinishedGame._make, connection.execute(played).all()):
        seat_in[game.number] = game.seat_at(first_seat)
        own = update(games).filter_by(table_id=table_id, number=game.number)
        connection.execute(own.values(record=game.renamed(first_seat, name).record))
    seated = select(seats.c.profile).filter_by(table_id=table_id)
    studied = select(studies).filter_by(table_id=table_id).where(studies.c.profile.in_(seated))
    for profile, _, number, findings in connection.execute(studied).all():
        called = enumerate(findings.get("names", ()))
        names = [name if seat == seat_in.get(number) else old for seat, old in called]
        own = update(studies).filter_by(profile=profile, table_id=table_id, number=number)
        connection.execute(own.values(findings={**findings, "names": names}))


def rename_in_lists(connection: Connection, profile: str, name: str) -> None:
    """On the leaderboard, and for those who have blocked it. A report keeps what it was about."""
    connection.execute(update(listings).filter_by(profile=profile).values(name=name))
    connection.execute(update(blocks).filter_by(blocked=profile).values(name=name))


def _renamed(text: str, first_seat: int, name: str) -> str:
    try:
        entry = read_entry(text)
    except (ValueError, TypeError, KeyError):
        return text
    renamed = _with_name(entry, first_seat, name)
    return text if renamed == entry else write_entry(renamed)


def _with_name(entry: Entry, first_seat: int, name: str) -> Entry:
    """An earlier entry of the journal, as if the seat had always had that name."""
    match entry:
        # People sit down only before the first game.
        case Joined(seat) | Renamed(seat) if seat == first_seat:
            return replace(entry, name=name)
        case Opened(players=players):
            seat = (first_seat - entry.rotation) % len(players)
            if players[seat].name is not None:
                renamed = replace(players[seat], name=name)
                return replace(entry, players=replaced(players, seat, renamed))
    return entry
