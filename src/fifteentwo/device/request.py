"""One request from the page."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple

from fifteentwo.app import App
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.table import Credentials, profile_id
from fifteentwo.table.keys import read_as_seat

# A device has one profile. Nothing but its own page can reach it, so there is nothing to guard.
SECRET = "the-profile-of-this-device-alone"
PROFILE = profile_id(SECRET)


class File(NamedTuple):
    """A reply that is not JSON."""

    media_type: str
    content: str | bytes


@dataclass(frozen=True, slots=True)
class Request:
    app: App
    t: Translator
    query: dict[str, list[str]]
    body: bytes

    @property
    def json(self) -> Any:
        """The page wrote it. What the user typed into it is checked by the application."""
        return json.loads(self.body)

    @property
    def caller(self) -> Credentials:
        return Credentials(secret=SECRET, as_seat=read_as_seat(self.text("as_seat") or None))

    def text(self, name: str, default: str = "") -> str:
        return self.query.get(name, [default])[-1]

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in ("true", "1", "yes", "on")

    def number(self, name: str) -> int | None:
        if name not in self.query:
            return None
        try:
            return int(self.text(name))
        except ValueError:
            phrase = Phrase("“{field}” in this address must be a number.", field=quotable(name))
            raise CribbageError("malformed", phrase) from None
