"""A review in the terminal: the overview first, then luck and skill, the board and the deals."""

from textwrap import TextWrapper

from rich.columns import Columns
from rich.table import Table
from rich.text import Text

from fifteentwo.coach.report import LABELS, judgement, rating_text
from fifteentwo.coach.verdict import GRADE_NAMES
from fifteentwo.i18n import Translator
from fifteentwo.protocol.coach import BoardChart, ReviewStep, ReviewText
from fifteentwo.terminal.screen import Screen

_STYLES = {"inaccuracy": "yellow", "mistake": "bold yellow", "blunder": "bold red"}
_SHADES, _COLUMNS, _ROWS = "·-░▒▓█", 30, 15
_INDENT = "    "


def print_overview(screen: Screen, shown: ReviewText, t: Translator) -> None:
    _say(screen, shown["result"], "bold")
    _say(screen, " ".join(shown["summary"]))
    if shown["turning_points"]:
        screen.heading(t(LABELS["turning_points"]))
    for point in shown["turning_points"]:
        _say(screen, f"{t('Deal {deal}', deal=point['deal'])} · {point['text']}")
    if shown["costliest"]:
        screen.heading(t(LABELS["costliest"]))
    for step in (shown["steps"][place] for place in shown["costliest"]):
        _say(screen, f"{t('Deal {deal}', deal=step['deal'])} · {step['move']}")
        _print_comment(screen, step, t, with_reasons=True)


def print_details(screen: Screen, shown: ReviewText, t: Translator) -> None:
    if shown["steps"]:
        _print_luck_and_skill(screen, shown, t)
    if shown["board"] and len(shown["deals"]) > 1:
        _print_board(screen, shown["board"], t)
    for deal in shown["deals"]:
        scores = "–".join(map(str, deal["scores"]))
        screen.heading(f"{t('Deal {deal}', deal=deal['number'])} ({scores})")
        for line in deal["lines"]:
            _say(screen, line["text"])
            if line["judged"]:
                is_new = line["step"] not in shown["costliest"]
                _print_comment(screen, shown["steps"][line["step"]], t, with_reasons=is_new)
            _say(screen, " ".join(line["story"]), "cyan", _INDENT)
        _say(screen, deal["summary"], "bold")


def _print_luck_and_skill(screen: Screen, shown: ReviewText, t: Translator) -> None:
    screen.heading(t(LABELS["luck"]))
    if shown["breakdown"]:
        screen.say(shown["chart"])
    for row in shown["breakdown"]:
        figure = t.format_field(float(row["chance"]), "+.1%" if row["is_change"] else ".1%")
        screen.say(f"{figure:>9}  {row['label']}")
    levels = Table(box=None, pad_edge=False)
    for head in (t(LABELS["level"]), t(LABELS["discard"]), t(LABELS["play"])):
        levels.add_column(head)
    for seat in shown["performance"]:
        ratings = (rating_text(part, shown["unit"], t) for part in (seat["discard"], seat["play"]))
        levels.add_row(Text(seat["name"]), *ratings)
    screen.show(levels)


def _print_board(screen: Screen, board: BoardChart, t: Translator) -> None:
    screen.heading(t(LABELS["board"]))
    screen.say(f"→ {board['across']}   ↑ {board['up']}")
    screen.show(Columns([_chart(board, view, t) for view in (0, 1)], padding=(0, 4)))
    _say(screen, t(LABELS["board_key"]), "dim")


def _chart(board: BoardChart, view: int, t: Translator) -> Text:
    target, shown = board["target"], board["views"][view]
    own = [int((column + 0.5) * target / _COLUMNS) for column in range(_COLUMNS)]
    cells = [
        [_SHADES[sum(theirs < band[score] for band in shown["bands"])] for score in own]
        for theirs in ((row + 0.5) * target / _ROWS for row in range(_ROWS))
    ]
    for point in (point for point in board["path"] if point["view"] == view):
        label = str(point["deal"])
        column = min(point["own"] * _COLUMNS // target, _COLUMNS - len(label))
        cells[point["theirs"] * _ROWS // target][column : column + len(label)] = label
    par = t("Par: {holes}", holes=", ".join(map(str, shown["own_par"])))
    chart = Text("\n".join([shown["title"], *map("".join, cells[::-1]), par]))
    chart.highlight_regex(r"(?<!\s)\d+(?!,|$)", "bold reverse")
    return chart


def _print_comment(screen: Screen, step: ReviewStep, t: Translator, *, with_reasons: bool) -> None:
    verdict = step["verdict"]
    assert verdict is not None
    words = [f"{t(GRADE_NAMES[verdict['grade']])}.", judgement(verdict, t)]
    words += [step["aside"], *verdict["reasons"]] if with_reasons else []
    _say(screen, " ".join(filter(None, words)), _STYLES.get(verdict["grade"], "green"), _INDENT)


def _say(screen: Screen, text: str, style: str = "", indent: str = "") -> None:
    if text:
        wrapper = TextWrapper(screen.width, indent, indent, break_on_hyphens=False)
        screen.say(wrapper.fill(text), style)
