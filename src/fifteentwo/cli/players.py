"""``fifteentwo players``: names, with the ids that ``rename`` and ``remove`` take."""

import argparse

from fifteentwo.cli.common import add_database, add_json, example, print_json
from fifteentwo.cli.moderating import add_id, moderation
from fifteentwo.errors import quotable
from fifteentwo.i18n import Translator


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    parser.epilog = example(t, "fifteentwo players", "fifteentwo players k7mq2xw9hdpa")
    add_id(parser, t, needed=False)
    add_database(parser, t)
    add_json(parser, t)


def run(args: argparse.Namespace, t: Translator) -> None:
    with moderation(args) as server:
        people = server.listed() if args.id is None else server.people(server.find(args.id))
    if args.json:
        print_json({"players": [each._asdict() for each in people]})
    else:
        lines = (f"{each.id}  {quotable(each.name, 100)}" for each in people)
        print("\n".join(lines) or t("There is nobody to list."))
