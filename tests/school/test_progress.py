from dataclasses import replace

import pytest

from fifteentwo import Claim, Record, read_record, write_record
from fifteentwo.engine import installed_engine
from fifteentwo.i18n import translator
from fifteentwo.school.choices import judge_answer, view_at
from fifteentwo.school.next_steps import Played, next_steps
from fifteentwo.school.pages import LESSONS
from fifteentwo.school.progress import Mistake, Study, game_cost, totals
from fifteentwo.school.study import study
from tests.games import RECORDS, WORKED_DEAL, cards, in_the_play

ENGINE = installed_engine()
WIN = Study(
    names=["Ana", "Ada"],
    scores=[121, 100],
    won=True,
    skunk=0,
    resigned=False,
    parts={},
    costs={},
    errors=0,
    miscounts=0,
)
LOSS = replace(WIN, won=False)
ALL_DONE = {"deal", *LESSONS}


def steps(*studies, done=ALL_DONE, due=None, level="casual"):
    found = next_steps([Played(each, level) for each in studies], done, due or {})
    return [(step.kind, step.subject) for step in found]


def test_the_worked_deal_is_split_into_its_parts():
    assert study(ENGINE, WORKED_DEAL, 0)[0].parts == {"pone-play": [3], "pone-hand": [14]}
    dealer = {"dealer-play": [10], "dealer-hand": [3], "dealer-crib": [10]}
    assert study(ENGINE, WORKED_DEAL, 1)[0].parts == dealer


def test_a_play_that_the_end_cut_short_is_left_out():
    found, _ = study(ENGINE, '[Scores "119 100"]\n' + WORKED_DEAL, 0)
    assert (found.won, found.parts, found.scores) == (True, {}, [121, 102])


def test_a_blunder_in_a_game_becomes_a_drill_that_the_right_answer_solves():
    text = WORKED_DEAL.replace("throws JC KD", "throws 5C 5H").partition("Starter")[0]
    found, [mistake] = study(ENGINE, text, 0)
    assert (found.errors, mistake.drill) == (1, "discard")
    assert game_cost(found) > 0.05
    assert view_at(mistake.position).hand == cards("5C 5H 6D 7S JC KD")
    assert judge_answer(ENGINE, mistake.position, cards("JC KD"), translator("en"))[1]


def test_a_miscounted_hand_becomes_a_drill():
    game = in_the_play("7C 8D 2H KS", "9H 9S QD QH", starter="QC", rules={"counting": "own"})
    while not game.shown:
        game, _ = game.apply(game.legal_actions(game.waiting_for[0])[0])
    game, _ = game.apply(Claim(0, 6))
    found, mistakes = study(ENGINE, write_record(Record(game, {})), 0)
    assert found.miscounts == 1
    assert Mistake("count", "2H 7C 8D KS QC") in mistakes


@pytest.mark.parametrize("name", ["three-players", "four-players"])
def test_games_of_three_and_four_count_as_games_and_stay_out_of_the_averages(name):
    text = (RECORDS / f"{name}.txt").read_text(encoding="utf-8")
    game = read_record(text).game
    found, mistakes = study(ENGINE, text, 2)
    assert found.won == (game.winner == game.rules.side_of(2))
    assert (mistakes, game_cost(found)) == ([], None)
    assert totals([found])["games"] == 1
    assert {mean["deals"] for mean in totals([found])["means"]} == {0}


def test_totals_weigh_each_deal_alike():
    first = replace(WIN, skunk=1, parts={"pone-hand": [4, 6, 8]})
    second = replace(LOSS, skunk=2, parts={"pone-hand": [14]})
    found = totals([first, second, WIN])
    assert [found[key] for key in ("games", "wins", "skunks_given", "skunks_taken")] == [3, 2, 1, 1]
    [mean] = [mean for mean in found["means"] if mean["deals"]]
    assert mean == {"part": "pone-hand", "mean": 8, "deals": 4, "published": 8.1}


def test_a_newcomer_is_sent_to_the_guided_deal():
    assert steps(done=set()) == [("lesson", "deal"), ("lesson", "counting"), ("game", "beginner")]


def test_the_costliest_part_of_the_game_comes_first_as_a_lesson_and_then_as_a_drill():
    careless = replace(LOSS, costs={"crib": 0.05, "safety": 0.04, "go": 0.03})
    assert steps(careless, done=set())[0] == ("lesson", "play")
    assert steps(careless, due={"count": 2}) == [
        ("drill", "play"),
        ("drill", "count"),
        ("game", "casual"),
    ]


def test_old_errors_are_forgotten():
    assert steps(replace(LOSS, costs={"crib": 0.9}), *[LOSS] * 10) == [("game", "casual")]


def test_three_wins_in_five_lead_to_the_next_level():
    assert steps(WIN, LOSS, WIN, LOSS, WIN) == [("game", "club")]
    assert steps(WIN, LOSS, WIN, LOSS, WIN, LOSS) == [("game", "casual")]
    assert steps(WIN, WIN, WIN, level="master") == [("game", "master")]
