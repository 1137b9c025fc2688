"""Why one option is better than another, in a sentence or two.

Each module offers the reasons that it can prove from the position, weighted by how much of the
gap between the two options they account for. The heaviest is said first.
"""

from fifteentwo.coach.decision import SAME_CHANCE, SAME_POINTS, Decision, as_good
from fifteentwo.coach.reasons import crib, keep, pegging, remarks, rules_of_thumb, safety, score
from fifteentwo.coach.reasons.contrast import RULE_OF_THUMB, Contrast, Reason
from fifteentwo.engine import Option
from fifteentwo.rules import Phase

__all__ = ["Reason", "for_choice", "for_error"]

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
        rules_of_thumb.reasons,
    ),
}
# A measured reason must account for this share of the gap in points; a second one, for more.
_FIRST_SHARE, _SECOND_SHARE = 0.2, 0.4


def for_choice(decision: Decision, chosen: Option) -> tuple[Reason, ...]:
    """Why the best option, or one as good, beats the best of the rest."""
    view, best = decision.view, decision.analysis.best
    others = [option for option in decision.analysis.options if option is not chosen]
    # When the game is all but decided every option wins alike, and points still teach.
    equals = [
        option
        for option in others
        if as_good(best, option)
        and (option.worth > chosen.worth or chosen.points - option.points < 3 * SAME_POINTS)
    ]
    rest = [option for option in others if option not in equals and _is_worse(option, chosen)]
    rivals = [option for option in equals if remarks.ranks_of(option) != remarks.ranks_of(chosen)]
    if not rest:
        if len(equals) < len(others):
            return (remarks.equal(view, chosen, best),)
        return (remarks.no_difference(view, decision.analysis),)
    contrast = Contrast(decision, chosen, rest[0])
    first, *more = _explain_gap(contrast)
    if rivals:
        return first, remarks.equal(view, chosen, rivals[0])
    # A learner wants to know why the points that are in plain sight were passed over.
    tempting = max(rest, key=lambda option: remarks.immediate_points(view, option))
    if (
        not more
        and remarks.immediate_points(view, tempting) >= remarks.immediate_points(view, chosen) + 2
    ):
        passed = Contrast(decision, chosen, tempting)
        second = remarks.concede(passed) if tempting is rest[0] else _explain_gap(passed)[0]
        more = [second] if second and second.kind not in (first.kind, "generic") else []
    if view.phase is Phase.DISCARD and not more and first.kind != "holds":
        more = [keep.describe(contrast.kept[0], view.unseen)]
    return first, *more


def _is_worse(option: Option, chosen: Option) -> bool:
    """By enough for there to be something to explain."""
    gap, same = chosen.worth - option.worth, SAME_POINTS if chosen.win is None else SAME_CHANCE
    return gap >= same / 2 or (gap >= 0 and chosen.points - option.points >= 3 * SAME_POINTS)


def for_error(decision: Decision, chosen: Option) -> tuple[Reason, ...]:
    """Why the best option beats the one that was chosen."""
    contrast = Contrast(decision, decision.analysis.best, chosen)
    found = _explain_gap(contrast)
    if as_much := remarks.pegs_as_much(contrast):
        return found[0], as_much
    if len(found) == 1 and (concession := remarks.concede(contrast)):
        return found[0], concession
    return found


def _explain_gap(contrast: Contrast) -> tuple[Reason, ...]:
    phase, gap = contrast.view.phase, max(contrast.points_gain, 0)
    offered = [reason for finder in _FINDERS[phase] for reason in finder(contrast)]
    measured = [r for r in offered if r.weight > max(_FIRST_SHARE * gap, 2 * RULE_OF_THUMB)]
    found = sorted(measured, key=lambda reason: -reason.weight)
    found = found or [reason for reason in offered if reason.weight == RULE_OF_THUMB]
    if found and found[0].theme == "score":
        return (found[0],)
    if contrast.turns_on_score:
        if phase is Phase.DISCARD and (spread := score.spread_reason(contrast)):
            return (spread,)
        if stance := score.stance_reason(contrast):
            return (*_serving_stance(offered, contrast)[:1], stance)
    if not found:
        return (remarks.figures_only(contrast),)
    first, *rest = found
    least = max(_SECOND_SHARE * first.weight, SAME_POINTS)
    others = [r for r in rest if r.theme != first.theme and r.kind != first.kind]
    seconds = [reason for reason in others if reason.weight > least]
    return first, *seconds[:1]


def _serving_stance(offered: list[Reason], contrast: Contrast) -> list[Reason]:
    """The reasons that serve the stance, heaviest first: defence is not argued by points won."""
    defensive = ("safety", "go") if contrast.own_crib else ("safety", "go", "crib")
    defends = contrast.decision.stance == "defend"
    fitting = [
        r for r in offered if (r.theme in defensive) == defends and r.weight >= RULE_OF_THUMB
    ]
    return sorted(fitting, key=lambda reason: -reason.weight)
