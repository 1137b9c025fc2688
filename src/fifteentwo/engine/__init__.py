"""The engine: a seat's view in, an analysis out. Numba is loaded on first use."""

from fifteentwo.engine.analysis import Analysis, Option
from fifteentwo.engine.core import Engine, installed_engine
from fifteentwo.engine.stakes import PLAIN, Stakes
from fifteentwo.rules import View

__all__ = ["Analysis", "Engine", "Option", "Stakes", "analyse", "installed_engine", "warm_up"]


def analyse(view: View, stakes: Stakes = PLAIN) -> Analysis:
    """`Engine.analyse` on the installed tables."""
    return installed_engine().analyse(view, stakes)


def warm_up(players: int | None = None) -> None:
    """`Engine.warm_up` on the installed tables."""
    installed_engine().warm_up(players)
