"""What is kept, in SQLite or PostgreSQL. Nothing here knows the rules."""

from fifteentwo.storage.database import Database
from fifteentwo.storage.location import data_folder
from fifteentwo.storage.migrate import open_database
from fifteentwo.storage.own_profile import own_secret
from fifteentwo.storage.sql_store import SqlStore

__all__ = ["Database", "SqlStore", "data_folder", "open_database", "own_secret"]
