"""The coach's work for its routes. It is done in the engine's process, which alone loads NumPy."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from fifteentwo.cards import codes
from fifteentwo.engine import installed_engine
from fifteentwo.host.table import Logged
from fifteentwo.i18n import translator
from fifteentwo.narration import seat_names
from fifteentwo.records import Record, read_record, write_record
from fifteentwo.rules import Board, CountEnded, Dealt, Discarded, Event, Laid, Pegged, View
from fifteentwo.rules.legality import check_seat
from fifteentwo.server.wire import Json
from fifteentwo.server.wire_events import event_json

if TYPE_CHECKING:
    from fifteentwo.coach import Review

_WORDS = ("n", "text", "calls", "notes", "scores")


def advice(view: View, language: str) -> Json:
    from fifteentwo.coach import advise, to_json

    return dict(to_json.advice_json(advise(installed_engine(), view), translator(language)))


def analysis(fields: Mapping[str, str], spelling: str, language: str) -> Json:
    from fifteentwo.coach import position_query

    view = position_query.read_position(fields, spelling)
    return advice(view, language) | {"suited": position_query.has_suits(fields, spelling)}


def review(text: str | bytes, seat: int | None, language: str) -> Json:
    from fifteentwo import coach
    from fifteentwo.coach.presenting import present

    record, t = read_record(text), translator(language)
    reader, names, rules = _reader(record, seat), seat_names(record.names, t), record.game.rules
    reviewed = coach.review(installed_engine(), record)
    told = present(reviewed, names, t, reader)
    steps = zip(told["steps"], _face_up(reviewed, names), strict=True)
    return {
        **told,
        "steps": [{**step, "events": events} for step, events in steps],
        "seat": reader + 1,
        "seats": [
            {"seat": place + 1, "side": rules.side_of(place) + 1, "name": name}
            for place, name in enumerate(names)
        ],
        "options": {"target": rules.target, "skunk_lines": list(rules.skunk_lines)},
        "record": write_record(record),
    }


def report(text: bytes, seat: int | None, language: str) -> str:
    from fifteentwo import coach
    from fifteentwo.coach.report import write_report

    record = read_record(text)
    reader = None if seat is None else _reader(record, seat)
    return write_report(coach.review(installed_engine(), record), translator(language), reader)


def _reader(record: Record, seat: int | None) -> int:
    """The seat that was asked for, or else the first that a person played."""
    players = record.game.rules.players
    if seat is None:
        return next((n for n in range(players) if not record.header(f"Level{n + 1}")), 0)
    check_seat(players, seat - 1)
    return seat - 1


def _face_up(reviewed: "Review", names: Sequence[str]) -> Iterator[list[Json]]:
    """Each moment's events as a table sends them, but with no card hidden and no words."""
    board, count = Board.new(reviewed.rules, reviewed.record.game.first_scores), 0
    for moment in reviewed.moments:
        sent = []
        for event in moment.events:
            board = event.board if isinstance(event, Pegged) else board
            if isinstance(event, Laid | CountEnded):
                count = event.count if isinstance(event, Laid) else 0
            told = event_json(Logged(0, event, board, count), names, translator("en"), None)
            sent.append({key: told[key] for key in told if key not in _WORDS} | _hidden(event))
        yield sent


def _hidden(event: Event) -> Json:
    if isinstance(event, Dealt):
        hands = [codes(filter(None, hand)) for hand in event.hands]
        return {"hands": hands, "crib": codes(filter(None, event.crib))}
    return {"cards": codes(filter(None, event.cards))} if isinstance(event, Discarded) else {}
