"""The checks of a review's story of each show, and of its summaries of a deal and of the game."""

from collections import Counter
from functools import cached_property
from itertools import combinations
from statistics import fmean

from fifteentwo import Claim, Deal, Discard, Pegged, Play, Shown, Starter
from tests.coach.claims.position import Position, moved
from tests.coach.claims.reading import about, claim, read_list
from tests.coach.second_scorer import JACK, combinations_in, is_flush, pegs, ranks, show

NAMES = ("Tu", "Ada", "Leo", "Mia")
PARTS = {"the play": "play", "the hand": "hand", "the crib": "crib", "calls of muggins": "muggins"}
SHARES = ("{share} of these {score} points", "all {score} points")
# What the best four of six cards, or of five, score on average.
_MEAN_BEST_KEEP = {6: 8.29, 5: 6.65}


class Played:
    """A game, or one of its deals, as it is told to the seat ``you``."""

    def __init__(self, engine, game, you, deal=None):
        self.engine, self.game, self.sides, self.you = engine, game, game.rules.sides, you
        self.steps, number = [], 0
        for step in game.steps():
            number += isinstance(step[1], Deal)
            self.steps += [step] * (deal in (None, number))
        self.events = [event for *_, events in self.steps for event in events]

    def side(self, said):
        names = [
            " and ".join(NAMES[side : self.game.rules.players : self.sides])
            for side in range(self.sides)
        ]
        if "name" not in vars(said):
            return self.you % self.sides
        assert said.name in names
        return names.index(said.name)

    def actions(self, kind):
        return [(before, action) for before, action, _ in self.steps if isinstance(action, kind)]

    @cached_property
    def luck_of_deals(self):
        luck = [0] * self.sides
        for _, deal in self.actions(Deal):
            for seat, hand in enumerate(deal.hands):
                starters = [card for card in range(52) if card not in hand]
                best = max(fmean(show(keep, s) for s in starters) for keep in combinations(hand, 4))
                luck[seat % self.sides] += best - _MEAN_BEST_KEEP[len(hand)]
        return luck

    @cached_property
    def luck(self):
        luck = list(self.luck_of_deals)
        for game, starter in self.actions(Starter):
            dealt = {*game.crib, *(card for hand in game.hands for card in hand)}
            for seat in range(game.rules.players):
                points = {c: _brings(game, seat, c) for c in range(52) if c not in dealt}
                luck[seat % self.sides] += points[starter.card] - fmean(points.values())
        return luck

    @cached_property
    def points(self):
        points = [Counter() for _ in range(self.sides)]
        for event in self.events:
            if isinstance(event, Pegged):
                part = event.source if event.source in PARTS.values() else "play"
                points[event.seat % self.sides][part] += event.points
        return points

    def loss(self, side):
        choices = [(g, m) for g, m in self.actions(Discard | Play) if m.seat % self.sides == side]
        free = [(g.view(m.seat), m) for g, m in choices if len(g.legal_actions(m.seat)) > 1]
        assert free
        return sum(self.engine.analyse(view).loss(move) for view, move in free)


def _brings(game, seat, starter):
    crib = show(game.crib, starter, crib=True) + 2 * (starter // 4 == JACK)
    return show(game.hands[seat], starter) + crib * (seat == game.dealer)


class Show:
    """The deal's ``index``th hand or crib, with the discards that led to it."""

    def __init__(self, deal, index):
        self.shown = shown = [event for event in deal.events if isinstance(event, Shown)][index]
        self.score = show(shown.cards, shown.starter, shown.crib)
        self.sides = deal.sides
        self.discards = {
            move.seat: Position(deal.engine, game.view(move.seat), move.cards)
            for game, move in deal.actions(Discard)
        }
        self.own = self.discards[shown.seat]
        self.named = None

    def thrower(self, cards):
        assert self.shown.crib
        seats = [seat for seat, at in self.discards.items() if moved(at.chosen) == set(cards)]
        assert seats
        return seats[0]


def _is_sound(at):
    best = at.options[0]
    loss, noise = best.worth - at.chosen.worth, 2 * max(best.error, at.chosen.error)
    inaccuracy, mistake = (0.3, 1) if best.win is None else (0.006, 0.02)
    return loss < inaccuracy or (loss <= noise and loss < mistake)


@claim(
    "A lucky starter: these four cards average {mean:.1f}.",
    "An unlucky starter: these four cards average {mean:.1f}.",
)
def _starter(at, said):
    assert about(said.mean, at.own.mean(at.shown.cards))
    assert at.score < said.mean - 2 if "unlucky" in said.message else at.score > said.mean + 2


@claim(
    "Keeping {keep} would have scored {other}, but nobody could know the starter: the choice was "
    "sound."
)
def _hindsight(at, said):
    at.own.option(said.keep)
    assert said.other == show(said.keep, at.shown.starter) > at.score
    assert _is_sound(at.own)


@claim(
    "The better keep, {keep}, would have scored {other}.",
    "The better keep, {keep}, would have scored only {other} this time: a lucky escape.",
)
def _better_keep(at, said):
    assert at.own.option(said.keep) is at.own.options[0]
    assert not _is_sound(at.own)
    assert said.other == show(said.keep, at.shown.starter) != at.score
    assert (said.other < at.score) == ("lucky escape" in said.message)
    assert at.own.mean(said.keep) > at.own.mean(at.shown.cards)


@claim("An unlucky crib: with {thrown} in it, it averages {mean:.1f}.")
def _unlucky_crib(at, said):
    assert at.thrower(said.thrown) == at.shown.seat
    assert about(said.mean, at.own.chosen.crib)
    assert at.score < said.mean - 2


def _share(at, thrown):
    """The crib's points, less those of the combinations that have no thrown card in them."""
    five = [*at.shown.cards, at.shown.starter]
    rest = [card for card in five if card not in thrown]
    whole, whole_points = combinations_in(tuple(sorted(ranks(five))))
    part, part_points = combinations_in(tuple(sorted(ranks(rest))))
    runs = [
        points - 2 * (n["fifteen"] + n["pair"])
        for n, points in ((whole, whole_points), (part, part_points))
    ]
    # A run among the rest is no combination of its own if the crib has a longer one.
    if part["run"] and runs[1] / part["run"] < runs[0] / whole["run"]:
        part_points -= runs[1]
    nobs = 4 * JACK + at.shown.starter % 4 in thrown
    return whole_points - part_points + 5 * is_flush(five) + nobs


@claim(
    *(f"Throwing {{thrown}} paid off, with a part in {share}." for share in SHARES),
    *(f"The gift of {{thrown}} had a part in {share}." for share in SHARES),
)
def _part_of_the_crib(at, said):
    seat = at.thrower(said.thrown)
    assert said.score == at.score
    assert getattr(said, "share", said.score) == _share(at, said.thrown) > 0
    if "gift" in said.message:
        assert (seat - at.shown.seat) % at.sides
    else:
        assert (seat - at.shown.seat) % at.sides == 0
        assert at.score >= at.discards[seat].chosen.crib


def _giver(at, said):
    """The discard that "this throw" means: the one that the story has just named."""
    assert at.named
    giver = at.discards[at.thrower(at.named)]
    assert about(said.mean, giver.chosen.crib)
    return giver


@claim(
    "That was not luck alone: this throw gives a crib {mean:.1f} on average, and {best} only "
    "{best_mean:.1f}."
)
def _bad_throw(at, said):
    giver = _giver(at, said)
    assert not _is_sound(giver)
    assert giver.option(said.best) is giver.options[0]
    assert about(said.best_mean, giver.options[0].crib)
    assert said.best_mean < said.mean


@claim(
    "It was an unlucky throw, not a bad one: it gives a crib {mean:.1f} on average.",
    "The throw was mostly unlucky: it gives a crib {mean:.1f} on average.",
)
def _unlucky_throw(at, said):
    giver = _giver(at, said)
    assert _is_sound(giver) == ("not a bad one" in said.message)
    assert at.score > said.mean + 2
    assert _is_sound(giver) or at.score - said.mean > said.mean - giver.options[0].crib


@claim(
    *(f"A good deal for {who}: about {{gap}} above the average." for who in ("you", "{name}")),
    *(f"A poor deal for {who}: about {{gap}} below the average." for who in ("you", "{name}")),
)
def _dealt(at, said):
    luck = at.luck_of_deals[at.side(said)]
    assert abs(said.gap - (luck if "good" in said.message else -luck)) < 0.52


@claim("You keep {keep} and throw {thrown}.", "{name} keeps {keep} and throws {thrown}.")
def _discarded(at, said):
    seat = NAMES.index(said.name) if getattr(said, "name", "") in NAMES else at.you
    found = [
        (set(g.hands[seat]), move.cards) for g, move in at.actions(Discard) if move.seat == seat
    ]
    assert found == [({*said.keep, *said.thrown}, said.thrown)]


@claim(
    *(
        f"This deal went to {who}, {{most}} to {{next_most}}, thanks to {{parts}}."
        for who in ("you", "{name}")
    )
)
def _deal_won(at, said):
    own, *others = sorted(at.points, key=lambda points: -points.total())
    assert own is at.points[at.side(said)]
    assert said.most == own.total() > others[0].total() == said.next_most
    named = {PARTS[part] for part in read_list(said.parts)}
    seconds = [other for other in others if other.total() == said.next_most]
    assert any(named == {part for part in own if own[part] > other[part]} for other in seconds)


@claim("This deal was level, at {score} each.")
def _deal_level(at, said):
    assert {points.total() for points in at.points} == {said.score}


@claim("{names} shared this deal, at {score} each.")
def _deal_shared(at, said):
    totals = [points.total() for points in at.points]
    assert said.score == max(totals)
    assert read_list(said.names) == [
        NAMES[n] for n, total in enumerate(totals) if total == said.score
    ]


@claim("The record stops at {score}.")
def _stops(at, said):
    assert at.game.winner is None
    assert tuple(map(int, said.score.split("–"))) == at.game.scores


@claim("No cards were dealt, so there is nothing to review.")
def _no_cards(at, _):
    assert not at.actions(Deal)


@claim("With three or four players, the figures are estimates in points.")
def _estimates(at, _):
    assert at.game.rules.players > 2


@claim(
    *(f"The cards favoured {who}, by about {{lead}}." for who in ("you", "{name}")),
    *(f"The cards were hardest on {who}, by about {{lag}}." for who in ("you", "{name}")),
)
def _luck(at, said):
    sign, gap = (1, said.lead) if "lead" in vars(said) else (-1, said.lag)
    others = [sign * luck for luck in at.luck]
    own = others.pop(at.side(said))
    assert abs(own - max(others) - gap) < 0.52


@claim("The cards fell about evenly.")
def _even(at, _):
    assert max(at.luck) - min(at.luck) < 5


@claim(*(f"But when it mattered most, the luck was {who}." for who in ("yours", "with {name}")))
def _timely_luck(at, said):
    """Deals and starters raised the side's chance of winning, though not its points."""
    side, chance = at.side(said), at.engine.chance_face_up
    assert at.game.rules.players == 2
    steps = at.actions(Deal | Starter)
    assert sum(chance(g.apply(action)[0], side) - chance(g, side) for g, action in steps) > 0.1
    assert at.luck[side] - at.luck[1 - side] < 4


@claim(
    "Added up, your choices cost {loss:.1%} of a win.",
    "{name}'s choices cost {loss:.1%} of a win.",
    "Your choices gave nothing away.",
    "{name}'s choices gave nothing away.",
    "The choices on your side cost about {loss:.1f} points.",
    "The choices of {name} cost about {loss:.1f} points.",
)
def _cost(at, said):
    assert ("points" in said.message) == (at.game.rules.players > 2)
    loss = at.loss(at.side(said)) * (1 if "points" in said.message else 100)
    assert about(said.loss, loss) if "loss" in vars(said) else loss < 0.1


@claim("Your short counts gave up {points}.", "The short counts of {name} gave up {points}.")
def _short_counts(at, said):
    assert at.game.rules.counting == "muggins"
    lost = 0
    for game, move in at.actions(Claim):
        *cards, last = game.counting.cards
        if game.counting.source == "play":
            due = pegs(ranks([*cards, last]))
        else:
            due = show(cards, last, game.counting.source == "crib")
        wins = game.scores[move.seat % at.sides] + move.points >= game.rules.target
        if move.seat % at.sides == at.side(said) and not (wins and move.points <= due):
            lost += max(due - move.points, 0)
    assert said.points == lost
