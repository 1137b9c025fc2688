"""The checks of what is said about skunks and the match."""

from tests.coach.claims.reading import claim, is_percent

_WORTH = {"plain": (1, 1), "skunks": (1, 2), "tournament": (2, 3)}


def _skunk_pays(at, side):
    win, skunk = _WORTH[at.stakes.scoring]
    lacking = at.stakes.needs[side] if at.stakes.needs else skunk
    return min(skunk, lacking) > min(win, lacking)


def _to_the_line(at, need):
    return need - 30


@claim("That gives you {odds}% for the match.")
def _match(at, said):
    assert at.stakes.needs
    assert is_percent(said.odds, at.options[0].match_win)


@claim(
    "Skunks count here: you need {need} to pass the line, and fall short {odds}% of the time.",
    "Skunks count here: they need {need} to pass the line, and fall short {odds}% of the time.",
)
def _line(at, said):
    is_own, best, seat = "you need" in said.message, at.options[0], at.view.seat
    assert _skunk_pays(at, 1 - seat if is_own else seat)
    assert said.need == _to_the_line(at, at.need if is_own else at.their_need) > 0
    assert is_percent(said.odds, best.skunked if is_own else best.skunk)


@claim("Any win gives you the match, so a skunk would add nothing.")
def _any_win(at, _):
    assert at.stakes.needs
    assert at.stakes.needs[at.view.seat] <= _WORTH[at.stakes.scoring][0]


@claim(
    "With {cards} you skunk them {odds}% of the time, against {other_odds}% with {other}.",
    "With {cards} you are skunked {odds}% of the time, against {other_odds}% with {other}.",
)
def _skunk_odds(at, said):
    better, worse = at.contrast(said.cards, said.other)
    name = "skunked" if "skunked" in said.message else "skunk"
    assert is_percent(said.odds, getattr(better, name))
    assert is_percent(said.other_odds, getattr(worse, name))
    assert said.odds < said.other_odds if name == "skunked" else said.odds > said.other_odds
    # Where a skunk pays nothing, it can only break a tie.
    side = at.view.seat if name == "skunk" else 1 - at.view.seat
    assert _skunk_pays(at, side) or better.worth - worse.worth < 0.004


@claim("You need {need} to pass the skunk line: {keep} is sure of that, and {other} is not.")
def _sure_to_pass(at, said):
    at.contrast(said.keep, said.other)
    assert at.counts_first
    assert said.need == _to_the_line(at, at.need)
    assert min(at.shows(said.keep).values()) >= said.need > min(at.shows(said.other).values())
