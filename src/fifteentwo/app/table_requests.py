"""The body of ``POST /api/tables``, checked and made into settings."""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple, TypeVar, cast
from urllib.parse import parse_qsl

from fifteentwo.engine import Stakes
from fifteentwo.engine.levels import LEVELS
from fifteentwo.engine.stakes import PLAIN
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.records import read_record
from fifteentwo.rules import DEFAULT_VARIANT, Counting, MatchScoring, Phase, Rules
from fifteentwo.table import HUMAN, Settings
from fifteentwo.table.given_deal import deal_unseen, game_at
from fifteentwo.table.moves import GivenAction

T = TypeVar("T")

LONGEST_MATCH = 99
LONGEST_POSITION = 2000
# The analysis of a position expects the best play.
_PRACTICE_LEVEL = "master"

_KINDS: dict[type, Phrase] = {
    str: Phrase("a text"),
    int: Phrase("a whole number"),
    bool: Phrase("true or false"),
    list: Phrase("a list"),
    dict: Phrase("an object"),
}


class TableRequest(NamedTuple):
    """``names`` are those of the people who sit down at once, in the order of their seats."""

    settings: Settings
    names: tuple[str, ...]
    given: tuple[GivenAction, ...] = ()


class _Start(NamedTuple):
    """Where the game begins, and who plays it."""

    rules: Rules
    seats: tuple[str, ...]
    scores: tuple[int, ...] | None
    dealer: int | None
    given: tuple[GivenAction, ...] = ()
    stakes: Stakes = PLAIN


class _Fields:
    """A JSON object, from which each value is taken by its type. Null is the same as absent."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = values

    def has(self, field: str) -> bool:
        return self._values.get(field) is not None

    def get(self, field: str, kind: type[T]) -> T | None:
        return self.need(field, kind) if self.has(field) else None

    def need(self, field: str, kind: type[T]) -> T:
        if not self.has(field):
            raise _malformed(Phrase("The request needs “{field}”.", field=field))
        return _checked(self._values[field], field, kind)

    def each(self, field: str, kind: type[T]) -> tuple[T, ...] | None:
        values = self.get(field, list)
        if values is None:
            return None
        return tuple(_checked(value, f"{field}.{n}", kind) for n, value in enumerate(values))


def read_table_request(body: Mapping[str, Any], language: str, rng: Random) -> TableRequest:
    fields = _Fields(_checked(body, "body", dict))
    start = _start(fields, language, rng)
    match_to = fields.need("match_to", int) if fields.has("match_to") else 1
    if match_to > LONGEST_MATCH:
        raise _malformed(Phrase("A match is played to {most} at most.", most=LONGEST_MATCH))
    scoring, needs = fields.get("match_scoring", str), None
    if scoring is None and match_to == 1 and start.stakes != PLAIN:
        scoring, needs = start.stakes.scoring, start.stakes.needs
    settings = Settings(
        seats=start.seats,
        variant=start.rules.variant,
        target=start.rules.target,
        counting=cast(Counting, fields.need("counting", str) if fields.has("counting") else "auto"),
        match_to=match_to,
        match_scoring=cast(MatchScoring, "skunks" if scoring is None else scoring),
        for_game_points=scoring is not None,
        match_needs=needs,
        teach=bool(fields.get("teach", bool)),
        shared=bool(fields.get("shared", bool)),
        language=language,
        seconds_per_move=fields.get("seconds_per_move", int),
        scores=start.scores,
        dealer=start.dealer,
    )
    return TableRequest(settings, _names(fields, settings), start.given)


def _names(fields: _Fields, settings: Settings) -> tuple[str, ...]:
    own, others = fields.get("name", str) or "", fields.each("other_names", str) or ()
    room = settings.seats.count(HUMAN) - 1 if settings.shared else 0
    if len(others) > room:
        raise _malformed(Phrase("There are more names than seats for people at this device."))
    return (own, *others, *[""] * (room - len(others)))


def _start(fields: _Fields, language: str, rng: Random) -> _Start:
    level = fields.get("level", str)
    if source := next(filter(fields.has, ("position", "moment")), None):
        _refuse_beside(fields, source, "moment", "seats", "variant", "target", "scores", "dealer")
        if source == "moment":
            return _from_record(_Fields(fields.need("moment", dict)), level, rng)
        spelling = language if fields.get("typed", bool) else "en"
        return _from_position(fields.need("position", str), spelling, level, rng)
    variant, target = fields.get("variant", str), fields.get("target", int)
    if level is None:
        fields.need("seats", list)
    else:
        _refuse_beside(fields, "level", "seats")
    seats, dealer = fields.each("seats", str), fields.get("dealer", int)
    rules = Rules(
        variant=DEFAULT_VARIANT if variant is None else variant,
        players=None if seats is None else len(seats),
        target=target,
    )
    seats = seats or _against(rules, 0, level)
    return _Start(rules, seats, fields.each("scores", int), None if dealer is None else dealer - 1)


def _from_position(query: str, spelling: str, level: str | None, rng: Random) -> _Start:
    from fifteentwo.coach.position_query import read_typed_position

    if len(query) > LONGEST_POSITION:
        phrase = Phrase("A position can have up to {most} characters.", most=LONGEST_POSITION)
        raise _malformed(phrase)
    view, _, _, stakes = read_typed_position(dict(parse_qsl(query.removeprefix("?"))), spelling)
    assert view.seat is not None
    scores, given = deal_unseen(view, rng)
    seats = _against(view.rules, view.seat, level)
    return _Start(view.rules, seats, scores, view.dealer, given, stakes)


def _from_record(moment: _Fields, level: str | None, rng: Random) -> _Start:
    from fifteentwo.coach.headers import stakes_of

    record, seat = read_record(moment.need("record", str)), moment.need("seat", int) - 1
    game = game_at(record.game, seat, moment.need("actions", int))
    rules = game.rules
    played = (record.header(f"Level{other + 1}") for other in rules.seats_after(seat))
    seats = _against(rules, seat, level or next((own for own in played if own in LEVELS), None))
    start = _Start(rules, seats, game.scores, game.dealer, stakes=stakes_of(record))
    if game.phase is Phase.DEAL and game.for_last_due:
        return start._replace(scores=None)
    if game.phase in (Phase.CUT, Phase.DEAL):
        return start
    scores, given = deal_unseen(game.view(seat), rng, game.unknown)
    return start._replace(scores=scores, given=given)


def _against(rules: Rules, own: int, level: str | None) -> tuple[str, ...]:
    computer = _PRACTICE_LEVEL if level is None else level
    return tuple(HUMAN if seat == own else computer for seat in range(rules.players))


def _refuse_beside(fields: _Fields, given: str, *others: str) -> None:
    for other in others:
        if other != given and fields.has(other):
            phrase = Phrase("Give “{one}” or “{other}”, not both.", one=given, other=other)
            raise _malformed(phrase)


def _checked(value: object, field: str, kind: type[T]) -> T:
    # Not isinstance, to which True is a number.
    if type(value) is not kind:
        raise _malformed(Phrase("“{field}” must be {kind}.", field=field, kind=_KINDS[kind]))
    return value


def _malformed(phrase: Phrase) -> CribbageError:
    return CribbageError("malformed", phrase)
