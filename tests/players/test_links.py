"""Replacing a profile's private link."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from fifteentwo.storage import links, own_secret
from fifteentwo.storage.own_profile import note_replacement
from fifteentwo.storage.schema import metadata, profiles
from fifteentwo.table import Credentials, Settings, profile_id
from fifteentwo.table.keys import seat_token
from tests.app.playing import dealt, play
from tests.players.process import EN, secrets
from tests.tables import refusal


def everything(process, secret):
    profile = profile_id(secret)
    file = json.loads(process.app.transfer.export(profile))
    listed = [(table.id, table.updated) for table, _ in process.app.profiles.waiting(profile)]
    own = process.ratings.own(profile, EN), process.ratings.history(profile)
    return file, listed, own, process.blocks.of_profile(profile), process.blocks.reports_of(profile)


def test_every_column_that_names_a_profile_moves():
    keys = (key for table in metadata.tables.values() for key in table.foreign_keys)
    assert {key.parent for key in keys if key.references(profiles)} == set(links.PROFILE_COLUMNS)


def test_the_new_link_has_everything_and_the_old_one_nothing(here, there):
    old, new, rui = secrets(3)
    finished, keys = here.win(old, rui)
    here.deal(old, rui)
    here.app.course.finish_lesson(profile_id(old), "counting")
    here.ratings.join_leaderboard(profile_id(old), "Ana")
    here.blocks.block(finished, keys[0], profile_id(old), 1, EN)
    here.blocks.block(finished, keys[1], profile_id(rui), 0, EN)
    here.blocks.report(finished, keys[0], profile_id(old), 1, "other", "")
    before = everything(here, old)
    there.links.replace(old, new)
    assert everything(here, new) == before
    assert here.blocks.blocking(keys[0]) == [1]
    assert refusal(here.links.check, profile_id(old)) == "link-replaced"
    assert refusal(here.tables.open, Settings(seats=("human", "club")), "", old) == "link-replaced"
    assert refusal(here.app.course.finish_lesson, profile_id(old), "play") == "link-replaced"
    assert refusal(here.night, old) == "link-replaced"
    assert refusal(here.tables.rematch, keys[0]) == "not-your-seat"


def test_a_game_under_way_goes_on_though_another_process_has_it_cached(here, there):
    old, new, rui = secrets(3)
    table, keys = here.deal(old, rui)
    there.links.replace(old, new)
    assert refusal(here.resign, keys[0]) == "not-your-seat"
    after = here.tables.read(table.id)
    assert (after.game, after.last_event) == (table.game, table.last_event)
    assert after.find_seat(Credentials(seat_token(table.id, old), old)) is None
    keys[0] = after.player(Credentials(secret=new))
    here.resign(keys[1])
    assert here.rating(new).games == 1
    for key in keys.values():
        table = here.tables.rematch(key)
    assert play(there.tables, table, keys, until=dealt).number == 2


def test_every_seat_of_a_shared_device_follows(here):
    old, new = secrets(2)
    key = here.tables.open(Settings(seats=("human", "human"), shared=True), "", old).key
    here.links.replace(old, new)
    assert here.tables.read(key.table).player(Credentials(secret=new, as_seat=1)).seat == 1


def test_club_nights_follow(here, there):
    old, new = secrets(2)
    night = here.night(old)
    here.visit(night, old).claim(2, 0)
    tokens = there.links.replace(old, new)["nights"]
    nobody = {"organiser": False, "player": None, "person": None}
    assert here.visit(night, old, night["token"]).view()["you"] == nobody
    assert here.visit(night, new).view()["you"] == {"organiser": True, "player": 2, "person": 1}
    assert here.visit(night, token=tokens[night["tournament"]]).view()["you"]["organiser"]
    assert there.links.replace(old, new)["nights"] == tokens


def test_of_two_replacements_at_once_one_wins_and_may_be_repeated(here, there):
    old, rui, *candidates = secrets(4)
    table, _ = here.win(old, rui)

    def replace(process, new):
        try:
            process.links.replace(old, new)
        except ValueError as error:
            return error.code

    with ThreadPoolExecutor() as pool:
        outcomes = list(pool.map(replace, (here, there), candidates))
    assert set(outcomes) == {None, "link-replaced"}
    assert list(map(replace, (here, there), candidates)) == outcomes
    assert here.rating(candidates[outcomes.index(None)]).games == 1
    assert here.tables.read(table.id).version == table.version + 1


def test_a_failure_half_way_changes_nothing(here, monkeypatch):
    old, new, rui = secrets(3)
    _, keys = here.deal(old, rui)
    here.night(old)

    def fail(*_):
        raise TimeoutError

    monkeypatch.setattr(links, "_rekey_night", fail)
    assert refusal(here.links.replace, old, new) == "database-away"
    here.resign(keys[0])
    assert here.rating(old).games == 1


@pytest.mark.parametrize("which", ["own", "taken", "short"])
def test_the_new_secret_must_be_new(here, which):
    old, rui = secrets(2)
    here.win(old, rui)
    new = {"own": old, "taken": rui, "short": "abc"}[which]
    assert refusal(here.links.replace, old, new) == "profile"
    assert here.rating(old).games == here.rating(rui).games == 1


def test_the_terminal_follows_only_a_replacement_that_happened(here, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    failed, second, elsewhere = secrets(3)
    first = own_secret()
    for secret in (failed, second):
        note_replacement(first, secret)
    assert own_secret(here.database) == first
    here.links.replace(first, second)
    assert (own_secret(here.database), own_secret()) == (second, first)
    assert (tmp_path / "fifteentwo/profile-later").stat().st_mode & 0o077 == 0
    here.links.replace(second, elsewhere)
    assert refusal(own_secret, here.database) == "link-replaced"
