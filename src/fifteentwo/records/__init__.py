"""Game records: plain text that holds the cards and the choices. docs/records.md has the format."""

from fifteentwo.records.reading import read_record
from fifteentwo.records.record import Record
from fifteentwo.records.text import SIZE_LIMIT
from fifteentwo.records.unseen import possible_points
from fifteentwo.records.writing import write_record

__all__ = ["SIZE_LIMIT", "Record", "possible_points", "read_record", "write_record"]
