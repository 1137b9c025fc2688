"""Writing to a terminal or a pipe, and reading from it."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console, RenderableType
from rich.text import Text

from fifteentwo.i18n import Translator

WIDTH = 80
LONGEST_ANSWER = 1000
RED_SUIT = "bold red"


def with_cards_coloured(text: str, style: str = "") -> Text:
    """Never read as markup, so that a name stays a name."""
    coloured = Text(text, style=style)
    coloured.highlight_regex(r"(?:10|\w)[♦♥]", RED_SUIT)
    coloured.highlight_regex(r"(?:10|\w)[♣♠]", "bold")
    return coloured


class Screen:
    """Pauses and pictures are for a person watching. A pipe gets the plain text at once."""

    def __init__(self, *, paced: bool = True) -> None:
        self._console = Console(markup=False, emoji=False, highlight=False)
        self._console.width = min(self._console.width, WIDTH)
        self.is_terminal = sys.stdout.isatty()
        self.interactive = self.is_terminal and sys.stdin.isatty()
        self._paced = paced and self.interactive

    @property
    def width(self) -> int:
        return self._console.width

    def show(self, picture: RenderableType = "") -> None:
        self._console.print(picture)

    def say(self, sentence: str, style: str = "") -> None:
        self.show(with_cards_coloured(sentence, style))

    def heading(self, title: str) -> None:
        self.show()
        self._console.rule(Text(title, style="bold"), style="dim", align="left")

    def pause(self, seconds: float = 0.6) -> None:
        if self._paced:
            time.sleep(seconds)

    def ask(self, prompt: str = "> ") -> str:
        """Raises EOFError at the end of input."""
        if self.interactive:
            return input(prompt)[:LONGEST_ANSWER].strip()
        print(prompt, end="", flush=True)
        line = sys.stdin.readline()
        if not line:
            raise EOFError
        answer = line[:LONGEST_ANSWER].strip().lstrip("\ufeff")
        # Nobody typed it on the screen, so a transcript would lack it.
        print("".join(filter(str.isprintable, answer)))
        return answer

    @contextmanager
    def private(self) -> Iterator[None]:
        """On a terminal, what is shown and typed meanwhile leaves no trace to scroll back to."""
        self._console.set_alt_screen(True)
        try:
            yield
        finally:
            self._console.clear()
            self._console.set_alt_screen(False)
            if readline := sys.modules.get("readline"):
                readline.clear_history()

    @contextmanager
    def thinking(self, t: Translator) -> Iterator[None]:
        """A spinner while the engine loads, which the very first time includes compiling."""
        if not self.is_terminal or "numba" in sys.modules:
            yield
            return
        with self._console.status(t("Waking the engine. The very first time takes a minute.")):
            yield
