"""Measure one player against another, and let a bot speak the engine protocol."""

import sys
from collections.abc import Sequence
from pathlib import Path

from fifteentwo.arena.external import EngineError
from fifteentwo.arena.pairs import Settings
from fifteentwo.arena.players import Bot, Player
from fifteentwo.arena.protocol import answer
from fifteentwo.arena.results import Result, summarise
from fifteentwo.arena.workers import play_match
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, translator
from fifteentwo.rules import MatchScoring, Rules

__all__ = ["EngineError", "Result", "compare", "speak"]


def compare(
    a: Player,
    b: Player,
    *,
    pairs: int = 1000,
    seed: int = 0,
    jobs: int = 1,
    rules: Rules | None = None,
    scores: Sequence[int] | None = None,
    luck: bool = False,
    timeout: float = 10,
    match_scoring: MatchScoring = "plain",
    save: Path | str | None = None,
) -> Result:
    """Play ``a`` against ``b`` on duplicate deals, as ``fifteentwo arena`` does.

    Each is a level, ``LEVEL@FOLDER`` for one on tables that ``train`` wrote, such a folder alone
    for master, an engine's command line, or a function from a view to one of its actions. With
    more than one job, such a function must be importable by another process. ``save`` names a
    folder, in which each game is written as a record.
    """
    if pairs < 1 or jobs < 1:
        raise CribbageError("pairs", Phrase("A match needs at least one pair and one job."))
    settings = Settings(
        players=(a, b),
        rules=rules or Rules(),
        scores=None if scores is None else tuple(scores),
        seed=seed,
        luck=luck,
        timeout=timeout,
        match_scoring=match_scoring,
        save=None if save is None else Path(save),
    )
    return summarise(settings, list(play_match(settings, pairs, jobs)))


def speak(bot: Bot) -> None:
    """Answer engine protocol requests on standard input with this bot, until the input ends."""
    answer(bot, sys.stdin.buffer, sys.stdout.buffer, translator("en"))
