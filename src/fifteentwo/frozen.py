"""Frozen dataclasses that are quick to make, for the values that every move creates."""

from dataclasses import fields
from typing import Any, TypeVar

T = TypeVar("T")


def quick_init(kind: type[T]) -> type[T]:
    """Gives a frozen dataclass the same ``__init__``, at less than half the cost.

    The usual one calls ``object.__setattr__`` for each field; this one fills ``__dict__``. So the
    class must have no slots, default factories or ``__post_init__``.
    """
    dataclass: Any = kind
    usual, names = dataclass.__init__, [field.name for field in fields(dataclass)]
    star = "*, " if fields(dataclass)[0].kw_only else ""
    stores = "".join(f"; own['{name}'] = {name}" for name in names)
    scope: dict[str, Any] = {}
    exec(f"def __init__(self, {star}{', '.join(names)}): own = self.__dict__{stores}", scope)
    dataclass.__init__ = scope["__init__"]
    for detail in ("__defaults__", "__kwdefaults__", "__annotations__", "__qualname__"):
        setattr(dataclass.__init__, detail, getattr(usual, detail))
    return kind
