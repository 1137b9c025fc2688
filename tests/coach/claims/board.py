"""The checks of what is said about the board.

The order to attack or defend is checked three ways: against the gaps that the banner itself gives,
as the endgame lesson says to read them; against the engine; and against each reason.
"""

import re
from functools import cache

from tests.coach.claims.reading import claim, is_percent
from tests.coach.second_scorer import show

SEATS = ("a dealer", "a pone")
PLACES = (
    "just where {seat} wants to be (hole {hole})",
    "{gap} past where {seat} wants to be (hole {hole})",
    "{gap} short of where {seat} wants to be (hole {hole})",
)
_PLACE = re.compile(r"(?:just|(\d+) (past|short of)) where a (\w+) wants to be \(hole (\d+)\)")
_ORDINARY_HAND = 8


@claim("At {own} to {theirs}, with these cards, you have {odds}% to win.")
def _outlook(at, said):
    target = at.view.rules.target
    assert (said.own, said.theirs) == (target - at.need, target - at.their_need)
    assert is_percent(said.odds, at.options[0].win)


@claim("You lead by {gap}.", "You trail the leader by {gap}.", "You share the lead.")
def _lead(at, said):
    sign = -1 if "trail" in said.message else 1
    assert at.view.rules.variant == "standard"
    assert at.their_need - at.need == sign * getattr(said, "gap", 0)


@claim(
    "You need {need}.",
    "You need {need}, and count first.",
    "They need {need}.",
    "They need {need}, and count first.",
)
def _needs(at, said):
    is_own = said.message.startswith("You")
    assert not at.is_lowball
    assert said.need == (at.need if is_own else at.their_need)
    assert "first" not in said.message or at.counts_first == is_own


@claim("In this game the figures are estimates in points, from sampled deals.")
def _estimates(at, _):
    assert at.rules.players > 2 or at.rules.variant != "standard"


def left_after_deal(at, is_own):
    """The holes that a side will have to go, on average, after the best option."""
    best, view = at.options[0], at.view
    if not is_own:
        return at.their_need - _ORDINARY_HAND - best.opponent_pegs - best.crib * at.counts_first
    hand = show(at.keep, view.starter) if view.starter else at.mean(at.kept(best))
    return at.need - hand - best.pegs - best.crib * at.own_crib


@cache
def gain_around(engine, hole, deals):
    """How much the six holes round this one are worth, over all the other's scores."""
    return sum(
        engine.chance_before_deal((hole + 3, other), deals)
        - engine.chance_before_deal((hole - 3, other), deals)
        for other in range(121)
    )


def is_par(engine, hole, deals):
    """No hole within ten of it is worth clearly more, and those ten off are worth clearly less."""
    own, near = gain_around(engine, hole, deals), range(hole - 10, min(hole + 11, 113))
    gains = [gain_around(engine, other, deals) for other in near]
    return own > 0.97 * max(gains) and own > 1.03 * min(gains)


def _check_place(at, is_own, text):
    found = _PLACE.fullmatch(text)
    assert found
    gap, way, seat, hole = found.groups()
    past, target = int(gap or 0) * (1 if way == "past" else -1), at.view.rules.target
    assert (seat == "dealer") == (is_own == at.counts_first)
    assert abs(target - left_after_deal(at, is_own) - int(hole) - past) < 0.52
    assert is_par(at.engine, int(hole) + 121 - target, seat == "dealer")


@claim("You should start the next deal {place}.", "They should start the next deal {place}.")
def _place(at, said):
    _check_place(at, said.message.startswith("You"), said.place)


@claim("This deal should leave you {gap} short.", "This deal should leave them {gap} short.")
def _short_of_the_finish(at, said):
    assert abs(said.gap - left_after_deal(at, "you" in said.message)) < 0.52


@claim(
    "This deal should take you out, if they fall short.",
    "This deal should take them out, if you fall short.",
)
def _out(at, said):
    is_own = "take you" in said.message
    assert is_own != at.counts_first
    assert left_after_deal(at, is_own) < 0.52


@claim("An ordinary hand will take them out before yours is counted.")
def _they_count_out(at, _):
    assert not at.counts_first
    assert left_after_deal(at, is_own=False) < 0.52


def _own_shows(at):
    if at.view.starter:
        return [show(at.keep, at.view.starter)]
    return list(at.shows(at.kept(at.options[0])).values())


@claim("Your hand is sure to be enough.")
def _enough(at, _):
    assert at.counts_first
    assert min(_own_shows(at)) >= at.need


@claim("Your hand leaves you {short} to peg.")
def _to_peg(at, said):
    assert at.counts_first
    assert [at.need - said.short] == _own_shows(at)


@claim("Your hand needs help from the starter or the play.")
def _needs_help(at, _):
    assert at.view.starter is None
    assert at.counts_first
    assert min(_own_shows(at)) < at.need <= max(_own_shows(at)) + 6


def _gaps(at):
    """The two gaps that a reader finds in the banner, their own first."""
    gaps = re.findall(r"next deal (\d+|just)|leave \w+ (\d+)", at.banner)
    assert len(gaps) == 2
    return [int("".join(gap).replace("just", "0")) for gap in gaps]


def check_order(at, said):
    attacks = "attack" in said.message.lower()
    own, theirs = at.worth_of_two_points
    assert own > theirs if attacks else own < theirs
    assert ("attack" if attacks else "defend") in at.banner


@claim(
    "Yours is the smaller gap, so attack: take risks to score.",
    "Theirs is the smaller gap, so defend: give little away.",
)
def _by_the_gaps(at, said):
    own, theirs = _gaps(at)
    assert own + 3 < theirs if "Yours" in said.message else theirs + 3 < own
    check_order(at, said)


@claim("The two gaps are alike, so play for points.")
def _alike(at, _):
    own, theirs = _gaps(at)
    assert abs(own - theirs) <= 3


@claim(
    "So attack: your own points matter more than theirs.",
    "So defend: their points matter more than your own.",
    "You need {need}, and your own points matter most: attack.",
    "They need {need}, and their points matter most: defend.",
    "You should start the next deal {place}, and each point of yours counts: attack.",
    "They should start the next deal {place}, and each point of theirs counts: defend.",
)
def _order(at, said):
    check_order(at, said)
    attacks = "attack" in said.message
    if "need" in vars(said):
        assert said.need == (at.need if attacks else at.their_need)
    if "place" in vars(said):
        _check_place(at, attacks, said.place)
        assert said.place in at.banner


@claim("It is early, so play for points.")
def _early(at, _):
    assert min(left_after_deal(at, is_own) for is_own in (True, False)) > 50


@claim("The game is all but decided.")
def _decided(at, _):
    assert all(abs(option.win - 0.5) > 0.47 for option in at.options)


@claim("Take some risks to score.", "Play for points.", "Take few risks.")
def _rule_of_thumb(at, said):
    """Risks are for a side that is behind, or whose hand will leave it just short."""
    assert at.players > 2
    assert at.view.rules.variant == "standard"
    margin, view = at.their_need - at.need, at.view
    ahead, behind = margin >= 6, margin <= -6
    if view.starter and at.counts_first and (short := at.need - show(at.keep, view.starter)) <= 6:
        ahead, behind = short <= 0, short > 0
    assert ("few" in said.message, "some" in said.message) == (ahead, behind)
