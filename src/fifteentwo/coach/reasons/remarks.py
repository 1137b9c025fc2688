"""What is said besides a reason: that options are equal, or what spoke for the worse one."""

from fifteentwo.coach import words
from fifteentwo.coach.decision import Decision, cards_of
from fifteentwo.coach.reasons.contrast import Contrast, Reason
from fifteentwo.coach.reasons.rivals import immediate_points, ranks_of
from fifteentwo.engine import Option
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Phase
from fifteentwo.scoring import total

_WORTH_CONCEDING, _WORTH_A_MENTION, _WORTH_A_FIGURE = 0.5, 0.2, 0.05
# By whether the pegs are the mover's own, and whether the change would help where points win.
_OVER_THE_PLAY = {
    (True, True): (
        "pegs-more",
        Phrase("Over the rest of the play, you peg {gain:.1f} more after {cards} than {other}."),
    ),
    (True, False): (
        "pegs-less",
        Phrase("Over the rest of the play, you peg {gain:.1f} less after {cards} than {other}."),
    ),
    (False, True): (
        "gives-less",
        Phrase("Over the rest of the play, they peg {gain:.1f} less after {cards} than {other}."),
    ),
    (False, False): (
        "gives-more",
        Phrase("Over the rest of the play, they peg {gain:.1f} more after {cards} than {other}."),
    ),
}


def concede(contrast: Contrast) -> Reason | None:
    """What the worse option had in its favour, which is usually why it was chosen."""
    if contrast.view.rules.finisher_loses:
        return None
    if contrast.view.phase is Phase.PLAY:
        mine, other = contrast.prospects
        if not other.items or other.points <= mine.points:
            return None
        phrase = Phrase(
            "{other} does peg {points} now, but that is not enough.",
            other=other.card,
            points=other.points,
        )
        return Reason("concedes-pegs", "pegging", phrase)
    if min(contrast.hand_gain, contrast.crib_gain) > -_WORTH_CONCEDING:
        return None
    if contrast.hand_gain < contrast.crib_gain:
        phrase = Phrase(
            "{other} does average {more:.1f} points more in the hand, but that is not enough.",
            other=contrast.kept[1],
            more=-contrast.hand_gain,
        )
        return Reason("concedes-hand", "hand", phrase)
    values = {"other": contrast.cards[1], "more": -contrast.crib_gain}
    if contrast.view.own_crib:
        phrase = Phrase(
            "Throwing {other} does add {more:.1f} points more to your crib, but that is not "
            "enough.",
            **values,
        )
    else:
        phrase = Phrase(
            "Throwing {other} does give their crib {more:.1f} points less, but that is not enough.",
            **values,
        )
    return Reason("concedes-crib", "crib", phrase)


def pegs_as_much(contrast: Contrast) -> Reason | None:
    """A card is chosen for its points, so it must be said when the better one has them too."""
    if contrast.view.phase is not Phase.PLAY or contrast.view.rules.finisher_loses:
        return None
    mine, other = contrast.prospects
    if not (mine.items and total(mine.items) == mine.points == other.points):
        return None
    phrase = Phrase(
        "{card} makes {made}, so it pegs {points} just as {other} does.",
        card=mine.card,
        made=words.all_pegged(mine.items),
        points=mine.points,
        other=other.card,
    )
    return Reason("pegs-as-much", "pegging", phrase)


def close_call(contrast: Contrast) -> Reason:
    """What makes the rival as good, after what was said for the chosen option."""
    view, hand, crib = contrast.view, contrast.hand_gain, contrast.crib_gain
    sure, other_sure = (immediate_points(view, o) for o in (contrast.better, contrast.worse))
    is_tempting = other_sure > sure and not view.rules.finisher_loses
    if view.phase is Phase.PLAY and is_tempting:
        phrase = Phrase(
            "It is close, because {other} pegs {points} now.",
            other=contrast.cards[1],
            points=other_sure,
        )
        return Reason("close", "pegging", phrase)
    if view.phase is Phase.PLAY and other_sure < sure and not view.rules.finisher_loses:
        phrase = Phrase(
            "{other} pegs less now, but does about as well in the end.", other=contrast.cards[1]
        )
        return Reason("close", "pegging", phrase)
    if view.phase is Phase.DISCARD and is_tempting and hand <= crib:
        phrase = Phrase(
            "It is close, because {other} already holds {points}, against {fewer}.",
            other=contrast.kept[1],
            points=other_sure,
            fewer=sure,
        )
        return Reason("close", "hand", phrase)
    if view.phase is Phase.PLAY or view.rules.finisher_loses or min(hand, crib) > -_WORTH_A_MENTION:
        phrase = Phrase("It is a close call with {other}.", other=contrast.cards[1])
        return Reason("close", "pegging", phrase)
    if hand < crib:
        phrase = Phrase(
            "It is close, because {other} averages {more:.1f} more in the hand.",
            other=contrast.kept[1],
            more=-hand,
        )
        return Reason("close", "hand", phrase)
    values = {"other": contrast.cards[1], "more": -crib}
    if contrast.view.own_crib:
        phrase = Phrase("It is close, because {other} adds {more:.1f} more to your crib.", **values)
    else:
        phrase = Phrase("It is close, because {other} gives their crib {more:.1f} less.", **values)
    return Reason("close", "crib", phrase)


def equal(contrast: Contrast) -> Reason:
    view, other = contrast.view, contrast.cards[1]
    if view.phase is Phase.DISCARD:
        return Reason("equal", "hand", Phrase("Throwing {other} is about as good.", other=other))
    return Reason("equal", "pegging", Phrase("{other} is about as good.", other=other))


def no_difference(decision: Decision, chosen: Option) -> Reason:
    view, options = decision.view, decision.analysis.options
    if len(options) == 1:
        phrase = Phrase("{card} is the only card that you can lay.", card=cards_of(chosen.action))
        return Reason("forced", "pegging", phrase)
    if view.phase is Phase.PLAY and all(ranks_of(o) == ranks_of(chosen) for o in options):
        return Reason("same-rank", "pegging", Phrase("Suits do not count in the play."))
    if decision.is_decided:
        phrase = Phrase("The game is as good as decided, so this choice hardly matters.")
        return Reason("decided", "score", phrase)
    cards = sorted({card for option in options for card in cards_of(option.action)})
    phrase = Phrase("{cards} are equally good here.", cards=words.all_of(cards))
    return Reason("all-equal", "pegging", phrase)


def figures_only(contrast: Contrast) -> Reason:
    """The generic reason, for when no feature of the cards accounts for the gap."""
    better, worse, (cards, other) = contrast.better, contrast.worse, contrast.cards
    values = {"cards": cards, "other": other}
    if contrast.points_gain < _WORTH_A_FIGURE:
        phrase = Phrase("At this score, {cards} does better than {other}.", **values)
        return Reason("generic", "score", phrase)
    more, less = better.pegs - worse.pegs, worse.opponent_pegs - better.opponent_pegs
    if contrast.view.phase is Phase.PLAY:
        sign = -1 if contrast.view.rules.finisher_loses else 1
        is_own = sign * more >= sign * less
        if abs(gain := more if is_own else less) >= _WORTH_A_FIGURE:
            kind, text = _OVER_THE_PLAY[is_own, gain > 0]
            return Reason(kind, "pegging", Phrase(text.text, gain=abs(gain), **values))
    phrase = Phrase(
        "Over the whole deal, {cards} leaves you {gain:.1f} points better off than {other}.",
        gain=contrast.points_gain,
        **values,
    )
    return Reason("generic", "pegging", phrase)
