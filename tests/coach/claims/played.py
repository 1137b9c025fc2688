"""What a check knows of a game, worked out from its history with none of the coach's code."""

from collections import Counter
from functools import cache, cached_property
from itertools import combinations, product
from statistics import fmean

from fifteentwo import Claim, Deal, Discard, Muggins, Pegged, Play, Resign, Starter
from tests.coach.second_scorer import JACK, show

NAMES = ("Tu", "Ada", "Leo", "Mia")
# What the best keep scores on average, by variant and cards dealt.
_MEAN_BEST_KEEP = {"five-card": 5.01, "seven-card": 13.16, "lowball": 2.43, 6: 8.29, 5: 6.65}
# Rougher than the coach's, and with the published means: 2.0 for the pone and 3.5 for the dealer.
_PEGS = ({0: 0.2, 1: 0.3, 2: 0.15, 3: 0.2, 5: 0.15}, {1: 0.2, 2: 0.2, 3: 0.2, 4: 0.15, 6.5: 0.25})
_MEAN_CRIB = 4.7


class Played:
    """A game, or one of its deals, reviewed from ``seat`` and told to the seat ``you``."""

    def __init__(self, engine, game, seat, you, deal=None):
        self.engine, self.game, self.seat, self.you = engine, game, seat, you
        self.rules, self.sides = game.rules, game.rules.sides
        self.steps, number = [], 0
        for step in game.steps():
            number += isinstance(step[1], Deal)
            self.steps += [step] * (deal in (None, number))
        self.events = [event for *_, events in self.steps for event in events]

    def side(self, said):
        if "name" not in vars(said):
            return self.rules.side_of(self.you)
        names = [" and ".join(NAMES[s] for s in self.rules.seats_of(n)) for n in range(self.sides)]
        assert said.name in names
        return names.index(said.name)

    def named_seat(self, said):
        assert getattr(said, "name", NAMES[0]) in NAMES[: self.rules.players]
        return NAMES.index(said.name) if "name" in vars(said) else self.you

    def actions(self, kind):
        return [(before, action) for before, action, _ in self.steps if isinstance(action, kind)]

    @cached_property
    def luck_of_deals(self):
        luck, variant = [0] * self.sides, self.rules.variant
        best, sign = (min, -1) if variant == "lowball" else (max, 1)
        for _, deal in self.actions(Deal):
            for seat, hand in enumerate(deal.hands):
                starters = [card for card in range(52) if card not in hand]
                keeps = combinations(hand, self.rules.cards_kept)
                points = best(fmean(show(keep, s) for s in starters) for keep in keeps)
                usual = _MEAN_BEST_KEEP.get(variant) or _MEAN_BEST_KEEP[len(hand)]
                luck[self.rules.side_of(seat)] += sign * (points - usual)
        return luck

    @cached_property
    def luck(self):
        luck, sign = list(self.luck_of_deals), -1 if self.rules.variant == "lowball" else 1
        for game, starter in self.actions(Starter):
            for seat in range(game.rules.players):
                points = {card: _brings(game, seat, card) for card in _starters(game)}
                above = points[starter.card] - fmean(points.values())
                luck[self.rules.side_of(seat)] += sign * above
        return luck

    @cached_property
    def points(self):
        points = [0] * self.sides
        for event in self.events:
            if isinstance(event, Pegged) and event.source != "for-last":
                points[self.rules.side_of(event.seat)] += event.points
        return points

    def loss(self, seat, kind=Discard | Play):
        choices = [(g, m) for g, m in self.actions(kind) if m.seat == seat]
        free = [(g.view(seat), m) for g, m in choices if len(g.legal_actions(seat)) > 1]
        return sum(self.engine.analyse(view).loss(move) for view, move in free)

    def chances(self, side):
        """Before and after, from the scores alone. The last deal must be over."""
        (first, *_), (last, action, _) = self.steps[0], self.steps[-1]
        return [_chance(self.engine, game, side) for game in (first, last.apply(action)[0])]

    def causes(self, side):
        """What moved a side's chance in whole deals for two, in the words of the review."""
        found, deals = Counter(), sorted({game.deal + 1 for game, _ in self.actions(Deal)})
        for number in deals:
            found.update(_causes(self.engine, self.game, number))
        return {cause: -change if side else change for cause, change in found.items()}


def _starters(game):
    dealt = {*game.crib, *(card for hand in game.hands for card in hand)}
    return [card for card in range(52) if card not in dealt]


def _brings(game, seat, starter):
    crib = show(game.crib, starter, crib=True) + 2 * (starter // 4 == JACK)
    return show(game.hands[seat], starter) + crib * (seat == game.dealer)


def _chance(engine, game, side):
    if game.winner is not None:
        return float(game.winner == side)
    scores = (game.scores[side], game.scores[1 - side])
    return engine.chance_before_deal(scores, game.dealer == side, game.rules.target)


def _with_usual_pegs(engine, game, starter, less_in_crib=0):
    """The first seat's chance, if each side pegs as it usually does."""
    target, dealer, pone_wins = game.rules.target, game.dealer, 0
    hand = show(game.hands[1 - dealer], starter)
    heels = 2 * (starter // 4 == JACK)
    counted = max(_brings(game, dealer, starter) - heels - less_in_crib, 0)
    for (x, p), (y, q) in product(*(pegs.items() for pegs in _PEGS)):
        pone, other = game.scores[1 - dealer] + x, game.scores[dealer] + heels + y
        if other - y >= target or other >= target > pone:
            continue
        if pone + hand >= target:
            pone_wins += p * q * (0.5 if other >= target else 1)
        elif other + counted < target:
            low, part = divmod(other + counted, 1)
            for score, share in ((int(low), 1 - part), (int(low) + 1, part)):
                then = engine.chance_before_deal((pone + hand, score), True, target)
                pone_wins += p * q * share * then * (score < target)
    return pone_wins if dealer else 1 - pone_wins


@cache
def _causes(engine, whole, number):
    deal = Played(engine, whole, 0, 0, number)
    start, end = deal.chances(0)
    found = Counter({("choices", 0): -deal.loss(0), ("choices", 1): deal.loss(1)})
    for game, move in deal.actions(Claim | Muggins | Resign):
        change = engine.chance_face_up(game.apply(move)[0]) - engine.chance_face_up(game)
        found["resigning" if isinstance(move, Resign) else "unclaimed", move.seat] += change
    [(game, starter)] = deal.actions(Starter)
    cribs = [engine.analyse(g.view(m.seat)).option(m).crib for g, m in deal.actions(Discard)]
    mean_crib = fmean(show(game.crib, card, crib=True) for card in _starters(game))
    usual, thrown = (
        fmean(_with_usual_pegs(engine, game, card, less) for card in _starters(game))
        for less in (mean_crib - sum(cribs) + _MEAN_CRIB, 0)
    )
    found["the cards dealt"] = usual - start + deal.loss(0, Discard) - deal.loss(1, Discard)
    found["how the throws met in the crib"] = thrown - usual
    found["the turn of the starter"] = _with_usual_pegs(engine, game, starter.card) - thrown
    found["how the hands met in the play"] = end - start - sum(found.values())
    return found
