"""Pairing strangers of about the same rating. Only a server does this.

A page that waits asks once a second. Each of a pair takes their own seat when they next ask, so a
game starts only if both are still there. A profile has one row, which names its table until that
game is over, so it is never paired twice at once.
"""

from contextlib import AbstractContextManager, suppress
from typing import NamedTuple, Protocol

from fifteentwo.app.dependencies import Clock, Randomness
from fifteentwo.app.store import ConflictError
from fifteentwo.app.table_requests import TableRequest
from fifteentwo.app.table_store import NoTableError
from fifteentwo.app.tables import Tables, Ticket
from fifteentwo.errors import IllegalActionError
from fifteentwo.table import HUMAN, Credentials, Settings, Table, keys
from fifteentwo.table.names import clean_name
from fifteentwo.table.settings import check_clock

# Ratings may differ by this much at first, and by more for each second of waiting.
WINDOW = 50
WINDOW_PER_SECOND = 10
# Someone who has not asked for this long is not paired.
PRESENT_SECONDS = 3
# How long each of a pair has to sit down, and when the pairing is given up. A request that is
# slow to take its seat has the time between the two.
SIT_SECONDS = 5
LAPSE_SECONDS = 8
# After this long without asking, the wait starts again.
_GONE_SECONDS = 30
_KEEP_SECONDS = 86_400


class Seeker(NamedTuple):
    profile: str
    rating: float
    since: float
    seen: float
    table_id: str | None = None
    paired: float | None = None


class Search(NamedTuple):
    """There is a ticket once both are seated."""

    ticket: Ticket | None
    waited: float = 0


class SeekerStore(Protocol):
    """One transaction. Processes take turns."""

    def get(self, profile: str) -> Seeker | None: ...

    def put(self, seeker: Seeker) -> None: ...

    def rating(self, profile: str) -> float: ...

    def others(self, profile: str, seen_since: float) -> list[Seeker]:
        """Those with no table, except any that the profile has blocked or is blocked by."""

    def purge(self, seen_before: float) -> None: ...


class SeekerStores(Protocol):
    def writing(self) -> AbstractContextManager[SeekerStore]: ...


class QuickMatch:
    def __init__(
        self,
        stores: SeekerStores,
        tables: Tables,
        clock: Clock,
        randomness: Randomness,
        seconds_per_move: int,
    ) -> None:
        check_clock(seconds_per_move)
        self._stores = stores
        self._tables = tables
        self._clock = clock
        self._randomness = randomness
        self._seconds_per_move = seconds_per_move

    def seek(self, caller: Credentials, name: str, language: str, may_pair: bool = True) -> Search:
        """Starts waiting, or goes on. While a game that was found lasts, it is found again."""
        name = clean_name(name)
        own = self._wait(caller.profile, may_pair)
        waiting = Search(None, own.seen - own.since)
        if not (own.table_id and own.paired and caller.secret):
            return waiting
        table = self._table(own.table_id)
        if table and table.stage == "over":
            self._unpair(own, since=own.seen)
            return Search(None)
        if not _is_full(table) and own.seen - own.paired < SIT_SECONDS:
            self._sit(own.table_id, name, caller.secret, language)
        is_lapsed = own.seen - own.paired > LAPSE_SECONDS
        ticket = self._ticket(own.table_id, caller.secret, or_leave=is_lapsed)
        if is_lapsed and not ticket:
            self._unpair(own, own.since)
        return Search(ticket) if ticket else waiting

    def stop(self, caller: Credentials) -> Search:
        """Stops waiting. There is a ticket if that is too late, and the game has begun."""
        with self._stores.writing() as store:
            # Any pairing stays until it lapses, since another tab may be taking the seat.
            if own := store.get(caller.profile):
                store.put(own._replace(seen=self._clock() - _GONE_SECONDS))
        if not (own and own.table_id and caller.secret):
            return Search(None)
        return Search(self._ticket(own.table_id, caller.secret, or_leave=True))

    def _wait(self, profile: str, may_pair: bool) -> Seeker:
        with self._stores.writing() as store:
            now, own = self._clock(), store.get(profile)
            if own is None:
                store.purge(now - _KEEP_SECONDS)
                own = Seeker(profile, 0, now, now)
            since = own.since if now - own.seen < _GONE_SECONDS else now
            own = own._replace(rating=store.rating(profile), since=since, seen=now)
            is_free = may_pair and not own.table_id
            others = store.others(profile, now - PRESENT_SECONDS) if is_free else []
            if other := _opponent(own, others):
                own = own._replace(table_id=self._randomness.table_id(), paired=now)
                store.put(other._replace(table_id=own.table_id, paired=now))
            store.put(own)
        return own

    def _unpair(self, own: Seeker, since: float) -> None:
        with self._stores.writing() as store:
            newest = store.get(own.profile)
            if newest and newest.table_id == own.table_id:
                store.put(newest._replace(since=since, table_id=None, paired=None))

    def _sit(self, table_id: str, name: str, secret: str, language: str) -> None:
        """Whichever of the two comes first opens the table."""
        if not self._table(table_id):
            settings = Settings(
                seats=(HUMAN, HUMAN), language=language, seconds_per_move=self._seconds_per_move
            )
            with suppress(ConflictError):
                self._tables.open_for(TableRequest(settings, (name,)), secret, table_id)
        # The other may just have left, and taken the table with them.
        with suppress(NoTableError):
            self._tables.join(table_id, name, secret)

    def _ticket(self, table_id: str, secret: str, *, or_leave: bool) -> Ticket | None:
        """For a game that is under way. Until it is, the seat can be left."""
        table = self._table(table_id)
        key = table.find_seat(Credentials(secret=secret)) if table else None
        if not (table and key) or table.stage == "over":
            return None
        if _is_full(table):
            return Ticket(key, keys.seat_token(table_id, secret))
        if or_leave:
            try:
                self._tables.leave(key)
            except (IllegalActionError, NoTableError):
                return self._ticket(table_id, secret, or_leave=False)
        return None

    def _table(self, table_id: str) -> Table | None:
        try:
            return self._tables.read(table_id)
        except NoTableError:
            return None


def _is_full(table: Table | None) -> bool:
    return table is not None and table.stage != "seating"


def _opponent(own: Seeker, others: list[Seeker]) -> Seeker | None:
    """The nearest in rating within the window of whichever has waited longer."""

    def gap(other: Seeker) -> float:
        return abs(other.rating - own.rating)

    def window(other: Seeker) -> float:
        return WINDOW + WINDOW_PER_SECOND * (own.seen - min(own.since, other.since))

    near = (other for other in others if gap(other) <= window(other))
    return min(near, key=lambda other: (gap(other), other.since), default=None)
