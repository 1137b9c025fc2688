"""The cards that a search lays in late deals, for the model of the opponent to learn from."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from fifteentwo.engine.stakes import PLAIN
from fifteentwo.engine.two_player import expert
from fifteentwo.engine.two_player.lookahead import Breadth
from fifteentwo.engine.two_player.payoffs import payoffs_for
from fifteentwo.engine.two_player.playing import evaluate_plays, wins_at_once
from fifteentwo.engine.two_player.position import graph_position
from fifteentwo.engine.two_player.tables import Tables
from fifteentwo.kernels.two_player.blueprint import Turn
from fifteentwo.kernels.two_player.hands import DEALER, Floats, Ints
from fifteentwo.rules import Game, Play, seeded_shuffle
from fifteentwo.rules.ruleset import KEEP_SIZE

TICKS = 80
# Many choices from a narrow search teach more than a few from a wide one.
_BREADTHS = {
    8: Breadth(2e-3, 3e-3, making_up=0.0),
    7: Breadth(2e-3, 2e-3, making_up=0.0),
    6: Breadth(1.5e-3, 1.5e-3, making_up=0.0),
}
# A card that wins this much less often is taken to be laid e times less often.
_TEMPERATURE = 0.003
# A choice counts in full once its best and worst cards are this far apart, and never for less.
_FULL_GAP, _LEAST_COUNT = 0.02, 0.1
# The model is also asked for replies to bad cards, so some cards are laid at random.
_AT_RANDOM = 0.12


class Choices(NamedTuple):
    """By choice: its `Turn`, the chance of laying each slot, and how much it counts."""

    turns: Ints
    laid: Floats
    counts: Floats


def watch(
    plain: Tables, late: Tables, scores: Ints, rng: np.random.Generator, tick: Callable[[], None]
) -> Choices:
    """Play a deal from each score. The search answers `plain`, and either tables discard."""
    choices: list[tuple[Turn, Floats]] = []
    for part in np.array_split(scores, TICKS):
        for at in part.tolist():
            shuffle = seeded_shuffle(int(rng.integers(2**62)))
            game, _ = Game.new(dealer=DEALER, scores=at).advance(shuffle)
            for seat in game.waiting_for:
                game, _ = game.apply(expert.choose((plain, late)[rng.integers(2)], game.view(seat)))
            choices += _played(plain, game.advance(shuffle)[0], rng)
        tick()
    turns, worths = (np.array(column) for column in zip(*choices, strict=True))
    behind = worths - np.nanmax(worths, axis=1, keepdims=True)
    laid = np.nan_to_num(np.exp(behind / _TEMPERATURE))
    counts = np.minimum(_LEAST_COUNT - np.nanmin(behind, axis=1) / _FULL_GAP, 1)
    return Choices(turns.astype(np.int64), laid / laid.sum(axis=1, keepdims=True), counts)


def _played(tables: Tables, game: Game, rng: np.random.Generator) -> Iterator[tuple[Turn, Floats]]:
    """Each choice of the play, with what each slot is worth, or NaN where it cannot be laid."""
    while game.waiting_for:
        view = game.view(game.waiting_for[0])
        moves = [move for move in view.actions if isinstance(move, Play)]
        if any(wins_at_once(view, move) for move in moves):
            return
        move, ranks = moves[0], [card.rank for card in view.hand]
        if move.card.rank != moves[-1].card.rank:
            worths = payoffs_for(tables, view, PLAIN).worths
            found = evaluate_plays(tables, view, worths, _BREADTHS).outcomes @ worths
            by_slot = np.full(KEEP_SIZE, np.nan)
            by_slot[[ranks.index(one.card.rank) for one in moves]] = found
            now = graph_position(tables.blueprint.edges, view, view.hand)
            yield expert.turn_at(view, now), by_slot
            move = moves[rng.integers(len(moves)) if rng.random() < _AT_RANDOM else found.argmax()]
        game, _ = game.apply(move)
