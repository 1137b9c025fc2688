"""The profile of this computer's user, which the terminal and their browser share.

The file ``profile`` never changes, since a link that is replaced in one database still holds in
any other. ``profile-later`` has the secrets that may have taken its place, one to a line.
"""

import secrets

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.storage.database import Database
from fifteentwo.storage.links import SqlLinkStore
from fifteentwo.storage.location import data_folder, data_path
from fifteentwo.table.keys import SECRET, digest

_LATER = "profile-later"


def own_secret(database: Database | None = None) -> str:
    """With a database, the secret that has replaced it there, if any has."""
    file = data_folder() / "profile"
    file.touch(mode=0o600)
    secret = file.read_text(errors="replace").strip()
    if not SECRET.fullmatch(secret):
        secret = secrets.token_hex(24)
        file.write_text(secret + "\n")
    if database is None:
        return secret
    links, later = SqlLinkStore(database), {digest(each): each for each in _read(_LATER)}
    while successor := links.successor(digest(secret)):
        if successor not in later:
            phrase = Phrase(
                "This computer's private link was replaced on another. Add a line with the part "
                "of the new link after “=” to {file}, or delete {own} to start afresh.",
                file=str(file.with_name(_LATER)),
                own=str(file),
            )
            raise CribbageError("link-replaced", phrase)
        secret = later[successor]
    return secret


def note_replacement(old_secret: str, new_secret: str) -> None:
    """Before the link is replaced, so that the terminal can follow whatever happens next."""
    known = [*_read("profile"), *_read(_LATER)]
    if old_secret in known and new_secret not in known:
        file = data_folder() / _LATER
        file.touch(mode=0o600)
        with file.open("a") as lines:
            lines.write(new_secret + "\n")


def _read(name: str) -> list[str]:
    try:
        return (data_path() / name).read_text(errors="replace").split()
    except OSError:
        return []
