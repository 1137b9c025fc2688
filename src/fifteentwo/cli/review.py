"""`fifteentwo review`: a game told deal by deal, with each choice graded and explained."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import get_args

from fifteentwo.cli.common import (
    add_json,
    add_record,
    example,
    load_record,
    print_json,
    printable_names,
    whole_number,
)
from fifteentwo.coach import Review, review
from fifteentwo.coach.headers import only_person
from fifteentwo.coach.presenting import present
from fifteentwo.coach.rating import Rating
from fifteentwo.coach.to_json import verdict_json
from fifteentwo.engine import Stakes, installed_engine
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.rules import MatchScoring
from fifteentwo.rules.legality import check_seat

_DECISION = ("deal", "seat", "kind", "hand", "scores", "chosen", "best", "loss", "grade", "reasons")


def configure(parser: ArgumentParser, t: Translator) -> None:
    add_record(parser, t)
    parser.add_argument(
        "--html", metavar=t("OUT"), help=t("write the review to this file, as one web page")
    )
    parser.add_argument(
        "--seat",
        type=whole_number(1, 4, t),
        metavar="N",
        help=t("tell the game to the player in this seat"),
    )
    parser.add_argument(
        "--match-scoring",
        type=str.lower,
        choices=get_args(MatchScoring),
        help=t("judge by this scoring's game points (default: as the record says, or plain)"),
    )
    parser.add_argument(
        "--brief",
        action="store_true",
        help=t("print only the result, the turning points and the costliest choices"),
    )
    add_json(parser, t)
    parser.epilog = example(t, "fifteentwo review game.txt --html review.html")


def run(args: Namespace, t: Translator) -> None:
    record, seat = load_record(args.file), args.seat and args.seat - 1
    if seat is None:
        seat = only_person(record)
    else:
        check_seat(record.game.rules.players, seat)
    stakes = Stakes(args.match_scoring) if args.match_scoring else None
    page = Path(args.html) if args.html else None
    if page and page.exists() and args.file != "-" and page.samefile(args.file):
        raise CribbageError("same-file", Phrase("The page would overwrite the record itself."))

    from fifteentwo.coach.report import write_report
    from fifteentwo.terminal.review import print_details, print_overview
    from fifteentwo.terminal.screen import Screen

    screen, names = Screen(), printable_names(record, t)
    with screen.thinking(t):
        reviewed = review(installed_engine(), record, stakes)
    if page:
        page.write_text(write_report(reviewed, t, seat), encoding="utf-8")
    if args.json:
        print_json(_json(reviewed, t))
    elif page:
        screen.say(t("The review is in {path}.", path=page))
    else:
        shown = present(reviewed, names, t, seat)
        print_overview(screen, shown, t)
        if not args.brief:
            print_details(screen, shown, t)


def _json(reviewed: Review, t: Translator) -> dict[str, object]:
    verdicts = [verdict_json(verdict, t, explained=False) for verdict in reviewed.verdicts]
    decisions = [{key: dict(verdict)[key] for key in _DECISION} for verdict in verdicts]
    performance = []
    for seat in range(reviewed.rules.players):
        whole = reviewed.performance(seat)
        parts = {part: _rating(whole and getattr(whole, part)) for part in ("discard", "play")}
        performance.append({"seat": seat + 1, **_rating(whole), **parts})
    return {
        "decisions": decisions,
        "performance": performance,
        "unit": reviewed.unit,
        "match_scoring": reviewed.stakes.scoring,
    }


def _rating(rating: Rating | None) -> dict[str, object]:
    """Nulls for a seat that had no choice to judge."""
    return {
        "decisions": rating.decisions if rating else 0,
        "error_rate": rating and round(rating.error_rate, 6),
        **{key: rating and getattr(rating, key) for key in ("level", "low", "high")},
    }
