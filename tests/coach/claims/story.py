"""The checks of a review's story of each show."""

from fifteentwo import Discard, Shown
from fifteentwo.engine.stakes import PLAIN
from tests.coach.claims.position import Position, moved
from tests.coach.claims.reading import about, claim
from tests.coach.second_scorer import JACK, combinations_in, is_flush, ranks, runs_in, show

SHARES = ("{share} of these {score} points", "all {score} points")


class Show:
    """The deal's ``index``th hand or crib, with the discards that led to it."""

    def __init__(self, deal, index):
        self.shown = shown = [event for event in deal.events if isinstance(event, Shown)][index]
        self.score = show(shown.cards, shown.starter, shown.crib)
        self.side_of = deal.rules.side_of
        self.discards = {
            move.seat: Position(deal.engine, game.view(move.seat), PLAIN, move.cards)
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
    return best.worth - at.chosen.worth < (0.3 if best.win is None else 0.006)


@claim(
    "A lucky starter: {keep} averages {mean:.1f}.",
    "An unlucky starter: {keep} averages {mean:.1f}.",
)
def _starter(at, said):
    assert said.keep == at.shown.cards
    assert about(said.mean, at.own.mean(at.shown.cards))
    assert abs(at.score - said.mean) > 2
    assert ((at.score > said.mean) != at.own.is_lowball) == ("A lucky" in said.message)


@claim("Keeping {keep} would have scored {other}, but nobody could know the starter.")
def _hindsight(at, said):
    at.own.option(said.keep)
    assert said.other == show(said.keep, at.shown.starter) > at.score
    assert _is_sound(at.own)
    assert not at.own.is_lowball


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


@claim("A poor crib: with {thrown} in it, it averages {mean:.1f}.")
def _unlucky_crib(at, said):
    assert at.thrower(said.thrown) == at.shown.seat
    assert about(said.mean, at.own.chosen.crib)
    assert at.score < said.mean - 2


def _share(at, thrown):
    """The crib's points, less those of the combinations that have no thrown card in them."""
    five = [*at.shown.cards, at.shown.starter]
    rest = [card for card in five if card not in thrown]
    _, whole_points = combinations_in(tuple(sorted(ranks(five))))
    part, _ = combinations_in(tuple(sorted(ranks(rest))))
    # A run among the rest is no combination of its own if the crib has a longer one.
    runs = [run for run in runs_in(ranks(rest)) if run in runs_in(ranks(five))]
    part_points = 2 * (part["fifteen"] + part["pair"]) + sum(map(len, runs))
    nobs = 4 * JACK + at.shown.starter % 4 in thrown
    return whole_points - part_points + len(five) * is_flush(five) + nobs


@claim(
    *(f"Throwing {{thrown}} paid off, with a part in {share}." for share in SHARES),
    *(f"The gift of {{thrown}} had a part in {share}." for share in SHARES),
)
def _part_of_the_crib(at, said):
    seat = at.thrower(said.thrown)
    assert said.score == at.score
    assert getattr(said, "share", said.score) == _share(at, said.thrown) > 0
    if "gift" in said.message:
        assert at.side_of(seat) != at.side_of(at.shown.seat)
    else:
        assert at.side_of(seat) == at.side_of(at.shown.seat)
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
