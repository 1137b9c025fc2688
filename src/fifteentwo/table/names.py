"""What the players are called."""

import unicodedata

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.narration import seat_names
from fifteentwo.table.state import Table

NAME_LENGTH = 24

# By seat. A first name fits every sentence in all three languages, as "the computer" does not.
_COMPUTERS = ("Hugo", "Ada", "Leo", "Vera")

# Emoji, and some scripts, need these two. Other invisible characters can disguise or steer text.
_JOINERS = "\u200c\u200d"


def clean_name(typed: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    name = "".join(c for c in spaced if unicodedata.category(c) != "Cf" or c in _JOINERS)
    name = name.strip(" " + _JOINERS)
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise CribbageError("name", Phrase("A name cannot hold control characters."))
    if len(name) > NAME_LENGTH:
        phrase = Phrase("A name can have up to {most} characters.", most=NAME_LENGTH)
        raise CribbageError("name", phrase)
    return name


def names(table: Table, t: Translator) -> tuple[str, ...]:
    """A name for every seat. No two are the same."""
    given = (own if p.level else p.name for p, own in zip(table.players, _COMPUTERS, strict=False))
    return seat_names(list(given), t)
