"""The daily deal: the same for everyone, scored by errors, with a streak."""

import re
from datetime import UTC, date, datetime, timedelta

import pytest

from fifteentwo import CribbageError, Discard
from fifteentwo.cards import codes
from fifteentwo.engine import installed_engine
from fifteentwo.i18n import translator
from fifteentwo.school.choices import view_at
from fifteentwo.table import profile_id
from tests.app.playing import new_secret

T = translator("en")
DAY = date(2026, 12, 25)
in_memory = pytest.mark.parametrize("store", ["memory"], indirect=True)


@pytest.fixture
def profile(clock):
    clock.now = datetime(2026, 12, 25, 12, tzinfo=UTC).timestamp()
    return profile_id(new_secret())


def answer(app, profile, state, rank):
    """Gives the option of this rank, best first, and what it costs by the engine's own figures."""
    asked = state["question"]
    options = installed_engine().analyse(view_at(asked["exercise"]["position"])).options
    move = options[rank].action
    cards = codes(move.cards if isinstance(move, Discard) else [move.card])
    reply = app.daily.choose(profile, state["day"], asked["deal"], asked["turn"], cards, T)
    return reply, options[0].worth - options[rank].worth


def play_day(app, profile, day, worst_in=()):
    state, costs = app.daily.state(profile, str(day), T), []
    while asked := state["question"]:
        reply, cost = answer(app, profile, state, -((asked["deal"], asked["turn"]) in worst_in))
        state = reply["daily"]
        costs.append(cost)
    return state, sum(costs)


@in_memory
def test_the_deals_follow_from_the_date_alone(app, profile):
    asked = app.daily.state(profile, str(DAY), T)["question"]
    assert asked["exercise"]["position"] == "hand=4S-9H-TS-JH-QC-KD&crib=mine&me=1&them=11"
    assert app.daily.state(profile_id(new_secret()), str(DAY), T)["question"] == asked
    assert app.daily.state(profile, str(DAY + timedelta(1)), T)["question"] != asked


def test_the_first_answer_stands(app, profile):
    state = app.daily.state(profile, str(DAY), T)
    first, _ = answer(app, profile, state, -1)
    assert not first["right"]
    assert answer(app, profile, state, 0)[0] == first
    assert app.daily.state(profile, str(DAY), T) == first["daily"]
    assert app.course.contents(profile, T)["done"] == []


@in_memory
def test_only_errors_score_and_the_line_names_no_card(app, profile, clock):
    state, cost = play_day(app, profile, DAY, worst_in=[(2, 0)])
    assert state["score"]["cost"] == pytest.approx(cost, abs=1e-5)
    line = f"fifteentwo, daily deal 2026-12-25: 🟩🟩 🟥🟩 🟩🟩 Errors cost {cost:.1%}."
    assert state["score"]["share"] == line
    clock.now += 86400
    assert app.drills.results(profile)["discard"]["due"] == 1
    assert app.daily.state(profile, "2026-12-26", T)["streak"] == 1
    state, _ = play_day(app, profile, DAY + timedelta(1))
    assert (state["streak"], state["score"]["rating"]["level"]) == (2, "Master")
    assert re.search("0.0%. 🔥2$", state["score"]["share"])
    clock.now += 2 * 86400
    assert app.daily.state(profile, "2026-12-28", T)["streak"] == 0


@in_memory
@pytest.mark.parametrize(
    ("day", "deal", "turn", "cause"),
    [
        ("2026-12-23", 1, 0, "Only today"),
        ("2026-12-27", 1, 0, "Only today"),
        ("Christmas", 1, 0, "not a date"),
        ("2026-12-25", 4, 0, "not the choice"),
        ("2026-12-25", 1, 1, "not the choice"),
        ("2026-12-25", 1, 0, "cannot be made"),
    ],
)
def test_another_day_or_an_impossible_move_is_refused(app, profile, day, deal, turn, cause):
    with pytest.raises(CribbageError, match=cause):
        app.daily.choose(profile, day, deal, turn, ["AC"], T)
