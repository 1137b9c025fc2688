"""``fifteentwo backup``: a copy of the database, which is safe while people play."""

import argparse
from contextlib import closing
from pathlib import Path

from fifteentwo.cli.common import add_database, example
from fifteentwo.errors import quotable
from fifteentwo.i18n import Translator


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    parser.epilog = example(t, "fifteentwo backup monday.backup")
    parser.add_argument("file", metavar=t("FILE"), help=t("a new file, which only you can read"))
    add_database(parser, t)


def run(args: argparse.Namespace, t: Translator) -> None:
    from fifteentwo.storage.backup import back_up
    from fifteentwo.storage.migrate import open_unchanged

    with closing(open_unchanged(args.database, any_release=True)) as database:
        back_up(database, Path(args.file))
    print(t("The backup is in “{path}”.", path=quotable(args.file, 200)))
