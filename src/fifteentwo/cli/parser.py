"""argparse in the user's language. It has no public hook for that, so we translate its output."""

import argparse
import re
import shutil
import textwrap
from typing import Any, NoReturn

from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase, Translator

_HEADINGS = (Phrase("positional arguments"), Phrase("options"))
_USAGE = Phrase("usage: ")
# In argparse's own words. A message that matches none of them stays in English.
_MISTAKES = (
    Phrase("argument {name}: {mistake}"),
    Phrase("the following arguments are required: {names}"),
    Phrase("one of the arguments {names} is required"),
    Phrase("not allowed with argument {name}"),
    Phrase("unrecognized arguments: {names}"),
    Phrase("expected one argument"),
    Phrase("invalid choice: {value} (choose from {choices})"),
    Phrase("invalid {type} value: {value}"),
)


class Parser(argparse.ArgumentParser):
    def __init__(self, t: Translator, **options: Any) -> None:
        super().__init__(
            formatter_class=argparse.RawDescriptionHelpFormatter,
            # An abbreviation that works today would break when a flag is added.
            allow_abbrev=False,
            add_help=False,
            **options,
        )
        self.t = t
        self.add_argument("-h", "--help", action="help", help=t("show this help message and exit"))

    def parse_in_any_order(self, words: list[str]) -> argparse.Namespace:
        return self.parse_intermixed_args(words)

    def format_help(self) -> str:
        self.description, self.epilog = _wrapped(self.description), _wrapped(self.epilog)
        usage, gap, text = super().format_help().partition("\n\n")
        # The usage's later lines are indented to match its first word.
        word = self.t(_USAGE)
        usage = usage.replace("\n" + " " * len(_USAGE.text), "\n" + " " * len(word))
        for heading in _HEADINGS:
            text = re.sub(rf"(?m)^(\x1b\S*?m)?{heading.text}:", rf"\g<1>{self.t(heading)}:", text)
        return usage.replace(_USAGE.text, word, 1) + gap + text

    def error(self, message: str) -> NoReturn:
        phrase = Phrase(
            "{command}: {mistake}. See “{command} --help”.",
            command=self.prog,
            mistake=self._translated(quotable(message.rstrip("."), 300)),
        )
        raise CribbageError("usage", phrase)

    def _translated(self, message: str) -> str:
        for phrase in _MISTAKES:
            pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.+?)", re.escape(phrase.text))
            if found := re.fullmatch(pattern, message):
                values = found.groupdict()
                if "mistake" in values:
                    values["mistake"] = self._translated(values["mistake"])
                return self.t(phrase, **values)
        return message


def _wrapped(text: str | None) -> str | None:
    """Line by line, so that lists and examples keep their shape."""
    width = max(shutil.get_terminal_size().columns - 2, 11)
    lines = (text or "").splitlines()
    return text and "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in lines)
