"""A table's state, the journal entries that change it, and its JSON. All of it is pure."""

from fifteentwo.table.finished import FinishedGame
from fifteentwo.table.keys import Credentials, profile_id
from fifteentwo.table.settings import HUMAN, SeatKey, Settings
from fifteentwo.table.state import Table

__all__ = ["HUMAN", "Credentials", "FinishedGame", "SeatKey", "Settings", "Table", "profile_id"]
