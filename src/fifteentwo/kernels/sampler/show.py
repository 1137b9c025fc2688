"""The show of sampled deals, for hands and cribs of any size."""

import numpy as np
from numpy.typing import NDArray

from fifteentwo.kernels.jit import in_place, widen
from fifteentwo.kernels.ranksets import JACK


@in_place
def count_rows(
    deals: NDArray[np.uint8],
    first: int,
    size: int,
    add: NDArray[np.int16],
    rank_points: NDArray[np.int8],
    points: NDArray[np.uint8],
) -> None:
    """Fill `points[deal, n]` with what `size` cards of row `first + n` score with the starter."""
    crib, last = deals.shape[1] - 1, deals.shape[2] - 1
    for deal in range(len(deals)):
        for row in range(first, first + points.shape[1]):
            starter = widen(deals[deal, row, last])
            ranks, suits, nobs = starter >> 2, 0, 0
            for place in range(size):
                card = widen(deals[deal, row, place])
                ranks = add[place + 1, ranks, card >> 2]
                suits |= 1 << (card & 3)
                nobs += card == 4 * JACK + (starter & 3)
            flush = 0
            if suits == 1 << (starter & 3):
                flush = size + 1
            elif row != crib and not suits & (suits - 1):
                flush = size
            points[deal, row - first] = rank_points[ranks] + flush + nobs
