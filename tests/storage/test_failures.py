"""A database that is stalled, full, read-only or damaged."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import event, func, select

from fifteentwo.app.store import StorageError
from fifteentwo.storage import Database, open_database
from fifteentwo.storage.database import CONNECTIONS
from fifteentwo.storage.schema import profiles
from tests.databases import fresh_postgres, private_postgres


def write(database, number):
    with database.write() as connection:
        connection.execute(profiles.insert().values(id=f"{number:064}"))


def read(database, _=None):
    with database.read() as connection:
        return connection.scalar(select(func.count()).select_from(profiles))


def failure(call, *args):
    with pytest.raises(StorageError) as caught:
        call(*args)
    return caught.value


def assert_most_fail_without_waiting(failures):
    assert {each.code for each in failures} == {"database-away"}
    waited = [each for each in failures if each.cause != "the database is not answering"]
    assert len(waited) <= 2 * CONNECTIONS


def impatient(url):
    with closing(open_database(url)) as migrated:
        return Database(migrated.url, timeout=2)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.sqlite"


@pytest.fixture
def database(file):
    with closing(impatient(str(file))) as database:
        yield database


def test_writes_behind_another_programs_lock_fail_fast_and_hold_up_no_read(file, database):
    with closing(sqlite3.connect(file)) as other, ThreadPoolExecutor(CONNECTIONS) as threads:
        other.execute("BEGIN IMMEDIATE")
        writes = [threads.submit(failure, write, database, number) for number in range(200)]
        assert threads.submit(read, database).result() == 0
        assert not all(each.done() for each in writes)
        assert_most_fail_without_waiting([each.result() for each in writes])
        other.rollback()
        write(database, 0)
    assert read(database) == 1


def test_calls_to_a_frozen_postgresql_fail_fast_and_then_recover():
    postgres = private_postgres()
    with fresh_postgres(postgres) as url, closing(impatient(url)) as database:
        write(database, 0)
        with postgres.frozen(), ThreadPoolExecutor(CONNECTIONS) as threads:
            calls = [read, write] * 100
            failures = list(threads.map(failure, calls, [database] * 200, [1] * 200))
        assert_most_fail_without_waiting(failures)
        database.check()
        assert read(database) == 1


def test_a_write_gives_up_on_a_lock_in_postgresql():
    with (
        fresh_postgres() as url,
        closing(open_database(url)) as other,
        closing(Database(other.url, timeout=1)) as database,
    ):
        with other.write() as connection:
            connection.exec_driver_sql("LOCK profiles IN EXCLUSIVE MODE")
            assert failure(write, database, 0).code == "database-away"
        assert read(other) == 0


def test_the_check_fails_while_postgresql_is_read_only():
    with fresh_postgres() as url:
        with closing(open_database(url)) as database:
            database.check()
        option = f"{url}?options=-c%20default_transaction_read_only=on"
        with closing(open_database(option)) as database:
            assert failure(database.check).code == "database-read-only"


@pytest.mark.parametrize(
    ("broken", "mended", "code"),
    [
        ("max_page_count = 1", "max_page_count = 9999", "database-full"),
        ("query_only = ON", "query_only = OFF", "database-read-only"),
    ],
)
def test_the_check_fails_while_sqlite_cannot_save(database, broken, mended, code):
    pragmas = [broken]

    @event.listens_for(database.engine, "checkout")
    def set_pragma(connection, *_):
        connection.execute(f"PRAGMA {pragmas[-1]}")

    assert failure(database.check).code == code
    pragmas.append(mended)
    database.check()


@pytest.mark.parametrize("offset", [0, 8192], ids=["header", "middle"])
def test_damage_fails_the_check_and_is_not_called_harmless(file, database, offset):
    write(database, 0)
    database.check()
    with database.read() as connection:
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
    with file.open("r+b") as raw:
        raw.seek(offset)
        raw.write(b"\xff" * 4096)
    error = failure(database.check)
    assert error.code == "database-damaged"
    assert "damaged" in str(error)
    assert "Nothing is lost" not in str(error)


def test_commits_are_flushed_to_the_drive(database):
    with database.read() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
