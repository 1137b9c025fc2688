"""What a hand or the crib is worth in the show, from as much as is known of its cards."""

from fifteentwo.cards import Cards
from fifteentwo.rules.state import State
from fifteentwo.scoring import Item, Items, score_ranks, score_suits, total


def count_shown(state: State, cards: Cards, seat: int, crib: bool) -> Items:
    assert state.starter is not None
    all_seen = not state.unknown or set(cards).isdisjoint(state.unknown)
    if all_seen and state.suited:
        return score_ranks((*cards, state.starter)) + score_suits(cards, state.starter, crib)
    stated = (state.stated_points[-1 if crib else seat] if state.stated_points else None) or 0
    if not all_seen:
        return (Item("stated", (), stated),)
    items = score_ranks((*cards, state.starter))
    by_suit = stated - total(items)
    return (*items, Item("stated", (), by_suit)) if by_suit > 0 else items
