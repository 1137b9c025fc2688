from dataclasses import replace

import pytest

from fifteentwo import Claim, Record, read_record, write_record
from fifteentwo.coach.rating import ladders_for
from fifteentwo.engine import installed_engine
from fifteentwo.engine.levels import LEVELS
from fifteentwo.i18n import translator
from fifteentwo.school.choices import judge_answer, view_at
from fifteentwo.school.levels import level_of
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
RULES, DAILY = "standard/2/121", ("daily", "")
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


def playing_like(discard, play, game=LOSS, **changes):
    """A game with the errors that these levels make in an average one."""
    ladders = ladders_for(RULES, in_points=False)
    tallies = {}
    for part, level, n in (("discard", discard, 9), ("play", play, 22)):
        cost = n * ladders[part].rates[LEVELS.index(level)]
        tallies[part] = [n, cost, cost, n]
    return replace(game, rules=RULES, tallies=tallies, **changes)


def test_the_weaker_part_of_the_game_comes_first_as_a_lesson_and_then_as_a_drill():
    assert steps(playing_like("casual", "club"), done=set())[0] == ("lesson", "discarding")
    careless = playing_like("club", "beginner")
    assert steps(careless, done=set())[0] == ("lesson", "play")
    assert steps(careless, due={"count": 2}) == [
        ("drill", "play"),
        ("drill", "count"),
        ("game", "casual"),
    ]


def test_errors_that_ignore_the_score_lead_to_the_endgame():
    blind = playing_like("club", "club", costs={"score": 0.1, "crib": 0.02})
    assert steps(blind, done=set())[0] == ("lesson", "endgame")


def test_whoever_skunks_master_without_an_error_is_sent_to_no_lesson():
    perfect = playing_like("master", "master", WIN, skunk=1)
    assert steps(perfect, done=set(), level="master") == [DAILY, ("game", "master")]
    after_a_bad_start = steps(*[playing_like("beginner", "beginner")] * 5, perfect, done=set())
    assert "lesson" not in [kind for kind, _ in after_a_bad_start]


def test_old_errors_are_forgotten():
    games = [playing_like("beginner", "beginner"), *[playing_like("master", "master")] * 20]
    assert level_of(games).error_rate == 0 < level_of(games[:-1]).error_rate


def test_good_choices_lead_to_a_higher_level_whoever_wins():
    assert steps(*[playing_like("expert", "expert")] * 20)[-1] == ("game", "expert")


def test_three_wins_in_five_lead_to_the_next_level():
    assert steps(WIN, LOSS, WIN, LOSS, WIN) == [DAILY, ("game", "club")]
    assert steps(WIN, LOSS, WIN, LOSS, WIN, LOSS) == [DAILY, ("game", "casual")]
    assert steps(WIN, WIN, WIN, level="master") == [DAILY, ("game", "master")]
