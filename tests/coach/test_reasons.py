import pytest

from fifteentwo import Discard, Play, position
from fifteentwo.coach import SOUND, advise, judge, verdicts
from fifteentwo.coach.position_query import read_position
from fifteentwo.engine import Stakes
from fifteentwo.i18n import LANGUAGES, translator
from tests.coach.played import ENGINE, some_deals
from tests.games import cards


def said(advice):
    return [str(reason.phrase) for reason in advice.reasons]


def kinds(advice):
    return [reason.kind for reason in advice.reasons]


def laying(card, **fields):
    return judge(ENGINE, read_position(fields), Play(0, cards(card)[0]))


def throwing(thrown, hand, **place):
    return judge(ENGINE, position(hand=cards(hand), **place), Discard(0, cards(thrown)))


@pytest.fixture(scope="module")
def sample():
    return [verdict for seed in range(10) for verdict in verdicts(ENGINE, some_deals(seed))]


def test_few_reasons_are_generic(sample):
    assert sum("generic" in kinds(verdict) for verdict in sample) < 0.05 * len(sample)


@pytest.mark.parametrize("language", LANGUAGES)
def test_there_are_a_few_whole_sentences_and_a_short_one_for_a_glance(sample, language):
    t = translator(language)
    for verdict in sample:
        assert 1 <= sum(kind != "book" for kind in kinds(verdict)) <= 2
        assert len(t(verdict.brief)) <= 66
        reasons = (reason.phrase for reason in verdict.reasons)
        for phrase in (*reasons, verdict.brief, *verdict.board_advice):
            sentence = t(phrase)
            assert sentence.endswith(".")
            assert not sentence[0].islower()
            assert not set(sentence) & set("{}[]")


def test_a_reason_answers_the_real_rival():
    verdict = throwing("JC KD", "5H 5C 6D 7S JC KD", dealer=False)
    first, second = said(verdict)
    assert first.startswith("Throwing 6♦ 7♠ would give their crib two neighbours")
    assert second == "It is close, because 5♣ 5♥ J♣ K♦ already holds 10, against 8."
    assert not verdict.is_obvious
    assert throwing("9C KD", "3C 4D 5H 5S 9C KD", dealer=False).is_obvious


def test_an_exception_to_the_book_is_called_one_and_explained():
    advice = advise(ENGINE, position(hand=cards("AC AS 2D 3H 5D 6D"), dealer=False))
    assert advice.best.action.cards == cards("5D 6D")
    book, why, *_ = said(advice)
    assert book == "The book says never to give them a 5, but this is an exception."
    assert why.startswith("The hand A♣ A♠ 2♦ 3♥ already holds a pair and two runs")


def test_barlows_endgame_throw_is_not_faulted():
    """Dan Barlow's published answer is 7-8."""
    verdict = throwing("7S 8C", "4C 5D 6H 7S 8C 9D", dealer=False, scores=(112, 118))
    assert verdict.grade in SOUND


def test_with_skunks_at_stake_the_sure_way_past_the_line_is_named():
    view = position(hand=cards("2H 6D 9H TD TH TS"), dealer=False, scores=(85, 112))
    advice = advise(ENGINE, view, Stakes("skunks"))
    assert set(cards("TD TH TS")).isdisjoint(advice.best.action.cards)
    assert "you need 6 points to pass the line" in " ".join(map(str, advice.board_advice))
    broken = judge(ENGINE, view, Discard(0, cards("TD TH")), Stakes("skunks"))
    assert (broken.grade, kinds(broken)[0]) == ("blunder", "sure-to-pass")
    assert judge(ENGINE, view, Discard(0, cards("TD TH"))).grade in SOUND


def test_in_lowball_the_best_throw_is_the_worst_and_the_coach_says_why():
    verdict = throwing("9C KD", "3C 4D 5H 5S 9C KD", dealer=False, variant="lowball")
    assert verdict.grade == "blunder"
    assert said(verdict)[0].startswith("Points count against you, so keep a poor hand")
    assert "estimates" in str(verdict.board_advice[-1])


def test_throwing_the_two_fives_is_a_blunder():
    verdict = throwing("5H 5C", "5H 5C 6D 7S JC KD", dealer=False)
    assert verdict.grade == "blunder"
    assert verdict.best.action.cards == cards("JC KD")
    assert "give their crib two 5s" in said(verdict)[1]
    assert "a pair and two runs: 8 points" in said(verdict)[0]


def test_leading_a_five_invites_fifteen():
    verdict = laying("5H", hand="5H 3C 8D 9S JC KD", thrown="JC KD", starter="2D")
    assert verdict.theme == "safety"
    assert "a card worth ten" in said(verdict)[0]


def test_a_risky_pair_is_told_that_the_fifteen_pegs_as_much():
    fields = {"hand": "3S 5D 6C JS QS KD", "thrown": "3S 6C", "starter": "JH", "play": "QD"}
    verdict = laying("QS", **fields, crib="mine", me="77", them="78")
    assert verdict.theme == "safety"
    assert said(verdict)[1] == "5♦ makes fifteen, so it pegs 2 just as Q♠ does."


def test_the_sure_count_out_is_named():
    verdict = throwing("KS KH", "KS KH 5C 9D 8D AC", dealer=False, scores=(115, 110))
    assert kinds(verdict)[0] == "sure-out"
    assert said(verdict)[0].startswith("You need 6 points and count first")


def test_a_winning_card_is_named():
    fields = {"hand": "8H 2C 3D KS QC QD", "thrown": "QC QD", "starter": "4D", "play": "7S"}
    advice = advise(ENGINE, read_position({**fields, "crib": "mine", "me": "119", "them": "120"}))
    assert said(advice)[0] == "8♥ makes fifteen for 2 and wins the game."


def test_cards_of_one_rank_are_said_to_be_equal():
    fields = {"hand": "5H 5C 6D 7S JC KD", "thrown": "JC KD", "starter": "4D"}
    for five in ("5H", "5C"):
        verdict = laying(five, **fields, play="7S 8H 6D 9H", me="3", them="7")
        assert (verdict.grade, kinds(verdict)) == ("best", ["same-rank"])


@pytest.mark.parametrize(
    ("scores", "dealer", "words"),
    [
        ((0, 0), True, "It is early, so play for points."),
        ((99, 53), False, "The game is all but decided."),
        ((113, 100), False, "You need 8 points, and count first."),
        ((92, 92), False, "past where a dealer wants to be (hole 94)"),
        ((96, 92), False, "so defend"),
        ((92, 96), True, "so attack"),
    ],
)
def test_the_board_advice_is_in_holes(scores, dealer, words):
    view = position(hand=cards("2C 4D 6H 9S QC KD"), dealer=dealer, scores=scores)
    assert words in " ".join(map(str, advise(ENGINE, view).board_advice))
