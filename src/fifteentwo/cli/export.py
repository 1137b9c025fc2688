"""`fifteentwo export`: game records as one table, for a spreadsheet or a data frame."""

import csv
import lzma
import sys
import zlib
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple, NoReturn
from zipfile import BadZipFile, ZipFile

from fifteentwo.cli.common import example
from fifteentwo.cli.main import BAD_INPUT
from fifteentwo.errors import CribbageError, RecordError, quotable
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.records import SIZE_LIMIT, Record, read_record
from fifteentwo.records.rows import Row, deal_rows
from fifteentwo.spreadsheet import as_text

# What `zipfile` raises for an archive that is damaged, locked, or packed by an unknown method.
_BAD_ZIP = (BadZipFile, EOFError, RuntimeError, UnicodeError, zlib.error, lzma.LZMAError)


class _Source(NamedTuple):
    """``is_named`` is false for a file that was only found in a folder or a zip."""

    name: str
    open: Callable[[], AbstractContextManager[IO[bytes]]]
    is_named: bool = False


def configure(parser: ArgumentParser, t: Translator) -> None:
    parser.add_argument(
        "files", nargs="+", metavar=t("FILE"), help=t("game records, or folders or zips of them")
    )
    parser.add_argument(
        "--csv", action="store_true", help=t("print a row for each deal and seat (the default)")
    )
    parser.epilog = example(t, "fifteentwo export games --csv > deals.csv")


def run(args: Namespace, t: Translator) -> int:
    """A record that does not read is reported, and the others are still written."""
    for name in args.files:
        if name != "-":
            Path(name).stat()
    table, written, failed = csv.writer(sys.stdout, lineterminator="\n"), 0, False
    for source in _sources(args.files):
        try:
            record = _read(source)
        except CribbageError as error:
            is_fault = source.is_named or _looks_like_a_record(source, error)
            failed |= is_fault
            said = Phrase("{path}: {cause}") if is_fault else Phrase("Skipped {path}: {cause}")
            print(t(said, path=quotable(source.name, 200), cause=error.phrase), file=sys.stderr)
            continue
        if not written:
            table.writerow(("game", *Row._fields))
        written += 1
        for row in deal_rows(record):
            safe = row._replace(name=as_text(row.name), level=as_text(row.level))
            table.writerow((as_text(source.name), *safe))
    if not written and not failed:
        raise CribbageError("no-record", Phrase("No game record was found there."))
    return BAD_INPUT if failed else 0


def _looks_like_a_record(source: _Source, error: CribbageError) -> bool:
    is_text = source.name.lower().endswith(".txt")
    return error.code == "unreadable" or (is_text and error.code != "no-record")


def _read(source: _Source) -> Record:
    """Reads only just past the size limit, however much a zip would unpack to."""
    try:
        with source.open() as file:
            data = file.read(SIZE_LIMIT + 1)
    except (OSError, *_BAD_ZIP) as error:
        phrase = Phrase("It cannot be read: it may be damaged, locked or protected by a password.")
        raise RecordError("unreadable", phrase) from error
    record = read_record(data)
    if not record.game.deal and not source.is_named:
        raise RecordError("no-record", Phrase("It holds no deal."))
    return record


def _sources(names: list[str]) -> Iterator[_Source]:
    """Each file once, in the order given, and within a folder or zip in the order of names."""
    seen: set[Path] = set()
    for name in dict.fromkeys(names):
        if name == "-":
            yield _Source(name, lambda: nullcontext(sys.stdin.buffer), is_named=True)
            continue
        given = Path(name)
        for path in _files_in(given) if given.is_dir() else [given]:
            if path.resolve() not in seen:
                seen.add(path.resolve())
                yield from _in_file(path, is_named=path is given)


def _files_in(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if not _is_hidden(path.relative_to(folder).parts))
    # A CSV file may be the one that this command's output is going to.
    return sorted(path for path in found if path.is_file() and path.suffix.lower() != ".csv")


def _is_hidden(parts: tuple[str, ...]) -> bool:
    return any(part == "__MACOSX" or (part[0] == "." and part != "..") for part in parts)


def _unreadable() -> NoReturn:
    raise BadZipFile


def _in_file(path: Path, *, is_named: bool) -> Iterator[_Source]:
    if path.suffix.lower() != ".zip":
        yield _Source(path.as_posix(), lambda: path.open("rb"), is_named)
        return
    try:
        archive = ZipFile(path)
    except (OSError, *_BAD_ZIP):
        yield _Source(path.as_posix(), _unreadable, is_named)
        return
    with archive:
        for member in sorted(archive.infolist(), key=lambda member: member.filename):
            if member.file_size and not _is_hidden(PurePosixPath(member.filename).parts):
                yield _Source(f"{path.as_posix()}/{member.filename}", partial(archive.open, member))
