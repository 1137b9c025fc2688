"""The reasons for a game in which whoever reaches the last hole loses."""

from collections.abc import Iterator

from fifteentwo.cards import without
from fifteentwo.coach import words
from fifteentwo.coach.decision import cards_of
from fifteentwo.coach.reasons.contrast import Contrast, Reason
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Phase
from fifteentwo.scoring import total

# Two means that are closer than this may be printed alike.
_VISIBLE = 0.1


def discard_reasons(contrast: Contrast) -> Iterator[Reason]:
    better, worse, (keep, other) = contrast.better, contrast.worse, contrast.kept
    if -contrast.hand_gain > _VISIBLE:
        phrase = Phrase(
            "Points count against you, so keep a poor hand: {keep} averages {mean:.1f}, against "
            "{other_mean:.1f} for {other}.",
            keep=keep,
            other=other,
            mean=better.hand,
            other_mean=worse.hand,
        )
        yield Reason("poor-hand", "hand", phrase, -contrast.hand_gain)
    if -contrast.crib_gain > _VISIBLE:
        thrown, other = contrast.cards
        values = {"thrown": thrown, "other": other, "mean": better.crib, "other_mean": worse.crib}
        if contrast.view.own_crib:
            phrase = Phrase(
                "Your crib counts against you, so starve it: it averages {mean:.1f} with "
                "{thrown}, and {other_mean:.1f} with {other}.",
                **values,
            )
            yield Reason("starves", "crib", phrase, -contrast.crib_gain)
        else:
            phrase = Phrase(
                "Their crib counts against them, so feed it: it averages {mean:.1f} with "
                "{thrown}, and {other_mean:.1f} with {other}.",
                **values,
            )
            yield Reason("feeds", "crib", phrase, -contrast.crib_gain)


def richest_keep(contrast: Contrast) -> Reason | None:
    """The keep that a player of any other game would choose."""
    view, richest = contrast.view, max(contrast.decision.analysis.options, key=lambda o: o.hand)
    if view.phase is not Phase.DISCARD or richest.hand < contrast.worse.hand + 1:
        return None
    if richest.hand < contrast.better.hand + 1:
        return None
    phrase = Phrase(
        "The hand that scores most, {keep}, would take you {mean:.1f} holes nearer to losing.",
        keep=without(view.hand, cards_of(richest.action)),
        mean=richest.hand,
    )
    return Reason("richest", "hand", phrase)


def play_reasons(contrast: Contrast) -> Iterator[Reason]:
    mine, other = contrast.prospects
    if total(other.items) > mine.points:
        phrase = Phrase(
            "Points count against you, and {other} would make {made} for {points}; {card} pegs "
            "less.",
            card=mine.card,
            other=other.card,
            made=words.all_pegged(other.items),
            points=total(other.items),
        )
        yield Reason("shuns-points", "pegging", phrase, other.points - mine.points)
    if contrast.lookahead.replier is None or mine.points > other.points:
        return
    odds, other_odds = words.percent(mine.go), words.percent(other.go)
    if other_odds > odds:
        phrase = Phrase(
            "You do not want the go: they cannot follow {other} {other_odds}% of the time, "
            "against {odds}% for {card}.",
            card=mine.card,
            other=other.card,
            odds=odds,
            other_odds=other_odds,
        )
        yield Reason("shuns-go", "go", phrase, 2 * (other.go - mine.go))
