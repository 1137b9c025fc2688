from functools import cache
from itertools import combinations, combinations_with_replacement, permutations, product

import pytest

from fifteentwo import DECK, Card, IllegalActionError, hand_points, score_hand, score_play, total
from fifteentwo.rules import VARIANTS
from fifteentwo.scoring import score_suits
from tests.games import cards

# How many of the 12,994,800 hands with a starter score 0, 1, … 29. The first row is Steven
# Lumetta's published table; the second is the same count for cribs.
HANDS = """1009008 99792 2813796 505008 2855676 697508 1800268 751324 1137236 361224 388740 51680
317340 19656 90100 9168 58248 11196 2708 0 8068 2496 444 356 3680 0 0 0 76 4"""
CRIBS = """1022208 99792 2839800 508908 2868960 703496 1787176 755320 1118336 358368 378240 43880
310956 16548 88132 9072 57288 11196 2264 0 7828 2472 444 356 3680 0 0 0 76 4"""


def show(text, crib=False):
    *hand, starter = cards(text)
    return [(item.kind, item.points) for item in score_hand(hand, starter, crib=crib)]


def pegs(text):
    pile = cards(text)
    return [total(score_play(pile[: laid + 1])) for laid in range(len(pile))]


def hands_up_to_suit_names():
    """One hand for all those that differ only in what the suits are called, and their number."""
    for sizes in ((4, 0, 0, 0), (3, 1, 0, 0), (2, 2, 0, 0), (2, 1, 1, 0), (1, 1, 1, 1)):
        holdings = product(*(combinations(range(13), size) for size in sizes))
        for suits in {tuple(sorted(holding)) for holding in holdings}:
            hand = sorted(DECK[4 * rank + suit] for suit in range(4) for rank in suits[suit])
            yield hand, len(set(permutations(suits)))


@cache
def points_of_ranks(ranks):
    """The fifteens, pairs and runs of five sorted ranks, which are the same in any suits."""
    *hand, starter = (Card(4 * rank + place % 4) for place, rank in enumerate(ranks))
    return total(item for item in score_hand(hand, starter) if item.kind not in ("flush", "nobs"))


@cache
def points_by_starter(ranks):
    fives = (tuple(sorted((*ranks, starter))) for starter in range(13))
    return [points_of_ranks(five) if five[0] != five[4] else None for five in fives]


def test_all_hands_and_cribs_give_the_published_distribution():
    """Ranks and suits are scored apart, as score_hand does, or this would take minutes."""
    hands, cribs = [0] * 30, [0] * 30
    for turn, (hand, number) in enumerate(hands_up_to_suit_names()):
        by_rank = points_by_starter(tuple(card.rank for card in hand))
        for suit in range(4):
            starters = [card for card in DECK[suit::4] if card not in hand]
            # One starter stands for its suit, and each rank takes its turn at that.
            starter = starters[turn % len(starters)]
            as_hand, as_crib = (total(score_suits(hand, starter, crib)) for crib in (False, True))
            for card in starters:
                hands[by_rank[card >> 2] + as_hand] += number
                cribs[by_rank[card >> 2] + as_crib] += number
    assert sum(hands) == 12_994_800
    assert hands == [int(number) for number in HANDS.split()]
    assert cribs == [int(number) for number in CRIBS.split()]


def second_scorer(hand, starter, crib):
    """The rules as they are written, by trying every set of cards, from the cards' names."""
    held, turned = [str(card) for card in hand], str(starter)
    ranks = sorted("A23456789TJQK".index(name[0]) + 1 for name in (*held, turned))
    sets = [some for size in range(2, len(ranks) + 1) for some in combinations(ranks, size)]
    runs = [s for s in sets if len(s) > 2 and s == tuple(range(s[0], s[0] + len(s)))]
    points = sum(len(run) for run in runs if not any(set(run) < set(other) for other in runs))
    values = [min(rank, 10) for rank in ranks]
    points += 2 * sum(sum(s) == 15 for n in range(2, 7) for s in combinations(values, n))
    points += 2 * sum(one == other for one, other in combinations(ranks, 2))
    if len({name[1] for name in (*held, turned)}) == 1:
        points += len(held) + 1
    elif len({name[1] for name in held}) == 1 and not crib:
        points += len(held)
    return points + (f"J{turned[1]}" in held)


def agreed_points(hand, starter, crib=False):
    expected = second_scorer(hand, starter, crib)
    assert total(score_hand(hand, starter, crib=crib)) == expected, (hand, starter)
    assert hand_points(hand, starter, crib) == expected, (hand, starter)
    return expected


@pytest.mark.parametrize(("size", "best"), [(3, 20), (4, 28), (5, 46)])
def test_every_set_of_ranks_agrees_with_a_second_scorer(size, best):
    """Ranks and suits are scored apart, so these and the patterns of suits cover every hand."""
    found = set()
    for ranks in combinations_with_replacement(range(13), size + 1):
        if max(map(ranks.count, ranks)) <= 4:
            # The highest card is the starter, so four fives and a jack make no nobs.
            *hand, starter = (Card(4 * rank + place % 4) for place, rank in enumerate(ranks))
            found.add(agreed_points(hand, starter))
    assert max(found) == best


@pytest.mark.parametrize("size", [3, 4, 5])
def test_every_pattern_of_suits_and_jacks_agrees_with_a_second_scorer(size):
    others = (0, 2, 5, 7, 12)
    for jacks in (held for n in range(min(size, 4) + 1) for held in combinations(range(4), n)):
        for suits in combinations_with_replacement(range(4), size - len(jacks)):
            hand = [Card(40 + suit) for suit in jacks]
            hand += [Card(4 * rank + suit) for rank, suit in zip(others, suits, strict=False)]
            for starter in set(cards("9C 9D 9H 9S JC JD JH JS")) - set(hand):
                agreed_points(hand, starter)
                agreed_points(hand, starter, crib=True)


def test_the_highest_count_of_each_variant_is_its_best_hand_or_crib():
    best = {3: "5C 5D 5H 5S", 4: "5C 5D 5H JS 5S", 5: "4C 4D 5C 5D 6C 6D"}
    for variant in VARIANTS.values():
        *hand, starter = cards(best[max(variant.cards_kept, variant.crib_size)])
        assert hand_points(hand, starter) == variant.highest_count


def test_hand_points_takes_what_score_hand_takes():
    assert hand_points(["5c", "5D", 18, Card("JS")], "5S") == 29
    assert hand_points([16, 17, 18, 43], 19, crib=True) == 29
    # These ranks and suits have been met, so a remembered total must not hide the repeat.
    for hand, starter in [([16, 16, 18, 43], 19), ([16, 17, 19, 43], 19), (["5C", 16, 18], 19)]:
        with pytest.raises(IllegalActionError, match="appears twice"):
            hand_points(hand, starter)
    for size in (0, 2, 6):
        with pytest.raises(IllegalActionError, match=f"this one has {size}"):
            hand_points(DECK[:size], DECK[-1])
    with pytest.raises(ValueError, match="-1 is not a card"):
        hand_points([-1, 2, 3, 4], 5)


def test_each_point_comes_with_its_cards():
    *hand, starter = cards("5H 5C 6D 7S 4D")
    assert [(item.kind, item.cards) for item in score_hand(hand, starter)] == [
        ("fifteen", cards("4D 5C 6D")),
        ("fifteen", cards("4D 5H 6D")),
        ("pair", cards("5C 5H")),
        ("run", cards("4D 5C 6D 7S")),
        ("run", cards("4D 5H 6D 7S")),
    ]


@pytest.mark.parametrize(
    ("text", "as_hand", "as_crib"),
    [
        ("2C 4D 8H QS JH", [], []),
        ("2H 4H 8H QH KS", [("flush", 4)], []),
        ("2H 4H 8H QH KH", [("flush", 5)], [("flush", 5)]),
        ("2H 4H 8H QS KH", [], []),
        ("QH KC AS 7D 9D", [], []),
        ("JH 2C 4D 6S QH", [("nobs", 1)], [("nobs", 1)]),
    ],
)
def test_flushes_nobs_and_the_low_ace(text, as_hand, as_crib):
    assert (show(text), show(text, crib=True)) == (as_hand, as_crib)


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("7C 8H 6D 9S", [0, 2, 3, 4]),
        ("6C 5D 4H", [0, 0, 5]),
        ("9C KD 4H 8S", [0, 0, 0, 2]),
        ("8C 7D 7H 6S", [0, 2, 2, 0]),
        ("2C 4D 3H 2S", [0, 0, 3, 3]),
        ("2C 2D 2H 2S", [0, 2, 6, 12]),
        ("QC KD AH", [0, 0, 0]),
        ("JC QD", [0, 0]),
        ("AC 3D 5H 7S 2C 4D 6H", [0, 0, 0, 0, 0, 0, 7]),
        ("3C 7D 7H 7S 7C", [0, 0, 2, 6, 14]),
    ],
)
def test_the_play(text, points):
    assert pegs(text) == points


def test_impossible_cards_are_refused():
    five = cards("5H 5C 6D 7S")
    with pytest.raises(IllegalActionError, match="5♥ appears twice"):
        score_hand(five, Card("5H"))
    with pytest.raises(IllegalActionError, match="this one has 2"):
        score_hand(five[:2], Card("4D"))
    with pytest.raises(IllegalActionError, match="to 32, past 31"):
        score_play(cards("KC QC JC 2C"))


@pytest.mark.parametrize("bad", ["", "5", "1H", "5X", -1, 52])
def test_a_card_is_one_of_the_52(bad):
    with pytest.raises(ValueError, match="is not a card"):
        Card(bad)
