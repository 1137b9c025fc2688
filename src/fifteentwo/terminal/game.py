"""One person at a table of computers. Every move is stored as it is made."""

from contextlib import nullcontext

from fifteentwo.app import App
from fifteentwo.app.tables import needs_engine
from fifteentwo.cards import Cards
from fifteentwo.engine import Engine
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Translator
from fifteentwo.rules import Move, Phase, Resign, View
from fifteentwo.table import SeatKey, Table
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
        self._commentary = Commentary(screen, self._table, key.seat, t)

    def play(self) -> bool:
        """Returns whether a game or a match is left unfinished."""
        words = {"help": Word.HELP.shown(self._t), "teach": Word.TEACH.shown(self._t)}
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
        self._commentary.catch_up(table)
        self._check_current()
        if table.stage == "cut":
            return self._tables.ready(self._key, self._randomness.token())
        if table.stage == "over":
            return self._after_the_game()
        if not table.computer_due:
            return self._turn()
        with self._screen.thinking(self._t) if needs_engine(table) else nullcontext():
            return self._tables.play_computer(table)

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

    def _turn(self) -> Table:
        """Ask until something changes the table. A slip costs nothing."""
        view = self._table.game.view(self._key.seat)
        thrown: Cards = ()
        is_teaching = self._always_teach and view.phase in (Phase.DISCARD, Phase.PLAY)
        while True:
            self._commentary.position(self._table, thrown)
            if is_teaching and len(view.actions) > 1:
                teach(self._screen, self._engine, view, self._t, figures=False)
            is_teaching, text = False, self._ask()
            word = read_word(text)
            try:
                if word is Word.UNDO and thrown:
                    thrown = ()
                elif word and not (view.phase is Phase.MUGGINS and word in (Word.YES, Word.NO)):
                    if changed := self._obey(word, view):
                        return changed
                elif text:
                    move = read_move(text, view, thrown, self._t)
                    if isinstance(move, Move):
                        return self._tables.move(self._key, move)
                    thrown = move
            except CribbageError as refusal:
                self._screen.say(self._t(refusal.phrase), "yellow")

    def _obey(self, word: Word, view: View) -> Table | None:
        screen, t = self._screen, self._t
        match word:
            case Word.TEACH | Word.OPTIONS:
                teach(screen, self._engine, view, t, figures=word is Word.OPTIONS)
            case Word.BOARD:
                self._commentary.board(view.board)
            case Word.RULES:
                show_rules(screen, t)
            case Word.UNDO:
                return self._tables.take_back(self._key)
            case Word.RESIGN:
                screen.say(t("Give up this game? Type {yes} if so.", yes=Word.YES.shown(t)))
                if read_word(self._ask()) is Word.YES:
                    return self._tables.move(self._key, Resign(self._key.seat))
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
