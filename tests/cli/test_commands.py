"""score, peg, discard and replay, and what all commands share."""

import json
import os
import re
import subprocess
import sys

import pytest

from fifteentwo.cli.main import COMMANDS
from fifteentwo.i18n import LANGUAGES
from tests.games import RECORDS, WORKED_DEAL, in_ranks

WORKED = RECORDS / "worked-deal.txt"


@pytest.fixture
def ask(fifteentwo):
    def run(*words):
        status, out, err = fifteentwo(*words, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return run


def in_a_process(*words, **options):
    command = [sys.executable, *words]
    return subprocess.run(command, capture_output=True, check=False, timeout=120, **options)


def test_score(ask):
    answer = ask("score", "5H", "5C", "6D", "7S", "4D")
    assert answer["total"] == 14
    assert answer["items"][0] == {"kind": "fifteen", "cards": ["4D", "5C", "6D"], "points": 2}


@pytest.mark.parametrize(
    ("words", "points"),
    [
        (["2C 4D 8H QS / JH"], 0),
        (["2H 4H 8H QH / KS"], 4),
        (["2H", "4H", "--crib", "8H", "QH", "KS"], 0),
        (["2H 4H 8H QH / KH", "--crib"], 5),
        (["Vp 5c 5o 5e 5p", "--lang", "pt"], 29),
        (["J-5-5-5-5"], 28),
        (["2H 4H 8H / KS", "--variant", "five-card"], 3),
        (["2H 4H 8H QH / KH", "--variant", "five-card", "--crib"], 5),
        (["4-4-5-5-6-6", "--variant", "seven-card"], 46),
        (["2H 4H 8H QH KH / TS", "--variant", "seven-card"], 5),
        (["2H 4H 8H QH KH / TS", "--variant", "seven-card", "--crib"], 0),
        (["5-5-5-J", "cut", "5"], 28),
        (["2C 4S 6H JD starter: 8D"], 1),
        (["TJQQ", "with", "K"], 10),
        (["3", "4", "5", "and", "a", "3"], 10),
        (["Crib: 2H 4H 8H QH Cut = KS"], 0),
    ],
)
def test_score_totals(ask, words, points):
    assert ask("score", *words)["total"] == points


def test_score_for_people_echoes_the_cards_and_says_why_not(fifteentwo):
    _, out, _ = fifteentwo("score", "2c 4c 8c Dc Re", "--crib", "--lang", "pt")
    assert "Crib 2♥ 4♥ 8♥ D♥, carta de partida R♠" in out
    assert "O naipe não conta" in out


def test_ranks_alone_say_what_was_not_counted(fifteentwo):
    _, out, _ = fifteentwo("score", "55674")
    assert "flush and nobs were not counted" in out
    assert not set(out) & set("♣♦♥♠")


@pytest.mark.parametrize(
    ("words", "points"),
    [
        (["8-9-10-10"], 8),
        (["7 2 6"], 2),
        (["2H 4H 8H JH"], 4),
        (["2H 4H 8H JH", "--crib"], 0),
        (["2H 4H JH"], 0),
    ],
)
def test_three_or_four_cards_are_counted_as_they_stand(ask, fifteentwo, words, points):
    assert ask("score", *words)["total"] == points
    heading, *rest = fifteentwo("score", *words)[1].splitlines()
    assert "starter" not in heading
    assert "There is no starter, so the cards were counted as they stand." in rest


@pytest.mark.parametrize(
    ("text", "points", "counts"),
    [
        ("7 7 (14-3)", [0, 2], [(14, False)]),
        ("10 K 2 A go 3 4", [0, 0, 0, 0, 3, 4], [(30, False)]),
        ("10 J Q go 10", [0, 0, 3, 0], [(30, True), (10, False)]),
        ("5C JD 4D JS | 5H QS", [0, 2, 0, 0, 0, 2], [(29, True), (15, False)]),
        ("K Q 6 5 5", [0, 0, 0, 2, 0], [(31, False), (5, False)]),
    ],
)
def test_peg_follows_several_counts(ask, text, points, counts):
    answer = ask("peg", text)
    assert (answer["points"], answer["notes"]) == (points, [])
    assert [(count["count"], count["go"]) for count in answer["counts"]] == counts


def test_peg_shows_people_the_go_and_a_count_that_disagrees(fifteentwo):
    first, second = fifteentwo("peg", "10 J Q go 10 2 (13)")[1].split("\n\n")
    assert first.splitlines()[-1].split()[:3] == ["Q", "30", "+1"]
    assert "“(13)” was skipped: the cards make the count 12 there." in second


def test_peg(ask, fifteentwo):
    answer = ask("peg", "7C", "8H", "6D", "9S")
    assert (answer["points"], answer["count"]) == ([0, 2, 3, 4], 30)
    assert "fifteen for two, and a run of three is five" in fifteentwo("peg", "6C 5D 4H")[1]


def test_discard_ranks_all_fifteen(ask):
    options = ask("discard", "5H 5C 6D 7S JC KD", "--pone")["options"]
    assert len({tuple(option["discard"]) for option in options}) == 15
    assert (options[0]["discard"], options[0]["keep"]) == (["JC", "KD"], ["5C", "5H", "6D", "7S"])
    assert options[0]["win"] == max(option["win"] for option in options)
    assert all(option["crib"] > 0 and 0 < option["win"] < 1 for option in options)


def test_discard_minds_the_score(ask):
    def chance(scores):
        return ask("discard", "5H 5C 6D 7S JC KD", "--pone", "--scores", scores)["options"][0][
            "win"
        ]

    assert chance("110,60") > 0.99 > 0.01 > chance("60–110")


@pytest.mark.parametrize(("starred", "flag"), [("69*-63", "--dealer"), ("69-63*", "--pone")])
def test_a_star_marks_the_dealer(ask, starred, flag):
    hand = ("discard", "5H 5C 6D 7S JC KD")
    assert ask(*hand, "--scores", starred) == ask(*hand, "--scores", "69,63", flag)


@pytest.mark.parametrize("crib", ["--pone", "--dealer"])
def test_ranks_alone_give_equal_choices_one_row_and_equal_figures(ask, fifteentwo, crib):
    options = ask("discard", "3-3-6-8-10-10", crib)["options"]
    assert (len(options), len(set(map(json.dumps, options)))) == (15, 8)
    assert [option["discard"] for option in options].count(["3", "T"]) == 4
    assert options == sorted(options, key=lambda option: -option["win"])
    assert options[0]["error"] == 0
    rows = fifteentwo("discard", "3-3-6-8-10-10", crib)[1].splitlines()
    throws = [tuple(row.split()[:2]) for row in rows if row.rstrip().endswith("%")]
    assert len(throws) == len(set(throws)) == 8


def test_discard_for_people(fifteentwo):
    status, out, _ = fifteentwo("discard", "5c 5p 6o 7e Vp Ro", "--pone", "--lang", "pt")
    assert status == 0
    assert out.index("V♣ R♦") < out.index("5♣ 5♥ 6♦ 7♠")


def test_replay(ask, tmp_path):
    assert ask("replay", WORKED) == {"scores": [17, 23], "winner": None, "skunks": [0, 0]}
    (tmp_path / "won.txt").write_text('[Scores "57 118"]\n' + WORKED_DEAL, encoding="utf-16")
    assert ask("replay", tmp_path / "won.txt") == {
        "scores": [60, 121],
        "winner": 2,
        "skunks": [2, 0],
    }


def test_replay_for_people_keeps_names_as_text(fifteentwo, tmp_path):
    (tmp_path / "game.txt").write_text(WORKED_DEAL.replace("Ada", "\x1b[2J[b]{0}"), "utf-8")
    _, out, _ = fifteentwo("replay", tmp_path / "game.txt")
    assert "\x1b" not in out
    assert "The record stops here: Tu 17, �[2J[b]{0} 23." in out


@pytest.mark.parametrize(
    "name", ["علی\u200cرضا", "👩\u200d👩\u200d👧", "Ana\u00a0Rita", "\U0001fa77", "山田\u3000花子"]
)
def test_replay_prints_a_name_whole(fifteentwo, tmp_path, name):
    (tmp_path / "game.txt").write_text(WORKED_DEAL.replace("Ada", name), "utf-8")
    assert f"Tu 17, {name} 23." in fifteentwo("replay", tmp_path / "game.txt")[1]


def test_replay_of_ranks_alone_names_no_suit_and_says_what_was_not_counted(
    ask, fifteentwo, tmp_path
):
    (tmp_path / "game.txt").write_text(in_ranks(WORKED_DEAL), "utf-8")
    *told, note = fifteentwo("replay", tmp_path / "game.txt")[1].splitlines()
    assert not re.search("[♣♦♥♠]|nobs|flush", " ".join(told))
    assert "flushes and nobs were not counted" in note
    assert ask("replay", tmp_path / "game.txt")["notes"] == [note]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["score", "5H 5H 6D 7S 4D"], "appears twice"),
        (["score", "5H", "--json"], "5 cards are needed"),
        (["score", "--lang", "it"], "mancano questi argomenti"),
        (["score", "55674", "--lang", "de"], "invalid choice"),
        (["score", "55674", "--lang", "it", "--nope"], "argomenti sconosciuti: --nope"),
        (["play", "--lang", "pt", "--target", "7"], "argumento --target: 7 não é uma"),
        (["score", "5 5 5 11"], "one card or two"),
        (["peg", "K K K K K"], "a fifth time"),
        (["peg", "7 8 cut 5"], "starter is not laid"),
        (["discard", "5H 5C 6D 7S JC KD", "--pone", "--scores", "9*-8"], "contradicts --pone"),
        (["discard", "5H 5C 6D 7S JC KD", "--dealer", "--scores", "9-8*"], "contradicts --dealer"),
        (["peg", ""], "at least one card"),
        (["discard", "5H 5C 6D 7S JC KD"], "--dealer or --pone"),
        (["discard", "5H 5C 6D 7S JC KD", "--pone", "--scores", "121,0"], "from 0 to 120"),
        (["discard", "5H 5C 6D 7S JC KD", "--pone", "--scores", "5"], "Give 2 scores"),
        (["replay", "no-such-file"], "no such file"),
        (["replay", RECORDS], "it is a folder"),
        (["replay", os.devnull], "no game record"),
        (["--lang=pt", "contar"], "não é um comando"),
    ],
)
def test_bad_input_exits_2_with_one_sentence(fifteentwo, words, cause):
    status, out, err = fifteentwo(*words)
    assert (status, out) == (2, "")
    assert cause in err
    assert err.count("\n") == 1


def test_a_large_record_is_refused(fifteentwo, tmp_path):
    with (tmp_path / "large.txt").open("wb") as file:
        file.truncate(50_000_000)
    assert fifteentwo("replay", tmp_path / "large.txt")[::2] == (
        2,
        "A game record may be 1 MB at most.\n",
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_with_an_example(fifteentwo, command, language):
    status, out, _ = fifteentwo(command, "--help", "--lang", language)
    assert status == 0
    assert f": fifteentwo {command} [-h]" in out
    assert {"en": "Example", "pt": "Exemplo", "it": "Esempio"}[language] in out
    english = re.search("^(usage|options|positional arguments):", out, re.MULTILINE)
    assert bool(english) == (language == "en")


def test_a_record_can_be_piped_in_under_a_narrow_encoding():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252", "LANGUAGE": "it"}
    done = in_a_process(
        "-m", "fifteentwo", "replay", "-", input=WORKED.read_bytes(), env=environment
    )
    assert "La carta di partenza è 4♦." in done.stdout.decode()


def test_the_library_and_the_quick_commands_load_nothing_heavy():
    code = (
        "import sys, fifteentwo.cli.main as cli; cli.main(['score', '55674']);"
        "print({'numba', 'numpy', 'fastapi', 'sqlalchemy', 'rich'} & set(sys.modules))"
    )
    assert in_a_process("-c", code).stdout.splitlines()[-1] == b"set()"
