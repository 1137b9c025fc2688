"""Standings for a spreadsheet."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from io import StringIO

from fifteentwo.protocol import tournaments as protocol
from fifteentwo.spreadsheet import as_text

_TOTALS = ("name", "points", "wins", "spread", "games")


def night_csv(night: protocol.Tournament) -> str:
    return _csv(("rank", "player", *_TOTALS), night["standings"])


def season_csv(season: protocol.Season) -> str:
    return _csv(("rank", *_TOTALS, "nights", "knockouts"), season["standings"])


def _csv(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> str:
    text = StringIO()
    writer = csv.DictWriter(text, columns)
    writer.writeheader()
    writer.writerows({**row, "name": as_text(str(row["name"]))} for row in rows)
    return text.getvalue()
