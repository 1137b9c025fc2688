"""What the worker calls: a request in, a reply out."""

import json
import logging
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

from fifteentwo.app import App
from fifteentwo.app.dependencies import EngineRunner, Randomness
from fifteentwo.app.refusals import error_json, status_of
from fifteentwo.app.table_store import NoTableError
from fifteentwo.device.request import File, Request
from fifteentwo.device.routes import find_route
from fifteentwo.device.store import KeyValueStore, Texts
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, negotiate, translator
from fifteentwo.table import Table

log = logging.getLogger(__name__)


class Reply(NamedTuple):
    status: int
    media_type: str
    content: str | bytes


class Device:
    def __init__(self, texts: Texts, engine: EngineRunner, seed: str | None = None) -> None:
        self._store = KeyValueStore(texts)
        self._engine = engine
        self._randomness = Randomness(seed)
        self.clear_cache()

    def clear_cache(self) -> None:
        """For when the texts have changed behind the application, or its writes were undone."""
        self._app = App(self._store, self._engine, randomness=self._randomness)

    def answer(self, method: str, address: str, language: str, body: bytes = b"") -> Reply:
        url, t = urlsplit(address), translator(negotiate([language]))
        try:
            route, parts = find_route(method, url.path)
            query = parse_qs(url.query, keep_blank_values=True)
            result = route(Request(self._app, t, query, body), *map(unquote, parts))
        except CribbageError as error:
            return _json(status_of(error, url.path), error_json(error, t))
        except Exception:
            log.exception("%s %s failed", method, url.path)
            fault = CribbageError("fault", Phrase("Something went wrong. Your game is safe."))
            return _json(500, error_json(fault, t))
        if isinstance(result, File):
            return Reply(200, *result)
        return Reply(204, "", "") if result is None else _json(200, result)

    def is_computer_due(self, table_id: str) -> bool:
        return self._table_if_due(table_id) is not None

    def play_computer(self, table_id: str) -> None:
        """Makes one move, if one is due."""
        if table := self._table_if_due(table_id):
            self._app.tables.play_computer(table)

    def _table_if_due(self, table_id: str) -> Table | None:
        with suppress(NoTableError):
            if (table := self._app.tables.read(table_id)).computer_due:
                return table
        return None


def _json(status: int, value: object) -> Reply:
    return Reply(status, "application/json", json.dumps(value, separators=(",", ":")))
