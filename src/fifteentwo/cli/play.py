"""`fifteentwo play`: a game against the computer, in the terminal."""

from __future__ import annotations

import io
import shlex
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress
from typing import TYPE_CHECKING, get_args

from fifteentwo.cli.common import add_variant, example, typed_scores, whole_number
from fifteentwo.engine.levels import LEVELS
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.rules import VARIANTS, Counting, MatchScoring, Rules

if TYPE_CHECKING:
    from fifteentwo.app import App
    from fifteentwo.table import SeatKey


def configure(parser: ArgumentParser, t: Translator) -> None:
    add = parser.add_argument
    add_variant(parser, t)
    add("--players", type=int, choices=_offered("players"), help=t("you and the computers"))
    add("--level", type=str.lower, choices=LEVELS, default=LEVELS[0], help=t("their strength"))
    add("--target", type=int, choices=_offered("targets"), help=t("the last hole of the board"))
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
        help=t("what a win and a skunk are worth (default: skunks in a match, else plain)"),
    )
    add(
        "--scores",
        type=typed_scores(t),
        metavar=t("ME,OPP"),
        help=t("start from these scores, as practice; a star marks the dealer"),
    )
    first = parser.add_mutually_exclusive_group()
    first.add_argument("--dealer", action="store_true", help=t("you deal first, as practice"))
    first.add_argument("--pone", action="store_true", help=t("you lead first, as practice"))
    add(
        "--seed",
        type=whole_number(0, 2**63 - 1, t),
        metavar="N",
        help=t("deal the same cards each time, as practice"),
    )
    add("--name", default="", help=t("your name, for the record"))
    add(
        "--with",
        dest="others",
        nargs="+",
        default=[],
        metavar=t("NAME"),
        help=t("other people who take turns at this keyboard"),
    )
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
    parser.epilog = example(
        t,
        "fifteentwo play --level club --teach",
        "fifteentwo play --level master --scores 108,112 --pone",
        "fifteentwo play --resume",
    )


def _offered(option: str) -> list[int]:
    """What any variant allows. The rules refuse what the chosen one does not."""
    return sorted({value for variant in VARIANTS.values() for value in getattr(variant, option)})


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
            key = _new_table(app, args, own_secret(database))
        else:
            key = app.profiles.solo_game(profile_id(own_secret(database)), args.resume)
        if TerminalGame(app, engine, key, screen, t, always_teach=args.teach).play():
            screen.say(t("Your game is saved. To go on with it:"))
            print(f"  {_resume_command(key, args)}")


def _prepare_input() -> None:
    if not sys.stdin.isatty() and isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")
    with suppress(ImportError):
        import readline  # noqa: F401  Importing it gives input() the arrow keys.


def _new_table(app: App, args: Namespace, secret: str) -> SeatKey:
    from fifteentwo.app.table_requests import TableRequest
    from fifteentwo.table import HUMAN, Settings

    people = [args.name, *args.others]
    players = args.players or max(len(people), Rules(variant=args.variant).players)
    rules = Rules(variant=args.variant, players=players, target=args.target)
    if len(people) > players:
        raise CribbageError("players", Phrase("There are more people than players."))
    settings = Settings(
        seats=(*[HUMAN] * len(people), *[args.level] * (players - len(people))),
        variant=rules.variant,
        target=rules.target,
        counting=args.counting,
        match_to=args.match,
        match_scoring=args.match_scoring or "skunks",
        for_game_points=args.match_scoring is not None,
        teach=bool(args.others),
        shared=bool(args.others),
        language=args.lang,
        seed=args.seed,
        scores=args.scores and args.scores.scores,
        dealer=_first_dealer(args, rules),
    )
    return app.tables.open_for(TableRequest(settings, tuple(people)), secret).key


def _first_dealer(args: Namespace, rules: Rules) -> int | None:
    """The player has seat 0, and leads when the last seat deals. None leaves it to the cut."""
    named = 0 if args.dealer else rules.players - 1 if args.pone else None
    star = args.scores.dealer if args.scores else None
    if star is None or star >= rules.sides:
        return named
    if named is not None and rules.side_of(named) != star:
        phrase = Phrase(
            "The star marks the dealer, and your score comes first. That contradicts {flag}.",
            flag="--pone" if args.pone else "--dealer",
        )
        raise CribbageError("dealer", phrase)
    return rules.seats_of(star)[0] if named is None else named


def _resume_command(key: SeatKey, args: Namespace) -> str:
    words = ["fifteentwo", "play", "--resume", key.table]
    if args.database:
        # A URL may hold a password.
        words += ["--database", "URL" if "://" in args.database else args.database]
    return shlex.join(words)
