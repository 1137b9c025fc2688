"""The language that a request asks for."""

import re
from functools import lru_cache

from starlette.requests import HTTPConnection

from fifteentwo.i18n import LANGUAGES, Translator, negotiate, translator
from fifteentwo.server.http.request_values import headers_of, query_values

_ITEM = re.compile(r"\s*([\w*-]+)\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?)\s*)?")
_MAX_HEADER_LENGTH = 500


def translator_for(connection: HTTPConnection) -> Translator:
    accepted = _accepted(
        headers_of(connection.scope).get("accept-language", "")[:_MAX_HEADER_LENGTH]
    )
    named = query_values(connection.scope, "lang")
    return translator(negotiate([*named, accepted]) if named else accepted)


@lru_cache(maxsize=256)
def _accepted(header: str) -> str:
    return negotiate(_by_weight(header))


def _by_weight(header: str) -> list[str]:
    """The acceptable tags of an Accept-Language header, the most wanted first."""
    items = map(_ITEM.fullmatch, header.lower().split(","))
    weights = {item[1]: float(item[2] or 1) for item in items if item}
    others = weights.pop("*", 0)
    for language in LANGUAGES:
        weights.setdefault(language, others)
    return sorted(filter(weights.get, weights), key=lambda tag: -weights[tag])
