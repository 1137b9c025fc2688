"""What cards are worth, item by item, in the show and in the play."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, takewhile
from typing import Literal

from fifteentwo.cards import JACK, RANKS, Card, Cards, as_cards, count_of
from fifteentwo.errors import IllegalActionError
from fifteentwo.i18n import Phrase

COUNT_LIMIT = 31
# For the four cards of a standard hand. A starter of their suit adds one.
FLUSH_POINTS = 4
HAND_SIZES = range(3, 6)

Kind = Literal[
    "fifteen",
    "pair",
    "run",
    "flush",
    "nobs",
    "thirty-one",
    "go",
    "last-card",
    "heels",
    "for-last",
    # The points that a record gives for cards of which some were never seen.
    "stated",
]


@dataclass(frozen=True, slots=True)
class Item:
    """One reason for points, with the cards that make it."""

    kind: Kind
    cards: Cards
    points: int


Items = tuple[Item, ...]


def total(items: Iterable[Item]) -> int:
    return sum(item.points for item in items)


def score_hand(hand: Sequence[Card], starter: Card, *, crib: bool = False) -> Items:
    """Count three to five cards with the starter, in the order in which they are said aloud.

    >>> hand = [Card("5H"), Card("5C"), Card("6D"), Card("7S")]
    >>> [(item.kind, item.points) for item in score_hand(hand, Card("4D"))]
    [('fifteen', 2), ('fifteen', 2), ('pair', 2), ('run', 4), ('run', 4)]
    """
    hand, starter = as_cards(hand), Card(starter)
    if len(hand) not in HAND_SIZES:
        phrase = Phrase("A hand has 3 to 5 cards and a starter; this one has {n}.", n=len(hand))
        raise IllegalActionError("card-count", phrase)
    require_distinct([*hand, starter])
    return (*score_ranks([*hand, starter]), *score_suits(hand, starter, crib))


def hand_points(hand: Sequence[Card], starter: Card, crib: bool = False) -> int:
    """The total of ``score_hand``, without the items."""
    return total(score_hand(hand, starter, crib=crib))


def rank_points(ranks: Iterable[int]) -> int:
    """The total of ``score_ranks`` for cards of these ranks."""
    points, copies = 0, [0] * (len(RANKS) + 1)
    # Byte n of this number is how many sets of the cards add up to n.
    ways = 1
    for rank in ranks:
        ways += ways << 8 * (rank + 1 if rank < JACK else 10)
        points += 2 * copies[rank]
        copies[rank] += 1
    length, runs = 0, 1
    for held in copies:
        if held:
            length, runs = length + 1, runs * held
        elif length:
            points += length * runs if length >= 3 else 0
            length, runs = 0, 1
    return points + 2 * (ways >> 8 * 15 & 0xFF)


def score_ranks(cards: Iterable[Card]) -> Items:
    """The fifteens, pairs and runs among the cards: all that suits have no part in."""
    ordered = sorted(cards)
    groups = [g for size in range(2, len(ordered) + 1) for g in combinations(ordered, size)]
    runs = [group for group in groups if _is_run(group)]
    return (
        *(Item("fifteen", group, 2) for group in groups if count_of(group) == 15),
        *(Item("pair", (a, b), 2) for a, b in combinations(ordered, 2) if a.rank == b.rank),
        *(Item("run", run, len(run)) for run in runs if not any(set(run) < set(r) for r in runs)),
    )


def score_suits(hand: Sequence[Card], starter: Card | None, crib: bool) -> Iterator[Item]:
    """The flush and nobs of a whole hand or crib."""
    if len({card.suit for card in hand}) == 1:
        if starter and starter.suit == hand[0].suit:
            yield Item("flush", tuple(sorted([*hand, starter])), len(hand) + 1)
        elif not crib:
            yield Item("flush", tuple(sorted(hand)), len(hand))
    for card in hand:
        if starter and card.rank == JACK and card.suit == starter.suit:
            yield Item("nobs", (card,), 1)


def score_play(pile: Sequence[Card]) -> Items:
    """What the last card of one count scores, leaving out the go.

    >>> [(item.kind, item.points) for item in score_play([Card("6C"), Card("5D"), Card("4H")])]
    [('fifteen', 2), ('run', 3)]
    """
    cards = as_cards(pile)
    require_distinct(cards)
    count = count_of(cards)
    if count > COUNT_LIMIT:
        raise past_the_limit(cards[-1], count)
    items = []
    if count in (15, COUNT_LIMIT):
        items.append(Item("fifteen" if count == 15 else "thirty-one", cards, 2))
    alike = sum(1 for _ in takewhile(lambda card: card.rank == cards[-1].rank, reversed(cards)))
    if alike > 1:
        items.append(Item("pair", cards[-alike:], alike * (alike - 1)))
    for length in range(len(cards), 2, -1):
        if _is_run(cards[-length:]):
            items.append(Item("run", cards[-length:], length))
            break
    return tuple(items)


def _is_run(cards: Sequence[Card]) -> bool:
    ranks = {card.rank for card in cards}
    return len(cards) >= 3 and len(ranks) == len(cards) == max(ranks) - min(ranks) + 1


def past_the_limit(card: Card | str, count: int) -> IllegalActionError:
    phrase = Phrase("{card} would take the count to {count}, past 31.", card=card, count=count)
    return IllegalActionError("past-31", phrase)


def require_distinct(cards: Sequence[Card]) -> None:
    if len(set(cards)) < len(cards):
        twice = next(card for place, card in enumerate(cards) if card in cards[:place])
        raise IllegalActionError("card-twice", Phrase("{card} appears twice.", card=twice))
