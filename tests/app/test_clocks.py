"""Clocks, with the time in the test's hands. Two `MoveClocks` stand for two processes."""

import pytest

from fifteentwo.app.move_clocks import OUTAGE_SECONDS, MoveClocks
from fifteentwo.app.tables import Tables
from fifteentwo.fairness import verify
from fifteentwo.i18n import translator
from fifteentwo.records import read_record, write_record
from fifteentwo.rules import Phase
from fifteentwo.storage import SqlStore
from fifteentwo.storage.move_clocks import SqlClockStores, clocks, heartbeats
from fifteentwo.table import Settings
from fifteentwo.table.deadlines import BREAK_SECONDS, RECONNECT_SECONDS
from fifteentwo.table.view_json import view_json
from tests.app.playing import dealt, new_app, play, sit_down
from tests.tables import refusal

SECONDS = 10


@pytest.fixture
def start_process(store, clock):
    if not isinstance(store, SqlStore):
        pytest.skip("only a server keeps time")
    with store.database.write() as connection:
        connection.execute(clocks.delete())
        connection.execute(heartbeats.delete())
    store.database.failed_at = 0

    def start(name):
        process = MoveClocks(
            SqlClockStores(store.database), new_app(store, clock).tables, clock, name
        )
        process.check()
        return process

    return start


def run(clock, until, *processes):
    while clock.now < until:
        clock.now += 1
        for process in processes:
            process.check()


def timed(tables, *seats, **options):
    return sit_down(tables, *(seats or ("human", "human")), seconds_per_move=SECONDS, **options)


def left(table, clock):
    return {each.seat: round(each.at - clock.now) for each in table.deadlines}


def any_move(tables, table, key):
    return tables.move(key, table.game.legal_actions(key.seat)[0])


def test_a_clock_out_of_range_or_at_a_shared_device_is_refused():
    for options in ({"seconds_per_move": 4}, {"seconds_per_move": 10**6}):
        assert refusal(Settings, seats=("human", "club"), **options) == "clock"
    assert refusal(Settings, seats=("human",) * 2, shared=True, seconds_per_move=30) == "clock"


def test_it_starts_when_the_last_seat_is_taken(tables, clock):
    key = tables.open(Settings(seats=("human", "human"), seconds_per_move=SECONDS)).key
    clock.now += 1000
    assert tables.read(key.table).deadlines == ()
    tables.join(key.table)
    assert left(tables.read(key.table), clock) == {0: 2 * SECONDS, 1: 2 * SECONDS}
    assert left(tables.ready(key), clock) == {1: 2 * SECONDS}


def test_neither_the_others_throw_nor_a_phrase_gives_more_time(tables, other_tables, clock):
    table, keys = timed(tables)
    table = play(tables, table, keys, dealt)
    own = next(each for each in table.deadlines if each.seat == 0)
    clock.now += 5
    any_move(tables, table, keys[1])
    assert tables.say(keys[0], "hello").deadlines == (own,)
    assert other_tables.read(table.id).deadlines == (own,)


@pytest.mark.parametrize("counting", ["auto", "muggins"])
def test_time_is_allowed_for_the_counting_and_does_not_pile_up(tables, clock, counting):
    table, keys = timed(tables, counting=counting)
    seen = {phase: [] for phase in Phase}

    def note(table):
        assert {each.seat for each in table.deadlines} == set(table.waiting_for)
        if table.game.deal > 1:
            seen[table.game.phase] += left(table, clock).values()

    play(tables, table, keys, note)
    assert SECONDS < min(seen[Phase.PLAY]) <= SECONDS + 3
    assert min(seen[Phase.DISCARD]) > SECONDS + 15 or counting == "muggins"
    assert max(max(each, default=0) for each in seen.values()) < SECONDS + 60


def test_only_people_who_make_their_own_moves_are_timed(tables, clock):
    table, keys = timed(tables, "human", "club", "human")
    table = play(tables, table, keys, dealt)
    assert set(left(table, clock)) == {0, 2}
    assert set(left(tables.stand_in(keys[0], 2, gone=[2]), clock)) == {0}
    clock.now += 100
    assert left(tables.say(keys[2], "hello"), clock)[2] == SECONDS


@pytest.mark.parametrize("players", [2, 3, 4])
def test_whoever_runs_out_loses_with_nobody_connected(tables, clock, start_process, players):
    processes = start_process("a"), start_process("b")
    table, keys = timed(tables, *["human"] * players)
    table = play(tables, table, keys, lambda table: table.game.phase is Phase.PLAY)
    [(late, deadline, _)] = table.deadlines
    run(clock, deadline - 1, *processes)
    assert tables.read(table.id).version == table.version
    run(clock, deadline + 3, *processes)
    table = tables.read(table.id)
    assert table.game.winner not in (None, table.game.rules.side_of(late))
    view = view_json(table, late, translator("en"), 0)
    told = {"timed_out": True, "out_of_time": late + 1, "resigned": None}
    assert told.items() <= view["result"].items()
    assert view["events"][-1]["text"].startswith("You run out of time.")
    text = tables.finished_game(table).record
    record = read_record(text)
    assert (record.game.ending, write_record(record)) == (table.game.ending, text)
    assert verify(record).fault is None
    run(clock, clock.now + SECONDS, *processes)
    assert not processes[0]._stores.any_running()


def test_a_move_writes_its_row_of_the_journal_and_no_more(tables, store, monkeypatch):
    table, keys = timed(tables)
    monkeypatch.setattr(store, "update", None)
    assert play(tables, table, keys, lambda table: table.game.deal == 3).game.deal == 3


@pytest.mark.parametrize("outage", ["killed", "killed beside another", "database"])
def test_an_outage_is_given_back(tables, store, clock, start_process, outage):
    first = start_process("first")
    others = [start_process("other")] * (outage == "killed beside another")
    table, keys = timed(tables)
    tables.ready(keys[0])
    run(clock, clock.now + 2 * SECONDS - 3, first, *others)
    if outage == "killed":
        clock.now += 3600
        others = [start_process("restarted")]
    elif outage == "database":
        for _ in range(30):
            store.database.failed_at = clock.now
            run(clock, clock.now + 0.5, first)
        run(clock, clock.now + OUTAGE_SECONDS - 1, first)
        others = [first]
    else:
        run(clock, clock.now + OUTAGE_SECONDS, *others)
    assert left(tables.read(table.id), clock)[1] == pytest.approx(3 + RECONNECT_SECONDS, abs=1)
    run(clock, clock.now + RECONNECT_SECONDS + 6, *others)
    assert tables.read(table.id).game.resigned == 1


def test_slow_checks_are_not_taken_for_an_outage(tables, clock, start_process, monkeypatch):
    process = start_process("a")
    opened = [timed(tables)[0] for _ in range(2 * OUTAGE_SECONDS)]
    check = Tables.check_clock

    def slowly(*args):
        clock.now += 1
        return check(*args)

    monkeypatch.setattr(Tables, "check_clock", slowly)
    run(clock, clock.now + 10 * SECONDS, process)
    assert {tables.read(table.id).version - table.version for table in opened} == {1}
    assert all(tables.read(table.id).game.timed_out for table in opened)


def test_nobody_can_hold_up_a_match_between_its_games(tables, clock, start_process):
    process = start_process("a")
    table, keys = timed(tables, match_to=2)
    tables.ready(keys[0])
    run(clock, clock.now + 3 * SECONDS, process)
    assert tables.read(table.id).deadlines == ()
    assert left(tables.rematch(keys[0]), clock) == {1: BREAK_SECONDS + SECONDS}
    run(clock, clock.now + BREAK_SECONDS + SECONDS + 3, process)
    tables.ready(keys[0])
    run(clock, clock.now + 3 * SECONDS, process)
    assert tables.read(table.id).match.winner == 0
    # A rematch is only an offer, but has the clock once it is taken up.
    assert tables.rematch(keys[0]).deadlines == ()
    assert set(left(tables.rematch(keys[1]), clock)) == {0, 1}
