"""The server's routes that make sense with no server, each as one call of the application."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from fifteentwo import scorekeeper
from fifteentwo.app import tables
from fifteentwo.app.choices import choices
from fifteentwo.app.qr_code import qr_code
from fifteentwo.app.refusals import NOT_FOUND
from fifteentwo.cards import Card
from fifteentwo.device.request import PROFILE, SECRET, File, Request
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.rules import DEFAULT_VARIANT, Resign
from fifteentwo.school import counting
from fifteentwo.school.drills import DRILLS
from fifteentwo.school.pages import LESSONS
from fifteentwo.table import SeatKey, Table
from fifteentwo.table.moves import read_move
from fifteentwo.table.view_json import summary_json, view_for

T = TypeVar("T", bound=str)
# Given the request and the parts of the path in braces.
Route = Callable[..., object]


def _open_table(r: Request) -> object:
    # Nothing runs here while the page is closed, so nothing could keep the time.
    if isinstance(r.json, dict) and r.json.get("seconds_per_move") is not None:
        raise CribbageError("clock", Phrase("A game with a clock needs a server."))
    return r.app.tables.open_from_request(r.json, r.t.language, SECRET)


def _list_tables(r: Request) -> object:
    seats = r.app.profiles.waiting(PROFILE, r.query.get("include", []))
    return {"tables": [summary_json(table, seat, r.t) for table, seat in seats]}


def _read_view(r: Request, table: str) -> object:
    return _view(r, *r.app.tables.visit(table, r.caller))


def _view(r: Request, table: Table, key: SeatKey | None) -> object:
    return view_for(table, key, r.t, r.number("after"))


def _by_seat(change: Callable[[tables.Tables, SeatKey, dict[str, Any]], Table]) -> Route:
    def route(r: Request, table: str) -> object:
        key = r.app.tables.read(table).player(r.caller)
        return _view(r, change(r.app.tables, key, r.json), key)

    return route


def _act(at: tables.Tables, key: SeatKey, body: dict[str, Any]) -> Table:
    action = body["action"]
    if action["kind"] in ("cut", "ready"):
        return at.ready(key, action.get("entropy", ""), body["id"])
    return at.move(key, read_move(key.seat, action), body["id"])


def _record(r: Request, table: str) -> File:
    game = r.app.tables.finished_game(r.app.tables.read(table), r.number("game"))
    return File("text/plain", game.record)


def _analysis(r: Request) -> object:
    fields = {name: r.text(name) for name in r.query if name != "typed"}
    return r.app.coaching.analysis(fields, r.flag("typed"), r.t)


def _variant(r: Request) -> str:
    return r.text("variant") or DEFAULT_VARIANT


def _picks(r: Request) -> tuple[str, list[counting.Pick]]:
    body = r.json
    picks = [counting.Pick(p["kind"], frozenset(map(Card, p["cards"]))) for p in body["picks"]]
    return body["position"], picks


def _one_of(names: tuple[T, ...], name: str) -> T:
    if name not in names:
        raise CribbageError("not-found", NOT_FOUND)
    return names[names.index(name)]


ROUTES: dict[str, Route] = {
    "GET /api/choices": lambda r: choices(r.t),
    "POST /api/qr": lambda r: File("image/svg+xml", qr_code(r.json["text"])),
    "POST /api/tables": _open_table,
    "GET /api/tables": _list_tables,
    "GET /api/tables/{table}": _read_view,
    "POST /api/tables/{table}/actions": _by_seat(_act),
    "POST /api/tables/{table}/take-back": _by_seat(lambda at, key, b: at.take_back(key, b["id"])),
    "POST /api/tables/{table}/resign": _by_seat(
        lambda at, key, b: at.move(key, Resign(key.seat), b["id"])
    ),
    "POST /api/tables/{table}/rematch": _by_seat(
        lambda at, key, b: at.rematch(key, b["same_cards"], b["id"])
    ),
    "GET /api/tables/{table}/record": _record,
    "GET /api/tables/{table}/advice": lambda r, table: r.app.coaching.advice(table, r.caller, r.t),
    "GET /api/tables/{table}/review": lambda r, table: r.app.coaching.table_review(
        table, r.caller, r.number("game"), r.number("seat"), r.t
    ),
    "GET /api/analysis": _analysis,
    "POST /api/entry": lambda r: r.app.coaching.entry(r.json, r.t),
    "POST /api/review": lambda r: r.app.coaching.review(
        r.body, r.number("seat"), r.number("own_seat"), r.t
    ),
    "POST /api/review/report": lambda r: File(
        "text/html", r.app.coaching.report(r.body, r.number("seat"), r.number("own_seat"), r.t)
    ),
    "GET /api/school/guides": lambda r: r.app.course.guides(r.t),
    "GET /api/school/course": lambda r: r.app.course.contents(PROFILE, r.t),
    "GET /api/school/lessons/{name}": lambda r, name: r.app.course.lesson(
        _one_of(LESSONS, name), r.t
    ),
    "PUT /api/school/lessons/{name}/done": lambda r, name: r.app.course.finish_lesson(
        PROFILE, _one_of((*LESSONS, "deal"), name)
    ),
    "POST /api/school/deal": lambda r: r.app.course.guided_deal(
        r.json["cut"], r.json["moves"], r.t
    ),
    "GET /api/school/drills": lambda r: r.app.drills.results(PROFILE, _variant(r)),
    "GET /api/school/drills/{drill}/next": lambda r, drill: r.app.drills.next(
        PROFILE, _one_of(DRILLS, drill), r.flag("fresh"), r.t, _variant(r)
    ),
    "GET /api/school/drills/{drill}/exercise": lambda r, drill: r.app.drills.exercise(
        _one_of(DRILLS, drill), r.text("position"), r.t
    ),
    "POST /api/school/drills/count/picks": lambda r: r.app.drills.count_so_far(*_picks(r), r.t),
    "POST /api/school/drills/count/answer": lambda r: r.app.drills.mark_count(
        PROFILE, *_picks(r), r.t
    ),
    "POST /api/school/drills/choice/answer": lambda r: r.app.drills.mark_choice(
        PROFILE, r.json["position"], tuple(map(Card, r.json["cards"])), r.t
    ),
    "GET /api/school/daily/{day}": lambda r, day: r.app.daily.state(PROFILE, day, r.t),
    "POST /api/school/daily/{day}": lambda r, day: r.app.daily.choose(
        PROFILE, day, r.json["deal"], r.json["turn"], r.json["cards"], r.t
    ),
    "GET /api/school/throws": lambda r: r.app.coaching.throws(),
    "GET /api/school/progress": lambda r: r.app.progress.summary(PROFILE, r.t, r.text("variant")),
    # One game at a time, since every other request waits meanwhile.
    "POST /api/school/progress/study": lambda r: r.app.progress.study_more(PROFILE, most=1),
    "GET /api/kitchen/choices": lambda r: scorekeeper.choices(r.t),
    "POST /api/kitchen/board": lambda r: scorekeeper.tally(r.json),
    "POST /api/kitchen/count": lambda r: scorekeeper.count(r.json, r.t),
    "GET /api/profile/games": lambda r: File("application/zip", r.app.profiles.export(PROFILE)),
    "GET /api/profile/export": lambda r: File("application/json", r.app.transfer.export(PROFILE)),
    "POST /api/profile/import": lambda r: r.app.transfer.add(r.body, SECRET, r.t.language),
    "DELETE /api/profile": lambda r: r.app.profiles.delete(PROFILE),
}
_PATTERNS = [(re.compile(re.sub("{[a-z]+}", "([^/]+)", key)), ROUTES[key]) for key in ROUTES]


def find_route(method: str, path: str) -> tuple[Route, tuple[str, ...]]:
    for pattern, route in _PATTERNS:
        if found := pattern.fullmatch(f"{method} {path}"):
            return route, found.groups()
    raise CribbageError("not-found", NOT_FOUND)
