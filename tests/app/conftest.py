from contextlib import closing

import pytest

from fifteentwo.storage import SqlStore, open_database
from tests.app.memory_store import MemoryStore
from tests.app.playing import FakeClock, new_app
from tests.databases import fresh_database


@pytest.fixture(scope="package", params=["memory", "sqlite", "postgresql"])
def store(request, tmp_path_factory):
    """Tables and profiles are independent, so the tests share a store of each kind."""
    if request.param == "memory":
        yield MemoryStore()
        return
    with (
        fresh_database(request.param, tmp_path_factory.mktemp("store")) as url,
        closing(open_database(url)) as database,
    ):
        yield SqlStore(database)


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def app(store, clock):
    return new_app(store, clock)


@pytest.fixture
def tables(app):
    return app.tables


@pytest.fixture
def other_tables(store, clock):
    """As another process has them: the same store, and nothing in its cache."""
    return new_app(store, clock).tables
