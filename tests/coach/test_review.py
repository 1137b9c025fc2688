import json
import random
import re
from statistics import fmean, stdev

import pytest

from fifteentwo import DECK, Deal, Game, Record, Resign, Rules, Starter, read_record, write_record
from fifteentwo.coach import review
from fifteentwo.coach.luck import luck_of
from fifteentwo.coach.presenting import present
from fifteentwo.coach.report import write_report
from fifteentwo.i18n import LANGUAGES, translator
from tests.coach.played import played
from tests.games import RECORDS, WORKED_DEAL, random_game

FIVES_THROWN = WORKED_DEAL.replace("throws JC KD", "throws 5H 5C").split("Play:")[0]
FIVES_THROWN += "Play: 7S 8H 6D 9H JC TS KD QS\n"


def told(text, language="en", seat=None):
    record = read_record(text)
    names = [name or "Someone" for name in record.names]
    return present(review(record), names, translator(language), seat)


@pytest.fixture(scope="module")
def whole():
    return review(Record(played(5, ("beginner", "club"))))


def test_the_worked_deal_keeps_bad_luck_apart_from_a_bad_choice():
    story = " ".join(told(WORKED_DEAL)["steps"][-1]["story"])
    assert "The gift of J♣ K♦ had a part in 8 of these 10 points" in story
    assert "an unlucky throw, not a bad one" in story
    [deal] = told(WORKED_DEAL)["deals"]
    assert deal["summary"] == "This deal went to Ada, 23 to 17, thanks to the play and the crib."


def test_a_crib_keeps_its_near_misses_when_the_starter_is_a_jack():
    deal = WORKED_DEAL.replace("JC KD", "QD KD").replace("4D", "JH").replace("4C", "4D")
    story = " ".join(told(deal)["steps"][-1]["story"])
    assert "No flush" in story
    assert "his heels" not in story


def test_points_taken_by_muggins_are_not_put_down_to_the_play():
    [deal] = told(f'[Counting "muggins"]\n{WORKED_DEAL}Claim hand 1: 10 muggins 2\n')["deals"]
    assert deal["points"] == [
        {"play": 3, "hand": 10, "crib": 0, "muggins": 0},
        {"play": 10, "hand": 3, "crib": 10, "muggins": 4},
    ]


def test_the_summary_of_luck_never_contradicts_the_breakdown():
    contrary = 0
    for seed in range(8):
        found = told(write_record(played(seed, scores=(60, 60))), seat=0)
        swing = sum(row["chance"] for row in found["breakdown"][1:3])
        about_luck = found["summary"][:-2]
        if abs(swing) > 0.15:
            assert ("you" in about_luck[-1]) == (swing > 0)
            assert "evenly" not in about_luck[-1]
        contrary += len(about_luck) == 2
    assert contrary


def test_a_crib_that_was_fed_is_not_put_down_to_luck():
    found = told(FIVES_THROWN, seat=0)
    assert "not luck alone" in " ".join(found["steps"][-1]["story"])
    assert found["steps"][found["costliest"][0]]["verdict"]["chosen"] == ["5C", "5H"]


def test_the_costliest_choices_come_worst_first(whole):
    losses = [whole.moments[place].verdict.loss for place in whole.costliest(0)]
    assert losses == sorted((v.loss for v in whole.verdicts if v.view.seat == 0), reverse=True)[:3]


def test_the_two_breakdowns_mirror_each_other(whole):
    first, second = whole.breakdown(0), whole.breakdown(1)
    assert first.end == (whole.record.game.winner == 0) == 1 - second.end
    assert first.start + second.start == pytest.approx(1)
    assert (first.deals, first.starters) == (-second.deals, -second.starters)
    assert first.own_choices == -second.their_choices < 0


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_luck_of_all_the_starters_adds_up_to_nothing(players):
    game = next(
        g for g, action, _ in played(1, players=players).steps() if isinstance(action, Starter)
    )
    lucks = [luck_of(game, Starter(card)) for card in game.undealt(DECK)]
    for points in zip(*(luck.points for luck in lucks), strict=True):
        assert fmean(points) == pytest.approx(0, abs=1e-9)
        assert max(points) > 1
    if players == 2:
        assert fmean(luck.chance for luck in lucks) == pytest.approx(0, abs=0.002)


def test_the_luck_of_the_deal_averages_nothing():
    game, chooser = Game.new(dealer=0, scores=(70, 64)), random.Random(0)
    decks = [tuple(chooser.sample(DECK, 12)) for _ in range(600)]
    lucks = [luck_of(game, Deal((deck[:6], deck[6:]))) for deck in decks]
    for values in ([luck.points[0] for luck in lucks], [luck.chance for luck in lucks]):
        assert abs(fmean(values)) < 3 * stdev(values) / len(values) ** 0.5


@pytest.mark.parametrize("path", sorted(RECORDS.glob("*.txt")), ids=lambda path: path.stem)
def test_every_kind_of_record_is_reviewed(path):
    record = read_record(path.read_bytes())
    found = told(path.read_bytes())
    assert found["steps"][-1]["scores"] == list(record.game.scores)
    assert ("estimates" in found["summary"][-1]) == (record.game.rules.players > 2)


@pytest.mark.parametrize("rules", [Rules(), Rules(players=3, counting="muggins")], ids=str)
def test_a_record_may_stop_anywhere(rules):
    t = translator("it")
    for game in list(random_game(rules, 2))[:9]:
        for stopped in (game, game.apply(Resign(0))[0]):
            page = write_report(review(read_record(write_record(Record(stopped)))), t, 0)
            assert "<h1>" in page


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_report_stands_alone_and_keeps_names_as_text(language):
    record = read_record(WORKED_DEAL.replace("Ada", "<img src=x>"))
    page = write_report(review(record), translator(language))
    assert f'<html lang="{language}">' in page
    assert "&lt;img src=x&gt;" in page
    assert not re.search(r"<(img|script|link)|url\(|href=\"[^#]", page)


def test_the_command_lists_the_real_choices(fifteentwo, tmp_path):
    (record := tmp_path / "game.txt").write_text(FIVES_THROWN)
    status, out, _ = fifteentwo("review", record, "--json", "--html", tmp_path / "game.html")
    first, *others = json.loads(out)["decisions"]
    assert status == 0
    assert (first["deal"], first["seat"], first["kind"]) == (1, 1, "discard")
    assert (first["chosen"], first["best"]) == (["5C", "5H"], ["JC", "KD"])
    assert (first["grade"], len(first["reasons"])) == ("blunder", 2)
    assert 0.1 < first["loss"] < 0.5
    laid = [decision["chosen"] for decision in others if decision["kind"] == "play"]
    assert laid == [["7S"], ["8H"], ["6D"], ["9H"], ["JC"], ["TS"]]
    assert "Blunder" in (tmp_path / "game.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        (WORKED_DEAL.replace("Starter: 4D", "Starter: 5H"), [], "Line 9"),
        (WORKED_DEAL, ["--seat", "3"], "no such seat"),
        (WORKED_DEAL, ["--html", "game.txt"], "overwrite"),
        (WORKED_DEAL, ["--html", "nowhere/game.html"], "nowhere"),
    ],
    ids=["record", "seat", "same file", "folder"],
)
def test_the_command_refuses_with_the_cause(fifteentwo, tmp_path, monkeypatch, text, flags, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.txt").write_text(text)
    status, out, err = fifteentwo("review", "game.txt", *flags)
    assert (status, out) == (2, "")
    assert cause in err
    assert (tmp_path / "game.txt").read_text() == text
