"""`fifteentwo play`: a game against the computer, in the terminal."""

from __future__ import annotations

import io
import shlex
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress
from typing import TYPE_CHECKING, get_args

from fifteentwo.cli.common import example, whole_number
from fifteentwo.engine.levels import LEVELS
from fifteentwo.i18n import Translator
from fifteentwo.rules import Counting, MatchScoring

if TYPE_CHECKING:
    from fifteentwo.app import App
    from fifteentwo.table import SeatKey


def configure(parser: ArgumentParser, t: Translator) -> None:
    add = parser.add_argument
    add("--players", type=int, choices=(2, 3, 4), default=2, help=t("you and the computers"))
    add("--level", type=str.lower, choices=LEVELS, default=LEVELS[0], help=t("their strength"))
    add("--target", type=int, choices=(121, 61), default=121, help=t("the score that wins"))
    add(
        "--counting",
        choices=get_args(Counting),
        default="auto",
        help=t("who counts the points: the game, each player, or each player under muggins"),
    )
    add(
        "--match",
        type=whole_number(1, 99, t),
        default=1,
        metavar="N",
        help=t("play a match to this many games"),
    )
    add(
        "--match-scoring",
        choices=get_args(MatchScoring),
        default="skunks",
        help=t("what a win and a skunk are worth in a match"),
    )
    add(
        "--seed",
        type=whole_number(0, 2**63 - 1, t),
        metavar="N",
        help=t("deal the same cards each time, as practice"),
    )
    add("--name", default="", help=t("your name, for the record"))
    add("--teach", action="store_true", help=t("show the best move at every turn"))
    add("--fast", action="store_true", help=t("do not pause between calls"))
    add(
        "--resume",
        nargs="?",
        const="",
        metavar=t("TABLE"),
        help=t("go on with a saved game (default: the latest)"),
    )
    add("--database", metavar="URL", help=t("where games are saved, as for serve"))
    parser.epilog = example(t, "fifteentwo play --level club --teach", "fifteentwo play --resume")


def run(args: Namespace, t: Translator) -> None:
    from fifteentwo.app import App
    from fifteentwo.app.dependencies import LocalRunner
    from fifteentwo.engine import installed_engine
    from fifteentwo.storage import SqlStore, open_database, own_secret
    from fifteentwo.table import profile_id
    from fifteentwo.terminal.game import TerminalGame
    from fifteentwo.terminal.screen import Screen

    _prepare_input()
    screen = Screen(paced=not args.fast)
    with closing(open_database(args.database)) as database:
        engine = installed_engine()
        app = App(SqlStore(database), LocalRunner(engine))
        if args.resume is None:
            key = _new_table(app, args, own_secret())
        else:
            key = app.profiles.solo_game(profile_id(own_secret()), args.resume)
        if TerminalGame(app, engine, key, screen, t, always_teach=args.teach).play():
            screen.say(t("Your game is saved. To go on with it:"))
            print(f"  {_resume_command(key, args)}")


def _prepare_input() -> None:
    if not sys.stdin.isatty() and isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")
    with suppress(ImportError):
        import readline  # noqa: F401  Importing it gives input() the arrow keys.


def _new_table(app: App, args: Namespace, secret: str) -> SeatKey:
    from fifteentwo.table import HUMAN, Settings

    settings = Settings(
        seats=(HUMAN, *[args.level] * (args.players - 1)),
        target=args.target,
        counting=args.counting,
        match_to=args.match,
        match_scoring=args.match_scoring,
        language=args.lang,
        seed=args.seed,
    )
    return app.tables.open(settings, args.name, secret).key


def _resume_command(key: SeatKey, args: Namespace) -> str:
    words = ["fifteentwo", "play", "--resume", key.table]
    if args.database:
        # A URL may hold a password.
        words += ["--database", "URL" if "://" in args.database else args.database]
    return shlex.join(words)
