"""The gettext catalogues: for each language, `python.po` and `page.po`."""

import json
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "catalogues"

Forms = tuple[str, ...]

_FIELD = re.compile(r'^(msgctxt|msgid|msgstr)(?:\[\d\])? "(.*)"$', re.MULTILINE)


def message_key(text: str, context: str | None = None) -> str:
    """The key that gettext itself gives a message."""
    return f"{context}\x04{text}" if context else text


@cache
def _read(language: str, part: str) -> dict[str, Forms]:
    """Read here, so that Babel, which writes these files, need not be installed or loaded."""
    source = (FOLDER / language / f"{part}.po").read_text(encoding="utf-8")
    messages = {}
    # A long string goes on in quotes on the next line, and a blank line ends a message.
    for block in source.replace('"\n"', "").split("\n\n"):
        fields = defaultdict(list)
        for name, text in _FIELD.findall(block):
            fields[name].append(json.loads(f'"{text}"') if "\\" in text else text)
        if any(fields["msgid"]) and all(fields["msgstr"]):
            messages[message_key(*fields["msgid"], *fields["msgctxt"])] = tuple(fields["msgstr"])
    return messages


def look_up(language: str, key: str) -> Forms | None:
    return _read(language, "python").get(key)


def page_messages(language: str) -> dict[str, str | Forms]:
    """All that the browser client says: a sentence, or its singular and plural, by key."""
    messages = {} if language == "en" else _read(language, "page")
    return {key: forms if len(forms) > 1 else forms[0] for key, forms in messages.items()}
