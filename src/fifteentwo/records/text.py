"""A record as people save it, turned into numbered lines."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager

from fifteentwo.errors import CribbageError, RecordError
from fifteentwo.i18n import Phrase

SIZE_LIMIT = 1_000_000
LONGEST_LINE = 4_000

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# The card reader's advice, where it does not suit a record.
_CAUSES = {
    "other-language": Phrase(
        "In a record, a suit is a symbol, a word, or one of the English letters C, D, H and S."
    )
}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))


def numbered_lines(source: bytes | str) -> Iterator[tuple[int, str]]:
    """The lines that say something, trimmed."""
    if len(source) > SIZE_LIMIT:
        raise RecordError("too-large", Phrase("A game record may be 1 MB at most."))
    text = _decode(source) if isinstance(source, bytes) else source
    # Carriage returns before a line feed belong to it; any other one ends a line of its own.
    parts = (part.rstrip("\r") for part in text.translate(_INVISIBLE).split("\n"))
    for number, line in enumerate("\r".join(parts).split("\r"), 1):
        line = line.strip()
        if not line or line.startswith("#"):
            continue
        if len(line) > LONGEST_LINE:
            phrase = Phrase("A line may have {most} characters at most.", most=LONGEST_LINE)
            raise refusal(number, "too-long", phrase)
        yield number, line


def _decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if data.count(0) > len(data) // 4:
        # UTF-16 without its mark: the zeros fall on one side of each Latin letter.
        little = data[1::2].count(0) > data[::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def with_line(line: int, cause: Phrase) -> Phrase:
    return Phrase("Line {line}: {cause}", line=line, cause=cause)


def refusal(line: int, code: str, cause: Phrase) -> RecordError:
    error = RecordError(code, with_line(line, cause))
    error.line = line
    return error


@contextmanager
def on_line(line: int) -> Iterator[None]:
    """Give any refusal from inside this line's number."""
    try:
        yield
    except RecordError:
        raise
    except CribbageError as error:
        raise refusal(line, error.code, _CAUSES.get(error.code, error.phrase)) from error
