import json
import shlex
import signal
import subprocess
import sys
from dataclasses import replace

import psutil
import pytest

from fifteentwo import CribbageError, Discard, Rules, read_record
from fifteentwo.arena import EngineError, compare
from fifteentwo.arena.pairs import Pair, Settings
from fifteentwo.arena.results import summarise
from fifteentwo.arena.signals import stopped_by
from tests.serving import wait_for

PYTHON = [sys.executable, "-c"]


def script(text):
    return shlex.join([*PYTHON, text])


def untimed(result):
    return replace(result, ms_per_decision=(), ms_99th_percentile=())


def first_move(view):
    return view.actions[0]


@pytest.mark.parametrize(
    "rules", [*(Rules(players=n, target=61) for n in (2, 3, 4)), Rules(variant="captains")]
)
def test_equal_players_share_the_games_exactly(rules):
    result = compare("casual", "casual", pairs=2, rules=rules)
    assert result.games == (6 if rules.seating == (0, 1, 2) else 4)
    assert result.win_rate == pytest.approx(result.par)
    assert (result.margin_95, result.lead) == pytest.approx((0, 0))


def test_each_of_the_weaker_levels_beats_the_one_before():
    for stronger, weaker in [("beginner", first_move), ("casual", "beginner"), ("club", "casual")]:
        result = compare(stronger, weaker, pairs=25)
        assert result.lead > result.lead_margin_95
        assert result.win_rate > 0.5


def test_processes_and_the_protocol_change_no_result():
    engine = shlex.join([sys.executable, "-m", "fifteentwo", "engine", "--level", "club"])
    alone = compare("club", "casual", pairs=2, seed=3)
    assert untimed(compare(engine, "casual", pairs=2, seed=3, jobs=2)) == untimed(alone)
    assert compare("club", "casual", pairs=2, seed=4).lead != alone.lead


def test_games_start_from_the_scores_given_with_the_first_dealers_first():
    seen = set()

    def recording_bot(view):
        if view.deal == 1 and view.starter is None:
            seen.add((view.dealer == view.seat, view.scores[view.seat]))
        return view.actions[0]

    compare(recording_bot, "club", pairs=2, scores=[100, 115])
    assert seen == {(True, 100), (False, 115)}


@pytest.mark.parametrize(("scoring", "worth"), [("skunks", (1, 2, 3)), ("tournament", (2, 3, 3))])
def test_saved_games_give_the_results_figures(tmp_path, scoring, worth):
    options = {"pairs": 6, "scores": [105, 75], "match_scoring": scoring, "save": tmp_path / "new"}
    result = compare("club", first_move, **options)
    records = [read_record(path.read_text()) for path in sorted(options["save"].iterdir())]
    assert [record.names.index("club") for record in records] == [0, 1] * 6
    points = []
    for record in records:
        own, game = record.names.index("club"), record.game
        won = worth[sum(min(game.scores) < line for line in (91, 61))]
        points.append(won if game.scores[own] == 121 else -won)
    assert len(set(map(abs, points))) > 1
    assert result.game_points == pytest.approx(sum(points) / 12)
    assert result.win_rate == pytest.approx(sum(won > 0 for won in points) / 12)


def test_a_second_match_saved_to_a_folder_overwrites_nothing(fifteentwo, tmp_path):
    words = ("--pairs", 1, "--jobs", 1, "--scores", "115,115", "--save", tmp_path)
    for level in ("club", "casual"):
        assert fifteentwo("arena", level, "club", *words)[0] == 0
    firsts = [read_record(path.read_text()).names[0] for path in sorted(tmp_path.iterdir())]
    assert firsts == ["club (A)", "club (B)", "casual", "club"]


def test_the_interval_is_over_pairs_and_luck_narrows_it():
    settings = Settings(players=("club", "club"), luck=True)
    outcomes = [(1, 0.4), (0.5, 0), (0.5, 0), (0, -0.4)] * 25
    same = {"number": 0, "lead": 0, "seconds": ([0.001], [0.003])}
    pairs = [Pair(wins=won, game_points=2 * won - 1, luck=luck, **same) for won, luck in outcomes]
    result = summarise(settings, pairs)
    assert (result.games, result.win_rate, result.adjusted_win_rate) == (200, 0.5, 0.5)
    assert result.margin_95 == pytest.approx(1.96 * (12.5 / 99) ** 0.5 / 10, rel=1e-3)
    assert result.adjusted_margin_95 == pytest.approx(result.margin_95 / 5)
    assert result.game_points_margin_95 == pytest.approx(2 * result.margin_95)
    assert result.ms_per_decision == pytest.approx((1, 3))


@pytest.mark.parametrize("players", [2, 3])
def test_measured_luck_explains_part_of_a_match(players):
    rules = Rules(players=players)
    scores = [90] * rules.sides
    result = compare("club", "beginner", pairs=40, rules=rules, scores=scores, luck=True)
    assert result.adjusted_margin_95 < result.margin_95
    assert abs(result.adjusted_win_rate - result.win_rate) < result.margin_95


@pytest.mark.parametrize(
    ("text", "code", "told"),
    [
        ("import time; time.sleep(600)", "engine-hung", "no answer in 0.6 s"),
        ("pass", "engine-died", "without answering"),
        (
            "import sys; sys.exit('x' * 999999 + '\\nout of \\x1b cards')",
            "engine-died",
            "of � cards",
        ),
        ("while 1: print('hello')", "engine-babbled", "“hello”"),
        ("while 1: print('x' * 9999, end='')", "engine-babbled", "at most 65536 bytes"),
        ("""print('{"error": "no idea"}'); input()""", "engine-babbled", "no idea"),
        ("""print('{"discard": ["AS", "AC"]}'); input()""", "engine-cheated", "not in that hand"),
        ("""print('{"discard": []}'); input()""", "engine-cheated", "2 cards are needed"),
    ],
)
def test_a_faulty_engine_is_named_and_stopped(text, code, told):
    before = set(psutil.Process().children(recursive=True))
    with pytest.raises(EngineError) as refusal:
        compare("club", script(text), pairs=2, timeout=0.1 if code == "engine-hung" else 30)
    assert refusal.value.code == code
    assert told in str(refusal.value)
    assert f"“{script(text)[:50]}" in str(refusal.value)
    assert set(psutil.Process().children(recursive=True)) <= before


def test_a_python_bot_cannot_move_for_another_seat():
    def wrong_seat(view):
        return Discard(1 - view.seat, view.hand[:2])

    with pytest.raises(EngineError, match=r"“wrong_seat” was stopped\. It made an illegal move"):
        compare(wrong_seat, "club", pairs=1)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(sys.platform == "win32", reason="signals and process groups")
@pytest.mark.parametrize(("jobs", "stop"), [(1, signal.SIGINT), (2, signal.SIGTERM)])
def test_a_stopped_match_leaves_no_engine_nor_its_children_behind(jobs, stop):
    stuck = "sh -c 'read request; sleep 600 & wait'"
    command = [sys.executable, "-m", "fifteentwo", "arena", stuck, "club", "--jobs", str(jobs)]
    with psutil.Popen(
        command,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as arena:
        wait_for(lambda: [p.name() for p in arena.children(recursive=True)].count("sleep") == jobs)
        family = arena.children(recursive=True)
        arena.send_signal(stop)
        assert (arena.communicate(timeout=60)[1], arena.returncode) == (b"", 130)
    wait_for(lambda: all(map(is_gone, family)))


def test_a_stop_is_quiet_even_if_an_import_turns_it_into_an_error():
    def importing(stop):
        try:
            stop()
        except KeyboardInterrupt:
            raise ImportError from None
        raise ImportError("a real one")

    usual = signal.getsignal(signal.SIGTERM)
    with stopped_by(signal.SIGTERM):
        importing(lambda: signal.raise_signal(signal.SIGTERM))
    with pytest.raises(ImportError, match="real"), stopped_by(signal.SIGTERM):
        importing(lambda: None)
    assert signal.getsignal(signal.SIGTERM) is usual


@pytest.mark.skipif(sys.platform == "win32", reason="signals")
def test_a_suspended_arena_does_not_blame_the_engine():
    # The engine suspends its own arena for longer than it is allowed, then answers soon after.
    pause = "read line; kill -STOP $PPID; sleep 3.2; kill -CONT $PPID; sleep 0.2; echo awake"
    engine = shlex.join(["sh", "-c", pause])
    match = f"from fifteentwo.arena import compare; compare({engine!r}, {engine!r}, timeout=0.5)"
    run = subprocess.run([*PYTHON, match], capture_output=True, text=True)
    assert "it answered “awake”" in run.stderr


def test_the_command_reports_to_programs_and_to_people(fifteentwo):
    words = ("arena", "Club", "beginner", "--pairs", 2, "--target", 61, "--jobs", 1)
    status, out, err = fifteentwo(*words, "--json")
    result = json.loads(out)
    assert (status, err, result["games"]) == (0, "", 4)
    told = f"Wins: {result['win_rate']:.1%} ± {result['margin_95']:.1%}"
    assert told in fifteentwo(*words)[1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["mastr", "club", "--jobs", 2], "“mastr” is neither a level"),
        (["club", "'unclosed"], "is neither a level"),
        (["club", "club", "--scores", "10"], "2 scores"),
        (["club", "club", "--scores", "70,0", "--target", 61], "from 0 to 60"),
        (["club", "cat", "--players", 3], "only the standard two-player game"),
        (["club", "cat", "--variant", "lowball"], "only the standard two-player game"),
        (["club", "club", "--variant", "captains", "--players", 2], "is for 3 players"),
        (["club", "club", "--pairs", 0], "whole number"),
        (["club:skunk", "club"], "one of skunks, plain and tournament"),
        (["club", "club", "--save", __file__], "is a file"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(fifteentwo, words, cause):
    status, out, err = fifteentwo("arena", "--jobs", 1, *words)
    assert (status, out) == (2, "")
    assert cause in err


def test_a_match_needs_a_pair():
    with pytest.raises(CribbageError, match="at least one pair"):
        compare("club", "club", pairs=0)
