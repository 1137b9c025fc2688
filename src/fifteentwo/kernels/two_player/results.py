"""How a game ends, as eight lanes: the chance of each kind of result, and the pegs on the way.

The first three are the pone's plain win, skunk and double skunk, and the next three the dealer's.
Pone and dealer are those of the deal in hand. `after[pone, dealer]` is the outcome once that deal
has brought the scores there.
"""

import numpy as np

from fifteentwo.kernels.jit import helper, in_place
from fifteentwo.kernels.lanes import NOTHING, UNIT, Lanes, load8, store, total
from fifteentwo.kernels.ranksets import JACK
from fifteentwo.kernels.two_player.blueprint import BLEND, EVEN
from fifteentwo.kernels.two_player.hands import FINISH, HEELS, PONE, SHOWS, Floats, Ints

RESULTS, LANES = 6, 8
PONE_PEGS, DEALER_PEGS = 6, 7
PEGS = 12  # tables of the play's outcomes count any more points than 11 as 11
# Beside an outcome of the play that is rarer than this, the crib is taken to count its mean.
_RARE = 0.005
# Room for the points that either seat can add in a deal, apart from the opponent's hand.
GRID = (PEGS + SHOWS, PEGS + 2 * SHOWS)


@helper
def ending(after: Floats, pone: int, dealer: int) -> Lanes:
    return load8(after, min(pone, FINISH) * (FINISH + 1) + min(dealer, FINISH))


@helper
def pegs(pone: int, dealer: int) -> Lanes:
    return load8(UNIT, PONE_PEGS) * pone + load8(UNIT, DEALER_PEGS) * dealer


@helper
def _count_other_hand(
    after: Floats,
    seat: int,
    pone: int,
    dealer: int,
    odds: Floats,
    most: int,
    grid: Floats,
    outs: Floats,
) -> None:
    """Set `grid[i, j]`: the outcome if the seats gain i and j, besides the opponent's hand.

    Where the pone counts out, the chance goes to `outs[i]` instead.
    """
    height, width = (PEGS + most, PEGS + SHOWS) if seat == PONE else (PEGS, PEGS + most + SHOWS)
    for i in range(height):
        # How many of the opponent's counts leave the pone short of the finish.
        short = SHOWS * (pone + i < FINISH) if seat == PONE else min(FINISH - pone - i, SHOWS)
        outs[i] = 0
        for show in range(max(short, 0), SHOWS):
            outs[i] += odds[show]
        for j in range(0, width, 4):
            # Four cells at once, as each addition must wait for the one before.
            first = second = third = fourth = load8(UNIT, NOTHING)
            for show in range(short):
                chance = odds[np.uint64(show)]
                if chance:
                    up = pone + i + show * (seat != PONE)
                    across = dealer + j + show * (seat == PONE)
                    first += ending(after, up, across) * chance
                    second += ending(after, up, across + 1) * chance
                    third += ending(after, up, across + 2) * chance
                    fourth += ending(after, up, across + 3) * chance
            for place, cell in enumerate((first, second, third, fourth)):
                store(grid, i * GRID[1] + j + place, cell)


@helper
def _count_crib(grid: Floats, cell: int, odds: Floats) -> Lanes:
    even = odd = load8(UNIT, NOTHING)
    for points in range(0, SHOWS, 2):
        even += load8(grid, cell + points) * odds[points]
        odd += load8(grid, cell + points + 1) * odds[points + 1]
    return even + odd


@in_place
def estimate(
    after: Floats,
    pegging: Floats,
    leans: Ints,
    worths: Floats,
    position: tuple[int, int, int],
    starters: Ints,
    own: tuple[Ints, Ints, Floats],
    other_shows: Floats,
    work: tuple[Floats, Floats],
    outcomes: Floats,
    variances: Floats,
) -> None:
    """By keep and starter: the outcome from tables of the play, and the variance of its worth.

    Nobody may be able to peg out. `position` is the seat and the two scores; `own` the keeps, what
    they count and the odds of their cribs. `pegging[stance, seat, keep]` has own pegs first.
    """
    (seat, pone, dealt), (keeps, shows, cribs), (grid, outs) = position, own, work
    for starter in range(len(starters)):
        dealer, most = dealt + HEELS * (starters[starter] == JACK), 0
        for row in range(len(keeps)):
            most = max(most, shows[row, starter])
        _count_other_hand(after, seat, pone, dealer, other_shows[starter], most, grid, outs)
        for row in range(len(keeps)):
            show, crib, keep = np.int64(shows[row, starter]), cribs[row, starter], keeps[row]
            lean, outcome, square = leans[seat, pone, dealer, show], load8(UNIT, NOTHING), 0.0
            low, mean = min(lean // EVEN, 1), 0.0
            for points in range(SHOWS):
                mean += points * crib[points]
            whole = int(mean)
            for mine in range(PEGS):
                for theirs in range(PEGS):
                    chance = BLEND[lean, low] * pegging[low, seat, keep, mine, theirs]
                    chance += BLEND[lean, low + 1] * pegging[low + 1, seat, keep, mine, theirs]
                    if not chance:
                        continue
                    up, across = (mine, theirs) if seat == PONE else (theirs, mine)
                    i, j = (up + show, across) if seat == PONE else (up, across + show)
                    end = ending(after, FINISH, dealer + across) * outs[i] + pegs(up, across)
                    cell = int(i * GRID[1] + j)
                    if chance > _RARE * EVEN:
                        end += _count_crib(grid, cell, crib)
                    else:
                        end += load8(grid, cell + whole) * (whole + 1 - mean)
                        end += load8(grid, cell + whole + 1) * (mean - whole)
                    outcome += end * (chance / EVEN)
                    square += total(end * load8(worths, 0)) ** 2 * chance / EVEN
            store(outcomes, row * len(starters) + starter, outcome)
            variances[row, starter] = max(square - total(outcome * load8(worths, 0)) ** 2, 0)
