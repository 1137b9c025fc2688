from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

import fifteentwo.storage.learning_schema
import fifteentwo.storage.players_schema
import fifteentwo.storage.tournaments  # noqa: F401
from fifteentwo.errors import CribbageError
from fifteentwo.storage import migrations, open_database
from fifteentwo.storage.migrate import revisions
from fifteentwo.storage.schema import metadata
from tests.databases import fresh_database
from tests.serving import Server

KINDS = ["sqlite", "postgresql"]


@pytest.fixture(params=KINDS)
def empty(request, tmp_path):
    with fresh_database(request.param, tmp_path) as url:
        yield url


def test_the_migrations_build_todays_schema(empty):
    with closing(open_database(empty)) as database, database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_file_names_give_the_revisions():
    scripts = ScriptDirectory(migrations.__path__[0]).walk_revisions()
    assert [script.revision for script in scripts] == revisions()[::-1]


def test_servers_that_start_together_migrate_once(empty, tmp_path):
    servers = [Server(tmp_path, empty) for _ in range(2)]
    try:
        with ThreadPoolExecutor() as pool:
            list(pool.map(Server.start, servers))
        assert not any("Traceback" in server.log for server in servers)
    finally:
        for server in servers:
            server.stop()


def test_a_database_from_a_later_release_is_left_alone(empty):
    with closing(open_database(empty)) as database, database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(CribbageError, match="later fifteentwo"):
        open_database(empty)


def test_the_default_database_is_a_private_file_in_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("FIFTEENTWO_DATABASE", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "é ?#%"))
    open_database().close()
    file = (tmp_path / "é ?#%/fifteentwo/games.sqlite").stat()
    assert file.st_mode & 0o077 == 0
    assert file.st_size
