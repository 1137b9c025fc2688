"""Showing a table: what has happened since the player last looked, and how it stands now."""

from rich.padding import Padding

from fifteentwo.cards import Cards, without
from fifteentwo.i18n import Translator
from fifteentwo.narration import EventText, as_sentence, side_name
from fifteentwo.rules import (
    Board,
    Claimed,
    Dealt,
    GameEnded,
    Pegged,
    Phase,
    Play,
    Rules,
    Shown,
    View,
)
from fifteentwo.table import Table
from fifteentwo.table.entries import Joined, Readied
from fifteentwo.table.messages import narrate, status
from fifteentwo.table.names import names
from fifteentwo.table.state import Logged
from fifteentwo.terminal.answers import Word, read_word
from fifteentwo.terminal.drawing import card_row, peg_board, score_line
from fifteentwo.terminal.screen import Screen, with_cards_coloured


class Commentary:
    """``seat`` is the one that is called "you". At a shared keyboard there is none."""

    def __init__(self, screen: Screen, table: Table, seat: int | None, t: Translator) -> None:
        self._screen, self._seat, self._t = screen, seat, t
        self._names = names(table, t)
        # A game that is resumed is told again from the start of its deal.
        deals = [logged.n for logged in table.log if isinstance(logged.fact, Dealt)]
        self._last_shown = deals[-1] - 1 if len(deals) > 1 else 0
        self._show_unread = False

    def catch_up(self, table: Table) -> None:
        for logged in table.events_after(self._last_shown):
            self._show_event(logged)
        self._last_shown = table.last_event

    def _show_event(self, logged: Logged) -> None:
        screen, fact = self._screen, logged.fact
        told = narrate(logged, self._names, self._t, self._seat)
        if isinstance(fact, Dealt | GameEnded):
            self._wait_for_the_reader()
            screen.heading(told.text if isinstance(fact, Dealt) else self._t("Game over"))
            self.board(logged.board)
            if isinstance(fact, GameEnded):
                screen.say(told.text, "bold")
        elif isinstance(fact, Shown):
            self._show_hand(fact, told)
        elif isinstance(fact, Claimed) and fact.source != "play":
            self._count_aloud(told)
        elif told.text and not isinstance(fact, Joined | Readied):
            screen.say(told.text, "green" if isinstance(fact, Pegged) else "")
            self._notes(told)
            screen.pause()

    def _show_hand(self, shown: Shown, told: EventText) -> None:
        self._screen.show()
        self._count_aloud(told, shown)
        self._show_unread = True

    def _count_aloud(self, told: EventText, shown: Shown | None = None) -> None:
        screen = self._screen
        screen.say(told.text.removesuffix(f" {as_sentence(told.calls)}" if told.calls else ""))
        if shown and screen.is_terminal:
            screen.show(card_row(shown.cards, self._t, starter=shown.starter))
        widest = max((len(call.text) for call in told.calls), default=0)
        for call in told.calls:
            screen.pause()
            screen.say(f"  {call.text:<{widest}}   {self._t.format_field(call.cards, '')}".rstrip())
        self._notes(told)

    def _notes(self, told: EventText) -> None:
        for note in told.notes:
            self._screen.show(
                Padding(with_cards_coloured(note, "italic"), (0, 0, 0, 2), expand=False)
            )

    def _wait_for_the_reader(self) -> None:
        """The show stays until it is dismissed. Whatever is typed here is no move."""
        if self._show_unread and self._screen.interactive:
            answer = self._screen.ask(self._t("Press Enter to go on.") + " ")
            if read_word(answer) is Word.QUIT:
                raise EOFError
        self._show_unread = False

    def board(self, board: Board) -> None:
        self._screen.show(peg_board(board, self._t, self._screen.width))
        self._screen.show(score_line(board, self.side_names(board)))

    def introduce(self, rules: Rules) -> None:
        """What is played, unless it is the standard game."""
        t = self._t
        if not rules.is_standard:
            self._screen.say(f"{t(rules.title)}. {t(rules.summary)}", "bold")
        if rules.has_captain and self._seat == 0:
            self._screen.say(t("You are the captain."))
        elif rules.has_captain:
            self._screen.say(t("{name} is the captain.", name=self._names[0]))

    def side_names(self, board: Board) -> list[str]:
        called = [self._t("You") if s == self._seat else n for s, n in enumerate(self._names)]
        return [side_name(side, board.rules, called, self._t) for side in range(board.rules.sides)]

    def position(self, table: Table, thrown: Cards) -> None:
        """All that the player needs for the move that is due."""
        screen, t, view = self._screen, self._t, table.game.view(self._seat)
        screen.show()
        if view.phase is not Phase.DISCARD:
            scores = score_line(view.board, self.side_names(view.board))
            screen.show(scores.append(f"   ({self._crib(view)})"))
        if view.counting and view.counting.source != "play":
            self._cards(view.counting.cards[:-1], view)
        else:
            if view.phase is not Phase.DISCARD:
                count = t("Count: {count}", count=view.count)
                screen.say(f"{count}   {t.format_field(view.pile, '')}".rstrip(), "bold")
            self._cards(without(view.hand, thrown), view)
        if thrown:
            screen.say(t("{cards} goes to the crib. And the other?", cards=thrown), "bold")
        else:
            screen.say(status(table, self._names, t, self._seat), "bold")

    def _crib(self, view: View) -> str:
        assert view.dealer is not None
        if view.dealer == self._seat:
            return self._t("the crib is yours")
        return self._t("the crib is {name}'s", name=self._names[view.dealer])

    def _cards(self, cards: Cards, view: View) -> None:
        screen, t = self._screen, self._t
        playable = [move.card for move in view.actions if isinstance(move, Play)]
        unplayable = without(cards, playable) if playable else ()
        if screen.is_terminal:
            screen.show(card_row(cards, t, starter=view.starter, unplayable=unplayable))
        elif view.starter:
            screen.say(t("Cards: {cards}. Starter: {starter}.", cards=cards, starter=view.starter))
        else:
            screen.say(t("Cards: {cards}.", cards=cards))
        if unplayable:
            screen.say(t("Too high for this count: {cards}.", cards=unplayable), "dim")
