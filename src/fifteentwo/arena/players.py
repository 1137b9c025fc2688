"""What the name of a player stands for: one of our levels, or another program."""

import os
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, cast

from fifteentwo.engine import Engine, Stakes, installed_engine
from fifteentwo.engine.levels import COMPILED, LEVELS
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.rules import MatchScoring, Move, Rules, View

Bot = Callable[[View], Move]
# LEVEL[:SCORING][@FOLDER], a folder of tables for master, an engine's command line, or a function.
Player = str | Path | Bot


class NamedLevel(NamedTuple):
    level: str
    # None for the installed tables.
    folder: Path | None = None
    # What it plays for, if not the match's scoring.
    scoring: MatchScoring | None = None


def parse_level(player: str | Path) -> NamedLevel | None:
    """None if the name is a command line."""
    if isinstance(player, Path):
        return NamedLevel("master", player)
    name, at, path = player.partition("@")
    level, colon, scoring = name.lower().partition(":")
    if level in LEVELS:
        folder = Path(os.path.expanduser(path)) if at else None  # noqa: PTH111
        return NamedLevel(level, folder, cast(MatchScoring, scoring) if colon else None)
    # Unlike Path.is_dir, this accepts a command line that is too long to be a file's name.
    if os.path.isdir(player) and not shutil.which(player):  # noqa: PTH112
        return NamedLevel("master", Path(player))
    return None


def warm_up_for(engine: Engine, rules: Rules) -> None:
    if engine.has_tables_for(rules):
        engine.warm_up(rules.players)
    else:
        from fifteentwo.engine import sampler

        sampler.warm_up(rules)


def level_bots(named: NamedLevel, rules: Rules) -> Callable[[MatchScoring], Bot]:
    """A level's bot for each scoring, with its tables read and its kernels compiled."""
    level, folder, own_scoring = named
    if folder and not installed_engine().has_tables_for(rules):
        raise CribbageError(
            "tables", Phrase("Trained tables are only for the standard game with two players.")
        )
    engine = Engine.load(folder) if folder else installed_engine()
    if level in COMPILED:
        warm_up_for(engine, rules)
    return lambda scoring: partial(
        engine.choose, level, stakes=Stakes(scoring if own_scoring is None else own_scoring)
    )
