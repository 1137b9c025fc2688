"""A profile moves from any store to the serverless site's, and back."""

import json

import pytest

from fifteentwo.app.store import StoredMistake
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import translator
from fifteentwo.table import Credentials, profile_id
from tests.app.memory_store import MemoryStore
from tests.app.playing import new_app, new_secret, play, sit_down

EN = translator("en")
NOTHING = {"games": 0, "positions": 0, "learning": False}
NEAR_THE_END = {"target": 61, "scores": (56, 56)}


def is_in_the_play(table):
    return len(table.game.view(0).plays) >= 2


def fill_profile(app, store, secret):
    """A game with a friend, a studied game, one under way, and some learning."""
    profile, tables = profile_id(secret), app.tables
    friends = sit_down(tables, "human", "human", profiles=(new_secret(), secret), **NEAR_THE_END)
    play(tables, *friends)
    studied = play(tables, *sit_down(tables, "human", "casual", profiles=[secret], **NEAR_THE_END))
    app.progress.study_more(profile)
    app.course.finish_lesson(profile, "counting")
    app.drills.mark_count(profile, "5C 5H 6D 7S 4D", [], EN)
    with store.learning(profile, write=True) as learning:
        learning.put_mistake(StoredMistake("5C 5H 5D JS 5S", "count", 1, 7.0, studied.id, 1))
    return play(tables, *sit_down(tables, "human", "casual", profiles=[secret]), is_in_the_play)


def all_that_is_shown(app, secret):
    profile = profile_id(secret)
    progress = app.progress.summary(profile, EN)
    reviews = [
        app.coaching.table_review(game.pop("table"), Credentials(secret=secret), None, None, EN)
        for game in progress["history"]
    ]
    lessons = app.course.contents(profile, EN)["done"]
    return progress, reviews, lessons, app.drills.results(profile)


@pytest.fixture(scope="module")
def exported():
    store, secret = MemoryStore(), new_secret()
    fill_profile(app := new_app(store), store, secret)
    return app.transfer.export(profile_id(secret))


def test_a_profile_moves_there_and_back_and_nothing_is_added_twice(app, store, clock):
    secret, other_secret, moved = new_secret(), new_secret(), MemoryStore()
    other = new_app(moved, clock)
    under_way = fill_profile(app, store, secret)
    file = app.transfer.export(profile_id(secret))

    added = other.transfer.add(file, other_secret, "en")
    assert added == {"games": 2, "positions": 1, "learning": True}
    assert all_that_is_shown(other, other_secret) == all_that_is_shown(app, secret)
    with moved.learning(profile_id(other_secret)) as learning:
        mistake = learning.mistakes()[0]
    assert moved.finished_game(mistake.table_id, mistake.number).levels == [None, "casual"]
    [(table, seat)] = other.profiles.waiting(profile_id(other_secret))
    here, there = under_way.game.view(0), table.game.view(seat)
    assert (there.hand, there.plays, there.scores) == (here.hand, here.plays, here.scores)

    assert other.transfer.add(file, other_secret, "en") == NOTHING
    assert app.transfer.add(file, secret, "en") == NOTHING
    play(other.tables, table, {seat: table.key(seat)})
    back = other.transfer.export(profile_id(other_secret))
    assert app.transfer.add(back, secret, "en") == NOTHING | {"games": 1}
    assert app.transfer.add(back, secret, "en") == NOTHING


def test_two_profiles_on_one_server_can_import_the_same_file(app, exported):
    for secret in (new_secret(), new_secret()):
        assert app.transfer.add(exported, secret, "en")["games"] == 2
        assert app.transfer.add(exported, secret, "en") == NOTHING
        assert len(app.profiles.waiting(profile_id(secret))) == 1
        assert len(app.progress.summary(profile_id(secret), EN)["history"]) == 2


def test_the_file_tells_nothing_of_hidden_cards_or_of_keys():
    app, secret = new_app(MemoryStore()), new_secret()
    solo = sit_down(app.tables, "human", "casual", profiles=[secret])
    solo = play(app.tables, *solo, is_in_the_play)
    friends = sit_down(app.tables, "human", "human", profiles=[secret, None])
    friends = play(app.tables, *friends, is_in_the_play)
    file = app.transfer.export(profile_id(secret)).decode()
    assert not any(text in file for text in (solo.seed, friends.id, secret, solo.players[0].key))
    record = json.loads(file)["positions"][0]["record"]
    assert all(str(card) in record for card in solo.game.view(0).hand)
    assert not all(str(card) in record for card in solo.game.view(1).hand)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda file: file[: len(file) // 2], "incomplete or damaged"),
        (lambda _: b"PK\3\4", "not a profile's file"),
        (lambda _: b"[" * 100_000, "not a profile's file"),
        (lambda file: file.replace(b"profile 1", b"profile 2"), "newer version"),
        (lambda file: file.replace(b'"casual"]', b'"wizard"]'), "tables.1.games.0.levels.1"),
        (lambda file: file.replace(b'"seat":2', b'"seat":3'), "damaged at “tables”"),
        (lambda file: file.replace(b'"counting"]', b'"a\\u0000"]'), "lessons.0"),
        (lambda file: file.replace(b'"due":7.0', b'"due":NaN'), "mistakes.0.due"),
        (lambda file: file.replace(b'"actions":', b'"actions":9'), "damaged at"),
        (lambda file: file + b" " * 30_000_000, "up to 30 MB"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_adds_nothing(exported, change, said):
    app, secret = new_app(MemoryStore()), new_secret()
    empty = app.transfer.export(profile_id(secret))
    with pytest.raises(CribbageError, match=said):
        app.transfer.add(change(exported), secret, "en")
    assert app.transfer.export(profile_id(secret)) == empty


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_still_imports(exported, encoding):
    saved = json.dumps(json.loads(exported), indent=2).replace("\n", "\r\n").encode(encoding)
    assert new_app(MemoryStore()).transfer.add(saved, new_secret(), "en")["games"] == 2


def test_a_study_that_cannot_be_used_is_made_again(exported):
    app, secret = new_app(MemoryStore()), new_secret()
    app.transfer.add(exported.replace(rb'"won\":', rb'"lost\":'), secret, "en")
    assert app.progress.study_more(profile_id(secret))["studied"] == 2
