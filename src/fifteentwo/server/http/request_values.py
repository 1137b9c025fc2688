"""A request's headers and query, read once. Starlette's own readers would slow every move."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from urllib.parse import parse_qs

from starlette.types import Scope

# Set in the scope once the whole body is there, so that reading it needs no deadline.
HAS_ARRIVED = "fifteentwo.has_arrived"


def headers_of(scope: Scope) -> Mapping[str, str]:
    """By name in lower case. Of a repeated header, the first."""
    headers: Mapping[str, str] | None = scope.get("fifteentwo.headers")
    if headers is None:
        headers = scope["fifteentwo.headers"] = {
            name.decode("latin-1"): value.decode("latin-1")
            for name, value in reversed(scope["headers"])
        }
    return headers


def query_values(scope: Scope, name: str) -> Sequence[str]:
    query = scope["query_string"]
    return (_parse if len(query) > 100 else _parse_short)(query).get(name, ())


def query_value(scope: Scope, name: str) -> str | None:
    """Of a repeated name, the last."""
    values = query_values(scope, name)
    return values[-1] if values else None


def _parse(query: bytes) -> Mapping[str, Sequence[str]]:
    return parse_qs(query.decode("latin-1"), keep_blank_values=True)


_parse_short = lru_cache(maxsize=2048)(_parse)
