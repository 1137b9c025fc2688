"""From typed text to tokens, with the words of a sentence resolved or dropped.

A token spells one or more cards, in a language that is not yet known, or is one of MARKS.
"""

import re
import unicodedata
from functools import cache

from fifteentwo.cards import RANKS, SUIT_SYMBOLS
from fifteentwo.errors import NotationError
from fifteentwo.i18n import Phrase
from fifteentwo.notation import vocabulary as words
from fifteentwo.notation.vocabulary import either

LONGEST_TEXT = 500

BAR, SLASH, STARTER_WORD, CRIB_WORD = MARKS = ("|", "/", "cut", words.CRIB)

_CARD_BACK = 0x1F0A0
_KNIGHT = 12

_GAP = r"[\s-]"
_TOKEN = r"""[/|]|[^/|\s,;:=.!&\-‐–—−"'“”‘«»()\[\]{}]+"""
# Two letters that are not a card such as "KD". Text without any skips the patterns below.
_MAY_HAVE_WORDS = r"'|(?!\b[atjqk][cdhs]\b)[a-z]{2}"
_INDEX = either(words.INDICES | words.PORTUGUESE_FACES)
_RANK = either(words.ALL_RANKS)
_OF = either(words.OF)
_SUIT_WORD = either(words.SUIT_WORDS)
_SYMBOL = f"[{SUIT_SYMBOLS}]"
_LETTER = either({letter for letters in words.SUIT_LETTERS.values() for letter in letters})
_STARTER = either(words.STARTER).replace(" ", f"{_GAP}*")
_SKIPPED = either((*words.AND, *words.FILLERS, *words.GO)).replace(" ", f"{_GAP}*")
_WORD = rf"\b(?:{either((*words.AND, *words.FILLERS, *words.ARTICLES, 'e', 'ed'))}|{_STARTER})\b"
# A phrase lies between punctuation, or words that are not cards.
_PHRASE_START = rf"(?P<before>(?:^|[,;:]|{_WORD})\s*)"
_PHRASE_END = rf"(?=\s*(?:$|[,;.!/|]|{_WORD}))"

_NUMBER = either(words.QUANTITIES)
_SET = rf"(?:a\s+|uma?\s+|una?\s+)?(?P<set>{either(words.SETS)})\s+{_OF}"
# "two kings" and "2 8's"; then "a pair of 8s".
_QUANTITIES = (
    rf"\b(?P<n>{_NUMBER}|[234])\s+(?:(?P<rank>{either(words.PLURALS)})|(?P<index>{_INDEX})'s)\b",
    rf"\b{_SET}\s+(?P<rank>{either(words.PLURALS | words.ALL_RANKS)})(?:'?s)?\b",
)
# "two 8s" may be a two and the eight of spades, and "due re" a two and a king.
_POSSIBLE_QUANTITIES = (
    rf"\b(?P<n>{_NUMBER})\s+(?P<rank>{_INDEX})s\b",
    rf"{_PHRASE_START}(?!two|three|four)(?P<n>{_NUMBER})\s+(?P<rank>{_RANK})\b{_PHRASE_END}",
)

# "king of hearts" and "hearts king"; then "k of h".
_NAMED_CARDS = (
    rf"\b(?P<rank>{_RANK}){_GAP}*(?:{_OF}{_GAP}*)?(?P<suit>{_SUIT_WORD})\b"
    rf"|\b(?P<suit_first>{_SUIT_WORD}){_GAP}+(?P<rank_last>{_RANK})\b",
    rf"\b(?P<rank>{_RANK}){_GAP}+{_OF}{_GAP}+(?P<suit>{_SYMBOL}|{_LETTER}\b)",
)

# What follows an article: one card, and then the end of the phrase.
_ONE_CARD = rf"\s+(?={_RANK}(?:\s?(?:{_SYMBOL}|{_LETTER}\b))?{_PHRASE_END})"
# The words that "a" can stand before as an article, in English and in Portuguese.
_AFTER_A = either((*words.RANK_WORDS["en"], "dama", "rainha", "quadra", "quina", "sena"))
_A_BEFORE_WORD = (
    rf"(?P<before>)\b(?P<a>a)\s+(?={_AFTER_A}"
    rf"(?:{_PHRASE_END}|\s*{_SYMBOL}|\s+(?:a|{_OF}|{_SUIT_WORD}|{_LETTER})\b))"
)
_ENGLISH = rf"\b{either(words.ENGLISH)}\b"


@cache
def _pattern(source: str) -> re.Pattern[str]:
    """Compiled on first use, since text without words needs few of them."""
    return re.compile(source, re.IGNORECASE)


def normalise(text: str) -> str:
    if len(text) <= LONGEST_TEXT and not text.isascii():
        # Accents, variation selectors and zero-width characters say nothing about a card.
        chars = unicodedata.normalize("NFKD", text).translate(words.OTHER_SYMBOLS)
        kept = (char for char in chars if unicodedata.category(char) not in ("Mn", "Cf"))
        # The dotless i would match "i" in a pattern, and then not be found in the vocabulary.
        text = "".join(map(_card_character, kept)).replace("’", "'").replace("ı", "i")
        text = re.sub(rf"({_SYMBOL})\1?(?:'?[sS]\b)?", r"\1", text)
    if len(text) > LONGEST_TEXT:
        phrase = Phrase("That is too long for cards: {most} characters at most.", most=LONGEST_TEXT)
        raise NotationError("too-long", phrase)
    return " ".join(text.replace("_", " ").replace("+", SLASH).split())


def _card_character(char: str) -> str:
    """Unicode has a character for each whole card, in rows of sixteen with a knight among them."""
    row, place = divmod(ord(char) - _CARD_BACK, 16)
    if row not in range(4) or place == 0:
        return char
    if place in (_KNIGHT, 15):
        raise joker(char)
    return f" {RANKS[place - 1 - (place > _KNIGHT)]}{'♠♥♦♣'[row]} "


def joker(text: str) -> NotationError:
    phrase = Phrase("“{text}” is not in a cribbage deck: no jokers, no knights.", text=text)
    return NotationError("joker", phrase)


def tokenise(text: str) -> list[list[str]]:
    """The tokens of normalised text: one list, or two if a number may be a rank or a quantity."""
    if not _pattern(_MAY_HAVE_WORDS).search(text):
        return [re.findall(_TOKEN, text)]
    as_ranks = _expand(_QUANTITIES, text)
    as_quantities = _expand(_POSSIBLE_QUANTITIES, as_ranks)
    # In a Portuguese or Italian sentence, a number before a rank is likelier to be a quantity.
    is_likely = _pattern(_WORD).search(text) and not _pattern(_ENGLISH).search(text)
    texts = (as_quantities, as_ranks) if is_likely else (as_ranks, as_quantities)
    return [_tokens(version) for version in dict.fromkeys(texts)]


def _expand(patterns: tuple[str, ...], text: str) -> str:
    """Turns "two 8's" into "8, 8"."""

    def repeated(found: re.Match[str]) -> str:
        part = {name: (value or "").lower() for name, value in found.groupdict().items()}
        number = part.get("n") or part["set"]
        times = (words.QUANTITIES | words.SETS).get(number) or int(number)
        rank = (words.PLURALS | words.ALL_RANKS)[part["rank"] or part["index"]]
        return part.get("before", "") + f" {RANKS[rank]}," * times

    for pattern in patterns:
        text = _pattern(pattern).sub(repeated, text)
    return text


def _tokens(text: str) -> list[str]:
    is_english = _pattern(_ENGLISH).search(text)
    text = _without_a(text, _A_BEFORE_WORD)
    for pattern in _NAMED_CARDS:
        text = _pattern(pattern).sub(_as_code, text)
    if is_english:
        # "a d" is the ace of diamonds, though D is a queen in Portuguese.
        text = _without_a(text, rf"{_PHRASE_START}(?P<a>a)(?! d\b){_ONE_CARD}")
    text = _without_a(text, rf"(?P<before>{_WORD}\s+)(?P<a>a)\s+(?={_STARTER}\b)")
    text = _pattern(rf"\b{either(words.ARTICLES)}(?:'|{_ONE_CARD})").sub(" ", text)
    text = _pattern(rf"\b{_STARTER}(?:\s+{_OF})?\b").sub(f" {STARTER_WORD} ", text)
    text = _pattern(rf"\b{words.CRIB}\b").sub(CRIB_WORD, text)
    return re.findall(_TOKEN, _pattern(rf"\b(?:{_SKIPPED}\b|l')").sub(" ", text))


def _without_a(text: str, pattern: str) -> str:
    """Drops "a" where the pattern finds it to be the article, and not an ace."""

    def dropped(found: re.Match[str]) -> str:
        # A capital in mid-sentence is the ace, unless all the text is in capitals.
        is_ace = found["a"] == "A" and found.start("a") > 0 and not text.isupper()
        return found[0] if is_ace else f"{found['before']}, "

    return _pattern(pattern).sub(dropped, text)


def _as_code(found: re.Match[str]) -> str:
    rank = words.ALL_RANKS[(found["rank"] or found["rank_last"]).lower()]
    suit = (found["suit"] or found["suit_first"]).lower()
    return RANKS[rank] + (SUIT_SYMBOLS[words.SUIT_WORDS[suit]] if len(suit) > 1 else suit)
