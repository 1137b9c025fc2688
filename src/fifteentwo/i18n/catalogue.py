"""The gettext catalogues: one file for each language and area of the product."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "catalogues"

Forms = tuple[str, ...]

_FIELD = re.compile(r'^(msgctxt|msgid|msgstr)(?:\[\d\])? "(.*)"$', re.MULTILINE)


def message_key(text: str, context: str | None = None) -> str:
    """The key that gettext itself gives a message."""
    return f"{context}\x04{text}" if context else text


@cache
def _areas(language: str) -> tuple[str, ...]:
    # Files are read only as far as a look-up needs, so the quick commands' areas go first.
    found = sorted(path.stem for path in (FOLDER / language).glob("*.po"))
    return tuple(sorted(found, key=lambda area: area not in ("commands", "rules")))


@cache
def _read(language: str, area: str) -> dict[str, Forms]:
    """Read here, so that Babel, which writes these files, need not be installed or loaded."""
    source = (FOLDER / language / f"{area}.po").read_text(encoding="utf-8")
    messages = {}
    # A long string goes on in quotes on the next line, and a blank line ends a message.
    for block in source.replace('"\n"', "").split("\n\n"):
        fields = defaultdict(list)
        for name, text in _FIELD.findall(block):
            fields[name].append(json.loads(f'"{text}"') if "\\" in text else text)
        if any(fields["msgid"]) and all(fields["msgstr"]):
            messages[message_key(*fields["msgid"], *fields["msgctxt"])] = tuple(fields["msgstr"])
    return messages


def _catalogues(language: str, *, page: bool) -> Iterator[dict[str, Forms]]:
    for area in _areas(language):
        if area.startswith("page-") == page:
            yield _read(language, area)


@cache
def look_up(language: str, key: str) -> Forms | None:
    for messages in _catalogues(language, page=False):
        if key in messages:
            return messages[key]
    return None


def page_messages(language: str) -> dict[str, str | Forms]:
    """All that the browser client says: a sentence, or its singular and plural, by key."""
    return {
        key: forms if len(forms) > 1 else forms[0]
        for messages in _catalogues(language, page=True)
        for key, forms in messages.items()
    }
