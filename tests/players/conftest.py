import pytest

from tests.databases import fresh_database
from tests.players.process import Process


@pytest.fixture(scope="package", params=["sqlite", "postgresql"])
def url(request, tmp_path_factory):
    """Profiles and tables are independent, so most tests share a database of each kind."""
    with fresh_database(request.param, tmp_path_factory.mktemp("players")) as url:
        yield url


@pytest.fixture
def here(url):
    with Process(url) as process:
        yield process


@pytest.fixture
def there(url):
    """Another server process, with its own connections and its own cache."""
    with Process(url) as process:
        yield process
