"""Whether a JSON value is of a type, where pydantic is not to be had."""

import math
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from typing_extensions import is_typeddict

# What every database can store as an integer.
_LARGEST = 2**31 - 1


def first_fault(value: object, kind: Any, place: str = "") -> str | None:
    """The place, such as ".games.3.record", of the first part that is not of its type."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        faults = [first_fault(value, each, place) for each in arguments]
        return None if None in faults else faults[0]
    parts: list[tuple[object, object, Any]]
    if origin is list and type(value) is list:
        parts = [(n, each, arguments[0]) for n, each in enumerate(value)]
    elif origin is dict and type(value) is dict and _fits("".join(value), str):
        parts = [(key, each, arguments[1]) for key, each in value.items()]
    elif (is_typeddict(kind) or is_dataclass(kind)) and type(value) is dict:
        kinds, needed = _fields(kind)
        if odd := sorted((needed - value.keys()) | (value.keys() - kinds.keys())):
            return f"{place}.{odd[0]}"
        parts = [(key, each, kinds[key]) for key, each in value.items()]
    else:
        return None if _fits(value, kind) else place
    found = (first_fault(each, own, f"{place}.{key}") for key, each, own in parts)
    return next((fault for fault in found if fault is not None), None)


@cache
def _fields(kind: Any) -> tuple[dict[str, Any], frozenset[str]]:
    """The type of each field, and those that must be there."""
    if is_typeddict(kind):
        return get_type_hints(kind), kind.__required_keys__
    needed = (each.name for each in fields(kind) if each.default is each.default_factory is MISSING)
    return get_type_hints(kind), frozenset(needed)


def _fits(value: Any, kind: Any) -> bool:
    if get_origin(kind) is Literal:
        return any(type(value) is type(each) and value == each for each in get_args(kind))
    if kind is float:
        return type(value) in (int, float) and abs(value) < 1e12 and math.isfinite(value)
    if kind is int:
        return type(value) is int and abs(value) <= _LARGEST
    if kind is str:
        # PostgreSQL stores neither a null character nor half of a surrogate pair.
        return type(value) is str and "\0" not in value and _is_unicode(value)
    return kind is Any or type(value) is kind


def _is_unicode(text: str) -> bool:
    return text.encode(errors="replace").decode() == text
