"""The five computer players, weakest first."""

from typing import Literal, get_args

from fifteentwo.engine.stakes import PLAIN, Stakes
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Move, View

__all__ = ["LEVELS", "choose"]

Level = Literal["beginner", "casual", "club", "expert", "master"]

LEVELS: tuple[Level, ...] = get_args(Level)
# These run compiled kernels, so they should wait for `warm_up`.
COMPILED: tuple[Level, ...] = ("expert", "master")

NAMES: dict[str, Phrase] = {
    "beginner": Phrase("Beginner"),
    "casual": Phrase("Casual"),
    "club": Phrase("Club player"),
    "expert": Phrase("Expert"),
    "master": Phrase("Master"),
}
DESCRIPTIONS: dict[str, Phrase] = {
    "beginner": Phrase("Keeps the points in sight, forgets the crib and misses a few things."),
    "casual": Phrase("Knows the rules of thumb, and slips now and then."),
    "club": Phrase("Plays by the book, but never looks at the score."),
    "expert": Phrase("Knows what every hand is worth, and pegs almost perfectly."),
    "master": Phrase("Reads your cards from your play, and plays for the win."),
}


def check_level(level: str) -> None:
    if level not in LEVELS:
        phrase = Phrase(
            "There is no level “{level}”. The levels are: {levels}.",
            level=quotable(level),
            levels=", ".join(LEVELS),
        )
        raise CribbageError("level", phrase)


def choose(level: str, view: View, stakes: Stakes = PLAIN) -> Move:
    """`Engine.choose` on the installed tables."""
    from fifteentwo.engine.core import installed_engine

    return installed_engine().choose(level, view, stakes)
