"""The engine's options as a table."""

from collections.abc import Callable, Sequence

from rich import box
from rich.table import Table

from fifteentwo.cards import Cards, without
from fifteentwo.coach.decision import cards_of
from fifteentwo.engine import Option
from fifteentwo.i18n import Translator
from fifteentwo.rules import Phase, View
from fifteentwo.terminal.screen import with_cards_coloured


def options_table(
    view: View, options: Sequence[Option], t: Translator, spell: Callable[[Cards], str]
) -> Table:
    """Best first. With three or four players there are points, but no chance of winning."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="bold")
    discarding = view.phase is Phase.DISCARD
    if discarding:
        cards, figures = [t("Throw"), t("Keep")], [t("Hand"), t("Crib"), t("Play")]
    else:
        cards, figures = [t("Lay")], [t("You peg"), t("They peg")]
    for heading in cards:
        table.add_column(heading, no_wrap=True)
    for heading in (*figures, t("Net points") if options[0].win is None else t("To win")):
        table.add_column(heading, justify="right")
    for option in options:
        moved = cards_of(option.action)
        held = [moved, without(view.hand, moved)] if discarding else [moved]
        table.add_row(
            *(with_cards_coloured(spell(part)) for part in held),
            *_figures(option, t, discarding=discarding),
        )
    table.caption = (
        t("Mean points. The crib counts for the dealer; the play is yours less theirs.")
        if discarding
        else t("Mean points in the rest of the play.")
    )
    table.caption_justify, table.caption_style = "left", "dim"
    return table


def _figures(option: Option, t: Translator, *, discarding: bool) -> list[str]:
    if discarding:
        means = [(option.hand, ".2f"), (option.crib, ".2f"), (option.play, "+.2f")]
    else:
        means = [(option.pegs, ".2f"), (option.opponent_pegs, ".2f")]
    worth = (option.worth, "+.2f" if option.win is None else ".1%")
    return [t.format_field(float(value), form) for value, form in (*means, worth)]
