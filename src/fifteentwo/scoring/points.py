"""The total of a hand alone, for those who count many. It is tested against ``score_hand``."""

from collections.abc import Sequence

from fifteentwo.cards import DECK, JACK, RANK_OF, RANKS, Card, as_cards
from fifteentwo.scoring.items import total
from fifteentwo.scoring.show import HAND_SIZES, score_hand, score_suits

# A hand is known by the sum of its cards' codes, which has three parts. The lowest counts the
# copies of each rank, in base 5. The next has a bit for each card. The highest is about suits:
# three bits for the cards held of each, one for each jack held, two for the starter's suit, and
# one for a crib.
_CARDS_AT, _SUITS_AT = 31, 31 + len(DECK) + 3
_JACKS_AT, _STARTER_AT, _CRIB_AT = 12, 16, 18
_RANK_PART = (1 << _CARDS_AT) - 1
_CARD_PART = (1 << _SUITS_AT) - 1 - _RANK_PART


def _code(card: Card, by_suit: int) -> int:
    return int(5**card.rank) | 1 << _CARDS_AT + card | by_suit << _SUITS_AT


_HELD = {c: _code(c, 1 << 3 * c.suit | (c.rank == JACK) << _JACKS_AT + c.suit) for c in DECK}
_TURNED = {card: _code(card, card.suit << _STARTER_AT) for card in DECK}
_TURNED_FOR_CRIB = {card: _code(card, card.suit << _STARTER_AT | 1 << _CRIB_AT) for card in DECK}
_VALUE_BYTES = tuple(8 * min(rank + 1, 10) for rank in range(len(RANKS)))

# The points for each part of a code, filled as hands are met so that nothing is built at import.
_by_ranks: dict[int, int] = {}
_by_suits: dict[int, int] = {}


def hand_points(hand: Sequence[Card], starter: Card, crib: bool = False) -> int:
    """The total of ``score_hand``, without the items.

    >>> hand_points([Card("5C"), Card("5D"), Card("5H"), Card("JS")], Card("5S"))
    29
    """
    code = 0
    try:
        code = _TURNED_FOR_CRIB[starter] if crib else _TURNED[starter]
        for card in hand:
            code += _HELD[card]
        # The bit of a card that comes twice carries over, which leaves too few set.
        if (code & _CARD_PART).bit_count() > len(hand):
            return _by_ranks[code & _RANK_PART] + _by_suits[code >> _SUITS_AT]
    except KeyError:
        if len(hand) in HAND_SIZES and (code & _CARD_PART).bit_count() > len(hand):
            return _remember(code, hand, starter, crib)
    # This reads cards that were given as text, or says what is wrong with them.
    return total(score_hand(hand, starter, crib=crib))


def _remember(code: int, hand: Sequence[Card], starter: Card, crib: bool) -> int:
    ranks, suits = code & _RANK_PART, code >> _SUITS_AT
    if ranks not in _by_ranks:
        _by_ranks[ranks] = rank_points(bytes((*hand, starter)).translate(RANK_OF))
    if suits not in _by_suits:
        _by_suits[suits] = total(score_suits(as_cards(hand), DECK[starter], crib))
    return _by_ranks[ranks] + _by_suits[suits]


def rank_points(ranks: Sequence[int]) -> int:
    """The total of ``score_ranks`` for cards of these ranks."""
    # Byte n of `ways` is how many sets add up to n, and bit n of `held` says that rank n is held.
    ways, held = 1, 0
    for rank in ranks:
        ways += ways << _VALUE_BYTES[rank]
        held |= 1 << rank
    points = 2 * (ways >> 8 * 15 & 0xFF)
    if held.bit_count() < len(ranks):
        # Each card scores one for every other of its rank.
        points += sum(map(ranks.count, ranks)) - len(ranks)
    while starts := held & held >> 1 & held >> 2:
        rank, length, runs = (starts & -starts).bit_length() - 1, 0, 1
        while held >> rank & 1:
            held -= 1 << rank
            rank, length, runs = rank + 1, length + 1, runs * ranks.count(rank)
        points += length * runs
    return points
