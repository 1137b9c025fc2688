"""fifteentwo arena: measure one player against another."""

from __future__ import annotations

import signal
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from fifteentwo.cli.common import add_json, add_variant, example, print_json, scores, whole_number
from fifteentwo.cli.main import INTERRUPTED
from fifteentwo.engine.levels import LEVELS
from fifteentwo.errors import quotable
from fifteentwo.i18n import Translator
from fifteentwo.rules import MatchScoring, Rules

if TYPE_CHECKING:
    from fifteentwo.arena.pairs import Pair, Settings
    from fifteentwo.arena.results import Result

# The intervals rest on the normal approximation.
_FEWEST_PAIRS = 30


def configure(parser: ArgumentParser, t: Translator) -> None:
    parser.description = t(
        "Measure A against B on duplicate deals: each run of shuffles is played once with A in"
        " each seat. Ctrl-C stops early and reports the games so far."
    )
    parser.epilog = example(
        t,
        "fifteentwo arena club casual --pairs 200",
        "fifteentwo arena master@tables master --luck",
        "fifteentwo arena master master:plain --match-scoring skunks --save games",
        "fifteentwo arena 'python mybot.py' master --scores 110,115 --luck",
    )
    add = parser.add_argument
    levels = ", ".join(LEVELS)
    add(
        "a",
        metavar="A",
        help=t(
            "a level ({levels}), LEVEL@FOLDER for one on the tables in a folder, or an"
            " engine's command line",
            levels=levels,
        ),
    )
    add("b", metavar="B", help=t("the same, for every opponent of A"))
    add(
        "--pairs",
        type=whole_number(1, 1_000_000, t),
        default=1000,
        metavar="N",
        help=t("runs of shuffles to play (default: 1000)"),
    )
    add(
        "--seed",
        type=whole_number(0, 2**63, t),
        default=0,
        metavar="N",
        help=t("which shuffles to use (default: 0)"),
    )
    add(
        "--jobs",
        type=whole_number(1, 256, t),
        metavar="N",
        help=t("processes to play in (default: one for each core)"),
    )
    add_variant(parser, t)
    add("--players", type=int, metavar="N", help=t("seats at the table"))
    add("--target", type=int, metavar="N", help=t("the winning score"))
    add(
        "--scores",
        type=scores(t),
        metavar="N,N",
        help=t("the starting scores by side, the first dealer's first"),
    )
    add(
        "--match-scoring",
        type=str.lower,
        choices=get_args(MatchScoring),
        default="plain",
        help=t("what a win and a skunk are worth, in game points (default: plain)"),
    )
    add(
        "--save",
        type=Path,
        metavar=t("FOLDER"),
        help=t("also write each game as a record in this folder"),
    )
    add("--luck", action="store_true", help=t("also subtract the luck of the cards"))
    add(
        "--timeout",
        type=whole_number(1, 3600, t),
        default=10,
        metavar="N",
        help=t("seconds that an engine has to answer; six times as many at first (default: 10)"),
    )
    add_json(parser, t)


def run(args: Namespace, t: Translator) -> int:
    from fifteentwo.arena.pairs import Settings
    from fifteentwo.arena.results import summarise
    from fifteentwo.arena.workers import all_cores

    settings = Settings(
        players=(args.a, args.b),
        rules=Rules(variant=args.variant, players=args.players, target=args.target),
        scores=args.scores,
        seed=args.seed,
        luck=args.luck,
        timeout=args.timeout,
        match_scoring=args.match_scoring,
        save=args.save,
    )
    pairs = _play(settings, args.pairs, args.jobs or all_cores(), t)
    if pairs:
        result = summarise(settings, pairs)
        if args.json:
            print_json(asdict(result))
        else:
            print(*_report(result, settings, t), sep="\n")
            if len(pairs) < _FEWEST_PAIRS:
                print(t("With fewer than {n} pairs, do not trust the intervals.", n=_FEWEST_PAIRS))
    return 0 if len(pairs) == args.pairs else INTERRUPTED


def _play(settings: Settings, count: int, jobs: int, t: Translator) -> list[Pair]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from fifteentwo.arena.signals import stopped_by
    from fifteentwo.arena.workers import play_match

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = progress.add_task(t("Playing"), total=count * settings.rules.sides)
    pairs: list[Pair] = []
    # SIGTERM is handled like Ctrl-C, so that no engine is left running.
    with ExitStack() as stack, stopped_by(signal.SIGINT, signal.SIGTERM), progress:
        for pair in stack.enter_context(closing(play_match(settings, count, jobs))):
            pairs.append(pair)
            progress.advance(task, settings.rules.sides)
    return pairs


def _report(result: Result, settings: Settings, t: Translator) -> Iterator[str]:
    a, b = (quotable(str(player), 60) for player in settings.players)
    yield t("{a} against {b}, {games} games, with 95% intervals:", a=a, b=b, games=result.games)
    rate, margin = result.win_rate, result.margin_95
    yield t(
        "Wins: {rate:.1%} ± {margin:.1%} (an equal would win {par:.1%})",
        rate=rate,
        margin=margin,
        par=result.par,
    )
    if result.adjusted_win_rate is not None:
        yield t(
            "Wins with luck subtracted: {rate:.1%} ± {margin:.1%}",
            rate=result.adjusted_win_rate,
            margin=result.adjusted_margin_95,
        )
    if settings.match_scoring != "plain":
        yield t(
            "Game points a game, less the opponent's: {points:+.3f} ± {margin:.3f}",
            points=result.game_points,
            margin=result.game_points_margin_95,
        )
    yield t(
        "Lead at the end: {lead:+.2f} ± {margin:.2f} points",
        lead=result.lead,
        margin=result.lead_margin_95,
    )
    for name, mean, slow in zip(
        (a, b), result.ms_per_decision, result.ms_99th_percentile, strict=True
    ):
        yield t(
            "{name}: {mean:.2f} ms a decision, {slow:.2f} ms at the 99th percentile",
            name=name,
            mean=mean,
            slow=slow,
        )
