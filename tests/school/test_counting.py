import pytest

from fifteentwo import IllegalActionError, Rules
from fifteentwo.i18n import translator
from fifteentwo.rules import VARIANTS
from fifteentwo.school.counting import Hand, Pick, count
from fifteentwo.school.drills import fresh_hand
from fifteentwo.scoring import total
from tests.games import cards


def counted(position, *picks):
    picked = [Pick(kind, frozenset(cards(text))) for kind, text in (p.split(" ", 1) for p in picks)]
    return count(Hand.read(position), picked, translator("en"))


@pytest.mark.parametrize("seed", range(20))
def test_picking_each_item_in_turn_is_right_and_leaving_one_out_is_not(seed):
    hand = fresh_hand(Rules(variant=[*VARIANTS][seed % len(VARIANTS)]), seed)
    assert Hand.read(hand.position) == hand
    picks = [Pick(item.kind, frozenset(item.cards)) for item in hand.items]
    assert Hand.read(hand.position) == hand
    assert count(hand, picks, translator("en")).right
    assert count(hand, picks[1:], translator("en")).missed == hand.items[:1]


@pytest.mark.parametrize(
    ("position", "pick", "points"),
    [
        ("5C 5H 6D 7S 4D", "run 4D 5C 5H 6D 7S", 10),
        ("8C 8D 8H KS 2C", "pair 8C 8D 8H", 6),
        ("8C 8D KH KS 2C", "pair 8C 8D KH KS", 4),
        ("4C 5D 6H KS 2C", "run 4C 5D 6H", 3),
        ("4C 5D 6H KS 2C", "fifteen 4C 5D 6H", 2),
        ("2C 4D 8H JS QS", "nobs JS", 1),
        ("2C 4D 8H JS QS", "nobs JS QS", 1),
        ("2H 4H 8H QH KS", "flush 2H 4H 8H QH", 4),
    ],
)
def test_a_pick_takes_what_a_player_would_say_in_one_breath(position, pick, points):
    so_far = counted(position, pick)
    assert (total(so_far.found), so_far.remark) == (points, None)


@pytest.mark.parametrize(
    ("position", "pick", "why"),
    [
        ("7C 8D 2H KS QC", "fifteen 7C 2H KS", "2 + 7 + 10 is 19, not 15."),
        ("5C 5H KS 9D 2C", "fifteen 5C 5H KS", "5 + 5 + 10 is 20, not 15."),
        ("7C 8D 2H KS QC", "fifteen 7C", "two cards or more"),
        ("7C 8D 9H KS QC", "run 7C 8D", "three or more"),
        ("7C 8D 2H KS QC", "pair KS QC", "same rank"),
        ("QC KD AH 7S 9D", "run QC KD AH", "Q-K-A is no run"),
        ("crib 2H 4H 8H QH KS", "flush 2H 4H 8H QH", "the starter too"),
        ("2H 4H 8H QS KH", "flush 2H 4H 8H KH", "every card of the hand"),
        ("2C 4D 8H QS JH", "nobs JH", "his heels"),
        ("2C 4D 8H JS QH", "nobs JS", "starter's suit"),
    ],
)
def test_a_false_pick_is_explained_and_spoils_the_count(position, pick, why):
    so_far = counted(position, pick)
    assert why in so_far.remark
    assert (so_far.found, so_far.right) == ((), False)


def test_a_repeat_or_part_of_a_run_scores_nothing_and_is_forgiven():
    picks = ["run 9C TD JS", "run 9C TD JS QH", "run 9C TD JS QH"]
    assert "more cards" in counted("9C TD JS QH 2C", picks[0]).remark
    done = counted("9C TD JS QH 2C", *picks)
    assert (total(done.found), done.right) == (4, True)
    assert "already" in done.remark


@pytest.mark.parametrize(
    ("position", "pick", "is_nearly"),
    [
        ("9C TD TH JS QH", "run 9C TD TH JS", True),
        ("9C TD TH JS QH", "run TD TH JS QH", True),
        ("4H 8H QH KH 2H", "flush 4H 8H QH KH", True),
        ("9C TD TH JS QH", "run 9C TD QH", False),
        ("9C TD TH JS QH", "run TD TH JS", False),
        ("9C TD JS QH KH", "run 9C JS QH KH", False),
    ],
)
def test_only_a_true_part_of_a_combination_is_nearly(position, pick, is_nearly):
    so_far = counted(position, pick)
    assert (so_far.remark.startswith("Nearly"), so_far.false_picks) == (is_nearly, not is_nearly)


def test_cards_that_are_not_shown_are_refused():
    with pytest.raises(IllegalActionError, match="the cards shown"):
        counted("9C TD JS QH 2C", "pair AC AD")
