"""After the last point: where the points came from, and what to do next."""

from itertools import count
from pathlib import Path

from rich import box
from rich.table import Table as Grid
from rich.text import Text

from fifteentwo.errors import quotable
from fifteentwo.i18n import Translator
from fifteentwo.table import FinishedGame, Table
from fifteentwo.terminal.answers import Word, read_word
from fifteentwo.terminal.screen import Screen


def show_result(screen: Screen, table: Table, sides: list[str], t: Translator) -> None:
    grid = Grid(box=box.SIMPLE_HEAD, pad_edge=False, header_style="bold")
    grid.add_column()
    parts = {"play": t("Play"), "hand": t("Hand"), "crib": t("Crib"), "muggins": t("Muggins")}
    headings = [*(parts[part] for part in table.points[0]), t("Total")]
    match = table.match
    if match.length > 1:
        headings.append(t("Match to {games}", games=match.length))
    for heading in headings:
        grid.add_column(heading, justify="right")
    for side, points in enumerate(table.points):
        figures = (*points.values(), table.game.scores[side], match.points[side])
        grid.add_row(Text(sides[side]), *map(str, figures[: len(headings)]))
    screen.show(grid)
    if match.length > 1 and match.winner is not None:
        screen.say(t("The match goes to: {name}.", name=sides[match.winner]), "bold")


def wants_another(screen: Screen, game: FinishedGame, t: Translator) -> bool:
    words = {word.name.lower(): word.shown(t) for word in (Word.AGAIN, Word.SAVE, Word.QUIT)}
    while True:
        screen.say(t("Type {again} for another game, {save} for the record, or {quit}.", **words))
        match read_word(screen.ask()):
            case Word.AGAIN | Word.YES:
                return True
            case Word.QUIT | Word.NO:
                return False
            case Word.SAVE:
                _save(screen, game, t)


def _save(screen: Screen, game: FinishedGame, t: Translator) -> None:
    names = (Path(f"fifteentwo-{game.time:%Y-%m-%d}-{n}.txt") for n in count(1))
    path = next(name for name in names if not name.exists())
    try:
        path.write_text(game.record, encoding="utf-8")
    except OSError as error:
        cause = quotable(error.strerror or "", 200)
        screen.say(t("The record could not be written in this folder: {cause}.", cause=cause))
    else:
        screen.say(t("Saved. To go over the game: {command}", command=f"fifteentwo review {path}"))
