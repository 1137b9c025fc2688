import pytest

from fifteentwo import Discard, Play, position
from fifteentwo.coach import advise, judge, verdicts
from fifteentwo.coach.position_query import read_position
from fifteentwo.i18n import LANGUAGES, translator
from tests.coach.played import ENGINE, one_deal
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
    return [verdict for seed in range(10) for verdict in verdicts(ENGINE, one_deal(seed))]


def test_few_reasons_are_generic(sample):
    assert sum("generic" in kinds(verdict) for verdict in sample) < 0.05 * len(sample)


@pytest.mark.parametrize("language", LANGUAGES)
def test_there_are_one_or_two_whole_sentences(sample, language):
    t = translator(language)
    for verdict in sample:
        assert 1 <= len(verdict.reasons) <= 2
        for phrase in (*(reason.phrase for reason in verdict.reasons), *verdict.board_advice):
            sentence = t(phrase)
            assert sentence.endswith(".")
            assert not sentence[0].islower()
            assert not set(sentence) & set("{}[]")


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
    ("scores", "dealer", "lead", "stance"),
    [
        ((0, 0), True, "level", "balance"),
        ((40, 10), False, "ahead", None),
        ((10, 40), True, "behind", None),
        ((112, 108), True, "ahead", "defend"),
        ((108, 112), False, "behind", "attack"),
    ],
)
def test_the_board_advice_follows_the_score(scores, dealer, lead, stance):
    view = position(hand=cards("2C 4D 6H 9S QC KD"), dealer=dealer, scores=scores)
    decision = advise(ENGINE, view).decision
    assert decision.lead == lead
    assert stance in (None, decision.stance)
