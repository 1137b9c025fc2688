"""The profile of this computer's user, which the terminal and their browser share."""

import secrets

from fifteentwo.storage.location import data_folder
from fifteentwo.table.keys import SECRET


def own_secret() -> str:
    file = data_folder() / "profile"
    file.touch(mode=0o600)
    secret = file.read_text(errors="replace").strip()
    if not SECRET.fullmatch(secret):
        secret = secrets.token_hex(24)
        file.write_text(secret + "\n")
    return secret
