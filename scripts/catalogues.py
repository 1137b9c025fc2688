"""Bring the gettext catalogues into step with the source: `python -m scripts.catalogues`.

New sentences are added with empty translations, and those that are no longer said are dropped.
"""

from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from scripts.sentences import sentences

PACKAGE = Path(__file__).parent.parent / "src" / "fifteentwo"
FOLDER = PACKAGE / "i18n" / "catalogues"
TRANSLATED = ("pt", "it")
# Each language has a catalogue for the sentences of each set of files.
SOURCES = {"python": "**/*.py", "page": "web/js/**/*.js"}
HEADER = "# Model-written translations. Corrections by native speakers are welcome."


def said_in(part: str) -> Iterator[Message]:
    for path in sorted(PACKAGE.glob(SOURCES[part])):
        yield from sentences(path)


def stored(language: str, part: str) -> Catalog:
    path = FOLDER / language / f"{part}.po"
    with path.open("rb") as file:
        return read_po(file)


def is_translated(message: Message | None) -> bool:
    if message is None or not message.string:
        return False
    return isinstance(message.string, str) or all(message.string)


def updated(language: str, part: str) -> Catalog:
    """The sentences that are said now, each with the translation that it had."""
    known, catalogue = stored(language, part), Catalog()
    for message in said_in(part):
        old = known.get(message.id, message.context)
        translation = old.string if old and old.id == message.id else None
        catalogue.add(message.id, translation, context=message.context).flags.clear()
    return catalogue


def save(language: str, part: str, catalogue: Catalog) -> None:
    path = FOLDER / language / f"{part}.po"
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
    for part in SOURCES:
        for language in TRANSLATED:
            catalogue = updated(language, part)
            save(language, part, catalogue)
            if missing := sum(not is_translated(m) for m in catalogue if m.id):
                print(f"{language}/{part}.po: {missing} to translate")
