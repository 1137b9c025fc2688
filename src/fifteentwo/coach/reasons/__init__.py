"""Why one option is better than another, in a sentence or two.

Each module offers the reasons that it can prove from the position, weighted by how much of the
gap between the two options they account for. The heaviest is said first.
"""

from fifteentwo.coach.decision import SAME_POINTS, Decision
from fifteentwo.coach.reasons import (
    book,
    crib,
    keep,
    lowball,
    pegging,
    remarks,
    rivals,
    rules_of_thumb,
    safety,
    score,
    skunks,
)
from fifteentwo.coach.reasons.briefs import brief
from fifteentwo.coach.reasons.contrast import RULE_OF_THUMB, Contrast, Reason
from fifteentwo.engine import Option
from fifteentwo.rules import Phase

__all__ = ["Reason", "brief", "for_choice", "for_error", "is_obvious"]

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
_LOWBALL_FINDERS = {Phase.DISCARD: (lowball.discard_reasons,), Phase.PLAY: (lowball.play_reasons,)}
# A measured reason must account for this share of the gap in points; a second one, for more.
_FIRST_SHARE, _SECOND_SHARE = 0.2, 0.4


def is_obvious(decision: Decision, chosen: Option) -> bool:
    """Whether a sound choice is the one that anybody would have made."""
    return decision.is_decided or not (
        rivals.tempting(decision, chosen) or book.broken_rule(decision, chosen)
    )


def for_choice(decision: Decision, chosen: Option) -> tuple[Reason, ...]:
    """Why the best option, or one as good, beats the one that a player would weigh against it."""
    rule = book.broken_rule(decision, chosen)
    rival = rule.rival if rule else rivals.natural_rival(decision, chosen)
    if rival is None:
        return (remarks.no_difference(decision, chosen),)
    contrast = Contrast(decision, chosen, rival)
    if skunk := skunks.skunk_reason(contrast):
        return (skunk, *_measured(contrast)[:1])
    if rivals.is_close(contrast):
        found = _close_call(contrast, rule)
    else:
        found = _with_concession(contrast, _explain_gap(contrast, rule))
        if len(found) == 1 and (more := _afterword(contrast, found[0])):
            found = found[0], more
    return (rule.preface(found[0]), *found) if rule and found[0].kind != "equal" else found


def for_error(decision: Decision, chosen: Option) -> tuple[Reason, ...]:
    """Why the best option beats the one that was chosen."""
    best = decision.analysis.best
    contrast, rule = Contrast(decision, best, chosen), book.broken_rule(decision, best, chosen)
    if skunk := skunks.skunk_reason(contrast):
        return (skunk, *_measured(contrast)[:1])
    found = _explain_gap(contrast, rule)
    if rule:
        return rule.preface(found[0]), *found
    if as_much := remarks.pegs_as_much(contrast):
        return found[0], as_much
    return _with_concession(contrast, found)


def _close_call(contrast: Contrast, rule: book.BrokenRule | None) -> tuple[Reason, ...]:
    """What speaks for each of two options that are as good as each other."""
    decision = contrast.decision
    if decision.is_decided:
        return (remarks.no_difference(decision, contrast.better),)
    clear = [r for r in _measured(contrast) if r.weight >= SAME_POINTS and r.theme != "score"]
    clear = clear or (book.excuses(contrast) if rule else _rules_of_thumb(contrast))
    return (clear[0], remarks.close_call(contrast)) if clear else (remarks.equal(contrast),)


def _with_concession(contrast: Contrast, found: tuple[Reason, ...]) -> tuple[Reason, ...]:
    concession = remarks.concede(contrast)
    return (found[0], concession) if concession and len(found) == 1 else found


def _afterword(contrast: Contrast, first: Reason) -> Reason | None:
    decision = contrast.decision
    if decision.view.rules.finisher_loses:
        return lowball.richest_keep(contrast)
    if twin := rivals.twin(decision, contrast.better):
        return remarks.equal(Contrast(decision, contrast.better, twin))
    if decision.view.phase is Phase.DISCARD and first.theme in ("crib", "pegging"):
        return keep.describe(contrast.kept[0], decision.view.unseen)
    return None


def _offered(contrast: Contrast) -> list[Reason]:
    finders = _LOWBALL_FINDERS if contrast.view.rules.finisher_loses else _FINDERS
    return [reason for finder in finders[contrast.view.phase] for reason in finder(contrast)]


def _measured(contrast: Contrast) -> list[Reason]:
    least = max(_FIRST_SHARE * contrast.points_gain, 2 * RULE_OF_THUMB)
    return sorted((r for r in _offered(contrast) if r.weight > least), key=lambda r: -r.weight)


def _rules_of_thumb(contrast: Contrast) -> list[Reason]:
    return [reason for reason in _offered(contrast) if reason.weight == RULE_OF_THUMB]


def _explain_gap(contrast: Contrast, rule: book.BrokenRule | None) -> tuple[Reason, ...]:
    found = _measured(contrast)
    if found and found[0].theme == "score":
        return (found[0],)
    if contrast.turns_on_score and not contrast.view.rules.finisher_loses:
        if contrast.view.phase is Phase.DISCARD and (spread := score.spread_reason(contrast)):
            return (spread,)
        if stance := score.stance_reason(contrast):
            return (*_serving_stance(contrast)[:1], stance)
    if rule and (excuses := book.excuses(contrast)):
        return (*(reason for reason in found[:1] if reason.kind != excuses[0].kind), excuses[0])
    found = found or _rules_of_thumb(contrast)
    if not found:
        return (remarks.figures_only(contrast),)
    first, *rest = found
    least = max(_SECOND_SHARE * first.weight, SAME_POINTS)
    seconds = [r for r in rest if r.theme != first.theme and r.weight > least]
    return first, *seconds[:1]


def _serving_stance(contrast: Contrast) -> list[Reason]:
    """The reasons that serve the stance, heaviest first: defence is not argued by points won."""
    defensive = ("safety", "go") if contrast.view.own_crib else ("safety", "go", "crib")
    defends = contrast.decision.stance == "defend"
    fitting = [
        reason
        for reason in _offered(contrast)
        if (reason.theme in defensive) == defends and reason.weight > RULE_OF_THUMB
    ]
    return sorted(fitting, key=lambda reason: -reason.weight)
