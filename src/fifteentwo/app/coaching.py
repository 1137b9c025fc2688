"""Teach me, the analysis of any position, and reviews."""

from collections.abc import Mapping
from typing import Any

from fifteentwo import coach
from fifteentwo.app.dependencies import EngineRunner
from fifteentwo.app.entry import entry_json
from fifteentwo.app.tables import Tables
from fifteentwo.coach import advise, position_query, to_json
from fifteentwo.coach.limits import check_reviewable
from fifteentwo.coach.presenting import present
from fifteentwo.engine import Engine, Stakes
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, Translator, translator
from fifteentwo.narration import seat_names
from fifteentwo.protocol.coach import Advice
from fifteentwo.protocol.entry import Entry
from fifteentwo.protocol.review import PositionAdvice, ReplayStep, Review
from fifteentwo.protocol.school import ThrowValues
from fifteentwo.records import Record, read_record, write_record
from fifteentwo.rules import Board, View
from fifteentwo.rules.legality import check_seat
from fifteentwo.table import Credentials
from fifteentwo.table.event_json import face_up_json, from_one
from fifteentwo.table.state import Began, Logged
from fifteentwo.table.transition import logged_after


class Coaching:
    """A review is of ``seat``, and calls ``own_seat`` "you". Both count from 1, as users do."""

    def __init__(self, tables: Tables, engine: EngineRunner) -> None:
        self._tables = tables
        self._engine = engine

    def advice(self, table_id: str, credentials: Credentials, t: Translator) -> Advice:
        table = self._tables.read(table_id)
        seat = table.player(credentials).seat
        if not table.teach:
            raise CribbageError("no-teach", Phrase("This table was opened without Teach me."))
        return self._engine.run(
            "analysis", _advice, table.game.view(seat), table.stakes, t.language
        )

    def analysis(self, position: Mapping[str, str], typed: bool, t: Translator) -> PositionAdvice:
        """Cards that were ``typed`` are read in the reader's language, and others in English."""
        spelling = t.language if typed else "en"
        return self._engine.run("analysis", _analysis, position, spelling, t.language)

    def entry(self, sent: Mapping[str, Any], t: Translator) -> Entry:
        """A game that is being entered by tapping. Nothing is stored."""
        return entry_json(sent, t)

    def throws(self) -> ThrowValues:
        return self._engine.run("analysis", _throws)

    def table_review(
        self,
        table_id: str,
        credentials: Credentials,
        game: int | None,
        seat: int | None,
        t: Translator,
    ) -> Review:
        """Of that game of the table, or else of the last to have finished."""
        table = self._tables.read(table_id)
        key = table.reader(credentials)
        record = self._tables.finished_game(table, game).record
        return self.review(record, seat, from_one(key.seat if key else None), t)

    def review(
        self, record: str | bytes, seat: int | None, own_seat: int | None, t: Translator
    ) -> Review:
        return self._engine.run("review", _review, record, seat, own_seat, t.language)

    def report(self, record: bytes, seat: int | None, own_seat: int | None, t: Translator) -> str:
        """The review as one self-contained web page."""
        return self._engine.run("review", _report, record, seat, own_seat, t.language)


def _throws(engine: Engine) -> ThrowValues:
    own, theirs = (
        [[round(value, 2) for value in row] for row in engine.throw_values(dealer)]
        for dealer in (True, False)
    )
    return {"own": own, "theirs": theirs}


def _advice(engine: Engine, view: View, stakes: Stakes, language: str) -> Advice:
    return to_json.advice_json(advise(engine, view, stakes), translator(language))


def _analysis(
    engine: Engine, fields: Mapping[str, str], spelling: str, language: str
) -> PositionAdvice:
    view, suited, notes, stakes = position_query.read_typed_position(fields, spelling)
    said = [translator(language)(note) for note in (*notes, *position_query.assumptions(view))]
    return {**_advice(engine, view, stakes, language), "suited": suited, "notes": said}


def _review(
    engine: Engine, text: str | bytes, seat: int | None, own_seat: int | None, language: str
) -> Review:
    record, t = _reviewable(text), translator(language)
    names, rules = seat_names(record.names, t), record.game.rules
    reader, own = _seats(record, seat, own_seat)
    reviewed = coach.review(engine, record)
    told = present(reviewed, names, t, reader, own)
    steps: list[ReplayStep] = []
    log = [Logged(0, Began(1, None), Board.new(rules, record.game.first_scores), 0)]
    for step, moment in zip(told["steps"], reviewed.moments, strict=True):
        log = logged_after(log[-1], moment.events)
        steps.append({**step, "events": [face_up_json(logged, t) for logged in log]})
    return {
        **told,
        "steps": steps,
        "seat": reader + 1,
        "own_seat": from_one(own),
        "seats": [
            {"seat": each + 1, "side": rules.side_of(each) + 1, "name": name}
            for each, name in enumerate(names)
        ],
        "options": {
            "target": rules.target,
            "targets": list(rules.targets),
            "skunk_lines": list(rules.skunk_lines),
            "finish_loses": rules.finisher_loses,
        },
        "record": write_record(record),
    }


def _report(
    engine: Engine, text: bytes, seat: int | None, own_seat: int | None, language: str
) -> str:
    from fifteentwo.coach.report import write_report

    record = _reviewable(text)
    reader, own = (None, None) if seat is None else _seats(record, seat, own_seat)
    return write_report(coach.review(engine, record), translator(language), reader, own)


def _reviewable(text: str | bytes) -> Record:
    record = read_record(text)
    check_reviewable(record.game)
    return record


def _seats(record: Record, seat: int | None, own_seat: int | None) -> tuple[int, int | None]:
    """From 0, the seat to review and the caller's own, which is by default the only person's."""
    players = record.game.rules.players
    for given in (seat, own_seat):
        if given is not None:
            check_seat(players, given - 1)
    people = [n for n in range(players) if not record.header(f"Level{n + 1}")]
    own = own_seat - 1 if own_seat else people[0] if len(people) == 1 else None
    return (seat or own_seat or next(iter(people), 0) + 1) - 1, own
