"""How the game stands on the board, in words, and so whether to attack or defend."""

from collections.abc import Iterator

from fifteentwo.coach import words
from fifteentwo.coach.decision import LIKELY_SKUNK, Decision, counts_first, short_after_hand
from fifteentwo.coach.race import Place, Race
from fifteentwo.i18n import Phrase
from fifteentwo.protocol.coach import Stance

_BY_THE_GAPS: dict[Stance, Phrase] = {
    "attack": Phrase("Yours is the smaller gap, so attack: take risks to score."),
    "defend": Phrase("Theirs is the smaller gap, so defend: give little away."),
}
_ORDERS: dict[Stance, Phrase] = {
    "attack": Phrase("So attack: your own points matter more than theirs."),
    "defend": Phrase("So defend: their points matter more than your own."),
}
_RULES_OF_THUMB: dict[Stance, Phrase] = {
    "attack": Phrase("Take some risks to score."),
    "balance": Phrase("Play for points."),
    "defend": Phrase("Take few risks."),
}


def describe_board(decision: Decision, *, with_stance: bool = True) -> tuple[Phrase, ...]:
    if decision.is_estimate:
        return tuple(_without_tables(decision))
    said = [_outlook(decision), *_stakes(decision)]
    return (*said, *_position(decision)) if with_stance else tuple(said)


def place_in_words(place: Place, target: int) -> Phrase:
    """Of a side that is measured against a par hole, and not the finish."""
    gap, hole = abs(place.past), target - place.par
    seat = Phrase("a dealer") if place.deals_next else Phrase("a pone")
    if not gap:
        return Phrase("just where {seat} wants to be (hole {hole})", seat=seat, hole=hole)
    values = {"gap": gap, "seat": seat, "hole": hole}
    if place.past > 0:
        return Phrase("{gap} past where {seat} wants to be (hole {hole})", **values)
    return Phrase("{gap} short of where {seat} wants to be (hole {hole})", **values)


def _outlook(decision: Decision) -> Phrase:
    view, win = decision.view, decision.analysis.best.win
    assert win is not None
    return Phrase(
        "At {own} to {theirs}, with these cards, you have {odds}% to win.",
        own=view.scores[decision.side],
        theirs=view.scores[1 - decision.side],
        odds=words.percent(win),
    )


def _stakes(decision: Decision) -> Iterator[Phrase]:
    best, stakes, side = decision.analysis.best, decision.stakes, decision.side
    if best.match_win is not None:
        yield Phrase("That gives you {odds}% for the match.", odds=words.percent(best.match_win))
    if need := decision.to_skunk_line(side):
        yield Phrase(
            "Skunks count here: you need {need} to pass the line, and fall short {odds}% of the "
            "time.",
            need=words.points(need),
            odds=words.percent(best.skunked or 0),
        )
    if need := decision.to_skunk_line(1 - side):
        yield Phrase(
            "Skunks count here: they need {need} to pass the line, and fall short {odds}% of the "
            "time.",
            need=words.points(need),
            odds=words.percent(best.skunk or 0),
        )
    elif stakes.needs and (best.skunk or 0) >= LIKELY_SKUNK:
        yield Phrase("Any win gives you the match, so a skunk would add nothing.")


def _position(decision: Decision) -> Iterator[Phrase]:
    race, stance = decision.race, decision.stance
    if decision.skunk_race:
        if stance != "balance":
            yield _ORDERS[stance]
    elif decision.is_decided:
        yield Phrase("The game is all but decided.")
    elif race is None:
        yield Phrase("It is early, so play for points.")
    else:
        yield from _needs(decision) if race.is_last_deal else ()
        yield from _places(decision, race)
        has_gaps = min(race.own.need, race.theirs.need) > 0
        if stance != "balance":
            yield (_BY_THE_GAPS if has_gaps else _ORDERS)[stance]
        elif race.stance == "balance" and has_gaps:
            yield Phrase("The two gaps are alike, so play for points.")


def _needs(decision: Decision) -> Iterator[Phrase]:
    view = decision.view
    need, theirs = words.points(decision.need), words.points(decision.their_need)
    if counts_first(view):
        yield Phrase("You need {need}, and count first.", need=need)
    else:
        yield Phrase("You need {need}.", need=need)
    if view.rules.players == 2 and view.own_crib:
        yield Phrase("They need {need}, and count first.", need=theirs)
    else:
        yield Phrase("They need {need}.", need=theirs)


def _places(decision: Decision, race: Race) -> Iterator[Phrase]:
    view, target = decision.view, decision.view.rules.target
    if race.pone_is_out and view.own_crib:
        yield Phrase("An ordinary hand will take them out before yours is counted.")
    elif race.pone_is_out and race.stance == "defend":
        yield Phrase("Your hand is sure to be enough.")
    elif race.pone_is_out and (short := short_after_hand(view)):
        yield Phrase("Your hand leaves you {short} to peg.", short=words.points(short))
    elif race.pone_is_out:
        yield Phrase("Your hand needs help from the starter or the play.")
    else:
        own, theirs = race.own, race.theirs
        if own.need <= 0:
            yield Phrase("This deal should take you out, if they fall short.")
        elif own.par:
            yield Phrase(
                "You should start the next deal {place}.", place=place_in_words(own, target)
            )
        else:
            yield Phrase("This deal should leave you {gap} short.", gap=words.points(own.need))
        if theirs.need <= 0:
            yield Phrase("This deal should take them out, if you fall short.")
        elif theirs.par:
            place = place_in_words(theirs, target)
            yield Phrase("They should start the next deal {place}.", place=place)
        else:
            yield Phrase("This deal should leave them {gap} short.", gap=words.points(theirs.need))


def _without_tables(decision: Decision) -> Iterator[Phrase]:
    """Only the standard game has rules of thumb for the board."""
    rules, margin = decision.view.rules, decision.their_need - decision.need
    if rules.finisher_loses:
        yield Phrase(
            "Whoever reaches the last hole loses: you are {need} from it, and they are {theirs}.",
            need=words.points(decision.need),
            theirs=words.points(decision.their_need),
        )
    elif not rules.is_standard:
        yield from _needs(decision)
    else:
        if not margin:
            yield Phrase("You share the lead.")
        elif margin > 0:
            yield Phrase("You lead by {gap}.", gap=words.points(margin))
        else:
            yield Phrase("You trail the leader by {gap}.", gap=words.points(-margin))
        yield _RULES_OF_THUMB[decision.stance]
    yield words.ESTIMATES
