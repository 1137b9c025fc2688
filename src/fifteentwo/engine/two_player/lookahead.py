"""Setting the search of the play going, from guesses at the opponent's hand."""

from typing import NamedTuple

import numpy as np

from fifteentwo.engine.analysis import Option
from fifteentwo.engine.two_player.opponent import Opponent
from fifteentwo.kernels import search
from fifteentwo.kernels.hands import DEALER, KEEPS, Floats, Ints
from fifteentwo.kernels.tables import Tables
from fifteentwo.rules import Discard, Play

# Prospects are filled for this many own pegs, and this many of the opponent's pegs and hand.
PROSPECTS = (24, 48)
EVERY_CARD, EVEN_STANCE, ANY_STANCE = 0, 0x0F0, 0xFFF
# Figures that agree to this many places are equal: the rest could differ between processors.
PLACES = 8


class Guesses(NamedTuple):
    """For each of the opponent's hands: its chance, and what it would count, case by case."""

    chances: Floats
    likely_shows: Ints
    shows: Ints
    shares: Floats


class Breadth(NamedTuple):
    """How much of the tree is searched. It is set by the position, never by a clock."""

    # The lightest part into which a guess is split.
    lightest: float
    # The stances whose cards are tried in the searcher's own later turns.
    stances: int


def prepare(
    tables: Tables,
    opponent: Opponent,
    scores: tuple[int, int],
    guesses: Guesses,
    prospects: Floats,
    breadth: Breadth,
) -> search.Search:
    """A search whose first row holds the guesses, less the very lightest."""
    seat = 1 - opponent.seat
    task = search.Search(
        blueprint=tables.blueprint,
        seat=seat,
        own_score=scores[seat],
        other_score=scores[1 - seat],
        tremble=opponent.tremble,
        lightest=breadth.lightest,
        stances=breadth.stances,
        likely_shows=np.ascontiguousarray(guesses.likely_shows, np.uint8),
        shows=np.ascontiguousarray(guesses.shows, np.uint8),
        shares=np.ascontiguousarray(guesses.shares),
        prospects=prospects,
        guesses=np.empty((search.ROWS, KEEPS), np.uint16),
        hands=np.empty((search.ROWS, KEEPS), np.uint16),
        weights=np.empty((search.ROWS, KEEPS)),
        filled=np.zeros(search.ROWS, np.int64),
        likings=np.zeros(4),
    )
    heavy = np.flatnonzero(guesses.chances >= breadth.lightest / 5)
    count = task.filled[0] = len(heavy)
    task.guesses[0, :count], task.hands[0, :count] = heavy, opponent.hands[heavy]
    task.weights[0, :count] = guesses.chances[heavy] / guesses.chances[heavy].sum()
    return task


def option(
    move: Discard | Play, seat: int, hand: float, crib: float, outcome: search.Outcome, error: float
) -> Option:
    win, pegs, opponent_pegs = (max(figure, 0.0) for figure in outcome)
    points = hand + (crib if seat == DEALER else -crib) + pegs - opponent_pegs
    return Option(
        action=move,
        hand=hand,
        crib=crib,
        pegs=pegs,
        opponent_pegs=opponent_pegs,
        points=round(points, PLACES),
        win=round(min(win, 1.0), PLACES),
        error=error,
    )
