"""Short vectors of 32-bit floats, which a kernel keeps in the processor's registers.

These functions say what each operation means; in a kernel, `simd.py` replaces them, as it does
`+` and `*`. Numba would vectorise a sum only under fast maths, which lets machines disagree.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Lanes = NDArray[np.float32]

# load8(UNIT, place) has 1 in that lane, and load8(UNIT, NOTHING) in none.
UNIT, NOTHING = np.eye(9, 8, dtype=np.float32), 8


def load8(array: NDArray[Any], row: int) -> Lanes:
    """A row of the array, which is taken as rows of eight whatever its shape."""
    return np.array(array.reshape(-1, 8)[row], np.float32)


def load32(array: NDArray[Any], row: int) -> Lanes:
    return np.array(array.reshape(-1, 32)[row], np.float32)


def store(array: NDArray[Any], row: int, lanes: Lanes) -> None:
    array.reshape(-1, len(lanes))[row] = lanes


def lane(lanes: Lanes, place: int) -> float:
    return float(lanes[place])


def total(lanes: Lanes) -> float:
    """The sum, made by adding one half to the other until one lane is left."""
    while len(lanes) > 1:
        lanes = lanes[: len(lanes) // 2] + lanes[len(lanes) // 2 :]
    return float(lanes[0])


def at_least(lanes: Lanes, floor: float) -> Lanes:
    return np.maximum(lanes, np.float32(floor))


def where_positive(lanes: Lanes, test: Lanes) -> Lanes:
    """The lanes in which `test` is above zero, and zero in the others."""
    return np.where(test > 0, lanes, np.float32(0))
