from functools import cache
from itertools import combinations

import numpy as np
import pytest

from fifteentwo import DECK, batch, score_hand, total
from fifteentwo.scoring import score_ranks

GOOD = np.array([[16, 17, 18, 43, 19], [6, 14, 30, 46, 51]], np.uint8)


@cache
def every_hand():
    return np.array(list(combinations(range(52), 4)), np.uint8)


def by_the_rules(row, crib):
    *hand, starter = (DECK[card] for card in row)
    return total(score_hand(hand, starter, crib=crib))


@cache
def rank_points(ranks):
    return total(score_ranks(DECK[4 * r + ranks[:n].count(r)] for n, r in enumerate(ranks)))


def test_all_hands_and_cribs_agree_with_the_rules():
    # The rules count each set of ranks once; what suits add is spelled out here.
    hands, checked = every_hand(), 0
    _, first, set_of = np.unique((hands >> 2) @ 13 ** np.arange(4), True, True)
    sets, bits = hands[first] >> 2, (1 << hands.astype(np.int64)).sum(axis=1)
    suited = (hands & 3 == hands[:, :1] & 3).all(axis=1)
    for starter in DECK:
        fives = [tuple(sorted([*ranks, starter.rank])) for ranks in sets.tolist()]
        ranks = np.array([rank_points(five) if len(set(five)) > 1 else 0 for five in fives])
        five_flush = suited & (hands[:, 0] & 3 == starter.suit)
        base = ranks[set_of] + (bits >> 40 + starter.suit & 1)
        possible = bits >> int(starter) & 1 == 0
        rows = np.insert(hands, 4, starter, axis=1).compress(possible, axis=0)
        assert np.array_equal(batch.score(rows), (base + 4 * suited + five_flush)[possible])
        assert np.array_equal(batch.score(rows, crib=True), (base + 5 * five_flush)[possible])
        checked += len(rows)
    assert checked == 12_994_800


@pytest.mark.parametrize("crib", [False, True])
def test_cards_in_any_order_agree_with_the_rules(crib):
    rng = np.random.default_rng(1)
    # A deck of hearts and jacks makes flushes and nobs common.
    decks = [range(52), [card for card in DECK if card.suit == 2 or card.rank == 10]]
    rows = np.array([rng.permutation(deck)[:5] for deck in decks for _ in range(500)], np.uint8)
    assert batch.score(rows, crib).tolist() == [by_the_rules(row, crib) for row in rows]


def test_any_layout_in_memory_is_read_and_left_as_it_was():
    frozen = GOOD.copy()
    frozen.flags.writeable = False
    for cards in (GOOD, frozen, np.asfortranarray(GOOD), np.repeat(GOOD, 2, axis=1)[:, ::2]):
        assert batch.score(cards).tolist() == [29, 4]
    assert batch.score(GOOD[::-1], crib=True).tolist() == [0, 29]
    assert batch.score(GOOD[:0]).shape == (0,)
    assert GOOD.flags.writeable


@pytest.mark.parametrize("cards", [GOOD.tolist(), GOOD.astype(int), GOOD.astype(np.int8), None])
def test_other_types_are_refused(cards):
    with pytest.raises(TypeError, match="uint8"):
        batch.score(cards)


@pytest.mark.parametrize("cards", [GOOD[0], GOOD[:, :4], GOOD.T, GOOD[None]])
def test_other_shapes_are_refused(cards):
    with pytest.raises(ValueError, match=r"\(n, 5\)"):
        batch.score(cards)


@pytest.mark.parametrize("place", range(5))
def test_a_stray_byte_or_a_repeated_card_is_refused_with_its_row(place):
    for byte in (*range(52, 256), *np.delete(GOOD[1], place)):
        cards = GOOD.copy()
        cards[1, place] = byte
        with pytest.raises(ValueError, match="row 1 is"):
            batch.score(cards)
