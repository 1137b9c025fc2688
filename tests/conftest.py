import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Commands speak the system's language, which must not decide what a test sees.
os.environ["LANGUAGE"] = "en"


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests often wait for a browser or a server."""
    return min(os.cpu_count() or 1, 4) + 1


@pytest.fixture(autouse=True, scope="session")
def _spare_the_users_games(tmp_path_factory):
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("data"))
    os.environ.pop("FIFTEENTWO_DATABASE", None)


@pytest.fixture
def fifteentwo(capsys):
    """Runs the command in this process, and gives its status, output and errors."""
    from fifteentwo.cli.main import main

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
