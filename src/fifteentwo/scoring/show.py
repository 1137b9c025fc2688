"""What a hand or a crib is worth, item by item."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import combinations, compress, product
from operator import itemgetter

from fifteentwo.cards import DECK, JACK, RANK_OF, SUIT_OF, SUITS, VALUE_OF, Card, Cards, as_cards
from fifteentwo.errors import IllegalActionError
from fifteentwo.i18n import Phrase
from fifteentwo.scoring.items import Item, Items, require_distinct

# For the four cards of a standard hand. A starter of their suit adds one.
FLUSH_POINTS = 4
HAND_SIZES = range(3, 6)

_Pick = Callable[[Sequence[Card]], Cards]
_IS_FIFTEEN = bytes(number == 15 for number in range(256))
# By starter, the jack that scores one for his nobs.
_NOBS_FOR = tuple(DECK[len(SUITS) * JACK + card.suit] for card in DECK)


def score_hand(hand: Sequence[Card], starter: Card, *, crib: bool = False) -> Items:
    """Count three to five cards with the starter, in the order in which they are said aloud.

    >>> hand = [Card("5H"), Card("5C"), Card("6D"), Card("7S")]
    >>> [(item.kind, item.points) for item in score_hand(hand, Card("4D"))]
    [('fifteen', 2), ('fifteen', 2), ('pair', 2), ('run', 4), ('run', 4)]
    """
    cards = as_cards((*hand, starter))
    hand, starter = cards[:-1], cards[-1]
    if len(hand) not in HAND_SIZES:
        phrase = Phrase("A hand has 3 to 5 cards and a starter; this one has {n}.", n=len(hand))
        raise IllegalActionError("card-count", phrase)
    require_distinct(cards)
    return score_ranks(cards) + score_suits(hand, starter, crib)


def score_ranks(cards: Iterable[Card]) -> Items:
    """The fifteens, pairs and runs among the cards: all that suits have no part in."""
    ordered = sorted(cards)
    picks, shares = _sets(len(ordered))
    # Byte n of `sums` is what the nth set adds up to, and bit n of `ranks` says that n is held.
    sums = ranks = 0
    for place, card in enumerate(ordered):
        sums += VALUE_OF[card] * shares[place]
        ranks |= 1 << RANK_OF[card]
    is_fifteen = sums.to_bytes(len(picks), "little").translate(_IS_FIFTEEN)
    items = [Item("fifteen", pick(ordered), 2) for pick in compress(picks, is_fifteen)]
    if ranks.bit_count() < len(ordered):
        for one, other in combinations(ordered, 2):
            if RANK_OF[one] == RANK_OF[other]:
                items.append(Item("pair", (one, other), 2))
    if ranks & ranks >> 1 & ranks >> 2:
        items += _runs(ordered)
    return tuple(items)


@cache
def _sets(size: int) -> tuple[list[_Pick], list[int]]:
    """How to pick each set of two or more cards; and by card, a byte of 1 for each set it is in."""
    sets = [places for n in range(2, size + 1) for places in combinations(range(size), n)]
    shares = (bytes(place in places for places in sets) for place in range(size))
    return [itemgetter(*places) for places in sets], [int.from_bytes(s, "little") for s in shares]


def _runs(ordered: list[Card]) -> list[Item]:
    """Each way to take one card of every rank in a stretch of three or more."""
    by_rank: dict[int, list[Card]] = {}
    for card in ordered:
        by_rank.setdefault(RANK_OF[card], []).append(card)
    runs, stretch = [], []
    for rank, alike in by_rank.items():
        stretch.append(alike)
        if rank + 1 not in by_rank:
            if len(stretch) >= 3:
                runs += [Item("run", run, len(run)) for run in product(*stretch)]
            stretch = []
    return runs


def score_suits(hand: Sequence[Card], starter: Card | None, crib: bool) -> Items:
    """The flush and nobs of a whole hand or crib."""
    items: Items = ()
    suits = bytes(hand).translate(SUIT_OF)
    if suits.count(suits[0]) == len(hand):
        if starter is not None and starter.suit == suits[0]:
            items = (Item("flush", tuple(sorted([*hand, starter])), len(hand) + 1),)
        elif not crib:
            items = (Item("flush", tuple(sorted(hand)), len(hand)),)
    if starter is not None and (jack := _NOBS_FOR[starter]) in hand:
        items += (Item("nobs", (jack,), 1),)
    return items
