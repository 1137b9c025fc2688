"""What the commands for whoever runs a server share."""

import argparse
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from fifteentwo.i18n import Translator

if TYPE_CHECKING:
    from fifteentwo.storage.moderation import Moderation


def add_id(parser: argparse.ArgumentParser, t: Translator, *, needed: bool = True) -> None:
    parser.add_argument(
        "id",
        metavar="ID",
        nargs=None if needed else "?",
        help=t("a player's id, the id or link of a table or a club night, or a seat as TABLE:2"),
    )


@contextmanager
def moderation(args: argparse.Namespace) -> Iterator["Moderation"]:
    from fifteentwo.storage.migrate import open_unchanged
    from fifteentwo.storage.moderation import Moderation

    with closing(open_unchanged(args.database)) as database:
        yield Moderation(database)
