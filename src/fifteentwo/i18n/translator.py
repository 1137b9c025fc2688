"""Turning an English sentence and its values into the reader's language."""

from __future__ import annotations

import string
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from fifteentwo.cards import DECK, SUIT_SYMBOLS, Card
from fifteentwo.i18n.catalogue import look_up, message_key
from fifteentwo.i18n.languages import LANGUAGES

_FACES = {"en": "JQK", "pt": "VDR", "it": "JQK"}


class Phrase:
    """A sentence and its values, kept until the reader's language is known."""

    def __init__(self, text: str, /, **values: object) -> None:
        self.text = text
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        return translator("en")(self)

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"


class PluralPhrase(Phrase):
    """A phrase whose wording follows the number ``{n}``."""

    def __init__(self, one: str, many: str, n: float, /, **values: object) -> None:
        super().__init__(one, **values)
        self.many = many
        self.n = n


class Translator(string.Formatter):
    """Says sentences in one language.

    Values are written as that language would: cards with symbols, a decimal comma, and phrases
    translated in their turn.

    >>> translator("pt")("{cards}: {mean:.1f}", cards=[Card("JH"), Card("TS")], mean=4.5)
    'V♥ 10♠: 4,5'
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self._cards = _card_faces(language)

    def __call__(self, text: str | Phrase, /, **values: object) -> str:
        if isinstance(text, Phrase):
            if isinstance(text, PluralPhrase):
                return self.plural(text.text, text.many, text.n, **text.values | values)
            values, text = text.values | values, text.text
        return self._say(text, (text,), 0, values)

    def plural(self, one: str, many: str, n: float, /, **values: object) -> str:
        # All three languages use the singular for exactly one.
        return self._say(one, (one, many), n != 1, {"n": n} | values)

    def context(self, context: str, text: str, /, **values: object) -> str:
        return self._say(message_key(text, context), (text,), 0, values)

    def rank(self, rank: int) -> str:
        """A rank as the corner of a card shows it."""
        return self._cards[4 * rank][:-1]

    def card(self, card: Card) -> str:
        return self._cards[card]

    def join(self, parts: Iterable[object]) -> str:
        """A list as it is spoken: "a, b and c"."""
        *others, last = [self.format_field(part, "") for part in parts] or [""]
        if not others:
            return last
        t = self
        return t("{others} and {last}", others=", ".join(others), last=last)

    def format_field(self, value: object, format_spec: str) -> str:
        if type(value) is str or type(value) is int:
            return format(value, format_spec)
        if isinstance(value, Phrase):
            return self(value)
        if isinstance(value, Card):
            return self.card(value)
        if isinstance(value, tuple | list):
            return " ".join(self.format_field(part, format_spec) for part in value)
        text = format(value, format_spec)
        if isinstance(value, float) and self.language != "en":
            return text.replace(".", ",")
        return text

    def _say(
        self, key: str, english: tuple[str, ...], form: int, values: Mapping[str, object]
    ) -> str:
        text = ""
        for words, name, format_spec in _template(self.language, key, english, form):
            text += words if name is None else words + self.format_field(values[name], format_spec)
        return text


@cache
def _card_faces(language: str) -> tuple[str, ...]:
    ranks = ["A", *"23456789", "10", *_FACES[language]]
    return tuple(ranks[card.rank] + SUIT_SYMBOLS[card.suit] for card in DECK)


@lru_cache(maxsize=8192)
def _template(
    language: str, key: str, english: tuple[str, ...], form: int
) -> tuple[tuple[str, str | None, str], ...]:
    """Each run of words, with the name and format of the value that follows it, if one does."""
    forms = look_up(language, key) if language != "en" else None
    parts = string.Formatter().parse((forms or english)[form])
    return tuple((words, name, format_spec or "") for words, name, format_spec, _ in parts)


@cache
def translator(language: str) -> Translator:
    if language not in LANGUAGES:
        raise ValueError(f"{language!r} is not one of the languages {', '.join(LANGUAGES)}")
    return Translator(language)
