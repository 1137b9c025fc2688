"""Whole games by the engine, with a checksum of every figure. It also runs in the worker."""

import json
import time
import zlib
from dataclasses import astuple

from fifteentwo import Game, Rules, seeded_shuffle
from fifteentwo.engine import Stakes, installed_engine
from fifteentwo.rules import VARIANTS


def _rounded(value):
    if isinstance(value, tuple):
        return tuple(map(_rounded, value))
    # Adding zero makes a negative zero positive.
    return round(float(value), 6) + 0 if isinstance(value, float) else value


def play(rules, seed, deals=99, scores=None, scoring="plain"):
    """The checksum of one game, and the seconds that each of the master's decisions took."""
    engine, shuffle, checksum, seconds = installed_engine(), seeded_shuffle(seed), 0, []
    game, _ = Game.new(rules, dealer=0, scores=scores).advance(shuffle)
    while game.winner is None and game.deal <= deals:
        view = game.view(game.waiting_for[0])
        move = view.actions[0]
        if len(view.actions) > 1:
            start = time.perf_counter()
            analysis = engine.analyse(view, Stakes(scoring))
            seconds.append(time.perf_counter() - start)
            move, others = (
                analysis.best.action,
                [engine.choose(n, view) for n in ("club", "expert")],
            )
            figures = [_rounded(astuple(option)[1:]) for option in analysis.options]
            checksum = zlib.crc32(repr((move, others, figures)).encode(), checksum)
        game, _ = game.apply(move)[0].advance(shuffle)
    return f"{checksum:08x}", seconds


def checksums():
    games = {f"whole game {seed}": play(Rules(), seed) for seed in range(3)}
    games["skunk line"] = play(Rules(), 3, scores=(78, 104), scoring="skunks")
    games |= {f"{players} players": play(Rules(players=players), 4) for players in (3, 4)}
    games |= {name: play(Rules(variant=name), 5, deals=2) for name in VARIANTS}
    return json.dumps({name: [game[0], len(game[1])] for name, game in games.items()})


def timings(seed):
    return json.dumps(play(Rules(), seed)[1])
