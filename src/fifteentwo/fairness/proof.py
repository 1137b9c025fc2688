"""What a record carries to prove its deals, and the check of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256

from fifteentwo.cards import Cards, without
from fifteentwo.errors import CribbageError
from fifteentwo.fairness.shuffle import checkable_shuffle, commitment
from fifteentwo.i18n import Phrase
from fifteentwo.records import Record
from fifteentwo.rules import Action, Chance, Cut, Deal, Game, Starter


def as_entropy(text: str) -> str:
    """A player's randomness in a form that no record, and no editor of one, will alter."""
    plain = re.fullmatch(r"[A-Za-z0-9_-]{0,128}", text)
    return text if plain else sha256(text.encode(errors="backslashreplace")).hexdigest()


def proof_headers(seed: str, entropy: Sequence[str]) -> dict[str, str]:
    added = {f"Entropy{seat}": text for seat, text in enumerate(entropy, 1) if text}
    return {"Commitment": commitment(seed), "Seed": seed, **added}


@dataclass(frozen=True, slots=True)
class Verification:
    """``fault`` is the first thing that does not follow from the seed, or None if all does."""

    commitment: str
    entropy: tuple[str, ...]
    deals: int
    fault: Phrase | None


def verify(record: Record, kept: str | None = None) -> Verification:
    """Deal the game again from its seed. ``kept`` is the hash as it was seen before the deal."""
    seed, promised = record.header("Seed"), record.header("Commitment")
    if not seed or not promised:
        phrase = Phrase("This record has no Seed and Commitment, so its deals cannot be checked.")
        raise CribbageError("no-proof", phrase)
    seed, promised = seed.lower(), promised.lower()
    seats = range(1, record.game.rules.players + 1)
    entropy = tuple(record.header(f"Entropy{seat}") or "" for seat in seats)
    fault: Phrase | None
    if kept is not None and kept.strip().lower() != promised:
        fault = Phrase("The record's commitment is not the one that was published before the deal.")
    elif commitment(seed) != promised:
        fault = Phrase("The seed is not the one that the commitment promised.")
    elif any(entropy[seat - 1] and record.header(f"Level{seat}") for seat in seats):
        # The server could choose it after seeing everyone else's, and so choose the cards.
        fault = Phrase("A computer's seat added randomness, which only people may do.")
    else:
        fault = next(_faults(record.game, seed, entropy), None)
    return Verification(promised, entropy, record.game.deal, fault)


def _faults(game: Game, seed: str, entropy: Sequence[str]) -> Iterator[Phrase]:
    shuffle = checkable_shuffle(seed, entropy)
    for before, action, _ in game.steps():
        if isinstance(action, Chance) and (due := before.draw(shuffle)):
            for (what, found), (_, right) in zip(_parts(action), _parts(due), strict=True):
                seen = without(found, action.unknown) if isinstance(action, Deal) else found
                if found != right and (seen == found or not set(seen) <= set(right)):
                    yield Phrase(
                        "Deal {deal}, {what}: the record has {found}, but the seed gives {right}.",
                        deal=before.deal + (not isinstance(action, Starter)),
                        what=what,
                        found=(*seen, *"?" * (len(found) - len(seen))),
                        right=right,
                    )


def _parts(action: Action) -> Iterator[tuple[Phrase, Cards]]:
    match action:
        case Cut(cards):
            yield Phrase("the cut for deal"), cards
        case Deal(hands, crib):
            for seat, hand in enumerate(hands, 1):
                yield Phrase("hand {seat}", seat=seat), tuple(sorted(hand))
            yield Phrase("the crib's card from the deck"), crib
        case Starter(card):
            yield Phrase("the starter"), (card,)
