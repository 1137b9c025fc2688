"""Table ids, profile secrets and seat tokens. Only the hashes of secrets and tokens are stored."""

import hmac
import re
from dataclasses import dataclass, field
from hashlib import sha256

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase

# With no i, l, o, 0 or 1, an id can be read out across a room.
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
ID_LENGTH = 12
TABLE_ID = re.compile(f"[{ID_LETTERS}]{{{ID_LENGTH}}}")
SECRET = re.compile(r"[A-Za-z0-9_-]{32,128}")


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="backslashreplace")).hexdigest()


def derived_id(*texts: str) -> str:
    """A table's id that is always the same for the same texts."""
    hashed = bytes.fromhex(digest(repr(texts)))[:ID_LENGTH]
    return "".join(ID_LETTERS[byte % len(ID_LETTERS)] for byte in hashed)


def profile_id(secret: str) -> str:
    if not SECRET.fullmatch(secret):
        phrase = Phrase("A profile's secret is 32 to 128 letters, digits, hyphens or underscores.")
        raise CribbageError("profile", phrase)
    return digest(secret)


def seat_token(table: str, secret: str) -> str:
    """A profile's token follows from its secret, so that its seats open on any device."""
    return hmac.new(secret.encode(), f"seat at {table}".encode(), sha256).hexdigest()


def read_as_seat(text: str | None) -> int | None:
    """The seat, from 0, that an address names from 1."""
    if text is None:
        return None
    if not re.fullmatch("[1-9]", text):
        raise CribbageError("malformed", Phrase("“as_seat” must be the number of a seat."))
    return int(text) - 1


@dataclass(frozen=True, slots=True)
class Credentials:
    """Either of these opens a seat: its own token, or the secret of the profile that took it.

    At a shared device they open every person's seat, and ``as_seat`` says which one is meant.
    """

    token: str | None = field(default=None, repr=False)
    secret: str | None = field(default=None, repr=False)
    as_seat: int | None = None

    @property
    def needed_secret(self) -> str:
        if not self.secret:
            raise CribbageError("no-profile", Phrase("Send the secret of a profile in X-Profile."))
        return self.secret

    @property
    def profile(self) -> str:
        return profile_id(self.needed_secret)

    def tokens(self, table: str) -> list[str]:
        return [*filter(None, (self.token, self.secret and seat_token(table, self.secret)))]
