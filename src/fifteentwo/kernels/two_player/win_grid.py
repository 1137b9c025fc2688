"""The win grid: the chance of winning for each outcome of the play, given the odds of the show.

`after[seat, own, other]` is a seat's chance once a deal's show has brought the scores there.
Distributions are arrays of chances, by points.
"""

import numpy as np

from fifteentwo.kernels.jit import helper, in_place
from fifteentwo.kernels.two_player.blueprint import BLEND
from fifteentwo.kernels.two_player.hands import DEALER, FINISH, SHOWS, Floats, Ints

PEGS = 12  # tables of the play's outcomes count any more points than 11 as 11
SPREAD = 2 * SHOWS  # a hand and a crib together


def scratch() -> Floats:
    return np.empty((4, 2 * SPREAD))


@helper
def _add_together(first: Floats, second: Floats, sums: Floats) -> int:
    """The distribution of the sum of two scores. Returns how many of its places are in use."""
    used = 0
    for points in range(len(sums)):
        sums[points] = 0
    for one in range(len(first)):
        if first[one]:
            for two in range(len(second)):
                if second[two]:
                    sums[one + two] += first[one] * second[two]
                    used = max(used, one + two + 1)
    return used


@helper
def _accumulate(row: Floats, chance: float, source: Floats) -> None:
    if chance:
        for place in range(len(row)):
            row[place] += chance * source[place]


@in_place
def fill_win_grid(
    after: Floats,
    seat: int,
    own: int,
    other: int,
    hand: Floats,
    other_hand: Floats,
    crib: Floats,
    win_grid: Floats,
    work: Floats,
) -> None:
    """Set `win_grid[i, j]`: the chance if the show starts from `own + i` and `other + j`."""
    mine, theirs, nothing = work[0], work[1], work[2, :1]
    nothing[0] = 1
    height = _add_together(hand, crib if seat == DEALER else nothing, mine)
    width = _add_together(other_hand, nothing if seat == DEALER else crib, theirs)
    counted = work[3, : win_grid.shape[1] + width]
    for pegs in range(len(win_grid)):
        counted.fill(0)
        win_grid[pegs].fill(0)
        for points in range(height):
            _accumulate(counted, mine[points], after[seat, own + pegs + points, other:])
        for points in range(width):
            _accumulate(win_grid[pegs], theirs[points], counted[points:])


@in_place
def settle_pegging_out(win_grid: Floats, own: int, other: int) -> None:
    """A seat that pegs out wins before any show. If both would, it is taken as an even chance."""
    for mine in range(len(win_grid)):
        for theirs in range(win_grid.shape[1]):
            out, beaten = own + mine >= FINISH, other + theirs >= FINISH
            if out or beaten:
                win_grid[mine, theirs] = out / (out + beaten)


@in_place
def estimate_keeps(
    after: Floats,
    pegging: Floats,
    seat: int,
    own: int,
    other: int,
    keeps: Ints,
    leans: Ints,
    hands: Floats,
    other_hand: Floats,
    cribs: Floats,
    estimates: Floats,
    win_grid: Floats,
    work: Floats,
) -> None:
    """With one starter, each keep's chance of winning, both seats' pegs, and the chance's variance.

    `pegging[stance, seat, keep]` holds the odds of each outcome of the play, own points first.
    """
    for row, keep in enumerate(keeps):
        fill_win_grid(after, seat, own, other, hands[row], other_hand, cribs[row], win_grid, work)
        settle_pegging_out(win_grid, own, other)
        win = pegs = other_pegs = square = 0.0
        for stance in range(3):
            share = BLEND[leans[row], stance] / BLEND[0, 0]
            for mine in range(PEGS if share else 0):
                for theirs in range(PEGS):
                    chance = share * pegging[stance, seat, keep, mine, theirs]
                    win += chance * win_grid[mine, theirs]
                    square += chance * win_grid[mine, theirs] ** 2
                    pegs += chance * mine
                    other_pegs += chance * theirs
        estimates[row, 0], estimates[row, 1], estimates[row, 2] = win, pegs, other_pegs
        estimates[row, 3] = max(square - win**2, 0)
