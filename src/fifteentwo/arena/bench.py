"""How fast this machine runs the engine. Times are the processor's, so other work counts little."""

import zlib
from dataclasses import dataclass
from statistics import fmean
from time import process_time

import numpy as np

from fifteentwo import batch
from fifteentwo.arena.players import warm_up_for
from fifteentwo.arena.protocol import write_reply
from fifteentwo.arena.results import percentile_99
from fifteentwo.engine import installed_engine
from fifteentwo.engine.levels import LEVELS, choose
from fifteentwo.rules import Game, Rules, View, seeded_shuffle

_HANDS = 100_000
_REPEATS = 200


@dataclass(frozen=True, slots=True)
class LevelSpeed:
    """``checksum`` is of the moves chosen: it changes only when the level's play does."""

    ms_per_decision: float
    ms_99th_percentile: float
    checksum: str


@dataclass(frozen=True, slots=True)
class Speeds:
    start_up_seconds: float
    hands_per_second: float
    decisions: int
    levels: dict[str, LevelSpeed]


def measure(rules: Rules, games: int) -> Speeds:
    warm_up_for(installed_engine(), rules)
    start_up = process_time()  # All that this process has done so far, imports included.
    views = [view for seed in range(games) for view in decisions(rules, seed)]
    levels: dict[str, LevelSpeed] = {level: _time_level(level, views) for level in LEVELS}
    return Speeds(start_up, _hands_per_second(), len(views), levels)


def decisions(rules: Rules, seed: int) -> list[View]:
    """The real choices of one game between club players. Every level is asked the same ones."""
    game, shuffle, views = Game.new(rules, dealer=0), seeded_shuffle(f"bench/{seed}"), []
    while (game := game.advance(shuffle)[0]).winner is None:
        views.append(game.view(game.waiting_for[0]))
        game, _ = game.apply(choose("club", views[-1]))
    return [view for view in views if len(view.actions) > 1]


def _time_level(level: str, views: list[View]) -> LevelSpeed:
    choose(level, views[0])  # Imports are not part of a decision.
    times, checksum = [], 0
    for view in views:
        start = process_time()
        move = choose(level, view)
        times.append(1000 * (process_time() - start))
        checksum = zlib.crc32(write_reply(move), checksum)
    return LevelSpeed(fmean(times), percentile_99(times), f"{checksum:08x}")


def _hands_per_second() -> float:
    hands = np.random.default_rng(0).random((_HANDS, 52)).argsort()[:, :5].astype(np.uint8, "C")
    batch.score(hands)
    start = process_time()
    for _ in range(_REPEATS):
        batch.score(hands)
    return _HANDS * _REPEATS / (process_time() - start)
