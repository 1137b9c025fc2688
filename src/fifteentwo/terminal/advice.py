"""The engine's options as a table."""

from collections.abc import Callable, Sequence

from rich import box
from rich.table import Table

from fifteentwo.cards import Cards, without
from fifteentwo.coach.decision import cards_of
from fifteentwo.engine import Option, Stakes
from fifteentwo.engine.stakes import PLAIN
from fifteentwo.i18n import Translator
from fifteentwo.rules import Phase, View
from fifteentwo.terminal.screen import with_cards_coloured


def options_table(
    view: View,
    options: Sequence[Option],
    t: Translator,
    spell: Callable[[Cards], str],
    stakes: Stakes = PLAIN,
) -> Table:
    """Best first. Where the engine has no chance of winning to give, there are only points."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="bold")
    discarding = view.phase is Phase.DISCARD
    for heading in [t("Throw"), t("Keep")] if discarding else [t("Lay")]:
        table.add_column(heading, no_wrap=True)
    for heading, _, _ in _figures(options[0], stakes, t, discarding=discarding):
        table.add_column(heading, justify="right")
    for option in options:
        moved = cards_of(option.action)
        held = [moved, without(view.hand, moved)] if discarding else [moved]
        figures = _figures(option, stakes, t, discarding=discarding)
        table.add_row(
            *(with_cards_coloured(spell(part)) for part in held),
            *(t.format_field(float(value), form) for _, value, form in figures),
        )
    table.caption = (
        t("Mean points. The crib counts for the dealer; the play is yours less theirs.")
        if discarding
        else t("Mean points in the rest of the play.")
    )
    if view.rules.finisher_loses:
        table.caption += " " + t("Points count against you, so the net is theirs less yours.")
    table.caption_justify, table.caption_style = "left", "dim"
    return table


def _figures(
    option: Option, stakes: Stakes, t: Translator, *, discarding: bool
) -> list[tuple[str, float, str]]:
    """Each column's heading, value and format. The last is what the options are ranked by."""
    if discarding:
        figures = [(t("Hand"), option.hand, ".2f"), (t("Crib"), option.crib, ".2f")]
        figures.append((t("Play"), option.play, "+.2f"))
    else:
        figures = [(t("You peg"), option.pegs, ".2f"), (t("They peg"), option.opponent_pegs, ".2f")]
    if option.win is None:
        return [*figures, (t("Net points"), option.worth, "+.2f")]
    if discarding:
        figures.append((t("Net"), option.points, "+.2f"))
    figures.append((t("To win"), option.win, ".1%"))
    if option.match_win is not None:
        figures.append((t("Match"), option.match_win, ".1%"))
    elif option.equity is not None and stakes != PLAIN:
        figures.append((t("Game points"), option.equity, "+.3f"))
    return figures
