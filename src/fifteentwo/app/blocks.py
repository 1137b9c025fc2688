"""Blocking and reporting. A player is named by a seat, so nobody learns another's profile."""

from typing import NamedTuple, Protocol

from fifteentwo.app.dependencies import Clock, Randomness
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.protocol import players as protocol
from fifteentwo.rules.legality import check_seat
from fifteentwo.table import SeatKey, Table
from fifteentwo.table.names import names
from fifteentwo.table.state import NOT_YOUR_SEAT

MOST_BLOCKS = 500
MOST_REPORTS = 20
NOTE_LENGTH = 500


class Block(NamedTuple):
    profile: str
    blocked: str
    id: str
    name: str
    created: float


class Report(NamedTuple):
    """``profile`` made it. ``name`` is what the seat was called then."""

    id: str
    profile: str
    reported: str | None
    table_id: str
    seat: int
    name: str
    reason: protocol.ReportReason
    note: str
    created: float


class BlockStore(Protocol):
    """Seats are those of the table's first game."""

    def profiles_by_seat(self, table_id: str) -> dict[int, str]: ...

    def blocks(self, profile: str) -> list[Block]:
        """Those that the profile has made, latest first."""

    def blocking_seats(self, table_id: str, seat: int) -> list[int]:
        """The seats whose profiles have blocked that seat's."""

    def add_block(self, block: Block) -> None:
        """One that is there already stays as it is."""

    def remove_block(self, profile: str, block_id: str) -> None: ...

    def reports(self, profile: str) -> list[Report]:
        """Those that the profile has made, and that are still open."""

    def put_report(self, report: Report) -> None:
        """It replaces the same profile's report of the same seat."""


class Blocks:
    """``key`` is the caller's own seat at the table, and ``seat`` the other player's."""

    def __init__(self, store: BlockStore, clock: Clock, randomness: Randomness) -> None:
        self._store = store
        self._clock = clock
        self._randomness = randomness

    def of_profile(self, profile: str) -> list[protocol.Block]:
        blocks = self._store.blocks(profile)
        return [{"id": each.id, "name": each.name, "created": each.created} for each in blocks]

    def reports_of(self, profile: str) -> list[protocol.OwnReport]:
        return [
            {"table": r.table_id, "name": r.name, "reason": r.reason, "note": r.note}
            for r in self._store.reports(profile)
        ]

    def others(self, table: Table, key: SeatKey, profile: str) -> protocol.OtherPlayers:
        seated = self._store.profiles_by_seat(table.id)
        blocked = {block.blocked: block.id for block in self._store.blocks(profile)}
        reported = {(each.table_id, each.seat) for each in self._store.reports(profile)}
        players = [
            protocol.OtherPlayer(
                seat=seat + 1,
                can_block=seated.get(first, profile) != profile,
                block=blocked.get(seated.get(first, "")),
                reported=(table.id, first) in reported,
            )
            for seat in _other_people(table, key)
            for first in [table.first_seat(seat)]
        ]
        return {"players": players}

    def block(self, table: Table, key: SeatKey, profile: str, seat: int, t: Translator) -> None:
        other = self._profile_at(table, key, seat)
        if other in (None, profile):
            phrase = Phrase("That player has no profile to block. You can still report them.")
            raise CribbageError("cannot-block", phrase)
        assert other
        if len({each.blocked for each in self._store.blocks(profile)} | {other}) > MOST_BLOCKS:
            phrase = Phrase(
                "You can block up to {most} players. Unblock someone first.", most=MOST_BLOCKS
            )
            raise CribbageError("too-many", phrase)
        block_id, name = self._randomness.table_id(), names(table, t)[seat]
        self._store.add_block(Block(profile, other, block_id, name, self._clock()))

    def unblock(self, profile: str, block_id: str) -> None:
        self._store.remove_block(profile, block_id)

    def blocking(self, key: SeatKey) -> list[int]:
        """The first seats of those at the table who have blocked the holder of the key."""
        return self._store.blocking_seats(key.table, key.first_seat)

    def report(
        self,
        table: Table,
        key: SeatKey,
        profile: str,
        seat: int,
        reason: protocol.ReportReason,
        note: str,
    ) -> None:
        other, first = self._profile_at(table, key, seat), table.first_seat(seat)
        made = {(each.table_id, each.seat) for each in self._store.reports(profile)}
        if len(made | {(table.id, first)}) > MOST_REPORTS:
            phrase = Phrase(
                "{most} of your reports are still waiting to be read.", most=MOST_REPORTS
            )
            raise CribbageError("too-many", phrase)
        report = Report(
            id=self._randomness.table_id(),
            profile=profile,
            reported=other,
            table_id=table.id,
            seat=first,
            name=table.players[seat].name or "",
            reason=reason,
            note=_clean_note(note),
            created=self._clock(),
        )
        self._store.put_report(report)

    def _profile_at(self, table: Table, key: SeatKey, seat: int) -> str | None:
        check_seat(len(table.players), seat)
        if seat not in _other_people(table, key):
            raise CribbageError("no-player", Phrase("No other person sits in that seat."))
        return self._store.profiles_by_seat(table.id).get(table.first_seat(seat))


def _other_people(table: Table, key: SeatKey) -> list[int]:
    if table.seat_of(key) is None:
        raise CribbageError("not-your-seat", NOT_YOUR_SEAT)
    seated = enumerate(table.players)
    return [seat for seat, player in seated if player.name is not None and player.key != key.key]


def _clean_note(typed: str) -> str:
    note = " ".join(typed.split())
    if len(note) > NOTE_LENGTH:
        phrase = Phrase("A note can have up to {most} characters.", most=NOTE_LENGTH)
        raise CribbageError("note", phrase)
    return quotable(note, NOTE_LENGTH)
