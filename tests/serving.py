"""Servers for tests and benchmarks: in this process, or as the real command."""

import os
import re
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

PATIENCE_SECONDS = 120


def app_client(folder, database=None, engine=None, **limits):
    """The application in this process. Use it in a ``with`` block."""
    from fastapi.testclient import TestClient

    from fifteentwo.server.app import create_app
    from fifteentwo.server.config import Config
    from fifteentwo.server.limits import Limits
    from tests.app.playing import new_seed

    database = database or str(Path(folder) / "games.sqlite")
    config = Config(database=database, limits=Limits(**limits), warm=False, isolate=False)
    config = replace(config, seed=new_seed(), engine=engine or config.engine)
    return TestClient(create_app(config))


def wait_for(condition, what="the condition", seconds=PATIENCE_SECONDS):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(0.01)
    return value


class Server:
    """``fifteentwo serve`` on loopback, with its data in ``folder``. It restarts on its port."""

    def __init__(self, folder, database=None, limits=None, *, warm=False, flags=(), env=None):
        self.folder = Path(folder)
        self.database = database or str(self.folder / "games.sqlite")
        self.port = 0
        self.process = None
        self._flags = [*flags, *([] if warm else ["--no-warm-up"])]
        self._flags += [f"--limit={name}={number}" for name, number in (limits or {}).items()]
        self._env = {**os.environ, "XDG_DATA_HOME": str(self.folder), **(env or {})}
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

        return httpx.Client(base_url=self.url, trust_env=False, timeout=PATIENCE_SECONDS, **options)

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        words = ["serve", "--no-browser", "--lang=en", f"--port={self.port}"]
        with self._log.open("ab") as log:
            self.process = self._launch([*words, f"--database={self.database}", *self._flags], log)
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

    def _launch(self, words, log):
        command = [sys.executable, "-m", "fifteentwo", *words]
        return subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=self._env
        )

    def _ready(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"The server did not start:\n{self.log}")
        if found := re.search(r"Play at http://\S+:(\d+)", self.log):
            self.port = int(found[1])
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with suppress(OSError), direct.open(f"{self.url}/healthz", timeout=30):
                return True
        return False
