"""From tokens to ranks and suits, before anything is known of the hand or the number wanted."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate, chain
from typing import NamedTuple

from fifteentwo.cards import RANKS, SUIT_SYMBOLS
from fifteentwo.errors import NotationError, quotable
from fifteentwo.i18n import LANGUAGES, Phrase
from fifteentwo.notation import vocabulary as words
from fifteentwo.notation.tokens import MARKS, joker, normalise, tokenise
from fifteentwo.notation.vocabulary import either

# In place of a language: the ranks of every language, with the English suit letters.
ANY_RANKS = "any"


class TypedCard(NamedTuple):
    """One card as it was typed. ``suit`` is None for a rank alone."""

    rank: int
    suit: int | None
    text: str


Group = tuple[TypedCard, ...]


class Reading(NamedTuple):
    """``marks`` holds each of the text's MARKS, after the number of cards that come before it."""

    cards: Group
    marks: tuple[tuple[int, str], ...]

    def places(self, *marks: str) -> list[int]:
        return [place for place, mark in self.marks if mark in marks]


def all_readings(text: str, language: str) -> Iterator[Reading]:
    """Each way in which the whole text reads, likeliest first; a refusal if there is none.

    There may be several: in Italian "5Q" is the five of diamonds, or a five and a queen.
    """
    spellers = [_speller(code) for code in dict.fromkeys((language, "en"))]
    found = False
    for tokens in tokenise(normalise(text)):
        _refuse_numbered_faces(tokens)
        fewer = [t for t in tokens[:-1] if t.lower() not in spellers[0].words_like_cards]
        fewer += tokens[-1:]
        for version in (tokens, fewer):
            readings = _readings(version, spellers)
            if first := next(readings, None):
                found = True
                yield from chain([first], readings)
                break
    if not found:
        raise _refusal([token for token in fewer if token not in MARKS], language)


def first_reading(text: str, language: str) -> Reading:
    return next(all_readings(text, language))


def _refuse_numbered_faces(tokens: list[str]) -> None:
    for token in tokens:
        if found := re.fullmatch(rf"1([123])[{SUIT_SYMBOLS}cdhsCDHS]?", token):
            phrase = Phrase(
                "“{text}” could be one card or two. Type {one} for one, or {two} for two.",
                text=token,
                one=RANKS[9 + int(found[1])],
                two=f"A {RANKS[int(found[1]) - 1]}",
            )
            raise NotationError("ambiguous-rank", phrase)


class _Speller:
    """Reads one token in one language. An empty answer means that it does not read."""

    def __init__(self, language: str) -> None:
        languages = LANGUAGES if language == ANY_RANKS else (language,)
        self.rank_words = {w: n for code in languages for w, n in words.RANK_WORDS[code].items()}
        self.words_like_cards = {w for c in languages for w in words.WORDS_LIKE_CARDS.get(c, ())}
        self.letters = words.SUIT_LETTERS.get(language, words.SUIT_LETTERS["en"])
        self.suits = self.letters | words.SYMBOLS
        indices = words.INDICES | (words.PORTUGUESE_FACES if "pt" in languages else {})
        index = rf"{either(indices)}|{either(words.PORTUGUESE_FACES)}(?=[{SUIT_SYMBOLS}])"
        suit = rf"(?P<suit>{either(self.suits)})"
        self._rank_first = rf"(?P<rank>{either(self.rank_words)}|{index}){suit}"
        self._suit_first = rf"{suit}(?P<rank>{index})"
        self._rank = rf"(?P<rank>{index})"
        self._mixed = rf"{self._rank}{suit}?"

    def suited(self, token: str) -> Group:
        return self._all(self._rank_first, token) or self._all(self._suit_first, token)

    def ranks(self, token: str) -> Group:
        if token.lower() in self.rank_words:
            return (TypedCard(self.rank_words[token.lower()], None, token),)
        return self._all(self._rank, token)

    def mixed(self, token: str) -> Group:
        return self.suited(token) or self.ranks(token) or self._all(self._mixed, token)

    def joined(self, tokens: list[str]) -> list[Group] | None:
        """For spaces between a rank and its suit. Each card goes to the token where it starts."""
        ends, groups, start = list(accumulate(map(len, tokens))), [Group()] * len(tokens), 0
        for card in self.suited("".join(tokens)):
            groups[bisect_right(ends, start)] += (card,)
            start += len(card.text)
        return groups if start else None

    def _all(self, pattern: str, token: str) -> Group:
        cards, start, match = [], 0, re.compile(pattern, re.IGNORECASE | re.ASCII).match
        while found := match(token, start):
            suit = self.suits.get((found.groupdict().get("suit") or "").lower())
            cards.append(TypedCard(words.ALL_RANKS[found["rank"].lower()], suit, found[0]))
            start = found.end()
        return tuple(cards) if start == len(token) else ()


_speller = cache(_Speller)


def _readings(tokens: list[str], spellers: list[_Speller]) -> Iterator[Reading]:
    spelled = [token for token in tokens if token not in MARKS]
    attempts = chain(
        (_every(map(speller.suited, spelled)) for speller in spellers),
        (_every(map(speller.ranks, spelled)) for speller in spellers),
        (speller.joined(spelled) for speller in spellers),
        (_every(map(speller.mixed, spelled)) for speller in spellers),
    )
    return (_with_marks(tokens, iter(groups)) for groups in attempts if groups is not None)


def _every(groups: Iterable[Group]) -> list[Group] | None:
    found = []
    for group in groups:
        if not group:
            return None
        found.append(group)
    return found


def _with_marks(tokens: list[str], groups: Iterator[Group]) -> Reading:
    cards: list[TypedCard] = []
    marks = []
    for token in tokens:
        if token in MARKS:
            marks.append((len(cards), token))
        else:
            cards += next(groups)
    return Reading(tuple(cards), tuple(marks))


def _refusal(tokens: list[str], language: str) -> NotationError:
    speller = _speller(language)
    unread = {
        code: [token for token in tokens if not _speller(code).mixed(token)]
        for code in (language, *LANGUAGES)
    }
    token = min(unread[language], unread["en"], key=len)[0]
    text = quotable(token)
    if token.lower() in words.JOKERS:
        return joker(text)
    # Among ranks alone, "9X" is a nine and any ten-card. Anywhere else X stands where a suit would.
    among_ranks = len(tokens) > 1 and not any(map(speller.suited, tokens))
    bad_suit = token[-1].isalpha() and len(speller.ranks(token[:-1])) == 1
    x_as_ten = "x" in token.lower() and speller.mixed(token.lower().replace("x", "t"))
    if x_as_ten and (among_ranks or not bad_suit):
        phrase = Phrase(
            "In “{text}”, x could be any ten-card, which leaves pairs and runs open. Say which.",
            text=text,
        )
        return NotationError("any-ten", phrase)
    if not unread["pt"]:
        phrase = Phrase("“{text}” reads in Portuguese: choose that language (pt).", text=text)
        return NotationError("other-language", phrase)
    if not unread["it"]:
        phrase = Phrase("“{text}” reads in Italian: choose that language (it).", text=text)
        return NotationError("other-language", phrase)
    if bad_suit:
        phrase = Phrase(
            "“{text}” is not a card: {letter} is no suit. The suits are {suits}.",
            text=text,
            letter=token[-1],
            suits=", ".join(f"{c.upper()} {SUIT_SYMBOLS[n]}" for c, n in speller.letters.items()),
        )
    else:
        phrase = Phrase(
            "“{text}” is not a card. Type a rank and a suit, as in 5H or J♣.", text=text
        )
    return NotationError("not-a-card", phrase)
