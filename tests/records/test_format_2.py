"""Records of the variants, and of games with cards that were never seen."""

from itertools import combinations

import pytest

from fifteentwo import (
    DECK,
    Card,
    Dealt,
    Discarded,
    Game,
    Record,
    RecordError,
    Rules,
    hand_points,
    read_record,
    write_record,
)
from fifteentwo.i18n import translator
from fifteentwo.narration import narrate
from fifteentwo.records import possible_points
from tests.games import WORKED_DEAL, cards, in_ranks

LAST_NIGHT = """\
Deal 1
Dealer: 2
Hand 1: 5C 5H 6D 7S JC KD throws JC KD
Hand 2: 8H 9H TS QS throws ? ?
Starter: 4D
Play: 7S 8H 6D 9H 5H TS 5C QS
Crib points: 10
"""
FIVE_CARD = """\
[Variant "five-card"]
Dealer: 2
Hand 1: 5H 6H 7H throws JC KD
Hand 2: 8H 9H TS throws 4C AD
Starter: 4D
Play: 7H 8H 6H 9H
"""
SEVEN_CARD = """\
[Variant "seven-card"]
Dealer: 2
Hand 1: AC 2C 3C 7C 8C throws KC KD
Hand 2: TH TS QH QS KH throws 4H 6H
Crib: 2S
Starter: 9D
Play: 8C TH 7C AC 2C 3C TS QH QS KH
"""


def changed(text, old, new):
    assert old in text
    return text.replace(old, new)


def events_of(text):
    return [event for _, _, events in read_record(text).game.steps() for event in events]


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        # Three for last, a run of three, and a hand of 9; then 7 in the play, 3 and 10.
        (FIVE_CARD, (3 + 3 + 9, 7 + 3 + 10)),
        ('[Scores "0 0"]\n' + FIVE_CARD, (12, 20)),
        ('[Scores "40 50"]\n' + FIVE_CARD, (52, 61)),
        # A run and 31; then two fifteens, two runs and a flush of five.
        (SEVEN_CARD, (5 + 4 + 6 + 5, 4 + 4 + 6)),
        (LAST_NIGHT, (17, 23)),
        (in_ranks(LAST_NIGHT), (17, 23)),
        (changed(LAST_NIGHT, "QS throws ? ?", "QS ? ? throws ? ?"), (17, 23)),
        (changed(LAST_NIGHT, "QS throws ? ?", "QS ??"), (17, 23)),
        (changed(LAST_NIGHT, "throws ? ?", "throws 4C, ?"), (17, 23)),
        (changed(LAST_NIGHT, "8H 9H TS QS throws", "? ? ? ? throws"), (17, 23)),
        (changed(in_ranks(LAST_NIGHT), "8 9 T Q throws", "? 9 ? ? throws"), (17, 23)),
        (changed(LAST_NIGHT, "Crib points: 10", "CRIB POINTS 4"), (17, 17)),
        (changed(FIVE_CARD, "9H TS", "9H ?") + "Hand 2 points: 0", (15, 17)),
        (changed(SEVEN_CARD, "2S", "?") + "Crib points: 8", (20, 16)),
        # The table counted a flush for the dealer, which ranks alone cannot show.
        (in_ranks(LAST_NIGHT) + "Hand 2 points: 7", (17, 27)),
        ('[Counting "muggins"]\n' + LAST_NIGHT + "Claim crib: 8 muggins 1", (19, 21)),
    ],
)
def test_a_record_reads_and_is_written_back_in_format_2(text, scores):
    game = read_record(text).game
    assert game.scores == scores
    written = write_record(game)
    assert written.startswith('[Format "2"]\n')
    again = read_record(written).game
    assert (again.board, write_record(again)) == (game.board, written)


def test_no_card_is_made_up():
    assert write_record(read_record(LAST_NIGHT)) == '[Format "2"]\n\n' + LAST_NIGHT
    events, t = events_of(LAST_NIGHT), translator("en")
    [dealt] = [event for event in events if isinstance(event, Dealt)]
    assert dealt.hands[1] == (*cards("8H 9H TS QS"), None, None)
    assert Discarded(1, (None, None)) in events
    told = [narrate(event, ("A", "B"), t, seat=1).text for event in events]
    assert "You throw to the crib." in told
    assert "Your crib is J♣ K♦ ? ?, with the starter 4♦. Ten in all." in told


def test_a_game_won_in_the_play_needs_neither_the_rest_of_the_hand_nor_the_crib():
    text = changed(LAST_NIGHT, "TS QS throws", "? ? throws").partition(" 5H TS")[0]
    game = read_record('[Scores "100 114"]\n' + text).game
    assert (game.scores, game.winner) == ((103, 121), 1)
    assert [game.is_known(0), game.is_known(1), game.keep_is_known(1)] == [True, False, False]


def test_an_unseen_card_never_takes_the_place_of_the_starter():
    for text in (LAST_NIGHT, in_ranks(LAST_NIGHT)):
        text = text.replace("Starter: 4D", "Starter: KS").replace("Starter: 4", "Starter: K")
        assert read_record(text).game.scores == (15, 23)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (changed(LAST_NIGHT, "Crib points: 10\n", ""), 6, "such as “Crib points: 4”"),
        (changed(LAST_NIGHT, "points: 10", "points: 19"), 7, "cannot score 19"),
        (changed(LAST_NIGHT, "points: 10", "points: 30"), 7, "from 0 to 29"),
        (changed(LAST_NIGHT, "points: 10", "points: ten"), 7, "“ten” is not a number"),
        (LAST_NIGHT + "Crib points: 8", 8, "given already"),
        (LAST_NIGHT + "Hand 1 points: 12", 8, "cannot score 12"),
        (LAST_NIGHT + "Hand 3 points: 12", 8, "no such seat"),
        (in_ranks(LAST_NIGHT) + "Hand 1 points: 18", 8, "cannot score 18"),
        (changed(LAST_NIGHT, "4D", "?"), 5, "face up"),
        (changed(LAST_NIGHT, "5C QS", "5C ?"), 6, "face up"),
        (changed(LAST_NIGHT, "? ?", "?"), 4, "6 cards are needed here, not 5"),
        (changed(LAST_NIGHT, "? ?", "4? A?"), 4, "a whole card"),
        (changed(LAST_NIGHT, "QS throws", "QS 4C AD throws"), 4, "only the cards kept"),
        (changed(FIVE_CARD, "9H TS", "9H ?"), 6, "“Hand 2 points: 4”"),
        (changed(FIVE_CARD, "five-card", "nine-card"), 1, "“nine-card” is not a variant"),
        (FIVE_CARD + "Play: 5H", 7, "one count only"),
        (FIVE_CARD + '[Players "3"]', 7, "is for 2 players"),
        (FIVE_CARD + '[Scores "61 0"]', 7, "from 0 to 60"),
        (changed(SEVEN_CARD, "Crib: 2S\n", ""), 5, "a Crib line gives the card"),
        ('[Variant "lowball"]\n[Counting "own"]', 2, "the game does the counting"),
        ('[Variant "captains"]\n[Scores "61 100"]', 2, "the captain's from 0 to 60"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_cause(text, line, cause):
    with pytest.raises(RecordError) as caught:
        read_record(text)
    assert caught.value.line == line
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    "name", ["Five-card", "five card", "5-card", "Five–card cribbage", "Cinco cartas"]
)
def test_a_variant_may_be_named_as_people_write_it(name):
    assert read_record(f"[variant “{name}”]").game.rules == Rules(variant="five-card")


def test_what_format_1_can_hold_stays_in_format_1():
    for text in (WORKED_DEAL, in_ranks(WORKED_DEAL)):
        plain = write_record(read_record(text))
        assert plain.startswith('[Format "1"]')
        assert write_record(read_record(f'{text}Crib points: 10\n[Variant "standard"]')) == plain


def test_a_format_1_record_may_still_have_a_variant_header_of_its_own():
    record = read_record(WORKED_DEAL + '[Variant "house rules"]')
    assert record.game.scores == (17, 23)
    assert "standard rules were used" in str(record.notes[0])
    assert read_record(write_record(record)) == record
    with pytest.raises(ValueError, match="Variant"):
        write_record(Record(Game.new(), {"Variant": "lowball"}))


@pytest.mark.parametrize("crib", [False, True])
@pytest.mark.parametrize(
    ("known", "unknown", "starter", "taken"),
    [("JC KD", 2, "4C", "5C 5H"), ("3H 4H", 2, "5H", "JH 5S"), ("9S", 2, "JS", "JC JD TS")],
)
def test_the_possible_points_are_those_of_some_cards(known, unknown, starter, taken, crib):
    known, starter, taken = cards(known), Card(starter), cards(taken)
    free = [card for card in DECK if card not in (*known, starter, *taken)]
    found = {hand_points(known + more, starter, crib) for more in combinations(free, unknown)}
    assert set(possible_points(known, unknown, starter, crib=crib, taken=taken)) == found
