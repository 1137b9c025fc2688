"""Who laid which card, when the cards of the play are typed as one list."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fifteentwo.cards import COPIES_OF_RANK, DECK, Card, Cards, without
from fifteentwo.notation import TypedCard, stand_in
from fifteentwo.rules import Rules
from fifteentwo.scoring import COUNT_LIMIT

Plays = tuple[tuple[int, Card], ...]

# Up to this count any card can be laid, so nobody with cards is passed over.
_NO_GO = COUNT_LIMIT - max(card.value for card in DECK)


@dataclass(frozen=True, slots=True)
class Sharing:
    """``hand`` is all that ``seat`` kept or, if it is short of that, what it still holds.

    ``by`` gives each card's seat, if that is known.
    """

    rules: Rules
    seat: int
    dealer: int
    hand: Cards
    seen: Cards
    by: Sequence[int] = ()

    def orders(self, laid: Sequence[TypedCard], plays: Plays = ()) -> Iterator[Plays]:
        """Each way to share out the cards, likeliest first. The rules still have to pass it."""
        if not laid:
            own = {*self.hand, *(card for seat, card in plays if seat == self.seat)}
            if len(own) == self.rules.cards_kept:
                yield plays
            return
        turns = self.rules.seats_after(plays[-1][0] if plays else self.dealer)
        named = self.by[len(plays) : len(plays) + 1] or turns
        found = [(s, c) for s in named if (c := self._card(laid[0], s, plays)) is not None]
        due = self._due(turns, plays)
        # If no seat that is due can have laid it, the rules will say what is wrong.
        for play in [play for play in found if play[0] in due] or found[:1]:
            yield from self.orders(laid[1:], (*plays, play))

    def _card(self, typed: TypedCard, seat: int, plays: Plays) -> Card | None:
        """The card that was typed, if this seat can have laid it."""
        laid = tuple(card for _, card in plays)
        taken = tuple({*self.seen, *laid})
        has_keep = len(self.hand) == self.rules.cards_kept
        if typed.suit is not None:
            card = Card(COPIES_OF_RANK * typed.rank + typed.suit)
            return card if not has_keep or (card in self.hand) == (seat == self.seat) else None
        own = next((c for c in without(self.hand, laid) if c.rank == typed.rank), None)
        if has_keep and seat == self.seat:
            return own
        if has_keep and own is not None and _are_all_among(typed.rank, taken):
            return None
        return stand_in(typed.rank, taken, self.hand if seat == self.seat else ())

    def _due(self, turns: Sequence[int], plays: Plays) -> Sequence[int]:
        holding = [s for s in turns if sum(by == s for by, _ in plays) < self.rules.cards_kept]
        count = 0
        for _, card in plays:
            count = card.value + (count if count + card.value <= COUNT_LIMIT else 0)
        return holding if _NO_GO < count < COUNT_LIMIT else holding[:1]


def _are_all_among(rank: int, cards: Cards) -> bool:
    return sum(card.rank == rank for card in cards) >= COPIES_OF_RANK
