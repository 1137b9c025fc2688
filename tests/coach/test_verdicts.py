import random
from dataclasses import replace

import pytest

from fifteentwo import Discard, IllegalActionError, Play, position
from fifteentwo.coach import advise, judge
from fifteentwo.coach.to_json import verdict_json
from fifteentwo.coach.verdict import CHANCE_THRESHOLDS, grade
from fifteentwo.engine import Analysis, installed_engine
from fifteentwo.i18n import translator
from tests.coach.played import ENGINE, played
from tests.games import cards, rearranged

VIEW = position(hand=cards("5H 5C 6D 7S JC KD"), dealer=False)


def graded(loss, error=0.0):
    best, other = advise(ENGINE, VIEW).options[:2]
    other = replace(other, win=best.win - loss, error=error)
    return grade(Analysis((replace(best, error=0.0), other)), other)


def test_grades_rise_with_the_loss():
    losses = [0, 0.001, *(least + 0.0001 for least in CHANCE_THRESHOLDS)]
    assert [graded(loss) for loss in losses] == ["best", "good", "inaccuracy", "mistake", "blunder"]


def test_a_grade_follows_the_size_of_the_loss_whatever_the_noise():
    assert graded(0.82 - 0.74, error=0.06) == "blunder"
    assert graded(0.025, error=0.02) == "mistake"
    assert graded(0.005, error=0.01) == "good"


def test_a_move_that_is_not_on_offer_is_refused():
    with pytest.raises(IllegalActionError, match="cannot be made"):
        judge(ENGINE, VIEW, Discard(0, cards("AS 2S")))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_hidden_cards_never_change_a_verdict(players):
    t, moved = translator("en"), 0
    for game, move, _ in played(
        3, players=players, deals=1, scores=(100, 90, 80)[: 2 + players % 2]
    ).steps():
        if isinstance(move, Discard | Play):
            other = rearranged(game, move.seat, random.Random(1))
            moved += other.hands != game.hands
            first = judge(ENGINE, game.view(move.seat), move)
            second = judge(installed_engine(), other.view(move.seat), move)
            assert verdict_json(first, t) == verdict_json(second, t)
    assert moved > 6
