"""How a shuffled deck becomes a cut, a deal or a starter."""

import random
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import filterfalse

from fifteentwo.cards import DECK, Card, Cards
from fifteentwo.rules.actions import Chance, Cut, Deal, Starter
from fifteentwo.rules.state import Phase, State

# Gives the 52 cards in order for a label such as "cut 1" or "deal 3", the same each time.
# A label is all that it is told, so no deal can depend on the score.
Shuffle = Callable[[str], Sequence[Card]]

# For each card drawn from a deck: how many are left, and the bits that it takes to choose one.
_DRAWS = tuple((left, left.bit_length()) for left in range(len(DECK), 0, -1))


def seeded_shuffle(seed: int | str) -> Shuffle:
    """Repeatable shuffles, for experiments and tests."""
    return lambda label: list(_seeded_deck(f"{seed}/{label}"))


# A deal's deck is asked for again for its starter.
@lru_cache(maxsize=8)
def _seeded_deck(key: str) -> Cards:
    """The order of ``Random.sample``, in half its time and proof against changes to it."""
    bits = random.Random(key).getrandbits
    pool, deck = list(DECK), []
    for left, size in _DRAWS:
        while (place := bits(size)) >= left:
            pass
        deck.append(pool[place])
        pool[place] = pool[left - 1]
    return tuple(deck)


def draw(state: State, shuffle: Shuffle) -> Chance | None:
    match state.phase:
        case Phase.CUT:
            return Cut(tuple(shuffle(f"cut {state.cuts_made + 1}")[: len(state.cutting)]))
        case Phase.DEAL:
            return _deal(state, shuffle(f"deal {state.deal + 1}"))
        case Phase.STARTER:
            deck = shuffle(f"deal {state.deal}")
            return Starter(next(filterfalse(set(state.dealt).__contains__, deck)))
    return None


def _deal(state: State, deck: Sequence[Card]) -> Deal:
    """One card at a time, starting on the dealer's left."""
    assert state.dealer is not None
    rules = state.rules
    order, dealt = rules.seats_after(state.dealer), rules.players * rules.cards_dealt
    hands = (deck[order.index(seat) : dealt : rules.players] for seat in range(rules.players))
    crib = deck[dealt : dealt + rules.crib_from_deck]
    return Deal(tuple(map(tuple, hands)), tuple(crib))
