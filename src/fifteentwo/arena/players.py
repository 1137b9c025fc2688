"""What the name of a player stands for: one of our levels, or another program."""

import os
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from fifteentwo.engine import Engine, installed_engine
from fifteentwo.engine.levels import COMPILED, LEVELS
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Move, Rules, View

Bot = Callable[[View], Move]
# LEVEL, LEVEL@FOLDER, a folder of tables for master, an engine's command line, or a function.
Player = str | Path | Bot


def parse_level(player: str | Path) -> tuple[str, Path | None] | None:
    """The level, and the folder of its tables unless it plays the installed ones."""
    if isinstance(player, Path):
        return "master", player
    level, at, folder = player.partition("@")
    if level.lower() in LEVELS:
        return level.lower(), Path(os.path.expanduser(folder)) if at else None  # noqa: PTH111
    # Unlike Path.is_dir, this accepts a command line that is too long to be a file's name.
    if os.path.isdir(player) and not shutil.which(player):  # noqa: PTH112
        return "master", Path(player)
    return None


def level_bot(level: str, folder: Path | None, rules: Rules) -> Bot:
    """A level as a bot, with its tables read and its kernels compiled."""
    if folder and not installed_engine().has_tables_for(rules):
        raise CribbageError("tables", Phrase("Trained tables are used only with two players."))
    engine = Engine.load(folder) if folder else installed_engine()
    if level in COMPILED:
        engine.warm_up(rules.players)
    return partial(engine.choose, level)
