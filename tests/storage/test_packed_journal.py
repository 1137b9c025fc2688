"""A finished game takes little room, and reads as it did."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import event, func, select, update

from fifteentwo.app.store import Addition, ConflictError, JournalRow
from fifteentwo.app.table_store import NoTableError
from fifteentwo.errors import CribbageError
from fifteentwo.records import read_record
from fifteentwo.rules import Resign
from fifteentwo.storage import SqlStore, open_database
from fifteentwo.storage.compression import decompress
from fifteentwo.storage.expiry import Expiry
from fifteentwo.storage.packed_journal import pack_journal
from fifteentwo.storage.renaming import rename_seat
from fifteentwo.storage.schema import games, journal, packed_journal
from tests.app.playing import FakeClock, dealt, is_record_of, new_app, play, sit_down
from tests.databases import database_url, fresh_postgres  # noqa: F401
from tests.serving import wait_for

FIXTURES = Path(__file__).parents[1] / "fixtures/databases"


@pytest.fixture
def store(database_url):  # noqa: F811
    with closing(open_database(database_url)) as database:
        yield SqlStore(database)


@pytest.fixture
def tables(store):
    return new_app(store).tables


def loose_rows(store, table_id):
    with store.database.read() as connection:
        return connection.scalar(select(func.count()).where(journal.c.table_id == table_id))


def without_requests(rows):
    return [row._replace(request=None) for row in rows]


def test_a_table_reads_the_same_wherever_it_was_packed(tables, store):
    table, keys = sit_down(tables, "human", "human")
    rows = []
    for deal in (1, 2, 4):
        table = play(tables, table, keys, lambda table: table.game.deal == deal)  # noqa: B023
        rows += without_requests(store.rows_since(table.id, len(rows) + 1))
        with store.database.write() as connection:
            pack_journal(connection, table.id)
        assert loose_rows(store, table.id) == 1
    assert len(rows) == table.version
    for version in (0, 2, 9, table.version - 1, table.version):
        assert store.rows_since(table.id, version) == rows[max(0, version - 1) :]
    assert store.current_game(table.id) == rows


def test_the_end_of_a_game_packs_it_and_a_process_that_fell_behind_catches_up(tables, store):
    table, keys = sit_down(tables, "human", "human", target=61)
    behind = new_app(store).tables
    behind.read(play(tables, table, keys, dealt).id)
    over = play(tables, tables.read(table.id), keys)
    assert loose_rows(store, table.id) == 1
    assert behind.say(keys[0], "hello").log[:-1] == over.log
    assert is_record_of(read_record(behind.finished_game(over).record), over)


def test_a_request_is_remembered_once_it_is_packed(tables, store):
    table, keys = sit_down(tables, "human", "human")
    tables.say(keys[0], "hello", "greeting")
    table = play(tables, tables.read(table.id), keys, dealt)
    throw = table.game.legal_actions(0)[0]
    tables.move(keys[0], throw, "throw")
    version = tables.move(keys[1], Resign(1), "last").version
    assert not any(row.request for row in store.rows_since(table.id, 0))
    for process in (tables, new_app(store).tables):
        assert process.move(keys[1], Resign(1), "last").version == version
        assert process.move(keys[0], throw, "throw").version == version
        assert process.say(keys[0], "hello", "greeting").version == version
    assert tables.say(keys[0], "hello", "another").version == version + 1


def test_a_new_name_reaches_the_packed_entries(tables, store):
    table, keys = sit_down(tables, "human", "human")
    tables.move(keys[0], Resign(0))
    with store.database.write() as connection:
        rename_seat(connection, table.id, 1, "Eva")
    entries = "".join(row.entry for row in store.rows_since(table.id, 0))
    assert ("Ana" in entries, "Rui" in entries, "Eva" in entries) == (True, False, True)


def test_damage_to_one_game_is_refused_for_that_game_alone(tables, store):
    (broken, keys), (sound, other_keys) = (sit_down(tables, "human", "human") for _ in range(2))
    over = tables.move(keys[0], Resign(0))
    tables.move(other_keys[0], Resign(0))
    with store.database.write() as connection:
        for column in (packed_journal.c.rows, games.c.record):
            cut_short = update(column.table).values({column: func.substr(column, 1, 30)})
            connection.execute(cut_short.filter_by(table_id=broken.id))
    fresh = new_app(store).tables
    with pytest.raises(NoTableError, match="damaged"):
        fresh.read(broken.id)
    with pytest.raises(CribbageError):
        read_record(fresh.finished_game(over).record)
    assert fresh.read(sound.id).stage == "over"


def test_a_writer_that_is_behind_cannot_take_a_version_that_packing_frees():
    with fresh_postgres() as url, closing(open_database(url)) as database:
        store = SqlStore(database)
        tables = new_app(store).tables
        old, keys = sit_down(tables, "human", "human")
        play(tables, old, keys, dealt)
        late = Addition(JournalRow(old.id, old.version + 1, 1.0, None, "{}"), old.updated)
        waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        waiting += " AND datname = current_database()"
        writers = []

        def write_meanwhile(_connection, _cursor, statement, *_):
            if statement == "COMMIT":
                writers.append(pool.submit(store.append, [late]))
                with database.connect() as connection:
                    wait_for(lambda: connection.exec_driver_sql(waiting).scalar())

        with ThreadPoolExecutor() as pool:
            event.listen(database.engine, "before_cursor_execute", write_meanwhile)
            tables.move(keys[0], Resign(0))
        assert isinstance(writers[0].exception(), ConflictError)


def test_the_games_of_a_release_are_packed_in_the_background(tmp_path):
    file = shutil.copy(FIXTURES / "1.0.0.sqlite", tmp_path / "games.sqlite")
    with closing(sqlite3.connect(file)) as old:
        rows = old.execute("SELECT * FROM journal ORDER BY table_id, version").fetchall()
        records = old.execute("SELECT table_id, number, record FROM games").fetchall()
    with closing(open_database(str(file))) as database, closing(sqlite3.connect(file)) as new:
        store, expiry = SqlStore(database), Expiry(database, FakeClock())
        while expiry.step():
            pass
        for table_id, number, record in records:
            before = [JournalRow(*row) for row in rows if row[0] == table_id]
            assert without_requests(store.rows_since(table_id, 0)) == without_requests(before)
            assert loose_rows(store, table_id) == 1
            assert all(store.has_request(table_id, row.request) for row in before if row.request)
            assert store.finished_game(table_id, number).record == record
        stored = [decompress(record) for [record] in new.execute("SELECT record FROM games")]
        assert sorted(stored) == sorted(record.encode() for *_, record in records)
