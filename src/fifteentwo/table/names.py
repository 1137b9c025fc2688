"""What the players are called."""

import unicodedata
from functools import lru_cache

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.narration import seat_names
from fifteentwo.table.settings import Player
from fifteentwo.table.state import Table

NAME_LENGTH = 24

# What each level is called at a table. One word with no article fits every sentence and plate.
TITLES = {
    "beginner": Phrase("Novice"),
    "casual": Phrase("Tourist"),
    "club": Phrase("Veteran"),
    "expert": Phrase("Scholar"),
    "master": Phrase("Champion"),
}

# Emoji, and some scripts, need these two. Other invisible characters can disguise or steer text.
_JOINERS = "\u200c\u200d"


def clean_name(typed: str, most: int = NAME_LENGTH) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    name = "".join(c for c in spaced if unicodedata.category(c) != "Cf" or c in _JOINERS)
    name = name.strip(" " + _JOINERS)
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise CribbageError("name", Phrase("A name cannot hold control characters."))
    if len(name) > most:
        phrase = Phrase("A name can have up to {most} characters.", most=most)
        raise CribbageError("name", phrase)
    return name


def names(table: Table, t: Translator) -> tuple[str, ...]:
    """A name for every seat. No two are the same."""
    return _names(table.players, table.rotation, t)


# Every view needs them, and they seldom change.
@lru_cache(maxsize=4096)
def _names(players: tuple[Player, ...], rotation: int, t: Translator) -> tuple[str, ...]:
    # Numbers go by the first game's seats, so that a name stays when its player moves round.
    at_first = players[-rotation:] + players[:-rotation]
    called = seat_names([t(TITLES[p.level]) if p.level else p.name for p in at_first], t)
    return called[rotation:] + called[:rotation]
