"""``fifteentwo reports``: what players have said of one another."""

import argparse
from datetime import UTC, datetime

from fifteentwo.cli.common import add_database, add_json, example, print_json
from fifteentwo.cli.moderating import moderation
from fifteentwo.errors import quotable
from fifteentwo.i18n import Phrase, Translator

_REASONS = {
    "name": Phrase("an offensive name"),
    "stalling": Phrase("holding up the game"),
    "cheating": Phrase("cheating"),
    "other": Phrase("something else"),
}


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    parser.epilog = example(t, "fifteentwo reports", "fifteentwo reports --close k7mq2xw9hdpa")
    parser.add_argument(
        "--close", nargs="+", metavar="ID", help=t("delete these reports, and show the rest")
    )
    add_database(parser, t)
    add_json(parser, t)


def run(args: argparse.Namespace, t: Translator) -> None:
    from fifteentwo.app.blocks import NOTE_LENGTH
    from fifteentwo.storage.moderation import SHOWN_LENGTH, seat_id

    with moderation(args) as server:
        if args.close:
            server.close_reports(args.close)
        found = server.reports()
    reports = [
        {
            "id": each.id,
            "time": datetime.fromtimestamp(each.created, UTC).isoformat(timespec="seconds"),
            "player": (each.reported or "")[:SHOWN_LENGTH] or seat_id(each.table_id, each.seat),
            "name": each.name,
            "table": each.table_id,
            "reason": each.reason,
            "note": each.note,
            "by": each.profile[:SHOWN_LENGTH],
        }
        for each in found
    ]
    if args.json:
        return print_json({"reports": reports})
    for report in reports:
        name, reason = quotable(report["name"]), t(_REASONS[report["reason"]])
        print(t("Report {id}, {time}", id=report["id"], time=report["time"]))
        print(
            "  "
            + t("Player {id}, “{name}”: {reason}", id=report["player"], name=name, reason=reason)
        )
        print("  " + t("At table {table}, by player {id}", table=report["table"], id=report["by"]))
        if report["note"]:
            print(f"  > {quotable(report['note'], NOTE_LENGTH)}")
    if not reports:
        print(t("There are no reports."))
    return None
