import json
import random
import re
from itertools import islice
from statistics import fmean, stdev

import pytest

from fifteentwo import (
    DECK,
    CribbageError,
    Deal,
    Game,
    Muggins,
    Phase,
    Record,
    Resign,
    Rules,
    Starter,
    read_record,
    seeded_shuffle,
    write_record,
)
from fifteentwo.coach import cost_of_choices, review
from fifteentwo.coach.account import Cause
from fifteentwo.coach.limits import MAX_REVIEWED_DEALS, check_reviewable
from fifteentwo.coach.luck import luck_of
from fifteentwo.coach.presenting import present
from fifteentwo.coach.report import write_report
from fifteentwo.i18n import LANGUAGES, translator
from tests.app.memory_store import MemoryStore
from tests.app.playing import new_app
from tests.coach.claims.played import Played
from tests.coach.played import ENGINE, played
from tests.games import RECORDS, WORKED_DEAL, random_game

FIVES_THROWN = WORKED_DEAL.replace("throws JC KD", "throws 5H 5C").split("Play:")[0]
FIVES_THROWN += "Play: 7S 8H 6D 9H JC TS KD QS\n"
HIDDEN = "Luck: how the hands met in the play"
MUGGINS = (" muggins 2\n", "\n")


def presented(text, language="en", **seats):
    record = read_record(text)
    names = [name or "Someone" for name in record.names]
    return present(review(ENGINE, record), names, translator(language), **seats)


def rows(text, **seats):
    return {row["label"]: row["chance"] for row in presented(text, **seats)["breakdown"]}


def resigning(game, seat=0):
    return write_record(Record(game.apply(Resign(seat))[0], {"Player1": "Tu", "Player2": "Ada"}))


@pytest.fixture(scope="module")
def whole():
    return review(ENGINE, Record(played(5, ("beginner", "club"), rules={"target": 61})))


def test_the_worked_deal_keeps_bad_luck_apart_from_a_bad_choice():
    story = " ".join(presented(WORKED_DEAL)["steps"][-1]["story"])
    assert "The gift of J♣ K♦ had a part in 8 of these 10 points" in story
    assert "an unlucky throw, not a bad one" in story
    [deal] = presented(WORKED_DEAL)["deals"]
    assert deal["summary"] == "Tu made 17, 7 over par. Ada made 23 with the crib, 7 over par."


def test_a_crib_keeps_its_near_misses_when_the_starter_is_a_jack():
    deal = WORKED_DEAL.replace("JC KD", "QD KD").replace("4D", "JH").replace("4C", "4D")
    story = " ".join(presented(deal)["steps"][-1]["story"])
    assert "No flush" in story
    assert "his heels" not in story


def test_points_taken_by_muggins_are_not_put_down_to_the_play():
    [deal] = presented(f'[Counting "muggins"]\n{WORKED_DEAL}Claim hand 1: 10 muggins 2\n')["deals"]
    assert deal["points"] == [
        {"play": 3, "hand": 10, "crib": 0, "muggins": 0},
        {"play": 10, "hand": 3, "crib": 10, "muggins": 4},
    ]


def test_unclaimed_points_have_their_own_rows():
    text = f'[Counting "muggins"]\n{WORKED_DEAL}Claim hand 1: 2'
    right, called, passed = (
        rows(WORKED_DEAL, seat=0),
        *(rows(text + end, seat=0) for end in MUGGINS),
    )
    assert called[HIDDEN] == pytest.approx(right[HIDDEN]) == passed[HIDDEN]
    lost = called["At the end"] - right["At the end"]
    assert called["Points that you left unclaimed"] == pytest.approx(lost)
    assert lost < -0.3
    assert "Points that Ada left unclaimed" not in called
    regained = passed["At the end"] - called["At the end"]
    assert passed["Points that Ada left unclaimed"] == pytest.approx(regained)
    assert regained > 0.1
    assert "Your short counts gave up 12 points." in presented(text, seat=0)["summary"]


def test_resigning_has_its_own_row():
    before, text = rows(WORKED_DEAL, seat=0), resigning(read_record(WORKED_DEAL).game)
    after = rows(text, seat=0)
    assert after["Your resignation"] == pytest.approx(-before["At the end"])
    assert (after[HIDDEN], after["At the end"]) == (pytest.approx(before[HIDDEN]), 0)
    assert rows(text, seat=1)["Tu's resignation"] == pytest.approx(before["At the end"])


def test_from_the_other_seat_you_are_still_the_reader():
    found = presented(resigning(read_record(WORKED_DEAL).game), seat=1, own_seat=0)
    assert found["result"].startswith("You resign. Ada wins")
    assert found["chart"] == "Ada's chance of winning"
    assert found["steps"][found["costliest"][0]]["aside"] == "To Ada:"


def test_a_game_resigned_before_any_choice_earns_no_praise():
    undealt = presented(resigning(Game.new()), seat=0)
    assert undealt["result"].startswith("You resign.")
    assert undealt["summary"] == ["No cards were dealt, so there is nothing to review."]
    assert undealt["steps"] == undealt["breakdown"] == []
    dealt = read_record(resigning(Game.new(dealer=0).advance(seeded_shuffle(1))[0]))
    page = write_report(review(ENGINE, dealt), translator("en"), 0)
    assert not re.search("was sound|gave nothing away", page)


def test_a_deal_that_was_broken_off_went_to_nobody():
    [deal] = presented(WORKED_DEAL.split(" 5H TS")[0])["deals"]
    assert (deal["points"][1]["play"], deal["summary"]) == (7, "")


def test_a_record_in_ranks_alone_is_told_nothing_of_suits():
    found = presented(re.sub(r"\b(\w)[CDHS]\b", r"\1", WORKED_DEAL))
    assert "stand-ins" in found["summary"][-1]
    words = [text for step in found["steps"] for text in (step["text"], *step["story"])]
    assert not re.search("[♣♦♥♠]|nobs", " ".join(words))
    assert "The gift of J K had a part in 8 of these 10 points." in words


def test_a_game_of_too_many_deals_is_refused():
    game, shuffle = Game.new(Rules(counting="muggins"), dealer=0), seeded_shuffle(0)
    while game.deal <= MAX_REVIEWED_DEALS:
        check_reviewable(game)
        moves = [*game.legal_actions(game.waiting_for[0])] if game.waiting_for else []
        passing = [move for move in moves if move == Muggins(move.seat, False)]
        game, _ = game.apply(game.draw(shuffle) or (passing or moves)[0])
    coaching, record = new_app(MemoryStore()).coaching, write_record(Record(game)).encode()
    for job in (coaching.review, coaching.report):
        with pytest.raises(CribbageError, match="26 deals, and at most 25"):
            job(record, None, None, translator("en"))


def test_a_crib_that_was_fed_is_not_put_down_to_luck():
    found = presented(FIVES_THROWN, seat=0)
    assert "not luck alone" in " ".join(found["steps"][-1]["story"])
    assert found["steps"][found["costliest"][0]]["verdict"]["chosen"] == ["5C", "5H"]


def test_the_costliest_choices_come_worst_first(whole):
    losses = [whole.moments[index].verdict.loss for index in whole.costliest(0)]
    assert losses == sorted((v.loss for v in whole.verdicts if v.view.seat == 0), reverse=True)[:3]


def test_the_two_breakdowns_mirror_each_other(whole):
    first, second = whole.account(0), whole.account(1)
    assert first.end == (whole.record.game.winner == 0) == 1 - second.end
    assert first.start == pytest.approx(ENGINE.chance_before_deal((0, 0), False, 61))
    assert first.start + second.start == pytest.approx(1)
    assert first.luck == -second.luck
    assert first.start + sum(first.changes.values()) == pytest.approx(first.end)
    cost = cost_of_choices(verdict for verdict in whole.verdicts if verdict.view.seat == 0)
    assert first.changes[Cause("choices", 0)] == pytest.approx(-cost)
    assert cost > 0


def test_each_kind_of_luck_is_what_a_second_measure_finds(whole):
    causes = Played(ENGINE, whole.record.game, 0, 0).causes(0)
    found = rows(write_record(whole.record), seat=0)
    luck = {label[6:]: change for label, change in found.items() if label.startswith("Luck: ")}
    assert len(luck) == 4
    assert luck == pytest.approx({name: causes[name] for name in luck}, abs=0.06)
    assert max(map(abs, luck.values())) > 0.15


def test_the_worked_deals_luck_is_put_where_it_fell():
    found = rows(WORKED_DEAL, seat=0)
    assert found["Luck: the cards dealt"] > 0.08
    assert -0.05 < found["Luck: how the throws met in the crib"] < 0
    assert found[HIDDEN] < -0.08


def test_reasons_are_for_the_readers_seat_and_an_obvious_move_has_none():
    judged = [step["verdict"] for step in presented(WORKED_DEAL, seat=0)["steps"]]
    assert [v["chosen"] for v in judged if v and v["reasons"]] == [["JC", "KD"]]


def test_the_chart_has_the_tables_chances_and_the_games_path(whole):
    board = presented(write_record(whole.record), seat=1)["board"]
    for deals, view in zip((True, False), board["views"], strict=True):
        for level, band in zip(board["levels"], view["bands"], strict=True):
            theirs = int(band[30])
            more, less = (ENGINE.chance_before_deal((30, theirs + n), deals, 61) for n in (0, 1))
            assert more >= level - 0.003 and less <= level + 0.003  # noqa: PT018
    starts = [game for game, action, _ in whole.record.game.steps() if isinstance(action, Deal)]
    assert [(p["theirs"], p["own"], 1 - p["view"]) for p in board["path"]] == [
        (*game.scores, game.dealer) for game in starts
    ]


def test_cards_never_seen_are_neither_judged_nor_named():
    text = WORKED_DEAL.replace("AD 4C", "? ?") + "Crib points: 10\n"
    found = presented(text, seat=1)
    judged = [(s["verdict"]["seat"], s["kind"]) for s in found["steps"] if s["verdict"]]
    assert (2, "discard") not in judged
    assert {(1, "discard"), (2, "play")} <= set(judged)
    assert "Choices among cards that were never seen are left out." in found["summary"]
    assert found["deals"][0]["lines"][1]["text"] == "You keep 8♥ 9♥ 10♠ Q♠ and throw ? ?."
    assert (found["sides"][1]["deals"], found["steps"][-1]["scores"]) == (None, [17, 23])
    start, *changes, end = (row["chance"] for row in found["breakdown"])
    assert start + sum(changes) == pytest.approx(end)
    page = write_report(review(ENGINE, read_record(text)), translator("en"), 1)
    named = set(re.findall(r"(?:10|\w)[♣♦♥♠]", page))
    assert named == {"5♣", "5♥", "6♦", "7♠", "J♣", "K♦", "8♥", "9♥", "10♠", "Q♠", "4♦"}


def test_a_seat_that_resigned_to_a_computer_does_not_win():
    game = played(3, players=3, scores=(118, 60, 60), dealer=2)
    assert game.winner == 0
    headers = {"Player1": "Ana", "StandIn": "1", "Withdrew": "1:0"}
    found = presented(write_record(Record(game, headers)), seat=0)
    assert found["result"].startswith("You resigned, and a computer played on. Ana (computer) wins")
    assert not any(re.search(r"\bYou (win|lay|keep|peg)", step["text"]) for step in found["steps"])
    assert found["performance"][0]["all"] is None
    away = presented(write_record(Record(game, {"Player1": "Ana", "StandIn": "1"})), seat=0)
    assert "A computer made some of the moves of Ana." in away["summary"]


SKUNK_AT_STAKE = """[Scores "85 112"]
Deal 1
Dealer: 2
Hand 1: 2H 6D 9H TD TH TS throws TD TH
Hand 2: AC 3C 4D 7S 8S KD
"""


@pytest.mark.parametrize(
    ("headers", "note", "grade"),
    [
        ("", "", "good"),
        ('[MatchScoring "skunks"]\n', "game points", "blunder"),
        ('[MatchScoring "skunks"]\n[MatchLength "3"]\n', "the match", "blunder"),
        # One game gives them the match, so the skunk line is nothing to fight for.
        ('[MatchScoring "skunks"]\n[MatchLength "3"]\n[MatchPoints "0 2"]\n', "the match", "good"),
    ],
)
def test_a_review_follows_the_records_scoring(headers, note, grade):
    found = presented(headers + SKUNK_AT_STAKE, seat=0)
    assert found["steps"][1]["verdict"]["grade"].replace("best", "good") == grade
    assert [note in text for text in found["summary"] if "judged by" in text] == [True] * bool(note)
    start, *changes, end = (row["chance"] for row in found["breakdown"])
    assert start + sum(changes) == pytest.approx(end)


def test_the_command_takes_the_scoring(fifteentwo, tmp_path):
    (record := tmp_path / "game.txt").write_text(SKUNK_AT_STAKE)
    _, out, _ = fifteentwo("review", record, "--match-scoring", "skunks", "--seat", "1", "--brief")
    assert "Blunder" in out
    assert "skunk line" in " ".join(out.split())
    assert "Luck and skill" not in out


def chance_gained(game, action):
    return ENGINE.chance_face_up(game.apply(action)[0]) - ENGINE.chance_face_up(game)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_luck_of_all_the_starters_adds_up_to_nothing(players):
    game = next(g for g in random_game(Rules(players=players), 1) if g.phase is Phase.STARTER)
    starters = [Starter(card) for card in game.undealt(DECK)]
    for points in zip(*(luck_of(game, starter) for starter in starters), strict=True):
        assert fmean(points) == pytest.approx(0, abs=1e-9)
        assert max(points) > 1
    if players == 2:
        assert fmean(chance_gained(game, each) for each in starters) == pytest.approx(0, abs=0.002)


def test_the_luck_of_the_deal_averages_nothing():
    game, rng = Game.new(dealer=0, scores=(70, 64)), random.Random(0)
    decks = [tuple(rng.sample(DECK, 12)) for _ in range(400)]
    deals = [Deal((deck[:6], deck[6:])) for deck in decks]
    for values in ([luck_of(game, d)[0] for d in deals], [chance_gained(game, d) for d in deals]):
        assert abs(fmean(values)) < 3 * stdev(values) / len(values) ** 0.5


@pytest.mark.parametrize("path", sorted(RECORDS.glob("*.txt")), ids=lambda path: path.stem)
def test_every_kind_of_record_is_reviewed(path):
    record = read_record(path.read_bytes())
    found = presented(path.read_bytes())
    assert found["steps"][-1]["scores"] == list(record.game.scores)
    assert ("estimates" in " ".join(found["summary"])) == (found["unit"] == "points")


@pytest.mark.parametrize("rules", [Rules(), Rules(players=3, counting="muggins")], ids=str)
def test_a_record_may_stop_anywhere(rules):
    t = translator("it")
    for game in islice(random_game(rules, 2), 9):
        for stopped in (game, game.apply(Resign(0))[0]):
            page = write_report(review(ENGINE, read_record(write_record(Record(stopped)))), t, 0)
            assert "<h1>" in page


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_report_stands_alone_and_keeps_names_as_text(language):
    record = read_record(WORKED_DEAL.replace("Ada", "<img src=x>"))
    page = write_report(review(ENGINE, record), translator(language))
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
    assert (first["hand"], first["scores"]) == (["5C", "5H", "6D", "7S", "JC", "KD"], [0, 0])
    assert (others[4]["seat"], others[4]["scores"]) == (2, [2, 3])
    tu, ada = json.loads(out)["performance"]
    assert tu["error_rate"] > 10 * ada["error_rate"] > 0
    assert tu["level"] == "beginner"
    assert (first["grade"], len(first["reasons"])) == ("blunder", 2)
    assert 0.1 < first["loss"] < 0.5
    laid = [decision["chosen"] for decision in others if decision["kind"] == "play"]
    assert laid == [["7S"], ["8H"], ["6D"], ["9H"], ["JC"], ["TS"]]
    assert "Blunder" in (tmp_path / "game.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        (WORKED_DEAL.replace("Starter: 4D", "Starter: 5H"), [], "Line 9"),
        ('[MatchLength "many"]\n' + WORKED_DEAL, [], "MatchLength"),
        ('[MatchScoring "golf"]\n' + WORKED_DEAL, [], "skunks, plain and tournament"),
        (WORKED_DEAL, ["--seat", "3"], "no such seat"),
        (WORKED_DEAL, ["--html", "game.txt"], "overwrite"),
        (WORKED_DEAL, ["--html", "nowhere/game.html"], "nowhere"),
    ],
    ids=["record", "length", "scoring", "seat", "same file", "folder"],
)
def test_the_command_refuses_with_the_cause(fifteentwo, tmp_path, monkeypatch, text, flags, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.txt").write_text(text)
    status, out, err = fifteentwo("review", "game.txt", *flags)
    assert (status, out) == (2, "")
    assert cause in err
    assert (tmp_path / "game.txt").read_text() == text
