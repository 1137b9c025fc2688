"""Several processes, repeated requests, and a database that fails."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from sqlalchemy import delete, event, select

from fifteentwo.app.dependencies import Randomness
from fifteentwo.app.store import StorageError
from fifteentwo.app.table_store import TableStore
from fifteentwo.app.tables import Tables
from fifteentwo.errors import CribbageError
from fifteentwo.records import read_record
from fifteentwo.rules import Resign
from fifteentwo.storage.schema import journal, metadata, packed_journal
from fifteentwo.table import Settings
from tests.app.playing import dealt, new_app, new_secret, new_seed, play, sit_down
from tests.tables import refusal


@pytest.fixture
def database(store):
    return store.database


in_sql = pytest.mark.parametrize("store", ["sqlite", "postgresql"], indirect=True)


def at_once(store, table, jobs):
    """Each job in its own thread and application. Gives each result, or its refusal's code."""
    start = Barrier(len(jobs))

    def run(job, tables):
        tables.read(table)
        start.wait()
        try:
            return job(tables)
        except CribbageError as error:
            return error.code

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs, [new_app(store).tables for _ in jobs]))


@pytest.fixture
def discarding(tables):
    table, keys = sit_down(tables, "human", "human")
    return play(tables, table, keys, dealt), keys


def test_one_request_sent_many_times_at_once_applies_once(store, discarding):
    table, keys = discarding
    throw = table.game.legal_actions(0)[0]
    replies = at_once(store, table.id, [lambda tables: tables.move(keys[0], throw, "a")] * 6)
    assert {reply.version for reply in replies} == {table.version + 1}


def test_of_rival_moves_for_one_seat_exactly_one_applies(store, discarding):
    table, keys = discarding
    throws = table.game.legal_actions(0)[:6]
    jobs = [lambda tables, throw=throw: tables.move(keys[0], throw, str(throw)) for throw in throws]
    assert at_once(store, table.id, jobs).count("not-your-turn") == 5


def test_both_seats_may_discard_at_once_even_under_one_id(tables, store, discarding):
    table, keys = discarding
    jobs = [
        lambda tables, seat=seat: tables.move(keys[seat], table.game.legal_actions(seat)[0], "1")
        for seat in (0, 1)
    ]
    at_once(store, table.id, jobs)
    assert tables.read(table.id).game.starter


def test_a_race_for_the_seats_gives_each_to_one_person(tables, store):
    table = tables.open(Settings(seats=("human",) * 4)).key.table
    seats = at_once(store, table, [lambda tables: tables.join(table).key.seat] * 6)
    assert sorted(seats, key=str) == [1, 2, 3, *["table-full"] * 3]


def test_an_old_request_changes_nothing_even_where_it_would_be_legal(tables, other_tables):
    _, keys = sit_down(tables, "human", "club")
    tables.move(keys[0], Resign(0), "resign")
    table = tables.rematch(keys[0])
    for each in (tables, other_tables):
        assert each.move(keys[0], Resign(0), "resign").version == table.version


def test_two_processes_can_take_turns_at_one_table(tables, other_tables):
    table, keys = sit_down(tables, "human", "human", target=61)
    for turn in range(1000):
        past = table.version + turn % 3
        table = play((tables, other_tables)[turn % 2], table, keys, lambda t, v=past: t.version > v)
        if table.stage == "over":
            break
    assert tables.read(table.id).log == other_tables.read(table.id).log
    assert read_record(tables.finished_game(table).record).game.board == table.game.board


@in_sql
def test_a_process_that_remembers_more_than_the_database_leaves_no_gap(
    tables, store, database, discarding
):
    table, keys = discarding
    tables.move(keys[0], table.game.legal_actions(0)[0])
    with database.write() as connection:
        connection.execute(delete(journal).filter_by(table_id=table.id, version=table.version + 1))
    after = tables.move(keys[1], table.game.legal_actions(1)[0])
    assert (after.version, after.waiting_for) == (table.version + 1, (0,))
    assert new_app(store).tables.read(table.id).game == after.game


@in_sql
def test_an_ending_is_stored_whole_or_not_at_all(tables, other_tables, database, discarding):
    table, keys = discarding

    def break_the_last_step(_connection, _cursor, statement, parameters, *_):
        return statement.replace("INSERT INTO games", "INSERT INTO nowhere"), parameters

    event.listen(database.engine, "before_cursor_execute", break_the_last_step, retval=True)
    with pytest.raises(StorageError):
        tables.move(keys[0], Resign(0), "once")
    event.remove(database.engine, "before_cursor_execute", break_the_last_step)
    assert tables.cached(table.id).stage == other_tables.read(table.id).stage == "playing"
    assert tables.finished_game(tables.move(keys[0], Resign(0), "once")).number == 1


@in_sql
def test_a_move_is_one_statement_and_a_table_reads_only_its_last_game(tables, store, database):
    table, keys = sit_down(tables, "human", "club", match_to=9)
    for _ in range(3):
        tables.move(keys[0], Resign(0))
        table = tables.rematch(keys[0])
    table, statements = play(tables, table, keys, dealt), []

    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    event.listen(database.engine, "before_cursor_execute", note)
    tables.move(keys[0], table.game.legal_actions(0)[0], "id")
    event.remove(database.engine, "before_cursor_execute", note)
    assert len(statements) == 1
    with database.write() as connection:
        earlier = (
            delete(journal).filter_by(table_id=table.id).where(journal.c.version < table.opening)
        )
        connection.execute(earlier)
        assert connection.execute(delete(packed_journal).filter_by(table_id=table.id)).rowcount == 3
    assert new_app(store).tables.read(table.id).match.points == (0, 3)


def test_memory_holds_a_bounded_number_of_tables(store, clock):
    randomness = Randomness(new_seed())
    tables = Tables(TableStore(store, clock, randomness, cache_size=2), None, randomness)
    oldest, *_ = (sit_down(tables, "human", "club") for _ in range(3))
    assert tables.cached(oldest[0].id) is None
    assert tables.ready(oldest[1][0]).stage == "playing"


@in_sql
def test_no_secret_is_stored_as_it_is(tables, database):
    secret = new_secret()
    first = tables.open(Settings(seats=("human", "human")), "Ana", secret)
    second = tables.join(first.key.table, "Rui")
    tables.move(first.key, Resign(0))
    with database.read() as connection:
        stored = str([connection.execute(select(each)).all() for each in metadata.sorted_tables])
    assert first.key.table in stored
    assert not any(text in stored for text in (secret, first.token, second.token))


@pytest.mark.parametrize("table", ["abcdefghjkmn", "", "a\x00b", "x" * 500, "\ud800"])
def test_an_unknown_table_is_said_to_be_unknown(tables, table):
    assert refusal(tables.read, table) == "no-table"
