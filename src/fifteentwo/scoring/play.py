"""What a card is worth in the play."""

from collections.abc import Sequence

from fifteentwo.cards import RANK_OF, Card, Cards, as_cards, count_of
from fifteentwo.errors import IllegalActionError
from fifteentwo.i18n import Phrase
from fifteentwo.scoring.items import Item, Items, require_distinct

COUNT_LIMIT = 31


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
    return score_pile(cards, count)


def score_pile(pile: Cards, count: int) -> Items:
    """``score_play`` for a pile that is known to be legal, and to come to this count."""
    items: Items = ()
    if count in (15, COUNT_LIMIT):
        items = (Item("fifteen" if count == 15 else "thirty-one", pile, 2),)
    if len(pile) < 2:
        return items
    # A run has no two ranks farther apart than it is long.
    apart = abs(RANK_OF[pile[-1]] - RANK_OF[pile[-2]])
    if apart >= len(pile):
        return items
    ranks = bytes(pile).translate(RANK_OF)
    if not apart:
        alike = len(ranks) - len(ranks.rstrip(ranks[-1:]))
        return (*items, Item("pair", pile[-alike:], alike * (alike - 1)))
    for length in range(len(pile), 2, -1):
        last = ranks[-length:]
        if max(last) - min(last) + 1 == length == len(set(last)):
            return (*items, Item("run", pile[-length:], length))
    return items


def past_the_limit(card: Card | str, count: int) -> IllegalActionError:
    phrase = Phrase("{card} would take the count to {count}, past 31.", card=card, count=count)
    return IllegalActionError("past-31", phrase)
