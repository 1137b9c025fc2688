"""Which other option a player was really weighing."""

from fifteentwo.cards import without
from fifteentwo.coach.decision import SAME_POINTS, Decision, as_good, cards_of
from fifteentwo.coach.reasons.contrast import Contrast
from fifteentwo.coach.reasons.keep import held_already
from fifteentwo.engine import Option
from fifteentwo.rules import Phase, View
from fifteentwo.scoring import score_play, total

# When the game is all but decided every option wins alike, and a gap in points still teaches.
_CLEAR_POINTS = 3 * SAME_POINTS


def ranks_of(option: Option) -> list[int]:
    return [card.rank for card in cards_of(option.action)]


def immediate_points(view: View, option: Option) -> int:
    """The points that a beginner sees: those that a keep holds already, or a card pegs now."""
    cards = cards_of(option.action)
    if view.phase is Phase.DISCARD:
        return total(held_already(without(view.hand, cards)))
    return total(score_play((*view.pile, *cards)))


def tempting(decision: Decision, chosen: Option) -> Option | None:
    """The best of the options with the most points in plain sight, if the chosen one has fewer."""
    sign = -1 if decision.view.rules.finisher_loses else 1

    def appeal(option: Option) -> int:
        return sign * immediate_points(decision.view, option)

    most = max(decision.analysis.options, key=appeal)
    return most if appeal(most) > appeal(chosen) else None


def natural_rival(decision: Decision, chosen: Option) -> Option | None:
    """The tempting option, or else the best that is a different idea. None if there is none."""
    others = (option for option in decision.analysis.options if option is not chosen)
    different = (option for option in others if not _is_twin(decision, chosen, option))
    return tempting(decision, chosen) or next(different, None)


def twin(decision: Decision, chosen: Option) -> Option | None:
    """An option of other ranks that is the same idea, such as a queen for a king."""
    others = (o for o in decision.analysis.options if ranks_of(o) != ranks_of(chosen))
    return next((option for option in others if _is_twin(decision, chosen, option)), None)


def is_close(contrast: Contrast) -> bool:
    better, worse = contrast.better, contrast.worse
    if not as_good(contrast.decision.analysis.best, worse):
        return False
    return worse.worth > better.worth or contrast.points_gain < _CLEAR_POINTS


def _is_twin(decision: Decision, chosen: Option, option: Option) -> bool:
    view, contrast = decision.view, Contrast(decision, chosen, option)
    if not is_close(contrast) or immediate_points(view, option) != immediate_points(view, chosen):
        return False
    if view.phase is Phase.PLAY:
        card, other = contrast.laid
        return card.value == other.value
    gains = (contrast.hand_gain, contrast.crib_gain, contrast.play_gain)
    return all(abs(gain) < _CLEAR_POINTS for gain in gains)
