"""Frozen dataclasses that are quick to make, for the values that every move creates."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, TypeVar

T = TypeVar("T")


def quick_init(kind: type[T]) -> type[T]:
    """Gives a frozen dataclass with slots the same ``__init__``, at about half the cost.

    The usual one finds each slot by name, through ``object.__setattr__``; this one holds their
    setters. The class must have no default factories and no ``__post_init__``.
    """
    dataclass: Any = kind
    usual, names = dataclass.__init__, [field.name for field in fields(dataclass)]
    star = "*, " if fields(dataclass)[0].kw_only else ""
    scope = {f"set_{name}": getattr(kind, name).__set__ for name in names}
    body = "; ".join(f"set_{name}(self, {name})" for name in names)
    exec(f"def __init__(self, {star}{', '.join(names)}): {body}", scope)
    dataclass.__init__ = scope["__init__"]
    for detail in ("__defaults__", "__kwdefaults__", "__annotations__", "__qualname__"):
        setattr(dataclass.__init__, detail, getattr(usual, detail))
    return kind


def quick_replace(kind: type[T], *names: str) -> Callable[..., T]:
    """``dataclasses.replace`` at a third of the cost, for new values of these fields, in order."""
    dataclass: Any = kind
    kept = (field.name for field in fields(dataclass) if field.name not in names)
    values = [*(f"{name}={name}" for name in names), *(f"{name}=old.{name}" for name in kept)]
    source = f"lambda old, {', '.join(names)}: kind({', '.join(values)})"
    replace: Callable[..., T] = eval(source, {"kind": kind})
    return replace
