"""What may follow a card: the opponent's replies, how likely each is, and the answers to them."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from fifteentwo.cards import Card, Cards, count_of, without
from fifteentwo.engine import Engine
from fifteentwo.rules import View
from fifteentwo.scoring import COUNT_LIMIT, Items, score_play, total

if TYPE_CHECKING:
    from fifteentwo.coach.holdings import Holdings


@dataclass(frozen=True, slots=True)
class Reply:
    """A card that the opponent may lay next, and the best answer in hand, if any card fits."""

    card: Card
    count: int
    items: Items
    chance: float
    answer: Card | None
    answer_items: Items

    @property
    def forces_go(self) -> bool:
        return self.answer is None and self.count < COUNT_LIMIT


@dataclass(frozen=True, slots=True)
class Prospect:
    """One card, and two cards ahead of it. ``replies`` has one for each unseen rank that fits.

    ``points`` includes the go, when it is certain that nobody can follow.
    """

    card: Card
    count: int
    items: Items
    points: int
    replies: tuple[Reply, ...]

    @property
    def go(self) -> float:
        """The chance that the opponent has no card that fits."""
        return 0.0 if self.count == COUNT_LIMIT else 1 - sum(r.chance for r in self.replies)


class Lookahead:
    """The prospects of each card in one view, worked out when first asked for."""

    def __init__(self, engine: Engine, view: View) -> None:
        assert view.seat is not None
        self._engine, self._view, self._prospects = engine, view, dict[Card, Prospect]()
        rules = view.rules
        others = rules.seats_after(view.seat)[:-1]
        # The other seats that may still lay in this count, in turn.
        self.followers = [seat for seat in others if view.held[seat] and seat not in view.gone]
        # The seat that is asked next, if it is an opponent's.
        self.replier = next(
            (s for s in self.followers[:1] if rules.side_of(s) != rules.side_of(view.seat)), None
        )

    @cached_property
    def at_random(self) -> "Holdings":
        from fifteentwo.coach.holdings import Holdings

        assert self.replier is not None
        return Holdings.at_random(self._view, self.replier)

    @cached_property
    def holdings(self) -> "Holdings":
        """The replier's hand, as well as the engine can infer it."""
        if self._engine.has_tables_for(self._view.rules):
            return self.at_random.inferred(self._engine, self._view)
        return self.at_random

    def prospect(self, card: Card) -> Prospect:
        if card not in self._prospects:
            view, pile = self._view, (*self._view.pile, card)
            left, items = without(view.hand, [card]), score_play(pile)
            possible = [
                *left,
                *(c for c in view.unseen for s in self.followers if c.value >= view.floors[s]),
            ]
            is_go = count_of(pile) < COUNT_LIMIT and not fitting(pile, possible)
            replies = self._replies(pile, left) if self.replier is not None else ()
            found = Prospect(card, count_of(pile), items, total(items) + is_go, replies)
            self._prospects[card] = found
        return self._prospects[card]

    def _replies(self, pile: Cards, left: Cards) -> tuple[Reply, ...]:
        cards = {card.rank: card for card in fitting(pile, self._view.unseen)}
        scored = {rank: score_play((*pile, card)) for rank, card in cards.items()}
        chances = self.holdings.reply_chances({rank: total(scored[rank]) for rank in scored})
        # With more players, others lay before this seat can answer.
        hand = left if self._view.rules.players == 2 else ()
        return tuple(
            Reply(
                card,
                count_of((*pile, card)),
                scored[rank],
                chances[rank],
                *_best_answer((*pile, card), hand),
            )
            for rank, card in cards.items()
        )


def fitting(pile: Cards, cards: Cards | list[Card]) -> list[Card]:
    room = COUNT_LIMIT - count_of(pile)
    return [card for card in cards if card.value <= room]


def _best_answer(pile: Cards, hand: Cards) -> tuple[Card | None, Items]:
    answers = [(card, score_play((*pile, card))) for card in fitting(pile, hand)]
    return max(answers, key=lambda answer: total(answer[1]), default=(None, ()))
