"""One person or several at one keyboard, with computers. Every move is stored as it is made."""

from contextlib import nullcontext

from fifteentwo.app import App
from fifteentwo.app.tables import needs_engine
from fifteentwo.cards import Cards
from fifteentwo.engine import Engine
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Translator
from fifteentwo.rules import Move, Phase, Resign, View
from fifteentwo.table import SeatKey, Table
from fifteentwo.table.names import names
from fifteentwo.terminal import ending
from fifteentwo.terminal.answers import Word, read_move, read_word
from fifteentwo.terminal.commentary import Commentary
from fifteentwo.terminal.help import show_help, show_rules, teach
from fifteentwo.terminal.screen import Screen


class _OutdatedError(Exception):
    """The table changed elsewhere, as in the browser, while the player was being asked."""


class TerminalGame:
    def __init__(
        self,
        app: App,
        engine: Engine,
        key: SeatKey,
        screen: Screen,
        t: Translator,
        *,
        always_teach: bool,
    ) -> None:
        self._tables, self._randomness, self._engine = app.tables, app.randomness, engine
        self._key, self._screen, self._t = key, screen, t
        self._always_teach = always_teach
        self._table = app.tables.read(key.table)
        self._commentary = self._commentary_for(self._table)

    def play(self) -> bool:
        """Returns whether a game or a match is left unfinished."""
        words = {"help": Word.HELP.shown(self._t), "teach": Word.TEACH.shown(self._t)}
        self._commentary.introduce(self._table.game.rules)
        self._screen.say(self._t("Type {teach} for the best move, or {help} for more.", **words))
        try:
            while True:
                try:
                    self._table = self._step()
                except _OutdatedError:
                    self._screen.say(self._t("The game has moved on in another window."), "yellow")
        except (EOFError, KeyboardInterrupt):
            self._screen.show()
        return self._tables.read(self._key.table).match.winner is None

    def _step(self) -> Table:
        table = self._table
        if table.rotation != self._rotation:
            self._commentary = self._commentary_for(table)
            self._commentary.introduce(table.game.rules)
        self._commentary.catch_up(table)
        self._check_current()
        if table.stage == "cut":
            return self._tables.ready(self._key, self._randomness.token())
        if table.stage == "over":
            return self._after_the_game()
        if not table.computer_due:
            return self._private_turn() if table.settings.shared else self._turn(self._own_seat)
        with self._screen.thinking(self._t) if needs_engine(table) else nullcontext():
            return self._tables.play_computer(table)

    @property
    def _own_seat(self) -> int:
        return self._table.seat_at(self._key.first_seat)

    def _commentary_for(self, table: Table) -> Commentary:
        self._rotation = table.rotation
        seat = None if table.settings.shared else self._own_seat
        return Commentary(self._screen, table, seat, self._t)

    def _private_turn(self) -> Table:
        """A hand is shown only when its owner asks, and is gone once they have moved."""
        seat = self._table.waiting_for[0]
        name = names(self._table, self._t)[seat]
        self._screen.say(self._t("{name}, press Enter when only you can see.", name=name), "bold")
        if read_word(self._ask()) in (Word.QUIT, Word.SAVE):
            raise EOFError
        with self._screen.private():
            return self._turn(seat)

    def _check_current(self) -> None:
        """An answer is about the table that was shown, so it must not apply to a later one."""
        shown, self._table = self._table, self._tables.read(self._key.table)
        if self._table.version != shown.version:
            raise _OutdatedError

    def _ask(self) -> str:
        answer = self._screen.ask()
        if read_word(answer) not in (Word.QUIT, Word.SAVE):
            self._check_current()
        return answer

    def _turn(self, seat: int) -> Table:
        """Ask until something changes the table. A slip costs nothing."""
        view, key = self._table.game.view(seat), self._table.key(seat)
        own = Commentary(self._screen, self._table, seat, self._t)
        thrown: Cards = ()
        is_teaching = self._always_teach and view.phase in (Phase.DISCARD, Phase.PLAY)
        while True:
            own.position(self._table, thrown)
            if is_teaching and len(view.actions) > 1:
                self._teach(view, figures=False)
            is_teaching, text = False, self._ask()
            word = read_word(text)
            try:
                if word is Word.UNDO and thrown:
                    thrown = ()
                elif word and not (view.phase is Phase.MUGGINS and word in (Word.YES, Word.NO)):
                    if changed := self._obey(word, view, key):
                        return changed
                elif text:
                    move = read_move(text, view, thrown, self._t)
                    if isinstance(move, Move):
                        return self._tables.move(key, move)
                    thrown = move
            except CribbageError as refusal:
                self._screen.say(self._t(refusal.phrase), "yellow")

    def _teach(self, view: View, *, figures: bool) -> None:
        teach(self._screen, self._engine, view, self._table.stakes, self._t, figures=figures)

    def _obey(self, word: Word, view: View, key: SeatKey) -> Table | None:
        screen, t = self._screen, self._t
        match word:
            case Word.TEACH | Word.OPTIONS:
                self._teach(view, figures=word is Word.OPTIONS)
            case Word.BOARD:
                self._commentary.board(view.board)
            case Word.RULES:
                show_rules(screen, view.rules, t)
            case Word.UNDO:
                return self._tables.take_back(key)
            case Word.RESIGN:
                screen.say(t("Give up this game? Type {yes} if so.", yes=Word.YES.shown(t)))
                if read_word(self._ask()) is Word.YES:
                    return self._tables.move(key, Resign(key.seat))
            case Word.QUIT | Word.SAVE:
                raise EOFError
            case _:
                show_help(screen, t)
        return None

    def _after_the_game(self) -> Table:
        table, screen, t = self._table, self._screen, self._t
        ending.show_result(screen, table, self._commentary.side_names(table.game.board), t)
        if not ending.wants_another(screen, self._tables.finished_game(table), t):
            raise EOFError
        self._check_current()
        return self._tables.rematch(self._key)
