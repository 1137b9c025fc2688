"""When each seat's time runs out, at a table with a clock. It all follows from the journal."""

from collections.abc import Iterator
from dataclasses import replace

from fifteentwo import rules
from fifteentwo.table.entries import AskedRematch, Entry, TimedOut
from fifteentwo.table.state import Deadline, Fact, Table

# After an outage, for the pages to connect again.
RECONNECT_SECONDS = 10
# Between the games of a match, for a look at the result.
BREAK_SECONDS = 60

# About how long the page takes to show each event at its normal pace, and each call in it.
_SHOWING_SECONDS: dict[type, float] = {
    rules.CardsCut: 2.5,
    rules.Dealt: 1,
    rules.Discarded: 0.5,
    rules.StarterTurned: 1.5,
    rules.Laid: 1,
    rules.SaidGo: 1.5,
    rules.Pegged: 1,
    rules.CountEnded: 1,
    rules.Shown: 5,
    rules.Claimed: 3,
    rules.MugginsPassed: 1,
}
_CALL_SECONDS = 1.3
_CORRECTION_SECONDS = 4


def started(table: Table) -> Table:
    """A game that has just been opened."""
    table = replace(table, shown_at=(table.updated,) * len(table.players))
    return replace(table, deadlines=tuple(_new(table, seat) for seat in _on_the_clock(table)))


def updated(before: Table, table: Table, mover: int | None) -> Table:
    """After an entry. A seat that has still to make the same move keeps its deadline."""
    now = table.updated
    showing = sum(_showing_seconds(logged.fact) for logged in table.log[len(before.log) :])
    # A page offers a move only once it has shown all before it, so the mover's is up to date.
    shown_at = tuple(
        (now if seat == mover else max(now, at)) + showing
        for seat, at in enumerate(before.shown_at)
    )
    table = replace(table, shown_at=shown_at)
    is_same_turn = (before.stage, before.game.phase) == (table.stage, table.game.phase)
    kept = {each.seat: each for each in before.deadlines if is_same_turn and each.seat != mover}
    deadlines = tuple(kept.get(seat) or _new(table, seat) for seat in _on_the_clock(table))
    return replace(table, deadlines=deadlines)


def after_outage(table: Table, since: float) -> Table:
    """Each seat has again the time that it had left when the outage began."""

    def extended(deadline: Deadline) -> Deadline:
        left = min(max(deadline.at - since, 0), deadline.length)
        return deadline._replace(at=max(deadline.at, table.updated + RECONNECT_SECONDS + left))

    return replace(table, deadlines=tuple(map(extended, table.deadlines)))


def overdue(table: Table, now: float) -> list[Entry]:
    """What follows from the deadlines that have passed."""
    late = [each for each in table.deadlines if each.at <= now]
    if not late:
        return []
    if table.stage == "over":
        return [AskedRematch(each.seat, same_cards=False) for each in late]
    # Of those who run out together, the one who has been silent the longest loses.
    return [TimedOut(min(late, key=lambda each: (each.at, table.active[each.seat])).seat)]


def next_check(table: Table, now: float) -> float | None:
    """No time can run out before this, whatever is done meanwhile. None if no clock is running.

    A computer has no deadline, but the clock counts as running, so that its move is seen to.
    """
    seconds = table.settings.seconds_per_move
    if not seconds or not (table.deadlines or table.stage in ("cut", "playing")):
        return None
    return min([now + seconds, *(each.at for each in table.deadlines)])


def _on_the_clock(table: Table) -> Iterator[int]:
    if table.stage != "over":
        yield from (seat for seat in table.waiting_for if table.players[seat].playing)
    elif table.rematch and table.match.winner is None:
        yield from table.rematch_waits_for


def _new(table: Table, seat: int) -> Deadline:
    seconds = table.settings.seconds_per_move
    assert seconds
    # The first move comes with no warning, when the last seat is taken.
    extra = {"cut": seconds, "over": BREAK_SECONDS}.get(table.stage, 0)
    at = table.shown_at[seat] + seconds + extra
    return Deadline(seat, at, at - table.updated)


def _showing_seconds(fact: Fact) -> float:
    is_counted = isinstance(fact, rules.Laid | rules.Shown | rules.Claimed)
    calls = len(getattr(fact, "items", None) or ()) if is_counted else 0
    is_wrong = isinstance(fact, rules.Claimed) and fact.claimed != fact.actual
    seconds = _SHOWING_SECONDS.get(type(fact), 0) + _CALL_SECONDS * calls
    return seconds + _CORRECTION_SECONDS * is_wrong
