"""Setting up a search of the play, from the candidates for the opponent's hand."""

from typing import NamedTuple

import numpy as np

from fifteentwo.engine.analysis import Option
from fifteentwo.engine.two_player.opponent import Opponent
from fifteentwo.engine.two_player.tables import Tables
from fifteentwo.kernels.two_player import search
from fifteentwo.kernels.two_player.hands import DEALER, KEEPS, Floats, Ints
from fifteentwo.rules import Discard, Play

# The win grid covers this many own pegs, and this many of the opponent's pegs and hand.
WIN_GRID_SHAPE = (24, 48)
EVERY_CARD, EVEN_STANCE, ANY_STANCE = 0, 0x0F0, 0xFFF
# Figures that agree to this many places are equal: the rest could differ between processors.
PLACES = 8


class Candidates(NamedTuple):
    """For each of the opponent's hands: its chance, and what it would count, case by case."""

    chances: Floats
    likely_shows: Ints
    shows: Ints
    shares: Floats


class Breadth(NamedTuple):
    """How much of the tree is searched. It is set by the position, never by a clock."""

    # The least weight of a part into which a candidate is split.
    min_weight: float
    # The stances whose cards are tried in the searcher's own later turns.
    stances: int


def prepare(
    tables: Tables,
    opponent: Opponent,
    scores: tuple[int, int],
    candidates: Candidates,
    win_grid: Floats,
    breadth: Breadth,
) -> search.Search:
    """A search whose first row holds the candidates, less the least likely."""
    seat = 1 - opponent.seat
    task = search.Search(
        blueprint=tables.blueprint,
        seat=seat,
        own_score=scores[seat],
        other_score=scores[1 - seat],
        smoothing=opponent.smoothing,
        min_weight=breadth.min_weight,
        stances=breadth.stances,
        likely_shows=np.ascontiguousarray(candidates.likely_shows, np.uint8),
        shows=np.ascontiguousarray(candidates.shows, np.uint8),
        shares=np.ascontiguousarray(candidates.shares),
        win_grid=win_grid,
        candidates=np.empty((search.ROWS, KEEPS), np.uint16),
        hands=np.empty((search.ROWS, KEEPS), np.uint16),
        weights=np.empty((search.ROWS, KEEPS)),
        filled=np.zeros(search.ROWS, np.int64),
        slot_weights=np.zeros(4),
    )
    kept = np.flatnonzero(candidates.chances >= breadth.min_weight / 5)
    count = task.filled[0] = len(kept)
    task.candidates[0, :count], task.hands[0, :count] = kept, opponent.hands[kept]
    task.weights[0, :count] = candidates.chances[kept] / candidates.chances[kept].sum()
    return task


def option(
    move: Discard | Play,
    seat: int,
    hand: float,
    crib: Floats,
    outcome: search.Outcome,
    error: float,
) -> Option:
    win, pegs, opponent_pegs = (max(figure, 0.0) for figure in outcome)
    mean = float(crib @ np.arange(len(crib)))
    points = hand + (mean if seat == DEALER else -mean) + pegs - opponent_pegs
    return Option(
        action=move,
        hand=hand,
        crib=mean,
        crib_odds=tuple(crib.tolist()),
        pegs=pegs,
        opponent_pegs=opponent_pegs,
        points=round(points, PLACES),
        win=round(min(win, 1.0), PLACES),
        error=error,
    )
