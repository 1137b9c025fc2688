from itertools import product

import pytest

from fifteentwo import DECK, Laid, Rules, read_record, score_hand, score_play, total
from fifteentwo.i18n import LANGUAGES, translator
from fifteentwo.narration import (
    call_play,
    count_aloud,
    find_near_misses,
    narrate,
    near_misses,
    number_name,
    seat_names,
    spoken,
)
from tests.games import WORKED_DEAL, cards, in_the_play, lay, random_game

english = translator("en")


def counted(text, language="en"):
    *hand, starter = cards(text)
    return count_aloud(score_hand(hand, starter), translator(language))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("2C 4D 8H QS KH", "no points"),
        ("5C 2D 4H 4S QH", "fifteen two, fifteen four, and a pair is six"),
        ("7C 8D 2H KS QC", "fifteen two"),
        ("JC 2D 4H 6S KC", "one for his nobs"),
        ("TC JD QH QS 2H", "a double run of three is eight"),
        ("TC JD QH QS QC", "a triple run is fifteen"),
        ("JC JD QH QS KH", "a double-double run is sixteen"),
        ("TC JD QH 2S 2H", "a pair is two, and a run of three is five"),
        ("2C 2D 2H 6S 6H", "three of a kind is six, and a pair is eight"),
        ("2H 4H 8H JH KH", "a flush is five, and his nobs is six"),
        ("2H 4H 8H KS", "a flush is three"),
        ("6C 7D TH JS QH KD", "a run of four is four"),
        (
            "2C 2D 3H 4S QH KD",
            "fifteen two, fifteen four, fifteen six, fifteen eight, "
            "and a double run of three is sixteen",
        ),
        (
            "7C 7D 8H 9S QH QD",
            "fifteen two, fifteen four, a pair is six, and a double run of three is fourteen",
        ),
        ("7C 8D 9H JS QH KD", "fifteen two, a run of three is five, and a run of three is eight"),
        ("TC TD TH JS QH KD", "a triple run of four is eighteen"),
        ("TC TD JH JS QH KD", "a double-double run of four is twenty"),
        ("JC QD QH QS QC KD", "a set of four runs with their pairs is twenty-four"),
        ("JC JH QH QS KC KD", "a set of eight runs with their pairs is thirty"),
    ],
)
def test_the_traditional_count(text, said):
    assert spoken(counted(text)) == said


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "fifteen two, fifteen four, and a double run of four is fourteen"),
        ("pt", "quinze dois, quinze quatro, e uma sequência dupla de quatro faz catorze"),
        ("it", "quindici due, quindici quattro, e una doppia scala di quattro fa quattordici"),
    ],
)
def test_each_call_points_at_its_cards(language, said):
    calls = counted("5H 5C 6D 7S 4D", language)
    assert spoken(calls) == said
    assert [(call.cards, call.total) for call in calls] == [
        (cards("4D 5C 6D"), 2),
        (cards("4D 5H 6D"), 4),
        (cards("4D 5C 5H 6D 7S"), 14),
    ]


def test_the_best_hand():
    assert [call.total for call in counted("5C 5D 5H JS 5S")] == [*range(2, 17, 2), 28, 29]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_count_has_its_own_word(language):
    assert len({number_name(number, translator(language)) for number in range(32)}) == 32


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("7S", "seven"),
        ("7S 8H", "fifteen for two"),
        ("7S 7H", "fourteen, a pair for two"),
        ("6C 5D 4H", "fifteen for two, and a run of three is five"),
        ("5C 5D 5H", "fifteen for two, and three of a kind is eight"),
        ("9C KD 4H 8S", "thirty-one for two"),
    ],
)
def test_calls_in_the_play(text, said):
    pile = cards(text)
    calls = call_play(pile, score_play(pile), english)
    assert (spoken(calls), calls[-1].total) == (said, total(score_play(pile)))


@pytest.mark.parametrize(
    ("text", "crib", "note"),
    [
        ("2H 4H 8H QH KS", True, "in the crib, the starter must be of the same suit"),
        ("2H 4H 8H QS KH", False, "without the starter's help"),
        ("QH KC AS 7D 9D", False, "Q-K-A is no run"),
        ("JC 2D 4H 6S KD", False, "J♣ is not of the starter's suit"),
        ("2C 4D 8H QS JH", False, "a jack as starter is his heels"),
        ("2H 4H 8H QH KS", False, None),
        ("JC JD 4H 6S KD", False, None),
    ],
)
def test_near_misses(text, crib, note):
    *hand, starter = cards(text)
    notes = near_misses(hand, starter, score_hand(hand, starter, crib=crib), english)
    assert [note in said for said in notes] == ([True] if note else [])


def test_a_near_miss_has_a_kind():
    *hand, starter = cards("QH KH AH 7H JD")
    misses = find_near_misses(hand, starter, score_hand(hand, starter, crib=True), english)
    assert [miss.kind for miss in misses] == ["run", "flush", "heels"]


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["Ana", None, "Rui"], ("Ana", "Player 2", "Rui")),
        (["Ana", "Rui", "Ana"], ("Ana 1", "Rui", "Ana 3")),
        (["Ana", "Ana", "Ana 2"], ("Ana 1", "Ana 3", "Ana 2")),
        (["Player 2", None], ("Player 2 1", "Player 2 2")),
        (["Ana", "An\u200da"], ("Ana 1", "An\u200da 2")),
    ],
)
def test_seats_that_share_a_name_are_numbered(given, shown):
    assert seat_names(given, english) == shown


def test_seat_names_are_distinct_whatever_is_given():
    for given in product([None, "A", "A 1", "A 2", "A 3", "A 1 2", "Player 1"], repeat=4):
        assert len(set(seat_names(given, english))) == 4


def test_playing_twice_is_explained():
    game = in_the_play("AC 2C 3C 4C", "KD QD JD TD", starter="8H")
    _, events = lay(game, "AC KD 2C QD 3C 4C JD TD")
    notes = [narrate(e, ["A", "B"], english, seat=0).notes for e in events if isinstance(e, Laid)]
    assert notes[5:] == [
        ("After a go you play on alone, for as long as you can.",),
        (),
        ("Nobody else has cards left, so B plays on alone.",),
    ]


def test_the_ending_is_told_to_each_side():
    game = read_record('[Scores "50 118"]\n' + WORKED_DEAL).game
    *_, (_, _, [*_, ended]) = game.steps()
    assert [narrate(ended, ["A", "B"], english, seat=seat).text for seat in (0, 1)] == [
        "B wins, 121–53. That is a double skunk against you.",
        "You win, 121–53. That is a double skunk against A.",
    ]


@pytest.mark.parametrize("rules", [Rules(), Rules(players=4, target=61, counting="muggins")])
def test_no_sentence_names_a_hidden_card_or_reads_a_name_as_a_template(rules):
    names = ["{0}", "{name}", "%s", "{"][: rules.players]
    _, *games = random_game(rules, 7)
    steps = zip(games, games[-1].steps(), strict=True)
    for (after, (_, _, events)), t in product(steps, map(translator, LANGUAGES)):
        said = " ".join(narrate(event, names, t, seat=0).text for event in events)
        hidden = set(DECK) & set(sum(after.hands[1:], ()))
        assert not [card for card in hidden if t.card(card) in said]
