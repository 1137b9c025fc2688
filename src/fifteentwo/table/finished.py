"""A game once it is over: its record, with all that is needed to check the deal."""

import re
from datetime import UTC, datetime
from typing import NamedTuple

from fifteentwo.fairness import proof_headers
from fifteentwo.i18n import translator
from fifteentwo.records import Record, write_record
from fifteentwo.records.writing import header_line
from fifteentwo.rules import Discard, Play
from fifteentwo.table.names import names
from fifteentwo.table.state import Table


class FinishedGame(NamedTuple):
    """``practice`` goes by seat: a move was taken back, or a computer played for that person."""

    table_id: str
    number: int
    finished: float
    record: str
    levels: list[str | None]
    practice: list[bool]
    same_cards: bool

    @property
    def time(self) -> datetime:
        return datetime.fromtimestamp(self.finished, UTC)

    @property
    def timed_out(self) -> bool:
        return '\n[TimedOut "' in self.record

    def seat_at(self, first_seat: int) -> int:
        """The seat in this game of whoever had that one in the table's first game."""
        rotation = re.search(r'^\[Rotation "(\d)"\]$', self.record, re.MULTILINE)
        return (first_seat - int(rotation[1] if rotation else 0)) % len(self.levels)

    def renamed(self, first_seat: int, name: str) -> "FinishedGame":
        """The rest of the record stays as it was written."""
        header = f"Player{self.seat_at(first_seat) + 1}"
        line = re.compile(rf'^\[{header} ".*"\]$', re.MULTILINE)
        return self._replace(record=line.sub(lambda _: header_line(header, name), self.record))


def finished_game(table: Table) -> FinishedGame:
    seats = range(len(table.players))
    return FinishedGame(
        table_id=table.id,
        number=table.number,
        finished=table.updated,
        record=write_record(record_of(table)),
        levels=[player.level for player in table.players],
        practice=[table.practice or seat in table.replaced for seat in seats],
        same_cards=table.same_cards,
    )


def record_of(table: Table) -> Record:
    called = names(table, translator(table.settings.language))
    headers = {f"Player{seat}": name for seat, name in enumerate(called, 1)}
    headers["Date"] = datetime.fromtimestamp(table.updated, UTC).date().isoformat()
    for seat, player in enumerate(table.players, 1):
        if player.level:
            headers[f"Level{seat}"] = player.level
    if table.replaced:
        headers["StandIn"] = " ".join(str(seat + 1) for seat in sorted(table.replaced))
    if table.withdrawals:
        headers["Withdrew"] = " ".join(f"{seat + 1}:{made}" for seat, made in table.withdrawals)
    if table.rotation:
        headers["Rotation"] = str(table.rotation)
    if table.practice:
        headers["Practice"] = "yes"
    if table.same_cards:
        headers["SameCards"] = "yes"
    return Record(table.game, headers | _stakes(table) | _source_of_cards(table))


def _stakes(table: Table) -> dict[str, str]:
    match, stakes = table.match_before, table.stakes
    length, points = match.length, match.points
    if length == 1 and stakes.needs:
        length = max(stakes.needs)
        points = tuple(length - lacking for lacking in stakes.needs)
    if length == 1:
        return {} if stakes.scoring == "plain" else {"MatchScoring": stakes.scoring}
    return {
        "MatchScoring": match.scoring,
        "MatchLength": str(length),
        "MatchPoints": " ".join(map(str, points)),
    }


def _source_of_cards(table: Table) -> dict[str, str]:
    """A deal that was given does not follow from the seed, so there is no proof to offer."""
    if table.given and table.game.deal:
        return {"GivenMoves": str(sum(isinstance(each, Discard | Play) for each in table.given))}
    return proof_headers(table.seed, table.entropy)
