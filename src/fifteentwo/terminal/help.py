"""What can be asked for in mid-game: the words that work, the rules, and Teach me."""

from rich.markdown import Markdown
from rich.table import Table as Grid

from fifteentwo.coach import advise
from fifteentwo.coach.decision import cards_of
from fifteentwo.engine import Engine, Stakes
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.rules import Phase, Rules, View
from fifteentwo.school import pages
from fifteentwo.table.view_json import rules_page
from fifteentwo.terminal.advice import options_table
from fifteentwo.terminal.answers import Word
from fifteentwo.terminal.screen import Screen

_MEANINGS = {
    Word.TEACH: Phrase("the best move, and why"),
    Word.OPTIONS: Phrase("every move, with its figures"),
    Word.BOARD: Phrase("the pegs and the scores"),
    Word.UNDO: Phrase("take back your last move, which makes the game practice"),
    Word.RULES: Phrase("how cribbage is played"),
    Word.RESIGN: Phrase("give up this game"),
    Word.QUIT: Phrase("stop for now; the game is saved"),
}


def show_help(screen: Screen, t: Translator) -> None:
    screen.say(
        t(
            "Type cards by rank and suit, as in 5H 10S KD. The suits are C ♣, D ♦, H ♥ and S ♠. "
            "The rank alone will do when the suit makes no difference. You can also type:"
        )
    )
    grid = Grid.grid(padding=(0, 2), pad_edge=True)
    grid.add_column(style="bold")
    for word, meaning in _MEANINGS.items():
        grid.add_row(word.shown(t), t(meaning))
    screen.show(grid)


def show_rules(screen: Screen, rules: Rules, t: Translator) -> None:
    """A variant's page says only how it differs, so it follows the standard game's."""
    for name in dict.fromkeys((rules_page(Rules()), rules_page(rules))):
        text = Markdown("", hyperlinks=False)
        # The fenced examples are drawn as cards, by the page.
        text.parsed = [token for token in pages.parsed(name, t.language) if token.type != "fence"]
        screen.show(text)


def teach(
    screen: Screen, engine: Engine, view: View, stakes: Stakes, t: Translator, *, figures: bool
) -> None:
    if view.phase not in (Phase.DISCARD, Phase.PLAY):
        screen.say(t("Teach me helps with discards and cards. The counting is yours."))
        return
    with screen.thinking(t):
        advice = advise(engine, view, stakes)
    cards = t.join(cards_of(advice.best.action))
    if figures:
        screen.show(
            options_table(view, advice.options, t, lambda part: t.format_field(part, ""), stakes)
        )
        if advice.board_advice:
            screen.say(" ".join(map(t, advice.board_advice)))
    discarding = view.phase is Phase.DISCARD
    best = t("Throw {cards}.", cards=cards) if discarding else t("Lay {cards}.", cards=cards)
    screen.say(" ".join([best, *(t(reason.phrase) for reason in advice.reasons)]), "cyan")
