"""``fifteentwo rename``: a new name, wherever the old one is shown."""

import argparse

from fifteentwo.cli.common import add_database, example
from fifteentwo.cli.moderating import add_id, moderation
from fifteentwo.i18n import Translator


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    parser.epilog = example(t, "fifteentwo rename k7mq2xw9hdpa:2 Guest")
    add_id(parser, t)
    parser.add_argument("name", metavar=t("NAME"), help=t("the new name"))
    add_database(parser, t)


def run(args: argparse.Namespace, t: Translator) -> None:
    with moderation(args) as server:
        server.rename(server.find(args.id), args.name)
    print(t("The name has been changed."))
