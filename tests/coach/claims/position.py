"""What a check knows of a decision. Nothing here comes from the coach but the verdict's heading.

Cards, counts and gos are worked out afresh. The engine is asked for what only it can know: the
chance of winning, the mean crib and play, and with two players the hands that it thinks likely.
"""

import random
from dataclasses import replace
from functools import cached_property
from math import comb
from statistics import fmean

from fifteentwo.engine.stakes import PLAIN
from fifteentwo.rules import Board
from tests.coach.second_scorer import count, made, ranks, show, worth

_PLAYOUTS = 4000


def moved(option):
    return set(getattr(option.action, "cards", None) or [option.action.card])


class Position:
    """``chosen`` is the option that is being explained, and ``is_error`` says "Better: …"."""

    def __init__(self, engine, view, stakes=PLAIN, chosen=None, is_error=False):
        self.engine, self.view, self.stakes, self.is_error = engine, view, stakes, is_error
        self.rules, self.banner = view.rules, ""
        self.options = engine.analyse(view, stakes).options
        self.chosen = self.option(chosen) if chosen else self.options[0]
        self.advised = self.options[0] if is_error else self.chosen
        self.players, side_of = view.rules.players, view.rules.side_of
        self.is_lowball = view.rules.variant == "lowball"
        self.own_crib = side_of(view.seat) == side_of(view.dealer)
        self.counts_first = view.seat == (view.dealer + 1) % self.players
        needs = [goal - score for goal, score in zip(view.rules.targets, view.scores, strict=True)]
        self.need = needs.pop(side_of(view.seat))
        self.their_need = min(needs)
        self.keep = [*view.hand, *(card for seat, card in view.plays if seat == view.seat)]
        self.pile = ranks(view.pile)
        self.others = [(view.seat + step) % self.players for step in range(1, self.players)]
        seen = {*view.hand, *view.discards, view.starter, *(card for _, card in view.plays)}
        self.unseen = [card for card in range(52) if card not in seen]

    def option(self, cards):
        """The option that throws, lays or keeps these cards."""
        is_keep = len(cards) == self.view.rules.cards_kept
        cards = set(self.view.hand) - set(cards) if is_keep else set(cards)
        found = [option for option in self.options if moved(option) == cards]
        assert found
        return found[0]

    def contrast(self, better, worse):
        """The two options of a sentence that speaks for one and against the other."""
        assert self.option(better) is self.advised
        return self.advised, self.rejected(worse)

    def rejected(self, cards):
        option = self.option(cards)
        assert option is not self.advised
        assert option.worth <= self.advised.worth or self.is_equal(self.advised)
        assert option is self.chosen or not self.is_error
        return option

    def kept(self, option):
        return [card for card in self.view.hand if card not in moved(option)]

    def shows(self, keep):
        return {starter: show(keep, starter) for starter in self.unseen}

    def mean(self, keep):
        return fmean(self.shows(keep).values())

    def is_equal(self, option):
        """Within 0.3% of winning or 0.1 points, or twice that inside the engine's noise."""
        best = self.options[0]
        gap, same = best.worth - option.worth, 0.1 if best.win is None else 0.003
        return gap <= same or gap <= min(2 * same, 2 * max(best.error, option.error))

    @cached_property
    def worth_of_two_points(self):
        """What two more points add to the position's worth, and what two for them take away."""
        view, now, changes = self.view, self.options[0].worth, []
        assert self.options[0].win is not None
        for side in (view.seat, 1 - view.seat):
            scores = [score + 2 * (side == n) for n, score in enumerate(view.scores)]
            if max(scores) >= view.rules.target:
                then = max(now, 1) if side == view.seat else min(now, 0)
            else:
                moved_on = replace(view, board=Board.new(view.rules, scores))
                then = self.engine.analyse(moved_on, self.stakes).best.worth
            changes.append(then - now if side == view.seat else now - then)
        return changes

    @cached_property
    def floors(self):
        """By seat, the lowest value that it can hold, from the turns that it has missed."""
        floors, pile, last = [1] * self.players, [], self.view.dealer
        for seat, card in (*self.view.plays, (self.view.seat, None)):
            restarts = not self.pile if card is None else count([*pile, card // 4]) > 31
            steps = self.players if restarts else (seat - last - 1) % self.players
            for step in range(1, steps + 1):
                passed = (last + step) % self.players
                floors[passed] = max(floors[passed], 32 - count(pile) if pile else 1)
            pile, last = [*([] if restarts else pile), *ranks([card or 0])], seat
        return floors

    def possible(self, seat):
        """The unseen cards that a seat can hold."""
        held = self.view.held[seat]
        return [card for card in self.unseen if held and worth(card // 4) >= self.floors[seat]]

    @cached_property
    def next(self):
        """Whom "they" means in the play: the next seat with cards that has not said go."""
        waiting = [s for s in self.others if self.view.held[s] and s not in self.view.gone]
        assert waiting
        assert self.rules.side_of(waiting[0]) != self.rules.side_of(self.view.seat)
        return waiting[0]

    def laid_by_next(self):
        return tuple(card for seat, card in self.view.plays if seat == self.next)

    def after(self, cards):
        assert len(set(cards)) == len(cards)
        assert set(cards) <= set(self.view.hand)
        return [*self.pile, *ranks(cards)]

    def can_lay(self, pile, laid):
        """Whether a card is left in hand that fits on the pile."""
        return any(count([*pile, card // 4]) <= 31 for card in set(self.view.hand) - set(laid))

    def replies(self, card, making=None):
        """The ranks that the next seat can lay on a card, or only those that make something."""
        pile = self.after(card)
        fitting = {rank for rank in ranks(self.possible(self.next)) if count([*pile, rank]) <= 31}
        return {rank for rank in fitting if making is None or making in made([*pile, rank])}

    def pegs(self, card):
        """What a card is sure to peg, the go included."""
        pile = self.after(card)
        others = [rank for seat in self.others for rank in ranks(self.possible(seat))]
        follows = self.can_lay(pile, card) or any(count([*pile, rank]) <= 31 for rank in others)
        return sum(made(pile).values()) + (count(pile) < 31 and not follows)

    def chance_at_random(self, wanted):
        cards, held = ranks(self.possible(self.next)), self.view.held[self.next]
        return 1 - comb(sum(rank not in wanted for rank in cards), held) / comb(len(cards), held)

    def chance(self, wanted):
        """That the next seat holds any of these ranks."""
        if self.options[0].win is None:
            return self.chance_at_random(wanted)
        counts, weights = self.engine.opponent_hands(self.view)
        return weights[counts[:, list(wanted)].sum(axis=1) > 0].sum() / weights.sum()

    def can_happen(self, card, event):
        """Whether an event is seen in random playouts of the rest of the play after a card.

        It is asked of each later turn of this seat, with the pile and the ranks in every hand.
        """
        rng = random.Random(0)
        possible = {seat: self.possible(seat) for seat in self.others}
        for _ in range(_PLAYOUTS):
            dealt = {s: rng.sample(cards, self.view.held[s]) for s, cards in possible.items()}
            hands = {seat: ranks(cards) for seat, cards in dealt.items()}
            hands[self.view.seat] = ranks(set(self.view.hand) - set(card))
            if any(event(*turn) for turn in self._own_turns(self.after(card), hands, rng)):
                return True
        return False

    def _own_turns(self, pile, hands, rng):
        """Each as the pile, the ranks in hand, and those that the others hold."""
        seat = last = me = self.view.seat
        while hands[me]:
            seat = (seat + 1) % self.players
            if seat == me and count(pile) < 31:
                yield pile, hands[me], [rank for other in self.others for rank in hands[other]]
            if fitting := [rank for rank in hands[seat] if count([*pile, rank]) <= 31]:
                pile, last = [*pile, rng.choice(fitting)], seat
                hands[seat].remove(pile[-1])
            elif seat == last and self.rules.variant == "five-card":
                return
            elif seat == last:
                pile = []
