"""Choosing the command and the language, and turning refusals into a sentence and status 2."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from fifteentwo.cli.parser import Parser
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import LANGUAGES, Phrase, Translator, negotiate, system_language, translator

BAD_INPUT = 2
INTERRUPTED = 130

COMMANDS = {
    "serve": Phrase("play in the browser (the default)"),
    "play": Phrase("play in the terminal"),
    "score": Phrase("count a hand or a crib"),
    "peg": Phrase("score the cards of the play"),
    "discard": Phrase("rank the ways to discard"),
    "lay": Phrase("rank the cards that can be laid in the play"),
    "replay": Phrase("check a game record and tell the game"),
    "review": Phrase("grade each choice in a game record, with reasons"),
    "verify": Phrase("check that the deals in a game record were fair"),
    "export": Phrase("turn game records into a table, in CSV"),
    "engine": Phrase("answer positions in JSON, one a line"),
    "arena": Phrase("match two engines on duplicate deals"),
    "bench": Phrase("measure the engine's speed"),
    "train": Phrase("rebuild the engine's tables"),
    "backup": Phrase("copy the server's database to a file"),
    "reports": Phrase("read what players have reported"),
    "players": Phrase("list the players at a table, or on the leaderboard"),
    "rename": Phrase("change the name of a player or a club night"),
    "remove": Phrase("delete a player, a table or a club night"),
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    _allow_suit_symbols()
    t = translator(_language(words))
    try:
        status = _run(words, t)
        sys.stdout.flush()
    except CribbageError as error:
        return _refuse(t(error.phrase))
    except BrokenPipeError:
        # The pipe was closed, as by `head`. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        return _refuse(_explain(error, t))
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _allow_suit_symbols() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _language(words: list[str]) -> str:
    """Known before the arguments are parsed, so that help and mistakes are worded in it."""
    chosen = system_language()
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word == "--lang" or word.startswith("--lang="):
            chosen = negotiate([word.partition("=")[2] or following, chosen])
    return chosen


def _run(words: list[str], t: Translator) -> int:
    name = _take_command(words)
    if name is None:
        _overview(t).parse_args(words)
        return 0
    args = parser_for(name, t).parse_in_any_order(words)
    args.lang = t.language
    return args.run(args, t) or 0


def parser_for(name: str, t: Translator) -> Parser:
    """Only the command that was asked for is imported, which keeps the quick ones quick."""
    command = import_module(f"fifteentwo.cli.{name}")
    parser = Parser(t, prog=f"fifteentwo {name}", description=t(COMMANDS[name]))
    command.configure(parser, t)
    _add_language(parser, t)
    parser.set_defaults(run=command.run)
    return parser


def _take_command(words: list[str]) -> str | None:
    """Removes the command's name from the words. None asks for the overview or the version."""
    first = words[0] if words else ""
    place = 2 if first == "--lang" else 1 if first.startswith("--lang=") else 0
    word = words[place] if place < len(words) else ""
    if word in ("-h", "--help", "--version"):
        return None
    if word == "help":
        words[place:] = [*words[place + 1 :], "--help"]
        return _take_command(words)
    if not word or word.startswith("-"):
        return "serve"
    if word.lower() not in COMMANDS:
        phrase = Phrase(
            "“{text}” is not a command. The commands are {commands}.",
            text=quotable(word),
            commands=", ".join(COMMANDS),
        )
        raise CribbageError("command", phrase)
    return words.pop(place).lower()


def _overview(t: Translator) -> Parser:
    from importlib.metadata import version

    listing = "\n".join(f"  {name:<9}{t(summary)}" for name, summary in COMMANDS.items())
    parser = Parser(
        t,
        prog="fifteentwo",
        usage=t("fifteentwo [COMMAND] [OPTIONS]"),
        description=f"{t('Cribbage, to learn and to play.')}\n\n{listing}",
        epilog=t("Example: {command}", command="fifteentwo score --help"),
    )
    parser.add_argument(
        "--version", action="version", version=version("fifteentwo"), help=t("print the version")
    )
    _add_language(parser, t)
    return parser


def _add_language(parser: argparse.ArgumentParser, t: Translator) -> None:
    parser.add_argument(
        "--lang",
        type=lambda tag: tag.lower().replace("_", "-").partition("-")[0],
        choices=LANGUAGES,
        help=t("the language (default: the system's, else English)"),
    )


def _explain(error: OSError, t: Translator) -> str:
    causes = {
        FileNotFoundError: t("there is no such file or folder"),
        IsADirectoryError: t("it is a folder"),
        PermissionError: t("permission is denied"),
    }
    cause = causes.get(type(error), error.strerror or str(error))
    if error.filename is None:
        return cause
    return t("Cannot use “{path}”: {cause}.", path=quotable(str(error.filename), 200), cause=cause)


def _refuse(sentence: str) -> int:
    print(sentence, file=sys.stderr)
    return BAD_INPUT
