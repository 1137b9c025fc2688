"""Stand-ins for the engine. This module imports little, since engine processes load it."""

import os
import re
import time
from pathlib import Path

from fifteentwo.engine import levels


class StubEngine:
    """Its master calls ``think`` and then moves as club does."""

    def __init__(self, think):
        self._think = think

    def choose(self, level, view, stakes):
        self._think(view)
        return levels.choose("club", view)


class StuckEngine:
    """Any use of it leaves a file named for its process, then never ends or releases the GIL."""

    def __init__(self, folder):
        self._folder = Path(folder)

    def warm_up(self):
        pass

    def __getattr__(self, name):
        (self._folder / f"{os.getpid()}.stuck").touch()
        re.match("(a+)+b", "a" * 99)


class IdleEngine:
    def warm_up(self):
        pass


def process_id(_engine):
    return os.getpid()


def sleep(_engine):
    time.sleep(1000)


def die(_engine):
    os._exit(1)
