"""How a shuffled deck becomes a cut, a deal or a starter."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from fifteentwo.cards import DECK, Card, Cards
from fifteentwo.rules.actions import Chance, Cut, Deal, Starter
from fifteentwo.rules.ruleset import Rules
from fifteentwo.rules.state import Phase, State

# Gives the 52 cards in order for a label such as "cut 1" or "deal 3", the same each time.
# A label is all that it is told, so no deal can depend on the score.
Shuffle = Callable[[str], Sequence[Card]]

# For each card drawn from a deck: how many are left, and the bits that it takes to choose one.
_DRAWS = tuple((left, left.bit_length()) for left in range(len(DECK), 0, -1))


@dataclass(frozen=True, slots=True)
class _SeededShuffle:
    seed: int | str

    def __call__(self, label: str) -> list[Card]:
        return list(_seeded_top(f"{self.seed}/{label}", len(DECK)))


def seeded_shuffle(seed: int | str) -> Shuffle:
    """Repeatable shuffles, for experiments and tests."""
    return _SeededShuffle(seed)


# A deal's deck is asked for again for its starter.
@lru_cache(maxsize=8)
def _seeded_top(key: str, size: int) -> Cards:
    """The first cards of ``Random(key).sample(DECK, 52)``, without drawing the rest."""
    bits = random.Random(key).getrandbits
    pool, deck = list(DECK), []
    for left, width in _DRAWS[:size]:
        while (place := bits(width)) >= left:
            pass
        deck.append(pool[place])
        pool[place] = pool[left - 1]
    return tuple(deck)


def draw(state: State, shuffle: Shuffle) -> Chance | None:
    match state.phase:
        case Phase.DEAL:
            return _deal(state, _top(state.rules, shuffle, f"deal {state.deal + 1}"))
        case Phase.STARTER:
            return Starter(state.undealt(_top(state.rules, shuffle, f"deal {state.deal}"))[0])
        case Phase.CUT:
            cards = _top(state.rules, shuffle, f"cut {state.cuts_made + 1}")
            return Cut(cards[: len(state.cutting)])
    return None


def _top(rules: Rules, shuffle: Shuffle, label: str) -> Cards:
    """As much of a deck as one deal and its starter take."""
    size = rules.players * rules.cards_dealt + rules.crib_from_deck + 1
    if isinstance(shuffle, _SeededShuffle):
        return _seeded_top(f"{shuffle.seed}/{label}", size)
    return tuple(shuffle(label)[:size])


def _deal(state: State, deck: Cards) -> Deal:
    """One card at a time, starting on the dealer's left."""
    assert state.dealer is not None
    rules = state.rules
    order, dealt = rules.seats_after(state.dealer), rules.players * rules.cards_dealt
    hands = [deck[order.index(seat) : dealt : rules.players] for seat in range(rules.players)]
    return Deal(tuple(hands), deck[dealt : dealt + rules.crib_from_deck])
