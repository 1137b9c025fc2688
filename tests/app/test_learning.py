"""Drills that bring mistakes back, and the progress that studied games show."""

from itertools import combinations, islice

import pytest

from fifteentwo.app.dependencies import LocalRunner
from fifteentwo.app.drills import MISTAKES_KEPT, keep_mistakes
from fifteentwo.app.progress import Progress
from fifteentwo.app.store import StoredMistake
from fifteentwo.cards import DECK, codes
from fifteentwo.engine import installed_engine
from fifteentwo.i18n import translator
from fifteentwo.rules import Resign
from fifteentwo.school.counting import Pick
from fifteentwo.table import Credentials, profile_id
from tests.app.playing import new_secret, play, sit_down
from tests.games import cards

T = translator("en")
HAND = "2C 7D 8S KH KC"
ALL_OF_IT = [Pick("fifteen", frozenset(cards("7D 8S"))), Pick("pair", frozenset(cards("KH KC")))]
KEYS_IN_RELEASE = 9
DEALT = "hand=5C-5H-6D-7S-JC-KD&crib=theirs&me=0&them=0"


@pytest.fixture
def secret():
    return new_secret()


@pytest.fixture
def profile(secret):
    return profile_id(secret)


@pytest.fixture
def near_the_end(tables, secret):
    """A table whose games take a deal or two. It counts as practice."""
    return sit_down(tables, "human", "beginner", profiles=[secret], scores=(105, 105))


def test_a_missed_hand_comes_back_until_it_is_learnt(app, profile, clock):
    drills = app.drills
    missed = drills.mark_count(profile, HAND, ALL_OF_IT[:1], T)
    assert (missed["right"], missed["comes_back"]) == (False, True)
    learnt = []
    for days in (0.01, 1, 6):
        assert "again" not in drills.next(profile, "count", False, T)
        clock.now += days * 86400
        assert drills.results(profile)["count"]["due"] == 1
        assert "again" not in drills.next(profile, "count", True, T)
        again = drills.next(profile, "count", False, T)
        assert (again["cards"], again["starter"]) == (["2C", "7D", "8S", "KH"], "KC")
        learnt.append(drills.mark_count(profile, again["position"], ALL_OF_IT, T)["learnt"])
    assert learnt == [False, False, True]
    clock.now += 100 * 86400
    assert drills.results(profile)["count"] == {"tried": 4, "solved": 3, "due": 0}


def test_a_discard_is_marked_by_the_coach_and_only_its_owner_sees_it_again(app, profile, clock):
    assert app.drills.mark_choice(profile, DEALT, cards("JC KD"), T)["right"]
    assert not app.drills.mark_choice(profile, DEALT, cards("5C 5H"), T)["right"]
    clock.now += 600
    assert app.drills.next(profile, "discard", False, T)["position"] == DEALT
    assert "again" not in app.drills.next(profile_id(new_secret()), "discard", False, T)


def test_only_so_many_mistakes_are_kept(app, store, profile, clock):
    hands = [" ".join(codes(five)) for five in islice(combinations(DECK, 5), MISTAKES_KEPT)]
    with store.learning(profile, write=True) as learning:
        learning.finish_lesson("counting")
        made = (StoredMistake(hand, "count", 0, due) for due, hand in enumerate(hands))
        keep_mistakes(learning, made)
    app.drills.mark_count(profile, HAND, [], T)
    clock.now += 600
    assert app.drills.results(profile)["count"]["due"] == MISTAKES_KEPT
    assert app.drills.next(profile, "count", False, T)["position"] == hands[1]


@pytest.mark.parametrize("store", ["memory"], indirect=True)
def test_a_games_cost_is_its_reviews_and_only_unforeseen_games_count(app, tables, secret, profile):
    table, keys = sit_down(tables, "human", "beginner", profiles=[secret], target=61)
    first = play(tables, table, keys)
    review = app.coaching.table_review(first.id, Credentials(secret=secret), None, None, T)
    table = play(tables, tables.rematch(keys[0], True), keys, lambda table: table.can_take_back)
    tables.move(keys[0], Resign(0))
    play(tables, tables.rematch(keys[0]), keys, lambda table: table.can_take_back)
    tables.take_back(keys[0])
    tables.move(keys[0], Resign(0))

    assert app.progress.study_more(profile) == {"studied": 3, "waiting": 0}
    progress = app.progress.summary(profile, T)
    kinds = [(game["same_cards"], game["practice"]) for game in progress["history"]]
    assert kinds == [(False, False), (True, False), (False, True)]
    assert review["sides"][0]["loss"] > 0.05
    costs = [game["cost"] for game in progress["history"]]
    assert costs == [pytest.approx(review["sides"][0]["loss"]), None, None]
    assert (progress["games"], progress["wins"]) == (1, first.game.winner == 0)
    [[rated]] = [level["games"] for level in progress["levels"]]
    parts = [rated["after"][part] for part in ("discard", "play")]
    assert sum(part["error_rate"] * part["decisions"] for part in parts) == pytest.approx(
        costs[0], abs=0.002
    )


def test_a_game_that_the_first_release_studied_is_studied_again(app, store, profile, near_the_end):
    table = play(app.tables, *near_the_end)
    app.progress.study_more(profile)
    with store.learning(profile, write=True) as learning:
        [found] = learning.studies().values()
        learning.put_study((table.id, 1), dict(islice(found.items(), KEYS_IN_RELEASE)))
        for mistake in learning.mistakes():
            learning.drop_mistake(mistake.position)
    progress = app.progress.summary(profile, T)
    assert (progress["waiting"], len(progress["history"])) == (1, 1)
    assert [app.progress.study_more(profile)["studied"] for _ in range(2)] == [1, 0]
    with store.learning(profile) as learning:
        assert (learning.studies(), learning.mistakes()) == ({(table.id, 1): found}, [])


@pytest.mark.parametrize("store", ["memory"], indirect=True)
def test_a_study_is_kept_if_its_record_can_no_longer_be_read(app, store, profile, near_the_end):
    table = play(app.tables, *near_the_end)
    app.progress.study_more(profile)
    history = app.progress.summary(profile, T)["history"]
    with store.learning(profile, write=True) as learning:
        [found] = learning.studies().values()
        learning.put_study((table.id, 1), {**found, "definition": 1, "from a later release": 0})

    class Damaged:
        learning = store.learning

        def finished_games(self, profile):
            return [(g._replace(record="Hand"), seat) for g, seat in store.finished_games(profile)]

    progress = Progress(Damaged(), LocalRunner(installed_engine()), lambda: 0)
    assert [progress.study_more(profile)["studied"] for _ in range(2)] == [1, 0]
    assert progress.summary(profile, T)["history"] == history


@pytest.mark.parametrize("store", ["memory"], indirect=True)
def test_variants_stay_apart_in_progress_and_in_the_drills(app, secret, profile, clock):
    how = {"profiles": [secret], "scores": (112, 112)}
    for variant in ("standard", "lowball"):
        play(app.tables, *sit_down(app.tables, "human", "beginner", variant=variant, **how))
        clock.now += 1
    app.progress.study_more(profile)
    latest, usual = (app.progress.summary(profile, T, name) for name in (None, "standard"))
    assert [each["variant"] for each in (latest, usual)] == ["lowball", "standard"]
    assert [len(each["history"]) for each in (latest, usual)] == [1, 1]
    assert "lesson" not in [step["kind"] for step in latest["next"]]

    profile, lowball = profile_id(new_secret()), f"{DEALT}&variant=lowball"
    assert not app.drills.mark_choice(profile, lowball, cards("JC KD"), T)["right"]
    app.drills.mark_count(profile, "five-card 7D 8S KH KC", [], T)
    clock.now += 600
    assert {n for result in app.drills.results(profile).values() for n in result.values()} == {0}
    assert "again" not in app.drills.next(profile, "count", False, T)
    assert app.drills.next(profile, "count", False, T, "five-card")["cards"] == ["7D", "8S", "KH"]
    again = app.drills.next(profile, "discard", False, T, "lowball")
    assert (again["position"], "121 loses" in again["notes"][0]) == (lowball, True)


@pytest.mark.parametrize("store", ["memory"], indirect=True)
def test_findings_that_make_no_sense_are_made_again(app, store, profile, near_the_end):
    table = play(app.tables, *near_the_end)
    app.progress.study_more(profile)
    with store.learning(profile, write=True) as learning:
        [found] = learning.studies().values()
        learning.put_mistake(StoredMistake("hand=what", "discard", 0, -1))
    for odd in ({"variant": "captains"}, {"rules": "x"}, {"tallies": {"play": [1]}}):
        with store.learning(profile, write=True) as learning:
            learning.put_study((table.id, 1), found | odd)
        assert app.progress.summary(profile, T)["waiting"] == 1
    assert app.drills.next(profile, "discard", False, T)["position"] != "hand=what"
