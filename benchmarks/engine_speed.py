"""The two-player engine's time a decision, memory, start-up and self-play, on an idle machine.

    python -m benchmarks.engine_speed ["ANOTHER ENGINE'S COMMAND LINE" ...]

Engines run as other programs meet them, through the protocol, and get the same positions.
"""

import os
import shlex
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import fmean, median
from unittest.mock import patch

import numpy as np
import psutil

import fifteentwo
from fifteentwo.arena.bench import decisions
from fifteentwo.arena.external import ExternalEngine
from fifteentwo.arena.results import percentile_99
from fifteentwo.engine.core import installed_engine
from fifteentwo.kernels.two_player import expert

MASTER = shlex.join([sys.executable, "-m", "fifteentwo", "engine"])
GAMES = 40
SELF_PLAY_GAMES = 50_000


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def time_decisions(command, views):
    with closing(ExternalEngine(command, timeout=60)) as engine:
        # Once through a deal, so that starting up is left out.
        for view in views[:10]:
            engine(view)
        times = [1000 * seconds(engine, view) for view in views]
        memory = sum(child.memory_info().rss for child in psutil.Process().children())
    print(
        f"{command}: {fmean(times):.2f} ms a decision, {percentile_99(times):.1f} ms at the"
        f" 99th percentile, over {len(views)}; {memory / 1e6:.0f} MB resident"
    )


def start_up(views, cache):
    """Seconds to the first decision, and to the end of the first deal."""
    with patch.dict(os.environ, NUMBA_CACHE_DIR=str(cache)):
        start = time.perf_counter()
        with closing(ExternalEngine(MASTER, timeout=120)) as engine:
            answered = [engine(view) and time.perf_counter() - start for view in views[:8]]
    return answered[0], answered[-1]


def package_files():
    files = Path(fifteentwo.__file__).parent.rglob("*")
    return {path for path in files if path.is_file() and path.suffix != ".pyc"}


def time_start_ups(views):
    installed = package_files()
    with tempfile.TemporaryDirectory() as folder:
        starts = {"very first start": start_up(views, folder)}
        later = [start_up(views, folder) for _ in range(5)]
        starts["later starts"] = tuple(map(median, zip(*later, strict=True)))
    # No folder can be made inside a file, whoever asks.
    starts["with nowhere to write"] = start_up(views, Path(__file__, "cache"))
    for name, (first, deal) in starts.items():
        print(f"{name}: {first:.2f} s to the first decision, {deal:.2f} s through the first deal")
    print(f"files written into the package: {len(package_files() - installed)}")


def time_self_play():
    installed, rng = installed_engine().tables, np.random.default_rng(121)

    def play(games):
        deck = np.arange(52, dtype=np.uint8)
        expert.play_games(installed.blueprint, installed.styles, deck, games, rng)

    play(1)
    print(
        f"expert self-play: {SELF_PLAY_GAMES / seconds(play, SELF_PLAY_GAMES):,.0f} games a second"
    )


def main():
    views = [view for seed in range(GAMES) for view in decisions(fifteentwo.Rules(), seed)]
    for command in (MASTER, f"{MASTER} --level expert", *sys.argv[1:]):
        time_decisions(command, views)
    time_self_play()
    time_start_ups(views)


if __name__ == "__main__":
    main()
