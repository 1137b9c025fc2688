"""Bring the gettext catalogues into step with the source: `python -m scripts.catalogues`.

New sentences are added with empty translations, and those that are no longer said are dropped.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from scripts.sentences import sentences

PACKAGE = Path(__file__).parent.parent / "src" / "fifteentwo"
FOLDER = PACKAGE / "i18n" / "catalogues"
TRANSLATED = ("pt", "it")
PAGE = "web/js"

# A source file belongs to the first area that has a matching pattern.
AREAS = {
    "terminal": ["terminal/*.py", "cli/play.py"],
    "arena": [
        *(f"{part}/**/*.py" for part in ("arena", "rl", "engine", "training", "kernels")),
        *(f"cli/{command}.py" for command in ("engine", "arena", "bench", "train")),
    ],
    "kitchen": ["server/routes/kitchen*.py", "scorekeeper.py", "app/scorekeeping.py"],
    "app": ["app/*.py", "table/*.py", "host/*.py", "school/next_steps.py"],
    "coach": ["coach/**/*.py", "cli/review.py"],
    "school": ["school/**/*.py"],
    "server": ["server/**/*.py", "storage/*.py", "cli/serve.py", "cli/backup.py"],
    "commands": ["cli/*.py"],
    "rules": ["**/*.py"],
    "page-school": [
        f"{PAGE}/{part}/**/*.js" for part in ("school", "guide", "review", "analysis", "kitchen")
    ],
    "page-table": [f"{PAGE}/{part}/**/*.js" for part in ("table", "widgets", "teach", "home")],
    "page-core": [f"{PAGE}/**/*.js"],
}
HEADER = "# Model-written translations. Corrections by native speakers are welcome."


def sources(area: str) -> list[Path]:
    taken: set[Path] = set()
    for name, patterns in AREAS.items():
        found = {path for pattern in patterns for path in PACKAGE.glob(pattern)} - taken
        if name == area:
            return sorted(found)
        taken |= found
    raise KeyError(area)


def said_in(area: str) -> Iterator[Message]:
    for path in sources(area):
        yield from sentences(path)


def stored(language: str, area: str) -> Catalog:
    path = FOLDER / language / f"{area}.po"
    if not path.exists():
        return Catalog()
    with path.open("rb") as file:
        return read_po(file)


def is_translated(message: Message | None) -> bool:
    if message is None or not message.string:
        return False
    return isinstance(message.string, str) or all(message.string)


def updated(language: str, area: str) -> Catalog:
    """The area's sentences, each with the translation that it has here or in any other area."""
    others = sorted(path.stem for path in (FOLDER / language).glob("*.po"))
    known = [stored(language, other) for other in (area, *others)]
    catalogue = Catalog()
    for message in said_in(area):
        earlier = (old.get(message.id, message.context) for old in known)
        found = next((m for m in earlier if is_translated(m) and m.id == message.id), None)
        added = catalogue.add(message.id, found.string if found else None, context=message.context)
        added.flags.clear()
    return catalogue


def save(language: str, area: str, catalogue: Catalog) -> None:
    path = FOLDER / language / f"{area}.po"
    if not len(catalogue):
        path.unlink(missing_ok=True)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    # Babel's own header carries dates, which would change at every run.
    header = (
        f'{HEADER}\nmsgid ""\nmsgstr ""\n"Language: {language}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
        '"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
    )
    with path.open("wb") as file:
        file.write(header.encode())
        write_po(file, catalogue, width=100, no_location=True, omit_header=True)


if __name__ == "__main__":
    for area in sys.argv[1:] or AREAS:
        for language in TRANSLATED:
            catalogue = updated(language, area)
            save(language, area, catalogue)
            if missing := sum(not is_translated(m) for m in catalogue if m.id):
                print(f"{language}/{area}.po: {missing} to translate")
