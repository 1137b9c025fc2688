"""``fifteentwo remove``: deleting a player, a table or a club night for good."""

import argparse

from fifteentwo.cli.common import add_database, example
from fifteentwo.cli.moderating import add_id, moderation
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase, Translator

_NAMES_SHOWN = 8


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    parser.epilog = example(t, "fifteentwo remove k7mq2xw9hdpa:2 --yes")
    add_id(parser, t)
    parser.add_argument(
        "--yes", action="store_true", help=t("do it; without this, it only says what would go")
    )
    add_database(parser, t)


def run(args: argparse.Namespace, t: Translator) -> None:
    from fifteentwo.storage.moderation import AtNight, AtTable

    with moderation(args) as server:
        subject = server.find(args.id)
        if args.yes:
            server.remove(subject, t("Removed player"))
            print(t("It has been removed."))
            return
        server.check_removable(subject)
        names = list(dict.fromkeys(quotable(each.name) for each in server.people(subject)))
    match subject:
        case AtTable(_, None):
            phrase = Phrase("This would delete the table and all its games, for: {names}.")
        case AtNight():
            phrase = Phrase("This would delete the club night and its results, for: {names}.")
        case _:
            phrase = Phrase("This would delete the player, with their games and rating: {names}.")
    shown = ", ".join(f"“{name}”" for name in names[:_NAMES_SHOWN])
    what = t(phrase, names=shown + "…" * (len(names) > _NAMES_SHOWN))
    raise CribbageError("unconfirmed", Phrase("{what} To do it, add --yes.", what=what))
