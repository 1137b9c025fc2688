"""What several commands share."""

import argparse
import json
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from fifteentwo.errors import CribbageError, NotationError, quotable
from fifteentwo.i18n import Translator
from fifteentwo.narration import seat_names
from fifteentwo.notation import TypedScores, read_scores
from fifteentwo.records import SIZE_LIMIT, Record, read_record
from fifteentwo.rules import DEFAULT_VARIANT, VARIANTS, variant_named


def add_json(parser: argparse.ArgumentParser, t: Translator) -> None:
    parser.add_argument("--json", action="store_true", help=t("print one JSON object instead"))


def add_database(parser: argparse.ArgumentParser, t: Translator) -> None:
    parser.add_argument(
        "--database",
        metavar="URL",
        help=t("an SQLite file or a postgresql:// URL (default: a file in your data folder)"),
    )


def add_variant(parser: argparse.ArgumentParser, t: Translator) -> None:
    """``args.variant`` is then a name that ``Rules`` takes."""

    def read(text: str) -> str:
        try:
            return variant_named(text).name
        except CribbageError as error:
            raise argparse.ArgumentTypeError(t(error.phrase)) from None

    parser.add_argument(
        "--variant",
        type=read,
        default=DEFAULT_VARIANT,
        metavar=t("VARIANT"),
        help=t(
            "the form of cribbage: {names} (default: {usual})",
            names=", ".join(VARIANTS),
            usual=DEFAULT_VARIANT,
        ),
    )


def print_json(answer: Mapping[str, object]) -> None:
    print(json.dumps(answer))


def example(t: Translator, *commands: str) -> str:
    """A parser's epilog."""
    return "\n".join(t("Example: {command}", command=command) for command in commands)


def whole_number(low: int, high: int, t: Translator) -> Callable[[str], int]:
    """An argparse type."""

    def read(text: str) -> int:
        try:
            if low <= (number := int(text)) <= high:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(
            t(
                "“{text}” is not a whole number from {low} to {high}",
                text=quotable(text),
                low=low,
                high=high,
            )
        )

    return read


def typed_scores(t: Translator) -> Callable[[str], TypedScores]:
    """An argparse type for "95,110" or "119*-113"."""

    def read(text: str) -> TypedScores:
        try:
            return read_scores(text)
        except NotationError as error:
            raise argparse.ArgumentTypeError(t(error.phrase)) from None

    return read


def scores(t: Translator) -> Callable[[str], tuple[int, ...]]:
    """The same, for scores that start with the dealer's: a star moves that score to the front."""

    def read(text: str) -> tuple[int, ...]:
        typed = typed_scores(t)(text)
        return typed.scores[typed.dealer or 0 :] + typed.scores[: typed.dealer or 0]

    return read


def add_cards(parser: argparse.ArgumentParser, t: Translator, meaning: str) -> None:
    parser.add_argument("cards", nargs="+", metavar=t("CARDS"), help=meaning)


def add_record(parser: argparse.ArgumentParser, t: Translator) -> None:
    parser.add_argument("file", metavar=t("FILE"), help=t("a game record, or - for standard input"))


def load_record(path: str) -> Record:
    """Reads only just past the size limit, so that an endless file is refused at once."""
    if path == "-":
        return read_record(sys.stdin.buffer.read(SIZE_LIMIT + 1))
    with Path(path).open("rb") as file:
        return read_record(file.read(SIZE_LIMIT + 1))


def printable_names(record: Record, t: Translator) -> tuple[str, ...]:
    """The players' names, distinct and with no control characters."""
    return seat_names([name and quotable(name) for name in record.names], t)
