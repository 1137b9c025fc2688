"""What a record's headers tell the coach: the stakes, and whose choices the moves were."""

import re
from collections import Counter
from typing import cast

from fifteentwo.engine import Stakes
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.records import Record
from fifteentwo.rules import Discard, Match, MatchScoring, Play

_NUMBER = "[0-9]{1,4}"
_LONGEST_MATCH = 99


def stakes_of(record: Record) -> Stakes:
    """What the game was played for. A record that does not say was played to win."""
    scoring = cast(MatchScoring, (record.header("MatchScoring") or "plain").strip().lower())
    rules = record.game.rules
    if not record.header("MatchLength"):
        return Stakes(scoring)
    [length] = _numbers(record, "MatchLength", 1, range(1, _LONGEST_MATCH + 1))
    points = _numbers(record, "MatchPoints", rules.sides, range(length))
    Match.new(rules, length, scoring)
    return Stakes.of(Match(length=length, scoring=scoring, points=points))


def only_person(record: Record) -> int | None:
    """The one seat that was not a computer's, if there is just one."""
    seats = range(record.game.rules.players)
    people = [seat for seat in seats if not record.header(f"Level{seat + 1}")]
    return people[0] if len(people) == 1 else None


def withdrawals(record: Record) -> dict[int, int]:
    """By seat that resigned to a computer: how many throws and cards it had made by then."""
    pairs = re.findall(f"({_NUMBER}):({_NUMBER})", record.header("Withdrew") or "")
    return {int(seat) - 1: int(moves) for seat, moves in pairs}


def stand_ins(record: Record) -> set[int]:
    """The people for whom a computer made some moves."""
    return {int(seat) - 1 for seat in re.findall(_NUMBER, record.header("StandIn") or "")}


def not_chosen(record: Record) -> set[int]:
    """The places in the history of moves that were set up, or made for a seat that resigned."""
    [given] = _numbers(record, "GivenMoves", 1, range(10_000))
    left, made, found = withdrawals(record), Counter[int](), set()
    for place, action in enumerate(record.game.history):
        if isinstance(action, Discard | Play):
            made[action.seat] += 1
            if made.total() <= given or made[action.seat] > left.get(action.seat, made.total()):
                found.add(place)
    return found


def _numbers(record: Record, name: str, count: int, allowed: range) -> tuple[int, ...]:
    """Zeros, if there is no such header."""
    if not (text := record.header(name)):
        return (0,) * count
    parts = re.split(r"[\s,:–-]+", text.strip())
    if len(parts) == count and all(re.fullmatch(_NUMBER, p) and int(p) in allowed for p in parts):
        return tuple(map(int, parts))
    phrase = Phrase(
        "The header {name} cannot be “{text}”. It takes {count} of the numbers from {low} to "
        "{high}.",
        name=name,
        text=quotable(text),
        count=count,
        low=allowed[0],
        high=allowed[-1],
    )
    raise CribbageError("header", phrase)
