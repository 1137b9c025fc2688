"""`fifteentwo review`: a game told deal by deal, with each choice graded and explained."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from textwrap import TextWrapper
from typing import TYPE_CHECKING

from fifteentwo.cards import Card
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
from fifteentwo.coach.presenting import present
from fifteentwo.coach.to_json import verdict_json
from fifteentwo.coach.verdict import GRADE_NAMES
from fifteentwo.engine import installed_engine
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.protocol.coach import ReviewStep, ReviewText
from fifteentwo.rules.legality import check_seat

if TYPE_CHECKING:
    from fifteentwo.terminal.screen import Screen

_DECISION = ("deal", "seat", "kind", "chosen", "best", "loss", "grade", "reasons")
_STYLES = {"inaccuracy": "yellow", "mistake": "bold yellow", "blunder": "bold red"}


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
    add_json(parser, t)
    parser.epilog = example(t, "fifteentwo review game.txt --html review.html")


def run(args: Namespace, t: Translator) -> None:
    record, seat = load_record(args.file), args.seat and args.seat - 1
    if seat is not None:
        check_seat(record.game.rules.players, seat)
    page = Path(args.html) if args.html else None
    if page and page.exists() and args.file != "-" and page.samefile(args.file):
        raise CribbageError("same-file", Phrase("The page would overwrite the record itself."))

    from fifteentwo.coach.report import write_report
    from fifteentwo.terminal.screen import Screen

    screen, names = Screen(), printable_names(record, t)
    with screen.thinking(t):
        reviewed = review(installed_engine(), record)
    if page:
        page.write_text(write_report(reviewed, t, seat), encoding="utf-8")
    if args.json:
        print_json(_json(reviewed, t))
    elif page:
        screen.say(t("The review is in {path}.", path=page))
    else:
        _print(screen, present(reviewed, names, t, seat), names, t)


def _json(reviewed: Review, t: Translator) -> dict[str, object]:
    verdicts = [verdict_json(verdict, t, explained=False) for verdict in reviewed.verdicts]
    decisions = [{key: dict(verdict)[key] for key in _DECISION} for verdict in verdicts]
    return {"decisions": decisions, "unit": reviewed.unit}


def _print(screen: "Screen", shown: ReviewText, names: tuple[str, ...], t: Translator) -> None:
    from fifteentwo.coach.report import LABELS

    _say(screen, shown["result"], "bold")
    _say(screen, " ".join(shown["summary"]))
    if len(shown["deals"]) > 1 and shown["costliest"]:
        screen.heading(t(LABELS["costliest"]))
        for step in (shown["steps"][place] for place in shown["costliest"]):
            _say(screen, f"{t('Deal {deal}', deal=step['deal'])} · {step['text']}")
            _print_comment(screen, step, t)
    for deal in shown["deals"]:
        screen.heading(t("Deal {deal}", deal=deal["number"]))
        for step in (step for step in shown["steps"] if step["deal"] == deal["number"]):
            _say(screen, step["text"])
            for name, hand in zip(names, step["hands"], strict=False):
                _indented(screen, t("{name} holds {cards}.", name=name, cards=[*map(Card, hand)]))
            _print_comment(screen, step, t)
        _say(screen, deal["summary"], "bold")
    if shown["breakdown"]:
        screen.heading(t(LABELS["luck"]))
        screen.say(shown["chart"])
    for row in shown["breakdown"]:
        figure = t.format_field(float(row["chance"]), "+.1%" if row["is_change"] else ".1%")
        screen.say(f"{figure:>9}  {row['label']}")


def _print_comment(screen: "Screen", step: ReviewStep, t: Translator) -> None:
    from fifteentwo.coach.report import judgement

    if verdict := step["verdict"]:
        grade = f"{t(GRADE_NAMES[verdict['grade']])}."
        words = [grade, judgement(verdict, t), step["aside"], *verdict["reasons"]]
        _indented(screen, " ".join(filter(None, words)), _STYLES.get(verdict["grade"], "green"))
    if step["story"]:
        _indented(screen, " ".join(step["story"]), "cyan")


def _say(screen: "Screen", text: str, style: str = "", indent: str = "") -> None:
    screen.say(TextWrapper(screen.width, indent, indent, break_on_hyphens=False).fill(text), style)


def _indented(screen: "Screen", text: str, style: str = "") -> None:
    _say(screen, text, style, indent="    ")
