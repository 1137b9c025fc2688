"""All that a user can do, given a store, a clock, randomness and an engine.

The server and the terminal only translate to and from these calls. Each call blocks until its
change is stored.
"""

import time

from fifteentwo.app.coaching import Coaching
from fifteentwo.app.course import Course
from fifteentwo.app.daily import Daily
from fifteentwo.app.dependencies import Clock, EngineRunner, Randomness
from fifteentwo.app.drills import Drills
from fifteentwo.app.profiles import Profiles
from fifteentwo.app.progress import Progress
from fifteentwo.app.store import Store
from fifteentwo.app.table_store import TableStore
from fifteentwo.app.tables import Tables
from fifteentwo.app.transfer import Transfer


class App:
    def __init__(
        self,
        store: Store,
        engine: EngineRunner,
        clock: Clock = time.time,
        randomness: Randomness | None = None,
    ) -> None:
        randomness = randomness or Randomness()
        stored_tables = TableStore(store, clock, randomness)
        self.randomness = randomness
        self.tables = Tables(stored_tables, engine, randomness)
        self.profiles = Profiles(store, stored_tables, clock)
        self.transfer = Transfer(
            store, stored_tables, self.tables, self.profiles, clock, randomness
        )
        self.coaching = Coaching(self.tables, engine)
        self.course = Course(store)
        self.drills = Drills(store, engine, clock, randomness)
        self.daily = Daily(store, engine, clock)
        self.progress = Progress(store, engine, clock)
