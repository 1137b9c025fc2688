"""The checks of what is said in lowball."""

from tests.coach.claims.reading import about, claim, is_percent, read_list
from tests.coach.second_scorer import made, pegs


@claim("Whoever reaches the last hole loses: you are {need} from it, and they are {theirs}.")
def _board(at, said):
    assert at.is_lowball
    assert (said.need, said.theirs) == (at.need, at.their_need)


@claim(
    "Points count against you, so keep a poor hand: {keep} averages {mean:.1f}, against "
    "{other_mean:.1f} for {other}."
)
def _poor_hand(at, said):
    at.contrast(said.keep, said.other)
    assert at.is_lowball
    assert about(said.mean, at.mean(said.keep))
    assert about(said.other_mean, at.mean(said.other))
    assert said.mean < said.other_mean


@claim(
    "Your crib counts against you, so starve it: it averages {mean:.1f} with {thrown}, and "
    "{other_mean:.1f} with {other}.",
    "Their crib counts against them, so feed it: it averages {mean:.1f} with {thrown}, and "
    "{other_mean:.1f} with {other}.",
)
def _crib(at, said):
    better, worse = at.contrast(said.thrown, said.other)
    assert at.is_lowball
    assert about(said.mean, better.crib)
    assert about(said.other_mean, worse.crib)
    assert at.own_crib == ("starve" in said.message) == (said.mean < said.other_mean)


@claim("The hand that scores most, {keep}, would take you {mean:.1f} holes nearer to losing.")
def _richest(at, said):
    assert at.is_lowball
    assert at.option(said.keep) is not at.advised
    assert about(said.mean, at.mean(said.keep))
    assert about(said.mean, max(at.mean(at.kept(option)) for option in at.options))


@claim("Points count against you, and {other} would make {made} for {points}; {card} pegs less.")
def _shuns_points(at, said):
    at.contrast(said.card, said.other)
    assert at.is_lowball
    pile = at.after(said.other)
    assert set(made(pile)) == set(read_list(said.made))
    assert said.points == pegs(pile) > at.pegs(said.card)


@claim(
    "You do not want the go: they cannot follow {other} {other_odds}% of the time, against "
    "{odds}% for {card}."
)
def _shuns_the_go(at, said):
    at.contrast(said.card, said.other)
    assert at.is_lowball
    assert is_percent(said.odds, 1 - at.chance(at.replies(said.card)))
    assert is_percent(said.other_odds, 1 - at.chance(at.replies(said.other)))
    assert said.odds < said.other_odds
