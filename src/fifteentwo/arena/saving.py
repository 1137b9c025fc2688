"""Writing a match's games to a folder, one record each."""

import re
from collections.abc import Sequence
from pathlib import Path

from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase

_NAME = re.compile(r"game-([0-9]+)\.txt")


class RecordFolder:
    """Games are numbered on from those already in the folder, so none is ever overwritten."""

    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_dir():
            phrase = Phrase("“{path}” is a file. Give a folder.", path=quotable(str(path), 200))
            raise CribbageError("not-a-folder", phrase)
        path.mkdir(parents=True, exist_ok=True)
        names = (_NAME.fullmatch(file.name) for file in path.iterdir())
        self._path = path
        self._first = 1 + max((int(name[1]) for name in names if name), default=0)

    def add(self, pair: int, records: Sequence[str]) -> None:
        """The pair's number names its files, so the order in which pairs end changes nothing."""
        for number, text in enumerate(records, self._first + pair * len(records)):
            with (self._path / f"game-{number:07}.txt").open("x", encoding="utf-8") as file:
                file.write(text)
