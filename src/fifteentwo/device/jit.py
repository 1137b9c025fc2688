"""Takes the place of `kernels/jit.py` in the browser, where the kernels are WebAssembly.

`scripts/site/kernels.py` compiles them. Each has an entry that takes one pointer to 8-byte slots:
first the result, then the arguments as Numba passes them.
"""

import ctypes
import json
import struct
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

F = TypeVar("F", bound=Callable[..., object])
# ["array", dtype, dimensions, layout], ["tuple", [shapes]] or ["scalar", type].
Shape = list[Any]

RESULT_SLOTS = 16
_SLOTS = ctypes.create_string_buffer(8 * 1024)
_FOLDER = Path(__file__).parent

widen = int


class _Call:
    """The arguments of one call, as slots."""

    def __init__(self) -> None:
        self.slots: list[int | float] = []
        # Arrays that were converted to the kernel's type, each with its copy.
        self.copies: list[tuple[Any, Any]] = []

    def add(self, shape: Shape, value: Any) -> bool:
        """False if the value is not of that shape."""
        if shape[0] == "tuple":
            return len(value) == len(shape[1]) and all(map(self.add, shape[1], value))
        if shape[0] == "scalar":
            self.slots.append(float(value) if shape[1].startswith("float") else int(value))
            return shape[1].startswith("float") or not isinstance(value, float)
        _, dtype, dimensions, layout = shape
        # NumPy's default integer has 32 bits here, and had 64 where the kernel was compiled.
        is_narrow = value.dtype != dtype and value.dtype == np.intp and dtype == np.int64
        if value.ndim != dimensions or not (is_narrow or value.dtype == dtype):
            return False
        if is_narrow or not (layout == "A" or value.flags[layout]):
            self.copies.append((value, value := value.astype(dtype, order=layout)))
        address = value.__array_interface__["data"][0]
        self.slots += (0, 0, value.size, value.itemsize, address, *value.shape, *value.strides)
        return True


def _with_dtypes(shape: Shape) -> Shape:
    if shape[0] == "tuple":
        return ["tuple", [_with_dtypes(part) for part in shape[1]]]
    return ["array", np.dtype(shape[1]), *shape[2:]] if shape[0] == "array" else shape


@cache
def _library() -> tuple[ctypes.CDLL, dict[str, list[dict[str, Any]]]]:
    listing = json.loads((_FOLDER / "kernels.json").read_text())
    return ctypes.CDLL(str(_FOLDER / "kernels.so")), listing


@cache
def _entries(name: str) -> Sequence[tuple[Any, Shape, str, str]]:
    """For each signature: the entry, what it takes, and the formats of its slots and its result."""
    library, listing = _library()
    return [
        (library[each["entry"]], _with_dtypes(each["takes"]), each["slots"], each["gives"])
        for each in listing.get(name, [])
    ]


def kernel(function: F) -> F:
    name = f"{function.__module__}.{function.__name__}"

    def call(*arguments: object) -> object:
        for entry, takes, slots, gives in _entries(name):
            if not (made := _Call()).add(takes, arguments):
                continue
            struct.pack_into(slots, _SLOTS, 8 * RESULT_SLOTS, *made.slots)
            if entry(_SLOTS):
                raise RuntimeError(f"{name} failed")
            for original, copy in made.copies:
                if original.flags.writeable:
                    original[...] = copy
            result = struct.unpack_from(gives, _SLOTS)
            return result if len(result) > 1 else next(iter(result), None)
        raise TypeError(f"Engine.warm_up does not call {name} with such arguments")

    return cast(F, call)


in_place = kernel


def helper(function: F) -> F:
    return function
