"""fifteentwo train: build the engine's tables from nothing."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from fifteentwo.cli.common import add_json, example, print_json, whole_number
from fifteentwo.i18n import Translator

if TYPE_CHECKING:
    from fifteentwo.engine.two_player.tables import FinishTables, ScoreTables


def configure(parser: ArgumentParser, t: Translator) -> None:
    parser.description = t(
        "Build the engine's tables from nothing: solve the play, then work out what each score"
        " asks for. It takes about half an hour and 3 GB."
    )
    parser.epilog = example(
        t, "fifteentwo train --out tables", "fifteentwo arena master@tables master"
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--out",
        type=Path,
        default=Path("tables"),
        metavar=t("FOLDER"),
        help=t("where to write the tables (default: tables)"),
    )
    where.add_argument("--install", action="store_true", help=t("write over the installed tables"))
    parser.add_argument(
        "--seed",
        type=whole_number(0, 2**63, t),
        default=0,
        metavar="N",
        help=t("which shuffles to use (default: 0)"),
    )
    parser.add_argument(
        "--keep-play",
        action="store_true",
        help=t("keep the solved play that is in the folder, or else the installed one"),
    )
    add_json(parser, t)


def run(
    args: Namespace,
    t: Translator,
    fit_scores: Callable[..., ScoreTables] | None = None,
    fit_finish: Callable[..., FinishTables] | None = None,
) -> None:
    """The last two replace the later stages, which take too long for a test."""
    from shutil import copyfile
    from tempfile import TemporaryFile

    from rich.console import Console
    from rich.progress import Progress, TimeElapsedColumn

    from fifteentwo.engine.core import INSTALLED_TABLES
    from fifteentwo.engine.two_player import tables
    from fifteentwo.training import blueprint, finish, graph, scores

    folder: Path = INSTALLED_TABLES if args.install else args.out
    # A folder that cannot be written to should be found out now, and not after the work.
    folder.mkdir(parents=True, exist_ok=True)
    TemporaryFile(dir=folder).close()
    console = Console(stderr=True)
    with Progress(
        *Progress.get_default_columns(), TimeElapsedColumn(), console=console
    ) as progress:

        def stage(name: str, steps: int) -> partial[None]:
            if not console.is_terminal:
                console.print(name)
            return partial(progress.advance, progress.add_task(name, total=steps))

        build_graph = cache(graph.build_graph)
        if not args.keep_play:
            tick = stage(t("Solving the play"), blueprint.TICKS)
            tables.save(blueprint.train_play(build_graph(), tick), folder)
        elif not (folder / "play.npz").exists():
            copyfile(INSTALLED_TABLES / "play.npz", folder / "play.npz")
        play = tables.read_play(folder)
        tick = stage(t("Fitting the scores"), scores.TICKS)
        tables.save(fitted := (fit_scores or scores.train_scores)(play, args.seed, tick), folder)
        tick = stage(t("Learning the last deals"), finish.TICKS)
        learnt = (fit_finish or finish.train_finish)(play, fitted, build_graph, args.seed, tick)
        tables.save(learnt, folder)
    opening = learnt.results[0, 0]
    exploitability, dealer_wins = (
        float(play.exploitability),
        float(opening[3:].sum() / opening.sum()),
    )
    if args.json:
        figures = {"exploitability": exploitability, "first_dealer_wins": dealer_wins}
        print_json({"folder": str(folder), **figures})
        return
    print(t("The tables are in {folder}.", folder=folder))
    print(t("The solved play is exploitable by {points:.4f} points a deal.", points=exploitability))
    print(t("The first dealer wins {rate:.1%} of games.", rate=dealer_wins))
