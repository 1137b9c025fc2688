"""Python's side of the worker. The memory snapshot is taken once `prepare` has run.

NumPy, the kernels, the tables and what else is imported later are downloaded while the first game
begins. Whatever needs them too soon is abandoned, and the worker repeats it when they have come.
"""

import gc
import importlib
import json
import sys
from collections.abc import Callable
from typing import Any

from fifteentwo.app.dependencies import Args, JobKind, T
from fifteentwo.device.service import Device
from fifteentwo.device.store import Texts, TextsInMemory
from fifteentwo.engine import Engine, installed_engine
from fifteentwo.i18n import LANGUAGES

_installed: set[str] = set()


class NotInstalledError(BaseException):
    """Names a part of the download. No `except Exception` on the way may catch it."""


def _require(part: str) -> None:
    if part not in _installed:
        raise NotInstalledError(part)


class _LastFinder:
    """Is asked for a module only when nothing else has it."""

    def find_spec(self, *_: object) -> None:
        _require("library")


class _Runner:
    def run(self, kind: JobKind, job: Callable[[Engine, *Args], T], *args: *Args) -> T:
        _require("library")
        _require("tables")
        return job(installed_engine(), *args)


def start(texts: Texts) -> Device:
    sys.meta_path.append(_LastFinder())
    return Device(texts, _Runner())


def attempt(device: Device, method: str, *arguments: Any) -> tuple[str | None, object]:
    """The part that the call needs first, or else its result."""
    plain = (each.to_bytes() if hasattr(each, "to_py") else each for each in arguments)
    try:
        return None, getattr(device, method)(*plain)
    except NotInstalledError as error:
        return error.args[0], None


def note_installed(part: str) -> None:
    """The worker has unpacked that part."""
    importlib.invalidate_caches()
    _installed.add(part)


def prepare() -> None:
    """Leaves in memory, for the snapshot, all that the front page and a deal need."""
    _play_a_deal()
    gc.collect()
    gc.freeze()


def _play_a_deal() -> None:
    device = Device(TextsInMemory(), _Runner(), seed="prepare")

    def ask(method: str, address: str, body: object = None, language: str = "en") -> Any:
        reply = device.answer(method, address, language, json.dumps(body).encode())
        if reply.status != 200:
            raise RuntimeError(f"{method} {address}: {reply.content!r}")
        return json.loads(reply.content)

    table = ask("POST", "/api/tables", {"seats": ["human", "beginner"]})["table"]
    while (view := ask("GET", f"/api/tables/{table}?after=0"))["deal"] < 2:
        for action in view["actions"][:1]:
            ask("POST", f"/api/tables/{table}/actions", {"id": None, "action": action})
        device.play_computer(table)
    for language in LANGUAGES:
        for address in ("choices", "tables"):
            ask("GET", f"/api/{address}", language=language)
