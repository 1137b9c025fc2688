"""How every kernel is compiled, and where the machine code is kept.

This file and `to_fixed_tuple` use Numba's private names, so pyproject.toml bounds its version.
"""

import hashlib
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast
from uuid import uuid4

import numba
import numpy as np
from numba.core import caching, compiler, serialize
from platformdirs import user_cache_path

from fifteentwo.kernels import simd  # noqa: F401

F = TypeVar("F", bound=Callable[..., object])

# No fast maths: sums keep their order, so every machine comes to the same decisions.
_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}

# For where types must agree exactly: the items of a tuple, or the arguments of a recursive call.
widen = cast(Callable[[object], int], np.int64)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


# Helpers and constants from other files are compiled into a kernel, so every source counts.
_SOURCES = sorted(Path(__file__).parent.rglob("*.py"))
_VERSION = _digest(b"".join(path.read_bytes() for path in _SOURCES))


class _Cache(caching.NullCache):  # type: ignore[misc]
    """One file for each compiled signature: a checksum, a line break, and the machine code.

    Numba's own cache raises an error on a damaged file or a full disk, and runs damaged code.
    """

    def __init__(self, function: Callable[..., object]) -> None:
        self._folder = Path(os.getenv("NUMBA_CACHE_DIR") or user_cache_path("fifteentwo"), _VERSION)
        self._name = f"{function.__module__}.{function.__name__}"

    def _path(self, signature: object, codegen: Any) -> Path:
        key = signature, codegen.magic_tuple(), numba.__version__, np.__version__, sys.version
        return self._folder / f"{self._name}.{_digest(repr(key).encode())}"

    def load_overload(self, signature: object, context: Any) -> object:
        context.refresh()
        with suppress(OSError):
            stored = self._path(signature, context.codegen()).read_bytes()
            checksum, _, code = stored.partition(b"\n")
            if checksum == _digest(code).encode():
                return compiler.CompileResult._rebuild(context, *pickle.loads(code))
        return None

    def save_overload(self, signature: object, result: Any) -> None:
        if result.library.has_dynamic_globals:  # Its addresses hold in this process only.
            return
        code, partial = serialize.dumps(result._reduce()), self._folder / uuid4().hex
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                partial.write_bytes(_digest(code).encode() + b"\n" + code)
                partial.replace(self._path(signature, result.codegen))
            finally:
                partial.unlink(missing_ok=True)


def _widened(kind: Any) -> Any:
    types = numba.types
    kind = types.unliteral(kind)
    if isinstance(kind, types.BaseAnonymousTuple):
        return types.Tuple([_widened(item) for item in kind])
    return types.int64 if isinstance(kind, types.Integer) and kind.bitwidth < 64 else kind


def _dispatcher(function: F, **options: bool) -> Any:
    """Numba would compile a callee again for each constant and width of integer passed to it."""
    dispatcher = numba.njit(**options, **_OPTIONS)(function)
    if not numba.config.DISABLE_JIT:
        resolve = dispatcher.get_call_template
        dispatcher.get_call_template = lambda args, kws: resolve(tuple(map(_widened, args)), kws)
    return dispatcher


def kernel(function: F, **options: bool) -> F:
    """Compile on first use and keep the result. With nowhere to keep it, compile each time."""
    dispatcher = _dispatcher(function, **options)
    dispatcher._cache = _Cache(function)
    return cast(F, dispatcher)


def in_place(function: F) -> F:
    """A kernel that makes no arrays, and so needs no reference counting."""
    return kernel(function, _nrt=False)


def helper(function: F) -> F:
    """A part of a kernel, compiled into it. It makes no arrays, and Python never calls it."""
    return cast(F, _dispatcher(function, _nrt=False, no_cpython_wrapper=True, forceinline=True))
