"""What a hand or a crib is worth, item by item."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from operator import itemgetter

from fifteentwo.cards import DECK, JACK, RANK_OF, SUIT_OF, SUITS, Card, Cards, as_cards
from fifteentwo.errors import IllegalActionError
from fifteentwo.i18n import Phrase
from fifteentwo.scoring.items import Item, Items, Kind, require_distinct

# For the four cards of a standard hand. A starter of their suit adds one.
FLUSH_POINTS = 4
HAND_SIZES = range(3, 6)

_Pick = Callable[[Sequence[Card]], Cards]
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
    return score_cards(hand, starter, crib)


def score_cards(hand: Cards, starter: Card, crib: bool) -> Items:
    """``score_hand`` for cards that are known to make a hand."""
    return score_ranks((*hand, starter)) + score_suits(hand, starter, crib)


def score_ranks(cards: Iterable[Card]) -> Items:
    """The fifteens, pairs and runs among the cards: all that suits have no part in."""
    ordered = sorted(cards)
    found = _combinations(bytes(ordered).translate(RANK_OF))
    return tuple([Item(kind, pick(ordered), points) for kind, pick, points in found])


@lru_cache(maxsize=2**15)
def _combinations(ranks: bytes) -> tuple[tuple[Kind, _Pick, int], ...]:
    """What scores among cards of these ranks, in rising order, and how to pick its cards."""
    # Every set of places whose cards come to 15 or less, with their sum.
    sums: list[tuple[tuple[int, ...], int]] = [((), 0)]
    places_of: dict[int, list[int]] = {}
    for place, rank in enumerate(ranks):
        value = min(rank + 1, 10)
        sums += [((*places, place), n + value) for places, n in sums if n + value <= 15]
        places_of.setdefault(rank, []).append(place)
    fifteens = sorted(sorted([places for places, n in sums if n == 15]), key=len)
    found: list[tuple[Kind, _Pick, int]] = [("fifteen", _pick(places), 2) for places in fifteens]
    for alike in places_of.values():
        if len(alike) > 1:
            found += [("pair", _pick(pair), 2) for pair in combinations(alike, 2)]
    stretch = []
    for rank, alike in places_of.items():
        stretch.append(alike)
        if rank + 1 not in places_of:
            if len(stretch) >= 3:
                found += [("run", _pick(run), len(run)) for run in product(*stretch)]
            stretch = []
    return tuple(found)


@cache
def _pick(places: tuple[int, ...]) -> _Pick:
    return itemgetter(*places)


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
