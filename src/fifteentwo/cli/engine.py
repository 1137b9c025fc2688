"""fifteentwo engine: speak the engine protocol."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from fifteentwo.cli.common import example
from fifteentwo.engine.levels import LEVELS
from fifteentwo.i18n import Translator
from fifteentwo.rules import Rules

_EXAMPLE = (
    """echo '{"ask":"discard","hand":["5H","5C","6D","7S","JC","KD"],"""
    """"dealer":false,"scores":[0,0]}' | fifteentwo engine"""
)


def configure(parser: ArgumentParser, t: Translator) -> None:
    parser.description = t(
        "Play for another program: one JSON request a line in, one JSON reply a line out."
    )
    parser.epilog = example(t, _EXAMPLE)
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=LEVELS,
        default="master",
        help=t("how well to play (default: master)"),
    )
    parser.add_argument(
        "--tables",
        type=Path,
        metavar=t("FOLDER"),
        help=t("tables that “fifteentwo train” wrote (default: the installed ones)"),
    )


def run(args: Namespace, t: Translator) -> None:
    from fifteentwo.arena.players import NamedLevel, level_bots
    from fifteentwo.arena.protocol import answer_by_scoring

    # The bot compiles now: an arena allows a slow first answer, but no slow later one.
    bots = level_bots(NamedLevel(args.level, args.tables), Rules())
    answer_by_scoring(bots, sys.stdin.buffer, sys.stdout.buffer, t)
