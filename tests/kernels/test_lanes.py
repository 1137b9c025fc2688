"""The vector instructions against the NumPy functions that they replace."""

import numba
import numpy as np

from fifteentwo.kernels import jit  # noqa: F401
from fifteentwo.kernels.lanes import at_least, lane, load8, load32, store, total, where_positive


def every_operation(rows):
    first, second = load32(rows, 1), load32(rows, 2)
    first += at_least(second * 0.3 + -0.1, 0.0) * where_positive(second, first)
    store(rows, 0, first)
    store(rows, 5, load8(rows, 9) * 3)
    return total(first), lane(first, 17), total(load8(rows, 5))


def test_compiled_lanes_give_the_same_bits_as_numpy():
    rows = np.random.default_rng(0).normal(size=(3, 32)).astype(np.float32)
    plain, compiled = rows.copy(), rows.copy()
    assert numba.njit(every_operation)(compiled) == every_operation(plain)
    assert np.array_equal(compiled, plain)
    assert not np.array_equal(compiled, rows)
