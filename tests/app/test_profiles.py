"""What a profile lists, exports and deletes."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from sqlalchemy import update

from fifteentwo.app.profiles import REMATCH_SECONDS, TABLES_LISTED
from fifteentwo.i18n import translator
from fifteentwo.rules import Resign
from fifteentwo.storage import data_folder, own_secret
from fifteentwo.storage.schema import journal
from fifteentwo.table import Credentials, profile_id
from fifteentwo.table.view_json import summary_json
from tests.app.playing import dealt, new_app, new_secret, play, sit_down
from tests.tables import refusal


@pytest.fixture
def ana():
    return new_secret()


@pytest.fixture
def rui():
    return new_secret()


def listed(app, secret, *include):
    found = app.profiles.waiting(profile_id(secret), include)
    return [summary_json(table, seat, translator("en")) for table, seat in found]


def ids(app, secret, *include):
    return [summary["table"] for summary in listed(app, secret, *include)]


def test_what_is_under_way_is_listed_latest_first(app, tables, store, ana):
    single, match, resting, latest = (
        sit_down(tables, "club", "human", profiles=[ana], match_to=length)[1][1]
        for length in (1, 2, 1, 1)
    )
    for key in (single, match):
        tables.move(key, Resign(1))
    tables.ready(latest)
    assert ids(app, ana) == [key.table for key in (latest, match, resting)]
    assert {summary["seat"] for summary in listed(app, ana)} == {2}
    finished = store.finished_games(profile_id(ana))
    assert [game.table_id for game, _ in finished] == [single.table, match.table]
    tables.rematch(single)
    assert ids(app, ana)[0] == single.table


def test_a_finished_table_is_listed_on_request_only_to_its_own_players(app, tables, ana, rui):
    table, keys = sit_down(tables, "human", "club", profiles=[ana])
    tables.move(keys[0], Resign(0))
    assert (ids(app, ana), ids(app, ana, table.id), ids(app, rui, table.id)) == ([], [table.id], [])


def test_the_offer_of_a_rematch_is_listed_for_a_while(app, tables, clock, ana, rui):
    _, keys = sit_down(tables, "human", "human", profiles=[ana, rui])
    tables.move(keys[0], Resign(0))
    tables.rematch(keys[0])
    [offer] = listed(app, rui)
    assert (offer["rematch_offered"], offer["your_turn"], ids(app, ana)) == (True, True, [])
    clock.now += REMATCH_SECONDS
    assert ids(app, rui) == []


def test_a_game_that_a_stand_in_finished_waits_until_it_is_seen(app, tables, clock, ana, rui):
    table, keys = sit_down(tables, "human", "human", profiles=[ana, rui])
    play(tables, table, keys, dealt)
    tables.stand_in(keys[0], 1, gone=[1])
    tables.move(keys[0], Resign(0))
    clock.now += 30 * 86_400
    assert ([summary["stood_in"] for summary in listed(app, rui)], ids(app, ana)) == ([True], [])
    tables.visit(table.id, Credentials(secret=rui))
    assert ids(app, rui) == []


def test_a_solo_game_is_found_behind_any_number_of_newer_tables(app, tables, ana):
    _, keys = sit_down(tables, "human", "club", profiles=[ana])
    newer = [sit_down(tables, "human", "human", profiles=[ana, None])[0] for _ in range(21)]
    assert len(ids(app, ana)) == TABLES_LISTED
    profile = profile_id(ana)
    assert app.profiles.solo_game(profile) == keys[0]
    assert app.profiles.solo_game(profile, keys[0].table) == keys[0]
    assert refusal(app.profiles.solo_game, profile, newer[0].id) == "no-game"


def test_an_export_holds_each_finished_game_and_is_never_empty(app, tables, ana):
    _, keys = sit_down(tables, "human", "club", profiles=[ana])
    assert refusal(app.profiles.export, profile_id(ana)) == "no-games"
    game = tables.finished_game(tables.move(keys[0], Resign(0)))
    with ZipFile(BytesIO(app.profiles.export(profile_id(ana)))) as archive:
        assert [archive.read(name).decode() for name in archive.namelist()] == [game.record]


def test_deleting_a_profile_leaves_other_people_their_games(app, tables, store, ana, rui):
    own, _ = sit_down(tables, "human", "club", profiles=[ana])
    shared, keys = sit_down(tables, "human", "human", profiles=[ana, rui])
    tables.move(keys[1], Resign(1))
    tables.rematch(keys[1])
    live, live_keys = sit_down(tables, "human", "human", profiles=[ana, rui])
    elsewhere = new_app(store)
    elsewhere.profiles.delete(profile_id(ana))
    # Only the game that goes on had to be replayed.
    replayed = [elsewhere.tables.cached(table.id) is not None for table in (own, shared, live)]
    assert replayed == [False, False, True]

    assert refusal(tables.read, own.id) == "no-table"
    assert store.finished_games(profile_id(ana)) == ids(app, ana) == []
    assert refusal(tables.rematch, keys[0]) == "not-your-seat"
    assert len(store.finished_games(profile_id(rui))) == 1
    assert tables.rematch(keys[1]).number == 2
    assert tables.ready(live_keys[1]).computer_due == (0, "club")
    app.profiles.delete(profile_id(rui))
    assert [refusal(tables.read, table.id) for table in (shared, live)] == ["no-table"] * 2


@pytest.mark.parametrize("store", ["sqlite", "postgresql"], indirect=True)
@pytest.mark.parametrize(
    ("version", "damage"),
    [
        (1, "{"),
        (2, '{"entry":"Danced"}'),
        (3, '{"entry":"Moved","seat":0,"move":{"kind":"play","card":"5H"}}'),
        (3, "[]"),
    ],
)
def test_a_damaged_journal_fails_only_its_own_table(store, tables, ana, version, damage, caplog):
    sound, (damaged, keys) = (sit_down(tables, "human", "club", profiles=[ana]) for _ in range(2))
    tables.ready(keys[0])
    with store.database.write() as connection:
        row = update(journal).filter_by(table_id=damaged.id, version=version)
        connection.execute(row.values(entry=damage))
    app = new_app(store)
    assert refusal(app.tables.read, damaged.id) == "damaged-table"
    assert damaged.id in caplog.text
    assert ids(app, ana) == [sound[0].id]
    app.profiles.delete(profile_id(ana))
    assert refusal(app.tables.read, damaged.id) == "no-table"


def test_the_computers_own_profile_is_kept_and_private(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert profile_id(own_secret()) == profile_id(own_secret())
    assert data_folder().joinpath("profile").stat().st_mode & 0o077 == 0
