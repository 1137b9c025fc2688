"""`fifteentwo lay`."""

import json
import shlex

import pytest

from fifteentwo.cli.main import main


@pytest.fixture
def lay(capsys):
    def run(line, status=0):
        assert main(["lay", "--lang", "en", *shlex.split(line)]) == status
        said = capsys.readouterr()
        return json.loads(said.out) if "--json" in line else said.out + said.err

    return run


@pytest.mark.parametrize(
    "known", ["", "--starter 4D", "--thrown JC KD --starter 4D", "--thrown ? ?"]
)
def test_the_run_is_taken_in_the_worked_deal_whatever_else_is_known(lay, known):
    reply = lay(f"5H 5C 6D --pone --played '7S 8H' --scores 0,2 {known} --json")
    cards, chances = ([option[key] for option in reply["options"]] for key in ("card", "win"))
    assert (cards[0], sorted(cards), reply["count"]) == ("6D", ["5C", "5H", "6D"], 15)
    assert chances == sorted(chances, reverse=True)
    assert bool(reply["notes"]) == ("JC" not in known)


def test_only_legal_cards_are_listed_and_a_winning_one_is_sure(lay):
    options = lay("2 6 K --pone --played K Q --scores 119,100 --json")["options"]
    assert len(options) == 3
    options = lay("2 6 K --dealer --played K 5 Q --scores 119,100 --json")["options"]
    assert (options[0]["card"], options[0]["win"]) == ("6", 1)
    assert sorted(option["card"] for option in options) == ["2", "6"]


def test_lowball_avoids_the_points_and_tournament_scoring_changes_the_equity(lay):
    line = "5H 2C 6D --pone --played 7S 8H --json"
    assert lay(f"{line} --variant lowball")["options"][-1]["card"] == "6D"
    plain, tournament = (
        lay(f"{line} --scores 100,70 --match-scoring {scoring}")["options"][0]["equity"]
        for scoring in ("plain", "tournament")
    )
    assert 0 < 2 * plain <= tournament


def test_ranks_alone_are_answered_without_suits(lay):
    said = lay("5 5 6 --pone --played 7 8")
    assert "The count is 15." in said
    assert not set(said) & set("♣♦♥♠")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("5 5 6 7", "Whose crib"),
        ("5 5 6 7 --dealer", "not your turn"),
        ("5 5 6 --pone", "You hold 3 cards"),
        ("5 5 6 7 --pone --scores 1,2,3", "score"),
        ("5 5 6 7 --pone --seat 3", "seat"),
    ],
)
def test_an_impossible_position_is_refused(lay, line, cause):
    assert cause in lay(line, status=2)
