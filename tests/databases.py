"""PostgreSQL for tests and benchmarks: the one in FIFTEENTWO_TEST_POSTGRES, or a private one."""

import atexit
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import psutil
import pytest
from sqlalchemy import make_url


def postgres_programs():
    """The folder that holds initdb, or None. Debian keeps it off the path."""
    on_path = shutil.which("initdb")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].resolve().parent if found else None


class Postgres:
    """A server of our own on loopback, which a test may stop and start."""

    def __init__(self, *, durable=False):
        self.folder = Path(tempfile.mkdtemp(prefix="fifteentwo-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.url = f"postgresql://fifteentwo@127.0.0.1:{port}/postgres"
        self._run("initdb", "--username=fifteentwo", "--auth=trust", "--encoding=UTF8", "--no-sync")
        with (self.folder / "data/postgresql.conf").open("a") as settings:
            print(f"port = {port}\nlisten_addresses = '127.0.0.1'", file=settings)
            print(f"unix_socket_directories = ''\nfsync = {durable}", file=settings)

    @property
    def pid(self):
        return int((self.folder / "data/postmaster.pid").read_text().partition("\n")[0])

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--timeout=120", f"--log={self.folder}/log")
        return self

    def stop(self):
        """With no checkpoint, as in a crash."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @contextmanager
    def frozen(self):
        """As after SIGSTOP: its sockets stay open, and nothing answers."""
        server = psutil.Process(self.pid)
        server.suspend()
        processes = [server, *server.children()]
        try:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def close(self):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.close()

    def _run(self, program, *flags):
        command = [postgres_programs() / program, *flags, f"--pgdata={self.folder}/data"]
        subprocess.run(command, user=self._user, cwd=self.folder, check=True, capture_output=True)


@cache
def private_postgres():
    """One for this process. A test that stops it must start it again."""
    if postgres_programs() is None:
        pytest.skip("PostgreSQL is not installed")
    postgres = Postgres()
    atexit.register(postgres.close)
    return postgres.start()


@contextmanager
def fresh_postgres(server=None):
    """The URL of an empty database, which is dropped afterwards."""
    import psycopg

    given = server.url if server else os.environ.get("FIFTEENTWO_TEST_POSTGRES")
    url = make_url(given or private_postgres().url).set(drivername="postgresql")
    name = f"fifteentwo_{secrets.token_hex(6)}"

    def administer(statement):
        with psycopg.connect(url.render_as_string(False), autocommit=True) as connection:
            connection.execute(statement)

    administer(f"CREATE DATABASE {name}")
    try:
        yield url.set(database=name).render_as_string(False)
    finally:
        administer(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def fresh_database(kind, folder):
    """The same for either of "sqlite" and "postgresql"."""
    if kind == "sqlite":
        yield f"sqlite:///{folder}/games.sqlite"
    else:
        with fresh_postgres() as url:
            yield url


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def database_url(request, tmp_path_factory):
    """Tables are independent, so the tests of one module share a database of each kind."""
    with fresh_database(request.param, tmp_path_factory.mktemp("database")) as url:
        yield url
