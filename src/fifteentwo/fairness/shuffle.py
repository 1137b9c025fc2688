"""The shuffle that anyone can repeat. Stored games depend on it, so it must never change."""

from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256
from itertools import count

from fifteentwo.cards import DECK, Cards
from fifteentwo.rules import Shuffle


def commitment(seed: str) -> str:
    """What the server publishes before the first card, and which binds it to its seed."""
    return sha256(seed.encode()).hexdigest()


def checkable_shuffle(seed: str, entropy: Sequence[str]) -> Shuffle:
    """Every deck of a game, from the server's seed and what each seat added to it."""
    return partial(_deck, f"{seed}:{','.join(entropy)}")


def _deck(key: str, label: str) -> Cards:
    stream = (byte for block in count() for byte in _block(key, label, block))
    deck = list(DECK)
    for last in range(len(deck) - 1, 0, -1):
        other = number_below(last + 1, stream)
        deck[last], deck[other] = deck[other], deck[last]
    return tuple(deck)


def _block(key: str, label: str, block: int) -> bytes:
    return sha256(f"{key}:{label}:{block}".encode()).digest()


def number_below(bound: int, stream: Iterator[int]) -> int:
    """A number under the bound. Bytes that would favour the low numbers are skipped."""
    return next(byte for byte in stream if byte < 256 - 256 % bound) % bound
