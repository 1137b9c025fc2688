"""Why one option is better than another, in a sentence or two.

Each module offers the reasons that it can prove from the position, weighted by how much of the
gap between the two options they account for. The heaviest is said first.
"""

from fifteentwo.coach.reasons import crib, keep, pegging, remarks, safety, score
from fifteentwo.coach.reasons.contrast import RULE_OF_THUMB, Contrast, Reason, cards_of
from fifteentwo.engine import Analysis, Option
from fifteentwo.rules import Phase, View

__all__ = ["Reason", "as_good", "cards_of", "for_choice", "for_error", "within_noise"]

_FINDERS = {
    Phase.DISCARD: (
        score.discard_endings,
        keep.hand_reasons,
        crib.crib_reasons,
        keep.pegging_reasons,
    ),
    Phase.PLAY: (
        score.play_endings,
        pegging.scoring_reasons,
        safety.safety_reasons,
        pegging.answer_reasons,
        pegging.finishing_reasons,
        pegging.go_reasons,
        pegging.holding_reasons,
    ),
}
# Gaps that no player would ever notice: three games in a thousand, a point in ten deals.
_SAME_CHANCE, _SAME_POINTS = 0.003, 0.1
_NOISY = 3
# A measured reason must account for this share of the gap in points; a second one, for more.
_FIRST_SHARE, _SECOND_SHARE = 0.2, 0.4


def within_noise(best: Option, option: Option) -> bool:
    return best.worth - option.worth <= 2 * max(best.error, option.error)


def as_good(best: Option, option: Option) -> bool:
    """Whether an option is the best one's equal in practice, as far as the engine can tell."""
    same = _SAME_POINTS if best.win is None else _SAME_CHANCE
    # Near the end the noise can be wide, and a wide gap is no evidence of equality.
    return best.worth - option.worth <= same * (_NOISY if within_noise(best, option) else 1)


def for_choice(view: View, analysis: Analysis, chosen: Option) -> tuple[Reason, ...]:
    """Why the best option, or one as good, beats the best of the rest."""
    best = analysis.best
    others = [option for option in analysis.options if option is not chosen]
    # When the game is all but decided every option wins alike, and points still teach.
    close = [o for o in others if as_good(best, o) and chosen.points - o.points < 3 * _SAME_POINTS]
    equals = [option for option in others if option.worth > chosen.worth or option in close]
    rest = [option for option in others if option not in equals]
    if not rest:
        return (remarks.no_difference(view, analysis),)
    contrast = Contrast(view, chosen, rest[0])
    first, *more = _separate(contrast)
    if rivals := [
        option for option in equals if remarks.ranks_of(option) != remarks.ranks_of(chosen)
    ]:
        return first, remarks.equal(view, chosen, rivals[0])
    # A learner wants to know why the points that are in plain sight were passed over.
    tempting = max(rest, key=lambda option: remarks.in_sight(view, option))
    if not more and remarks.in_sight(view, tempting) >= remarks.in_sight(view, chosen) + 2:
        passed = Contrast(view, chosen, tempting)
        second = remarks.concede(passed) if tempting is rest[0] else _separate(passed)[0]
        more = [second] if second and second.kind not in (first.kind, "generic") else []
    if view.phase is Phase.DISCARD and not more and first.kind != "holds":
        more = [keep.describe(contrast.kept[0], view.unseen)]
    return first, *more


def for_error(view: View, analysis: Analysis, chosen: Option) -> tuple[Reason, ...]:
    """Why the best option beats the one that was chosen."""
    contrast = Contrast(view, analysis.best, chosen)
    found = _separate(contrast)
    if as_much := remarks.pegs_as_much(contrast):
        return found[0], as_much
    if len(found) == 1 and (concession := remarks.concede(contrast)):
        return found[0], concession
    return found


def _separate(contrast: Contrast) -> tuple[Reason, ...]:
    phase, gap = contrast.view.phase, max(contrast.points_gain, 0)
    offered = [reason for finder in _FINDERS[phase] for reason in finder(contrast)]
    measured = [r for r in offered if r.weight > max(_FIRST_SHARE * gap, 2 * RULE_OF_THUMB)]
    found = sorted(measured, key=lambda reason: -reason.weight)
    found = found or [reason for reason in offered if reason.weight == RULE_OF_THUMB]
    if found and found[0].theme == "score":
        return (found[0],)
    if contrast.turns_on_score:
        stance = (score.discard_stance if phase is Phase.DISCARD else score.play_stance)(contrast)
        if stance and stance.kind in ("gamble", "steady"):
            return (stance,)
        if stance:
            return (*_in_keeping(stance, offered, contrast)[:1], stance)
    if not found:
        return (remarks.figures_only(contrast),)
    first, *rest = found
    least = max(_SECOND_SHARE * first.weight, _SAME_POINTS)
    seconds = [reason for reason in rest if reason.weight > least and reason.theme != first.theme]
    if {first.kind, *(reason.kind for reason in seconds[:1])} == {"nobs", "gives-jack"}:
        return (first,)
    return first, *seconds[:1]


def _in_keeping(stance: Reason, offered: list[Reason], contrast: Contrast) -> list[Reason]:
    """The reasons that serve a stance, heaviest first: defence is not argued by points won."""
    holding_back = ("safety", "go") if contrast.own_crib else ("safety", "go", "crib")
    defends = score.URGES[stance.kind] == "defend"
    fitting = [reason for reason in offered if (reason.theme in holding_back) == defends]
    return sorted(fitting, key=lambda reason: -reason.weight)
