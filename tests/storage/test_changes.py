from contextlib import closing

from fifteentwo.storage import SqlStore, open_database
from fifteentwo.storage.changes import Listener
from tests.app.playing import new_app, sit_down
from tests.databases import database_url  # noqa: F401
from tests.serving import wait_for


def test_another_process_is_notified_of_each_entry(database_url):  # noqa: F811
    """In the server, a broken listener would only make moves seconds late."""
    with (
        closing(open_database(database_url)) as ours,
        closing(open_database(database_url)) as theirs,
    ):
        changes, tables = [], new_app(SqlStore(theirs)).tables
        listener = Listener(ours, lambda *change: changes.append(change))
        listener.start()
        _, keys = sit_down(tables, "human", "human")
        # Nothing is promised of what was stored before the listener was ready.
        wait_for(lambda: changes or not tables.say(keys[0], "hello"))
        table = tables.ready(keys[0])
        wait_for(lambda: (table.id, table.version) in changes)
        listener.stop()
        assert changes[-1] == (table.id, table.version)
