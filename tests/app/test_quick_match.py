"""Pairing strangers. Each person here reaches a process of their own."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from fifteentwo.app.quick_match import LAPSE_SECONDS, PRESENT_SECONDS, QuickMatch
from fifteentwo.rules import Resign
from fifteentwo.storage import SqlStore
from fifteentwo.storage.learning import add_profile
from fifteentwo.storage.players_schema import blocks, ratings
from fifteentwo.storage.seekers import SqlSeekerStores, seekers
from fifteentwo.table import Credentials
from tests.app.playing import new_app, new_secret


class Stranger:
    def __init__(self, store, clock, rating=None, secret=None):
        app, self._database = new_app(store, clock), store.database
        self.caller = Credentials(secret=secret or new_secret())
        self._match = QuickMatch(
            SqlSeekerStores(store.database), app.tables, clock, app.randomness, 30
        )
        if rating:
            self.insert(ratings, variant="standard", value=rating, deviation=50, games=20)

    def insert(self, table, **values):
        with self._database.write() as connection:
            add_profile(connection, self.caller.profile)
            connection.execute(table.insert().values(profile=self.caller.profile, **values))

    def seek(self):
        self.ticket, self.waited = self._match.seek(self.caller, "Ana", "en")
        return self.ticket and self.ticket.key.table

    def stop(self):
        return self._match.stop(self.caller).ticket


@pytest.fixture
def stranger(store, clock):
    if not isinstance(store, SqlStore):
        pytest.skip("only a server has strangers")
    with store.database.write() as connection:
        connection.execute(seekers.delete())
    return lambda *args, **options: Stranger(store, clock, *args, **options)


def wait(clock, seconds, *people):
    """Each one's table after that long."""
    for _ in range(seconds):
        clock.now += 1
        found = [each.seek() for each in people]
    return found


def test_two_who_wait_get_one_table_with_a_clock_until_its_game_is_over(stranger, clock, tables):
    ana, rui, eva = stranger(), stranger(), stranger()
    table, same = wait(clock, 2, ana, rui)
    assert table == same
    assert len(tables.read(table).deadlines) == 2
    assert wait(clock, LAPSE_SECONDS + 2, ana, eva) == [table, None]
    assert ana.stop().key.table == table
    tables.move(rui.ticket.key, Resign(rui.ticket.key.seat))
    another, same = wait(clock, 4, ana, eva)
    assert another == same not in (table, None)


def test_the_nearest_rating_is_chosen_and_the_window_widens(stranger, clock):
    weak, fair, strong, newcomer = map(stranger, (1300, 1540, 1600, 1560))
    assert wait(clock, 1, weak, strong, fair, newcomer) == [None] * 4
    *others, table, same = wait(clock, 20, weak, strong, fair, newcomer)
    assert (others, table) == ([None, None], same)
    table, same = wait(clock, 8, weak, strong)
    assert table == same is not None


def test_a_block_keeps_two_apart_whoever_asks_first(stranger, clock):
    ana, rui = stranger(1500), stranger(1500)
    ana.insert(blocks, blocked=rui.caller.profile, id="x", name="Rui", created=0)
    assert wait(clock, 10, ana, rui) == [None, None]


@pytest.mark.parametrize("leaving", ["stops", "vanishes", "vanishes as they are paired"])
def test_someone_who_has_left_is_never_played(stranger, clock, store, leaving):
    gone, rui, eva = stranger(), stranger(), stranger()
    gone.seek()
    if leaving == "stops":
        gone.stop()
    clock.now += PRESENT_SECONDS * (leaving == "vanishes")
    assert wait(clock, LAPSE_SECONDS + 2 if "paired" in leaving else 1, rui) == [None]
    assert store.held_seats(rui.caller.profile) == []
    table, same = wait(clock, 2, rui, eva)
    assert table == same is not None
    assert wait(clock, 2, gone) == [None]


def test_stopping_gives_up_a_seat_that_was_just_taken(stranger, clock, store):
    ana, rui = stranger(), stranger()
    assert wait(clock, 1, ana, rui) == [None, None]
    assert store.held_seats(rui.caller.profile)
    assert rui.stop() is None
    assert wait(clock, LAPSE_SECONDS + 1, ana) == [None]
    assert [store.held_seats(each.caller.profile) for each in (ana, rui)] == [[], []]


def test_nobody_is_paired_twice_though_all_ask_at_once_from_two_tabs(stranger, store):
    secrets = [new_secret() for _ in range(6)]
    tabs = [stranger(secret=secret) for secret in secrets * 2]
    with ThreadPoolExecutor(6) as pool:
        for _ in range(4):
            found = list(pool.map(Stranger.seek, tabs))
    assert found[:6] == found[6:]
    assert list(Counter(found).values()) == [4, 4, 4]
    assert {len(store.held_seats(tab.caller.profile)) for tab in tabs} == {1}
