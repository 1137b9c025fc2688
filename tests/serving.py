"""Servers for tests and benchmarks: in this process, or in one of their own."""

import multiprocessing
import os
import re
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import psutil

PATIENCE_SECONDS = 120
NEVER_FULL = {"busy_percent": 100_000, "lag_milliseconds": 100_000}
# Tests run flat out, on machines that may be slow. Those of a limit set it themselves.
_RELAXED = {"costly_per_minute": 10_000, "request_seconds": 100, **NEVER_FULL}


def _config(folder, database, limits, engine, **options):
    from fifteentwo.engine import installed_engine
    from fifteentwo.server.config import Config
    from fifteentwo.server.limits import Limits
    from tests.app.playing import new_seed

    return Config(
        database=database or str(Path(folder) / "games.sqlite"),
        limits=Limits(**{**_RELAXED, **limits}),
        engine=engine or installed_engine,
        seed=new_seed(),
        **options,
    )


def app_client(folder, database=None, engine=None, **limits):
    """The application in this process, seeded. Use it in a ``with`` block."""
    from fastapi.testclient import TestClient

    from fifteentwo.server.app import create_app

    config = _config(folder, database, limits, engine, warm=False, isolate=False)
    return TestClient(create_app(config))


def wait_for(condition, what="the condition", seconds=PATIENCE_SECONDS):
    """The condition's first true value."""
    deadline, pause = time.monotonic() + seconds, 0.01
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(pause)
        pause = min(1.2 * pause, 0.1)
    return value


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Server:
    """A server process on loopback, with its data in ``folder``. It restarts on its port.

    It is seeded, and forked from a process that has imported it, so that it starts in a moment.
    Given ``flags`` or ``env``, it is the real ``fifteentwo serve``, which takes no seed.
    """

    def __init__(self, folder, database=None, limits=None, *, warm=False, **options):
        self.folder = Path(folder)
        self.database = database or str(self.folder / "games.sqlite")
        self.port = 0
        self.process = None
        self._limits = limits or {}
        self._warm = warm
        self._options = options
        self._log = self.folder / f"server-{id(self)}.log"

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that the server has printed, over all its starts."""
        return self._log.read_text(encoding="utf-8")

    def client(self, **options):
        import httpx

        # With no TLS to verify, there is no need to load the certificates.
        options = {"trust_env": False, "verify": False, "timeout": PATIENCE_SECONDS, **options}
        return httpx.Client(base_url=self.url, **options)

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        self._log.touch()
        launch = self._run_command if self._options.keys() & {"flags", "env"} else self._fork
        self.process = launch(**self._options)
        try:
            wait_for(self._ready, "the server to start")
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        """As ``kill -9`` does."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            self.kill()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def _fork(self, engine=None, host="127.0.0.1"):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(
            ["fifteentwo.server.launch", "alembic.command", "psycopg", "pytest"]
        )
        config = _config(self.folder, self.database, self._limits, engine, warm=self._warm)
        process = context.Process(target=_serve, args=(config, host, self.port, self._log))
        process.start()
        process.poll, process.wait = lambda: process.exitcode, process.join
        return process

    def _run_command(self, flags=(), env=None):
        command = [sys.executable, "-m", "fifteentwo", "serve", "--lang=en", *flags]
        command += [] if "BROWSER" in (env or {}) else ["--no-browser"]
        command += [f"--port={self.port}", f"--database={self.database}"]
        command += [f"--limit={name}={number}" for name, number in self._limits.items()]
        command += [] if self._warm else ["--no-warm-up"]
        env = {**os.environ, "XDG_DATA_HOME": str(self.folder), **(env or {})}
        with self._log.open("ab") as log:
            return subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=env
            )

    def _ready(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"The server did not start:\n{self.log}")
        if found := re.search(r"Play at http://\S+:(\d+)", self.log):
            self.port = int(found[1])
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with suppress(OSError), direct.open(f"{self.url}/api/profile/spare", timeout=30):
                return True
        return False


def _serve(config, host, port, log):
    from fifteentwo.server import launch, network

    with log.open("ab") as file:
        for descriptor in (1, 2):
            os.dup2(file.fileno(), descriptor)
    with network.listen(host, port) as listener:
        print(f"Play at {network.own_address(listener)}", flush=True)
        launch.serve(config, listener)
