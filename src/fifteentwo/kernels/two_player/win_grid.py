"""For fitting the styles: the chance of winning for each outcome of the play.

`after[seat, own, other]` is a seat's chance once a deal's show has brought the scores there.
Distributions are arrays of chances, by points.
"""

import numpy as np

from fifteentwo.kernels.jit import helper, in_place
from fifteentwo.kernels.two_player.hands import DEALER, FINISH, SHOWS, Floats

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
