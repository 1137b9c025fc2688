import random
from itertools import takewhile

import pytest

from fifteentwo import (
    Deal,
    Game,
    Pegged,
    Phase,
    Record,
    RecordError,
    Resign,
    Rules,
    read_record,
    write_record,
)
from fifteentwo.records import SIZE_LIMIT
from tests.games import RECORDS, WORKED_DEAL, cards, in_ranks, random_game

CLEAN = read_record(WORKED_DEAL)
THREE = """Deal 1
Dealer: 3
Hand 1: KC 7C 9C TC 2C throws 2C
Hand 2: QD 7D 9D TD 2D throws 2D
Hand 3: 8H 2S 9H TH 2H throws 2H
Crib: 9S
Starter: 3H
Play: KC QD 8H 2S
"""


def edited(old, new, text=WORKED_DEAL):
    assert old in text
    return text.replace(old, new)


@pytest.mark.parametrize(
    "saved",
    [
        WORKED_DEAL.replace("\n", "\r\n").encode("utf-8-sig"),
        WORKED_DEAL.replace("\n", "\r").encode(),
        WORKED_DEAL.encode("utf-16"),
        WORKED_DEAL.encode("utf-16-le"),
        WORKED_DEAL.encode("utf-16-be"),
        WORKED_DEAL.encode("utf-32"),
        edited('"Tu"', "“Tu”").encode("cp1252"),
        "\ufeff" + WORKED_DEAL,
        WORKED_DEAL.replace(" ", "\t").replace("\n", "  \n\n\n   "),
        WORKED_DEAL.replace(" ", "\u00a0"),
        "Play at the kitchen table: Sunday\n=====\n" + WORKED_DEAL,
        edited("Starter: 4D", "# a good cut\nSTARTER : 4♦ # and how"),
        edited("Hand 1: 5C 5H 6D 7S JC KD throws JC KD", "hand1: 5c, 5h, 6d, 7s THROWS jc kd"),
        edited("throws AD 4C", "throws A 4"),
        edited("Play: 7S 8H 6D 9H 5H TS 5C QS", "Play: 7 8 6 9 go\nPlay: 5H 10 5 Q"),
        edited("Play: 7S 8H 6D 9H", "Play: 7 8 (15-2)\nPlay: 6 (21-3) 9 (30-5) |"),
        edited("Starter: 4D", "Cut: 4D"),
        edited("Starter: 4D", "Cut card: four of diamonds"),
        edited("Dealer: 2", '[Scores "0-0*"]'),
        edited("Dealer: 2", "Dealer 2"),
        edited("Deal 1\n", ""),
        edited('[Player1 "Tu"]\n', '[ player1  "Tu" ] '),
    ],
)
def test_a_record_as_people_save_it_reads_like_a_clean_one(saved):
    record = read_record(saved)
    assert (record, record.notes) == (CLEAN, ())


def test_a_running_count_that_disagrees_is_skipped_and_reported():
    record = read_record(edited("6D 9H", "6D (22) 9H"))
    assert record == CLEAN
    assert [str(note) for note in record.notes] == [
        "Line 10: “(22)” was skipped: the cards make the count 21 there."
    ]


def test_a_cut_for_deal_may_still_follow_the_hands():
    game = read_record(edited("Dealer: 2\n", "") + "Cut: 9H 4D").game
    assert (game.history[0].cards, game.scores) == (cards("9H 4D"), (17, 23))


FOUR_JACKS = """Dealer: 2
Hand 1: 7-8-9-K throws 2-9
Hand 2: Q 6 J J J J throws J J
Cut: 2
Play: K Q 9 (29-1) 6 8 J 7 J
"""


@pytest.mark.parametrize("text", [FOUR_JACKS, FOUR_JACKS.translate(str.maketrans("JQK", "VDR"))])
def test_ranks_alone_score_no_nobs_even_when_some_jack_must_have_it(text):
    record = read_record(text)
    assert record.game.scores == (8, 7)
    assert "flushes and nobs were not counted" in str(*record.notes)
    assert "Hand 1: 2 7 8 9 9 K throws 2 9\n" in write_record(record)


def points_by_kind(game):
    events = (event for *_, events in game.steps() for event in events)
    pegged = (event for event in events if isinstance(event, Pegged))
    return [(e.seat, item.kind, item.points) for e in pegged for item in e.items]


@pytest.mark.parametrize("name", ["two-players", "three-players", "four-players"])
def test_ranks_alone_score_all_but_flushes_and_nobs(name):
    text = (RECORDS / f"{name}.txt").read_text(encoding="utf-8")
    suited = points_by_kind(read_record(text).game)
    expected = [points for points in suited if points[1] not in ("flush", "nobs")]
    assert expected != suited
    record = read_record(in_ranks(text))
    # With fewer points, the game goes on past the point at which it was won.
    assert points_by_kind(record.game)[: len(expected)] == expected
    assert read_record(write_record(record)).game.scores == record.game.scores
    assert write_record(record) == in_ranks(write_record(record))


def test_only_the_deals_in_ranks_alone_go_without_flushes_and_nobs():
    first, second, _ = (RECORDS / "two-players.txt").read_text("utf-8").split("\nDeal ", 3)[1:]
    record = read_record(f"Deal {first}\nDeal {in_ranks(second)}")
    assert [a.suited for a in record.game.history if isinstance(a, Deal)] == [True, False]
    assert str(*record.notes).startswith("Deal 2 has no suits")


def test_in_ranks_alone_a_claim_names_its_card_by_rank_or_by_place():
    text = '[Counting "muggins"]\n' + in_ranks(WORKED_DEAL) + "Claim 6: 0 muggins 2\n"
    record = read_record(text + "Claim card 7: 4\n")
    assert record.game.scores == (14, 26)
    assert write_record(record).endswith("Claim 6: 0 muggins 2\nClaim card 7: 4\n")
    with pytest.raises(RecordError, match="by its place in the play"):
        read_record(text + "Claim 5: 4\n")


def test_letter_case_does_not_matter():
    assert read_record(WORKED_DEAL.lower()).game == read_record(WORKED_DEAL.upper()).game
    assert read_record(WORKED_DEAL.lower()).game == CLEAN.game


def test_accented_names_survive_windows_encoding():
    assert read_record(edited("Tu", "João").encode("cp1252")).names == ("João", "Ada")


def test_headers_are_kept_whatever_they_hold():
    headers = {"Player2": 'A "B" \\ #1] “x”', "Venue": "Açores", "Note": ""}
    assert read_record(write_record(Record(CLEAN.game, headers))).headers == headers


def test_a_name_cannot_add_lines_to_a_record():
    text = write_record(Record(CLEAN.game, {"Player1": 'x"]\n[Scores "100 0"]\rResigns: 2'}))
    assert read_record(text).game == CLEAN.game


@pytest.mark.parametrize(("text", "scores"), [(WORKED_DEAL, (17, 23)), (THREE, (0, 0, 1))])
def test_a_record_may_stop_after_any_line(text, scores):
    lines = ('[Event "Test"]\n' + text).splitlines()
    games = [read_record("\n".join(lines[: end + 1])).game for end in range(len(lines))]
    assert not any(score for game in games[:-1] for score in game.scores)
    assert games[-1].scores == scores


def test_the_show_waits_for_the_last_card():
    assert read_record(edited(" 5C QS\n", " 5C\n")).game.scores == (3, 9)


def test_what_follows_the_winning_point_is_ignored():
    text = edited("9H 5H TS 5C QS\n", "9H 9H KS\n\nDeal 7\nnonsense\n")
    game = read_record('[Scores "115 118"]\n' + text).game
    assert (game.scores, game.winner, game.skunks) == ((118, 121), 1, (0, 0))


def test_the_short_game():
    game = read_record('[Target "61"]\n[Scores "10, 59"]\n' + WORKED_DEAL).game
    assert (game.scores, game.skunks) == ((10, 61), (1, 0))


def test_claims_are_right_unless_the_record_says_otherwise():
    muggins = '[Counting "muggins"]\n' + WORKED_DEAL
    assert read_record(muggins).game.scores == (17, 23)
    claims = "Claim 6D: 0\nClaim hand 1: 12 muggins 2\nClaim crib: 14\n"
    assert read_record(muggins + claims).game.scores == (12, 25)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_resignation_at_any_moment_is_kept(players):
    games = random_game(Rules(players=players, counting="muggins"), 3)
    for game in takewhile(lambda game: game.deal < 2 or not game.starter, games):
        resigned, _ = game.apply(Resign(1))
        read = read_record(write_record(resigned)).game
        assert (read.board, read.resigned, read.winner) == (game.board, 1, resigned.winner)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (edited("AD 4C 8H", "AD 4C 5H"), 8, "5♥ appears twice"),
        (edited("6D 7S JC KD throws", "6D JC KD throws"), 7, "6 cards are needed here, not 5"),
        (edited("throws JC KD", "throws JC QD"), 7, "Q♦ is not in that hand"),
        (edited("throws JC KD", "throws JC"), 7, "2 cards are needed here, not 1"),
        (edited(" throws JC KD", ""), 9, "Hand 1 does not say what it throws"),
        (edited("Hand 2", "Hand 1"), 8, "Hand 1 was given already"),
        (edited("Hand 2", "Hand 7"), 8, "no such seat"),
        (edited("Hand 2", "Hand 3"), 8, "no such seat in a game of 2"),
        (edited("Dealer: 2", "Dealr: 2").replace("5C 5H", "5Z 5H"), 6, "is no line"),
        (edited("Hand 1", "Hand 4"), 7, "no such seat in a game of 2"),
        (edited("Hand 3", "Hand 4", THREE), 5, "no such seat in a game of 3"),
        (edited("Dealer: 2", "Dealer: 3").partition("Starter")[0], 6, "no such seat"),
        (edited("Starter: 4D", "Starter: 9X"), 9, "X is no suit"),
        (edited("8H 9H TS", "8H 9X TS"), 8, "X is no suit"),
        (edited("Starter: 4D", "Cut: 4X"), 9, "X is no suit"),
        (edited("Starter: 4D", "Starter: 4o"), 9, "English letters"),
        (edited("Starter: 4D", "Starter: 4"), 9, "needs a suit"),
        (edited("AD 4C 8H 9H TS QS throws AD 4C", "8 9 T Q throws A 4"), 8, "all the hands"),
        (edited("7 8 6", "8 7 6", in_ranks(WORKED_DEAL)), 10, "“8” is out of turn"),
        (edited("7 8 6 9", "7 T 6 9", in_ranks(WORKED_DEAL)), 10, "“9” would take the count"),
        (edited("Cut: 2", "Cut: J", FOUR_JACKS), 4, "“J” comes a fifth time"),
        (edited('Format "1"', 'Scores "5*-0"'), 7, "marks another dealer"),
        (edited("Starter: 4D", "Starter: KD"), 9, "K♦ was dealt already"),
        (edited("Starter: 4D\n", ""), 9, "The starter has not been turned"),
        (edited("Starter: 4D", "Crib: 4D"), 9, "only in a game of three"),
        (edited("Play: 7S 8H", "Play: 8H 7S"), 10, "8♥ is out of turn: seat 1"),
        (edited("Play: 7S", "Play: JC"), 10, "Nobody holds “JC”"),
        (edited("7S 8H 6D 9H 5H TS", "7S TS 6D 9H"), 10, "9♥ would take the count to 32"),
        (edited("5C QS\n", "5C QS 2C\n"), 10, "Every card of this deal has been laid"),
        (edited("Play: 7S", "Play: 7Z"), 10, "“7Z” is not a card"),
        (edited("Play:", "Ply:"), 10, "is no line of a record"),
        (edited("Dealer: 2\n", ""), 6, "Say who dealt first"),
        (edited("Dealer: 2", "Dealer: Ada"), 6, "“Ada” is not the number of a seat"),
        (WORKED_DEAL + "Deal 2\nDealer: 2", 12, "seat 1's turn to deal"),
        (WORKED_DEAL + "Deal 3", 11, "Deal 2 should come next"),
        (edited(" 5C QS\n", "\nDeal 2"), 11, "not finished"),
        (WORKED_DEAL + "Claim crib: 8", 11, "Nothing was there to claim"),
        (edited('Format "1"', 'Format "3"'), 1, "format “3”"),
        (edited('Format "1"', 'Scores "121 0"'), 1, "from 0 to 120"),
        (edited('Format "1"', 'Scores "-5 0"'), 1, "from 0 to 120"),
        (edited('Format "1"', 'Scores "1 2 3"'), 1, "Give 2 scores"),
        (edited('Format "1"', 'Target "100"'), 1, "121 or to 61"),
        (edited('Format "1"]', 'Target "61"'), 1, "is not a header"),
        (edited('Format "1"', 'player2 "Eva"'), 3, "another value on line 1"),
        (edited("Crib: 9S\n", "", THREE), 6, "a Crib line gives the card"),
        (edited("Crib: 9S", "Crib: 9H", THREE), 6, "9♥ appears twice"),
        ("Deal 1\nPlay: " + "5H " * 2000, 2, "4000 characters"),
        ("Deal 1\r\r\n" + "\r" * 990_000 + "x", 990_002, "is no line of a record"),
        ("Deal\n" * 100_000, 10_001, "10000 lines"),
        (('[a ""]' * 600 + "\n") * 200, 18, "10000 lines and headers"),
        (("Play: " + "go " * 132 + "\n") * 2000, 500, "200000 characters"),
        ("Cut: AS AC\n" * 9_000, 101, "tied 100 times"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_an_impossible_record_is_refused_with_its_line_and_cause(text, line, cause):
    with pytest.raises(RecordError) as refused:
        read_record(text)
    assert refused.value.line == line
    assert str(refused.value).startswith(f"Line {line}: ")
    assert cause in str(refused.value)


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (b"", "no-record"),
        (b"\x89PNG\r\n\x1a\n", "no-record"),
        (b"#" * (SIZE_LIMIT + 1), "too-large"),
    ],
    ids=["empty", "picture", "large"],
)
def test_what_is_no_record_at_all(source, code):
    with pytest.raises(RecordError) as refused:
        read_record(source)
    assert refused.value.code == code


def test_a_tied_cut_is_not_dropped_by_naming_a_dealer():
    with pytest.raises(RecordError, match="Line 3: The cut is tied"):
        read_record("Cut: AS AC\nDeal 1\nDealer: 2\n")
    game = read_record("Cut: AS AC\nCut: 9H 4D\nDeal 1\nDealer: 2\n").game
    assert (game.dealer, len(game.history)) == (1, 2)


def test_a_game_before_its_cut_can_be_written():
    game = read_record(write_record(Game.new(Rules(players=4)))).game
    assert (game.rules.players, game.phase) == (4, Phase.CUT)


@pytest.mark.parametrize("spelling", [str, in_ranks])
def test_a_damaged_record_is_refused_with_its_line_or_can_be_written_and_read_again(spelling):
    whole = spelling((RECORDS / "muggins.txt").read_text(encoding="utf-8")).splitlines()[:28]
    chooser, outcomes = random.Random(1), set()
    for _ in range(60):
        lines = whole.copy()
        for _ in range(chooser.randint(1, 3)):
            here, other = chooser.randrange(len(lines)), chooser.choice(lines)
            line, cut = lines[here], chooser.randrange(len(lines[here]) + 1)
            added = chooser.choice(["", " (15-2)", " a ", "|", "*", "\r", "X", " cut "])
            lines[here] = chooser.choice(
                ["", other, line[:cut], line[:cut] + added + line[cut + 1 :]]
            )
        try:
            game = read_record("\n".join(lines)).game
        except RecordError as refusal:
            outcomes.add("refused" if refusal.line else refusal)
        else:
            outcomes.add("read")
            assert read_record(write_record(game)).game.board == game.board
    assert outcomes == {"read", "refused"}
