"""What kind of line each one is. Nothing here knows the rules."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from fifteentwo.errors import RecordError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.records.text import numbered_lines, refusal

# These bound the time to read. A game lasts 361 deals at most, each written in 25 short lines.
MOST_LINES = 10_000
MOST_TEXT = 200_000

_QUOTES = "\"'“”„‘’«»"
_HEADER = re.compile(r'\[\s*([^\s\[\]"]+)\s*"((?:[^"\\]|\\.)*)"\s*\]\s*')
_LOOSE_HEADER = re.compile(rf"\[\s*(player\s*\d|[^\s\[\]{_QUOTES}]++)([^\]]*)\]\s*", re.IGNORECASE)
_STATEMENT = re.compile(
    r"(?P<word>dealer|deal|hand|crib|starter|play|cut|claim|resigns)(?![a-z])"
    r"(?:(?P<subject>[^:]*):)?(?P<rest>.*)",
    re.IGNORECASE | re.ASCII,
)
_POINTS = re.compile(
    r"(?:crib points?|hand ?(?P<seat>\d+) points?|hand points? (?P<after>\d+)(?= ?:))(?![a-z])"
    r" ?[:=]?(?P<rest>.*)",
    re.IGNORECASE | re.ASCII,
)
_DEAL = re.compile(r"deal\s*:?\s*\d*\s*[:.]?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class RecordLine:
    """In "Hand 1: 5H 6C", ``word`` is "hand", ``subject`` is "1" and ``rest`` is "5H 6C".

    A header has the word "header", its name as subject and its value as the rest. "Crib points: 4"
    has the word "points", and "crib" or a seat as its subject. A line of no known kind has the word
    "unknown".
    """

    number: int
    word: str
    subject: str
    rest: str


def read_lines(source: bytes | str) -> list[RecordLine]:
    lines: list[RecordLine] = []
    size = 0
    for read, (number, text) in enumerate(numbered_lines(source)):
        if max(read, len(lines)) >= MOST_LINES or size > MOST_TEXT:
            phrase = Phrase(
                "A record may have {lines} lines and headers at most, and {size} characters "
                "outside its headers and comments.",
                lines=MOST_LINES,
                size=MOST_TEXT,
            )
            raise refusal(number, "too-large", phrase)
        if text.startswith("["):
            lines += _headers(number, text)
            continue
        text = _normalised(text.partition("#")[0])
        size += len(text)
        found = _STATEMENT.fullmatch(text)
        if not lines and not (_DEAL.fullmatch(text) or (found and _is_labelled(found))):
            continue  # a title
        lines.append(
            _statement(number, found) if found else RecordLine(number, "unknown", "", text)
        )
    if not lines:
        phrase = Phrase("There is no game record here: no header, and no line such as “Deal 1”.")
        raise RecordError("no-record", phrase)
    return lines


def _normalised(text: str) -> str:
    # In slices, because normalising a run of accents takes time in the square of its length.
    slices = (text[start : start + 100] for start in range(0, len(text), 100))
    return " ".join("".join(unicodedata.normalize("NFKC", part) for part in slices).split())


def _is_labelled(found: re.Match[str]) -> bool:
    return found["subject"] is not None and len(found["subject"].strip()) <= 1


def _statement(number: int, found: re.Match[str]) -> RecordLine:
    if points := _POINTS.fullmatch(found[0]):
        whose = points["seat"] or points["after"] or "crib"
        return RecordLine(number, "points", whose, points["rest"].strip())
    word, subject, rest = found["word"].lower(), found["subject"], found["rest"].strip()
    if subject is None and word == "hand":
        subject, _, rest = rest.partition(" ")
    return RecordLine(number, word, (subject or "").strip(), rest)


def _headers(number: int, text: str) -> Iterator[RecordLine]:
    while text and not text.startswith("#"):
        if found := _HEADER.match(text):
            value = re.sub(r'\\(["\\])', r"\1", found[2])
        elif found := _LOOSE_HEADER.match(text):
            value = re.sub(f"^[{_QUOTES}]|[{_QUOTES}]$", "", found[2].strip())
        else:
            phrase = Phrase(
                "“{text}” is not a header. One looks like this: {example}",
                text=quotable(text),
                example='[Target "61"]',
            )
            raise refusal(number, "header", phrase)
        yield RecordLine(number, "header", "".join(found[1].split()).rstrip(":"), value.strip())
        text = text[found.end() :]


def whole_number(text: str) -> int | None:
    digits = text.strip(" .")
    return int(digits) if digits.isdecimal() and len(digits) < 7 else None
