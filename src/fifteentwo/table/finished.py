"""A game once it is over: its record, with all that is needed to check the deal."""

from datetime import UTC, datetime
from typing import NamedTuple

from fifteentwo.fairness import proof_headers
from fifteentwo.i18n import translator
from fifteentwo.records import Record, write_record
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


def finished_game(table: Table) -> FinishedGame:
    seats = range(len(table.players))
    return FinishedGame(
        table_id=table.id,
        number=table.number,
        finished=table.updated,
        record=write_record(_record(table)),
        levels=[player.level for player in table.players],
        practice=[table.practice or seat in table.replaced for seat in seats],
        same_cards=table.same_cards,
    )


def _record(table: Table) -> Record:
    called = names(table, translator(table.settings.language))
    headers = {f"Player{seat}": name for seat, name in enumerate(called, 1)}
    headers["Date"] = datetime.fromtimestamp(table.updated, UTC).date().isoformat()
    for seat, player in enumerate(table.players, 1):
        if player.level:
            headers[f"Level{seat}"] = player.level
    if table.replaced:
        headers["StandIn"] = " ".join(str(seat + 1) for seat in sorted(table.replaced))
    if table.practice:
        headers["Practice"] = "yes"
    if table.same_cards:
        headers["SameCards"] = "yes"
    return Record(table.game, headers | proof_headers(table.seed, table.entropy))
