"""The checks of what is said about a discard."""

from itertools import combinations, combinations_with_replacement
from statistics import fmean

from tests.coach.claims.position import moved
from tests.coach.claims.reading import CLAUSES, about, claim, read_holding, read_ranks
from tests.coach.second_scorer import FIVE, JACK, count, crib_means, held, ranks, worth


@claim(
    "The hand {keep} already holds {holding}: {sure} points before the starter, against "
    "{other_sure} for {other}."
)
def _holds(at, said):
    at.contrast(said.keep, said.other)
    assert held(said.keep) == (read_holding(said.holding), said.sure)
    assert said.sure > held(said.other)[1] == said.other_sure
    assert at.mean(said.keep) > at.mean(said.other)


@claim(
    "The cards kept score nothing yet, but {ranks} as the starter would bring at least {lifted}.",
    "The cards kept already hold {holding} for {sure}, and {ranks} as the starter would make it "
    "at least {lifted}.",
)
def _hopes(at, said):
    keep = at.kept(at.advised)
    holding = (read_holding(said.holding), said.sure) if "holding" in vars(said) else ({}, 0)
    assert held(keep) == holding
    for rank in read_ranks(said.ranks):
        scores = [score for card, score in at.shows(keep).items() if card // 4 == rank]
        assert min(scores, default=0) == said.lifted > holding[1]


@claim("The hand {keep} grows more with the starter than {other}, above all with {ranks}.")
def _grows(at, said):
    at.contrast(said.keep, said.other)
    keep, other, named = at.shows(said.keep), at.shows(said.other), read_ranks(said.ranks)
    head_start = held(said.keep)[1] - held(said.other)[1]
    gains = {card: keep[card] - other[card] - head_start for card in keep}
    assert fmean(gains.values()) > 0
    least = {r: min(gains[c] for c in gains if c // 4 == r) for r in ranks(gains)}
    assert all(least.get(rank) == max(least.values()) > 0 for rank in named)


@claim("Keep {card}: a jack in the hand scores 1 for nobs when the starter is of its suit.")
def _nobs(at, said):
    [card] = said.card
    assert card // 4 == JACK
    assert card in at.kept(at.advised)
    assert card in moved(at.chosen) or not at.is_error


def _crib(throw, name, size=4):
    return crib_means(tuple(sorted(ranks(throw))), size)[name]


def _apart(throw):
    return max(ranks(throw)) - min(ranks(throw))


def _differ(rich, poor, cards, measure):
    """The throws differ in this many cards, and none of the richer one's measures less."""
    own, other = (
        sorted(map(measure, ranks(set(a) - set(b)))) for a, b in ((rich, poor), (poor, rich))
    )
    return (
        len(own) == cards and own != other and all(a >= b for a, b in zip(own, other, strict=True))
    )


def _lower(cards):
    return lambda rich, poor, size: (
        _differ(rich, poor, cards, lambda rank: -worth(rank))
        and _crib(rich, "fifteen", size) > _crib(poor, "fifteen", size)
    )


def _nearer_the_middle(cards):
    return lambda rich, poor, size: (
        _differ(rich, poor, cards, lambda rank: min(rank, 12 - rank, 2))
        and _crib(rich, "run", size) > _crib(poor, "run", size)
    )


def _only_the_richer(has):
    return lambda rich, poor, _: has(rich) and not has(poor)


def _best_throw():
    throws = combinations_with_replacement(range(13), 2)
    return list(max(throws, key=lambda throw: crib_means(throw)["points"]))


CLAUSES["gift"] = {
    "two 5s, the best cards that a crib can get": _only_the_richer(
        lambda throw: ranks(throw) == [FIVE, FIVE] == _best_throw()
    ),
    "a ready-made fifteen": _only_the_richer(lambda throw: count(ranks(throw)) == 15),
    "a 5, which makes fifteen with any card worth ten": _only_the_richer(
        lambda throw: FIVE in ranks(throw)
    ),
    "a ready-made pair": _only_the_richer(lambda throw: len(throw) == 2 and not _apart(throw)),
    "two cards that add up to 5, and so make fifteen with any card worth ten": _only_the_richer(
        lambda throw: len(throw) == 2 and count(ranks(throw)) == 5
    ),
    "two neighbours, which often grow into a run": _only_the_richer(
        lambda throw: _apart(throw) == 1 and _crib(throw, "run") > 0.2
    ),
    "two cards that the one between them turns into a run": lambda rich, poor, _: (
        _apart(rich) == 2 and _apart(poor) not in (1, 2)
    ),
    "a jack, which may score 1 for nobs": lambda rich, poor, _: (
        ranks(rich).count(JACK) > ranks(poor).count(JACK)
    ),
    "lower cards, which add up to fifteen in more ways": _lower(2),
    "a lower card, which adds up to fifteen in more ways": _lower(1),
    "cards further from the ace and the king, which fit into more runs": _nearer_the_middle(2),
    "a card further from the ace and the king, which fits into more runs": _nearer_the_middle(1),
}


@claim("Your own crib gets {gift}, so {thrown} is a richer throw than {other}.")
def _builds(at, said):
    better, worse = at.contrast(said.thrown, said.other)
    assert at.own_crib
    assert better.crib > worse.crib
    assert CLAUSES["gift"][said.gift](said.thrown, said.other, at.rules.crib_size)


@claim("Throwing {other} would give their crib {gift}, so {thrown} is safer.")
def _gives(at, said):
    better, worse = at.contrast(said.thrown, said.other)
    assert not at.own_crib
    assert better.crib < worse.crib
    assert CLAUSES["gift"][said.gift](said.other, said.thrown, at.rules.crib_size)


def _more(measure):
    return lambda at, keep, other: measure(keep) > measure(other)


def _has_pair(at, keep, other):
    return len(set(other)) == len(other) and any(keep.count(rank) > 1 for rank in ranks(at.unseen))


def _has_eleven(keep):
    return any(count(two) == 11 for two in combinations(keep, 2))


CLAUSES["advantage"] = {
    "low cards are safe to lead, and they win the go": _more(
        lambda keep: sum(worth(rank) + 10 < 15 for rank in keep)
    ),
    "if they match one card of your pair, the other makes three of a kind": _has_pair,
    "two cards that add up to 11 make 31 if they lay two cards worth ten": lambda at, keep, other: (
        at.players == 2 and at.own_crib and _has_eleven(keep) and not _has_eleven(other)
    ),
    "cards close in rank make runs there too": _more(
        lambda keep: sum(0 < a - b < 3 for a in set(keep) for b in set(keep))
    ),
    "with more different ranks, you have an answer to more cards": _more(
        lambda keep: len(set(keep))
    ),
    "lower cards fit under 31 more often": lambda at, keep, other: (
        count(keep) < count(other)
        and all(worth(a) <= worth(b) for a, b in zip(keep, other, strict=True))
    ),
}


@claim("The hand {keep} does better in the play than {other}: {advantage}.")
def _pegs_better(at, said):
    better, worse = at.contrast(said.keep, said.other)
    assert better.play > worse.play
    assert at.rules.variant != "five-card"
    assert CLAUSES["advantage"][said.advantage](at, ranks(said.keep), ranks(said.other))


@claim("{other} does average {more:.1f} points more in the hand, but that is not enough.")
def _concedes_hand(at, said):
    at.rejected(said.other)
    assert about(said.more, at.mean(said.other) - at.mean(at.kept(at.advised)))


@claim(
    "Throwing {other} does add {more:.1f} points more to your crib, but that is not enough.",
    "Throwing {other} does give their crib {more:.1f} points less, but that is not enough.",
)
def _concedes_crib(at, said):
    more = at.rejected(said.other).crib - at.advised.crib
    assert at.own_crib == ("your crib" in said.message)
    assert about(said.more, more if at.own_crib else -more)


def _counting_out(at, said):
    """Each keep's scores, once the need and the order of counting are found true."""
    at.contrast(said.keep, said.other)
    assert at.counts_first
    assert said.need == at.need
    return at.shows(said.keep).values(), at.shows(said.other).values()


@claim(
    "You need {need} and count first: {keep} is enough whatever the starter, and {other} is not."
)
def _sure_to_count_out(at, said):
    keep, other = _counting_out(at, said)
    assert min(keep) >= at.need > min(other)


@claim(
    "You need {need} and count first: unlike {other}, {keep} is sure of {goal}, and the play may "
    "bring the rest."
)
def _sure_of(at, said):
    keep, other = _counting_out(at, said)
    assert min(keep) >= said.goal > min(other)
    assert 0 < at.need - said.goal <= len(said.keep)


def _check_starters(at, said):
    more, fewer = (
        sum(score >= said.goal for score in at.shows(keep).values())
        for keep in (said.keep, said.other)
    )
    assert said.more == more > fewer == said.fewer


@claim(
    "You need {need} and count first: {keep} scores {goal} or more with {more} of the {starters} "
    "possible starters, against {fewer} for {other}."
)
def _may_count_out(at, said):
    _counting_out(at, said)
    _check_starters(at, said)
    assert said.starters == len(at.unseen)
    assert 0 <= at.need - said.goal <= len(said.keep)


@claim(
    "The odds are against you, so go for a big hand: {more} starters take {keep} to {goal} or "
    "more, against {fewer} for {other}.",
    "The odds are with you, so take the safer hand: {more} starters give {keep} at least {goal}, "
    "against {fewer} for {other}.",
)
def _spread(at, said):
    better, _ = at.contrast(said.keep, said.other)
    _check_starters(at, said)
    if "big hand" in said.message:
        assert better.win < 0.5
        assert said.goal > at.mean(said.keep)
    else:
        assert better.win > 0.5
        assert said.goal <= at.mean(said.keep) + 0.5


@claim(
    "You need only {need}, so the play may win it before any hand is counted, and {keep} does "
    "better there than {other}."
)
def _may_peg_out(at, said):
    better, worse = at.contrast(said.keep, said.other)
    assert said.need == at.need <= 6
    assert better.play > worse.play


@claim(
    "They need only {need} and count first, so your hand may never be counted: {keep} pegs more "
    "in the play than {other}."
)
def _must_peg(at, said):
    better, worse = at.contrast(said.keep, said.other)
    assert (at.players, at.counts_first) == (2, False)
    assert said.need == at.their_need <= 8
    assert better.pegs > worse.pegs


@claim(
    "They need only {need} and could win in the play: {keep} gives away less there than {other}."
)
def _holds_them_back(at, said):
    better, worse = at.contrast(said.keep, said.other)
    assert said.need == at.their_need <= 7
    assert better.opponent_pegs < worse.opponent_pegs
