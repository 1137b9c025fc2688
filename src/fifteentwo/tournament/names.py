"""The names of a night's players, from a list as people type or paste it."""

import re
import unicodedata
from collections.abc import Sequence

from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.table.names import clean_name

FEWEST_PEOPLE = 4
MOST_ENTRANTS = 200
LONGEST_NAME = 40
LONGEST_LIST = 20_000

# One name, or the two of a pair.
People = tuple[str, ...]

# Chat programs put word joiners and direction marks round the numbers of a list.
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_NUMBER = r"\(?#?\d{1,3}\s*(?:[.)\]:ºª°]+|[-–—](?=\s|[^\W\d])|\ufe0f?\u20e3)"
_BULLET = r"[-–—*+](?=\s|[^\W\d_]+(?:\s[^\W\d_]+)*$)|[•·◦▪‣☐☑✓✔✅]\ufe0f?|\[[ xX]?\]"
_MARKER = re.compile(rf"^(?:(?:{_NUMBER}|{_BULLET})\s*)+")
_BARE_NUMBER = re.compile(r"^\d{1,3}\s+(?=\S)")
_TICK = re.compile("[☑✓✔✅👍][\ufe0f\U0001f3fb-\U0001f3ff]?")
_CONTACT = re.compile(r"[<(]?[\w.+-]{1,64}@[\w-]+\.[\w.-]+[>)]?|\(?\+?\d[\d -]{7,18}\d\)?")
_CELL = re.compile(r'\s*"([^"]*)"\s*(?=[,;]|$)|([^,;]+)')
_AND = re.compile(r"\s+(?:and|e|ed|&)\s+|^(?:and|e|ed|&)\s+")
_PARTNERS = (r"\s*[&+/\t]\s*", r"\s*[,;]\s*", r"\s+(?:and|with|e|ed|com|con|[-–—])\s+")
_HEADING = re.compile(
    r"(?:(?:first |last |full |sur)?names?|players?|pairs?|e-?mail|phone|nomes?|apelido|"
    r"jogador(?:es)?|pares|telefone|nomi|cognome|giocator[ei]|coppi[ae]|telefono|n[oº]|\W)+",
    re.IGNORECASE,
)


def read_list(text: str, pairs: bool) -> list[People]:
    """One name to a line, or several with commas. Numbers, bullets and headings are left out."""
    if len(text) > LONGEST_LIST:
        phrase = Phrase("A list of names can have up to {most} characters.", most=LONGEST_LIST)
        raise CribbageError("players", phrase)
    lines = _lines(text)
    if not pairs:
        is_table = _has_two_columns(lines)
        return [(_person(name),) for line in lines for name in _names_in(line, is_table)]
    if len(lines) == 1:
        lines = _cells(lines[0])
    found = [_partners(line) for line in lines]
    if any(len(people) > 1 for people in found):
        return [read_entrant(line, pairs) for line in lines]
    names = [name for (name,) in found]
    if len(names) % 2:
        raise _no_partner(names[-1])
    return list(zip(names[::2], names[1::2], strict=True))


def read_entrant(text: str, pairs: bool) -> People:
    if not pairs:
        return (_person(text),)
    people = _partners(text)
    if len(people) == 1:
        raise _no_partner(people[0])
    if len(people) > 2:
        phrase = Phrase(
            "“{line}” has more than two names. Write a pair as “Ana & Rui”.", line=quotable(text)
        )
        raise CribbageError("players", phrase)
    return people


def check_players(entrants: Sequence[People]) -> None:
    if (people := sum(map(len, entrants))) < FEWEST_PEOPLE:
        phrase = Phrase(
            "A night needs at least {fewest} people, and the list has {n}. Put each on a line, or "
            "put commas between them.",
            fewest=FEWEST_PEOPLE,
            n=people,
        )
        raise CribbageError("players", phrase)
    if len(entrants) > MOST_ENTRANTS:
        phrase = Phrase("A night can have up to {most} players or pairs.", most=MOST_ENTRANTS)
        raise CribbageError("players", phrase)
    check_distinct(entrants)


def check_distinct(entrants: Sequence[People]) -> None:
    seen = set()
    for name in (name for people in entrants for name in people):
        if identity((name,)) in seen:
            phrase = Phrase(
                "“{name}” is on the list twice. If they are two people, add a surname or an "
                "initial.",
                name=name,
            )
            raise CribbageError("same-name", phrase)
        seen.add(identity((name,)))


def identity(people: People) -> frozenset[str]:
    """What stays the same from night to night: not capitals, accents or the order of partners."""
    letters = (unicodedata.normalize("NFKD", name.casefold()) for name in people)
    return frozenset(re.sub("[\u0300-\u036f]", "", name).rstrip(".") for name in letters)


def _lines(text: str) -> list[str]:
    # Runs of spaces would make the patterns slow.
    text = re.sub(r"[^\S\n\r\t]+", " ", re.sub(r"\t[ \t]*", "\t", _INVISIBLE.sub("", text)))
    lines = [line.strip() for line in text.splitlines()]
    lines = [line for line in lines if line and not line.rstrip("*_").endswith(":")]
    if lines and _HEADING.fullmatch(lines[0][:80]):
        del lines[0]
    # What comes above a numbered list is its title.
    marked = [bool(_MARKER.match(line)) for line in lines]
    if sum(marked) >= FEWEST_PEOPLE and not marked[0] and all(marked[1:]):
        del lines[0]
    if len(lines) == 1:
        lines = [lines[0].rpartition(": ")[2].removesuffix(".")]
        between = rf"\s+(?={_NUMBER})" if _MARKER.match(lines[0]) else "\t"
        lines = re.split(between, lines[0])
    if len(lines) > 1 and all(_BARE_NUMBER.match(line) for line in lines):
        lines = [_BARE_NUMBER.sub("", line) for line in lines]
    lines = [_TICK.sub("", _CONTACT.sub("", _MARKER.sub("", line))) for line in lines]
    return list(filter(None, (line.strip(" \t,;").rstrip(" -–—") for line in lines)))


def _names_in(line: str, is_table: bool) -> list[str]:
    cells = _cells(line)
    if is_table and len(cells) == 2:
        return [", ".join(cells)]
    if len(cells) > 1:
        cells[-1:] = filter(None, _AND.split(cells[-1], maxsplit=1))
    return cells


def _has_two_columns(lines: list[str]) -> bool:
    """As when most lines are like "Silva, Ana"."""
    split = sum(len(_cells(line)) == 2 for line in lines)
    return len(lines) >= FEWEST_PEOPLE and 2 * split > len(lines)


def _cells(line: str) -> list[str]:
    """A spreadsheet's row numbers and fees are no names."""
    cells = [(quoted or plain).strip() for quoted, plain in _CELL.findall(line)]
    cells = [" ".join(filter(_is_text, cell.split("\t"))) for cell in cells]
    return list(filter(None, cells))


def _is_text(cell: str) -> bool:
    return not re.fullmatch(r"[\d\s.€£$]*", cell)


def _partners(line: str) -> People:
    """By the surest separator that the line has, since "Costa e Silva" may be one surname."""
    for separator in _PARTNERS:
        if len(names := list(filter(_is_text, re.split(separator, line)))) > 1:
            return tuple(map(_person, names))
    return (_person(" ".join(filter(_is_text, line.split("\t")))),)


def _person(typed: str) -> str:
    try:
        name = clean_name(typed, LONGEST_NAME)
    except CribbageError as error:
        phrase = Phrase("“{name}”: {why}", name=quotable(typed.strip()), why=error.phrase)
        raise CribbageError(error.code, phrase) from None
    if not name:
        raise CribbageError("name", Phrase("Every player needs a name."))
    return name


def _no_partner(name: str) -> CribbageError:
    phrase = Phrase("“{name}” has no partner. Write a pair as “Ana & Rui”.", name=name)
    return CribbageError("players", phrase)
