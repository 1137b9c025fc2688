"""What is said besides a reason: that options are equal, or what spoke for the worse one."""

from fifteentwo.cards import without
from fifteentwo.coach import words
from fifteentwo.coach.decision import cards_of
from fifteentwo.coach.reasons import keep
from fifteentwo.coach.reasons.contrast import Contrast, Reason
from fifteentwo.engine import Analysis, Option
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Phase, View
from fifteentwo.scoring import score_play, total

_WORTH_CONCEDING, _WORTH_A_FIGURE = 0.5, 0.05
_DECIDED = (0, 1, 99, 100)


def ranks_of(option: Option) -> list[int]:
    return [card.rank for card in cards_of(option.action)]


def immediate_points(view: View, option: Option) -> int:
    """The points that a beginner sees: those that a keep holds already, or a card pegs now."""
    cards = cards_of(option.action)
    if view.phase is Phase.DISCARD:
        return total(keep.held_already(without(view.hand, cards)))
    return total(score_play((*view.pile, *cards)))


def concede(contrast: Contrast) -> Reason | None:
    """What the worse option had in its favour, which is usually why it was chosen."""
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
    if contrast.own_crib:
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
    if contrast.view.phase is not Phase.PLAY:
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


def equal(view: View, chosen: Option, rival: Option) -> Reason:
    cards, others = cards_of(chosen.action), cards_of(rival.action)
    if view.phase is Phase.DISCARD:
        phrase = Phrase("Throwing {other} is just as good as {cards}.", cards=cards, other=others)
        return Reason("equal", "hand", phrase)
    if immediate_points(view, rival) < immediate_points(view, chosen):
        phrase = Phrase(
            "{other} pegs less now, but over the whole play it does as well as {cards}.",
            cards=cards,
            other=others,
        )
    else:
        phrase = Phrase("{other} is just as good as {cards}.", cards=cards, other=others)
    return Reason("equal", "pegging", phrase)


def no_difference(view: View, analysis: Analysis) -> Reason:
    best = analysis.best
    if len(analysis.options) == 1:
        phrase = Phrase("{card} is the only card that you can lay.", card=cards_of(best.action))
        return Reason("forced", "pegging", phrase)
    if view.phase is Phase.PLAY and all(ranks_of(o) == ranks_of(best) for o in analysis.options):
        phrase = Phrase("Suits do not count in the play, so it makes no difference.")
        return Reason("same-rank", "pegging", phrase)
    if best.win is not None and words.percent(best.win) in _DECIDED:
        phrase = Phrase("The game is as good as decided, so this choice hardly matters.")
        return Reason("decided", "score", phrase)
    if view.phase is Phase.DISCARD:
        return Reason("all-equal", "score", Phrase("At this score, any throw is as good."))
    cards = sorted(card for option in analysis.options for card in cards_of(option.action))
    phrase = Phrase("{cards} are equally good here.", cards=words.all_of(cards))
    return Reason("all-equal", "pegging", phrase)


def figures_only(contrast: Contrast) -> Reason:
    """The generic reason, for when no feature of the cards accounts for the gap."""
    cards, other = contrast.cards
    if contrast.points_gain >= _WORTH_A_FIGURE:
        phrase = Phrase(
            "Over the whole deal, {cards} comes out about {gain:.1f} points ahead of {other}.",
            cards=cards,
            other=other,
            gain=contrast.points_gain,
        )
        return Reason("generic", "pegging", phrase)
    phrase = Phrase(
        "At this score, {cards} wins more often than {other}.", cards=cards, other=other
    )
    return Reason("generic", "score", phrase)
