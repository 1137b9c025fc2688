"""Refusals: each has a code for programs and a sentence for people."""

import unicodedata

from fifteentwo.i18n import Phrase, translator


class CribbageError(ValueError):
    """Bad input of any kind. ``str(error)`` is English; ``error.say("pt")`` translates."""

    def __init__(self, code: str, phrase: Phrase) -> None:
        super().__init__(code, phrase)
        self.code = code
        self.phrase = phrase

    def say(self, language: str) -> str:
        return translator(language)(self.phrase)

    def __str__(self) -> str:
        return self.say("en")


class NotationError(CribbageError):
    """Text that does not read as the cards that were asked for."""


class IllegalActionError(CribbageError):
    """An action, or a position, that the rules do not allow."""


class RecordError(CribbageError):
    """A game record that cannot be read, or could not have happened."""

    line: int | None = None


def quotable(text: str, limit: int = 40) -> str:
    """A user's text made safe to repeat: short, and with no control characters."""
    shown = "".join("�" if _is_control(char) else char for char in text[:limit])
    return shown + "…" * (len(text) > limit)


def _is_control(char: str) -> bool:
    # Narrower than str.isprintable, which rejects joiners, wide spaces and the newest emoji.
    reorders_text = "\u202a" <= char <= "\u202e" or "\u2066" <= char <= "\u2069"
    return reorders_text or unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
