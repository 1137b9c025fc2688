"""Why an option is better for a skunk, or against one."""

from fifteentwo.coach import words
from fifteentwo.coach.decision import LIKELY_SKUNK, SAME_CHANCE, counts_first
from fifteentwo.coach.reasons.contrast import Contrast, Reason
from fifteentwo.coach.reasons.keep import by_starter
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Phase


def skunk_reason(contrast: Contrast) -> Reason | None:
    """If skunks make most of the gap or, where they do not count, are all that is left of it."""
    better, worse, decision = contrast.better, contrast.worse, contrast.decision
    if better.win is None or worse.win is None or better.worth < worse.worth:
        return None
    won = (better.skunk or 0, worse.skunk or 0)
    lost = (better.skunked or 0, worse.skunked or 0)
    more_won, fewer_lost = won[0] - won[1], lost[1] - lost[0]
    if better.skunk_worth - worse.skunk_worth > max(better.win - worse.win, SAME_CHANCE):
        more_won *= decision.stakes.skunk_counts(decision.side)
        fewer_lost *= decision.stakes.skunk_counts(1 - decision.side)
    elif better.worth - worse.worth > SAME_CHANCE or max(more_won, fewer_lost) < LIKELY_SKUNK:
        return None
    cards, other = contrast.cards
    odds, other_odds = map(words.percent, won if more_won > fewer_lost else lost)
    values = {"cards": cards, "other": other, "odds": odds, "other_odds": other_odds}
    if max(more_won, fewer_lost) <= 0 or odds == other_odds:
        return None
    if more_won > fewer_lost:
        phrase = Phrase(
            "With {cards} you skunk them {odds}% of the time, against {other_odds}% with {other}.",
            **values,
        )
        return Reason("skunks", "score", phrase)
    phrase = Phrase(
        "With {cards} you are skunked {odds}% of the time, against {other_odds}% with {other}.",
        **values,
    )
    return _sure_to_pass(contrast) or Reason("escapes", "score", phrase)


def _sure_to_pass(contrast: Contrast) -> Reason | None:
    view = contrast.view
    if view.phase is not Phase.DISCARD or not counts_first(view):
        return None
    need = view.rules.skunk_lines[0] - view.scores[contrast.decision.side]
    least, other_least = (min(by_starter(kept, view.unseen).values()) for kept in contrast.kept)
    if not least >= need > other_least:
        return None
    phrase = Phrase(
        "You need {need} to pass the skunk line: {keep} is sure of that, and {other} is not.",
        need=words.points(need),
        keep=contrast.kept[0],
        other=contrast.kept[1],
    )
    return Reason("sure-to-pass", "score", phrase)
