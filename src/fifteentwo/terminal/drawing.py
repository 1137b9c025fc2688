"""Cards and the board, in characters. Shapes tell the sides apart where there is no colour."""

from collections.abc import Sequence

from rich.text import Text

from fifteentwo.cards import SUIT_SYMBOLS, Card
from fifteentwo.i18n import Translator
from fifteentwo.rules import Board
from fifteentwo.terminal.screen import RED_SUIT

# By side: the front peg, the back peg, and their colour.
PEGS = (("●", "○", "bold yellow"), ("■", "□", "bold cyan"), ("▲", "△", "bold magenta"))
HOLE, SKUNK_LINE = "·", "│"
GROUP = 5


def card_row(
    cards: Sequence[Card],
    t: Translator,
    *,
    starter: Card | None = None,
    unplayable: Sequence[Card] = (),
) -> Text:
    """A card that cannot be laid has a broken edge. The starter stands apart, with its label."""
    lines = [Text("  ") for _ in range(4)]
    for card in cards:
        _add_card(lines, card, t, faded=card in unplayable)
    if starter:
        for line in lines:
            line.append("     ")
        _add_card(lines, starter, t, faded=False)
        lines[1].append(t("starter"), "dim")
    for line in lines:
        line.rstrip()
    return Text("\n").join(lines)


def _add_card(lines: list[Text], card: Card, t: Translator, *, faded: bool) -> None:
    across, down = "┄┆" if faded else "─│"
    suit = SUIT_SYMBOLS[card.suit]
    edge, ink = ("dim", "dim") if faded else ("", RED_SUIT if suit in "♦♥" else "bold")
    lines[0].append(f"╭{across * 4}╮ ", edge)
    for line, face in zip(lines[1:3], (f"{t.card(card):<4}", f"{suit:>4}"), strict=True):
        line.append(down, edge).append(face, ink).append(f"{down} ", edge)
    lines[3].append(f"╰{across * 4}╯ ", edge)


def score_line(board: Board, sides: Sequence[str]) -> Text:
    """A name that ends in a number gets a colon, or it would run into its score."""
    return Text("   ").join(
        Text.assemble((front, colour), f" {name}{':' * name[-1].isdigit()} ", (str(score), "bold"))
        for (front, _, colour), name, score in zip(PEGS, sides, board.scores, strict=False)
    )


def peg_board(board: Board, t: Translator, width: int) -> Text:
    """Streets of sixty holes, or of thirty on a narrow screen, each read from left to right."""
    street = 60 if width >= 78 else 30
    lines = []
    for first in range(1, board.rules.target, street):
        holes = range(first, first + street)
        lines.append(Text(_ruler(board, holes, t), "dim"))
        racing = (side for side, target in enumerate(board.rules.targets) if first < target)
        lines += [_track(board, side, holes) for side in racing]
    return Text("\n").join(lines)


def _column(hole: int, holes: range) -> int:
    index = hole - holes.start
    return 3 + index + index // GROUP


def _ruler(board: Board, holes: range, t: Translator) -> str:
    ruler = " " * 3 + str(holes.start)
    for hole in holes[14::15]:
        ruler = ruler.ljust(_column(hole, holes) + 1 - len(str(hole))) + str(hole)
        if hole + 1 in board.rules.skunk_lines[:1] and hole != holes[-1]:
            ruler += SKUNK_LINE + t("skunk")
    return ruler + f" {board.rules.target}" * (holes.stop == board.rules.target)


def _track(board: Board, side: int, holes: range) -> Text:
    (back, front), (front_peg, back_peg, colour) = board.pegs[side], PEGS[side]
    track = Text()
    waiting = back_peg * (back == 0) + front_peg * (front == 0) if holes.start == 1 else ""
    track.append(f"{waiting:>2} ", colour)
    target = board.rules.targets[side]
    last = target if target <= holes.stop else holes[-1]
    for hole in range(holes.start, last + 1):
        if hole in (back, front):
            track.append(front_peg if hole == front else back_peg, colour)
        else:
            track.append(HOLE, "dim")
        if hole + 1 in board.rules.skunk_lines:
            track.append(SKUNK_LINE, "red")
        elif hole % GROUP == 0 and hole != last:
            track.append(" ")
    return track
