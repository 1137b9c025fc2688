"""The coach: advice, verdicts and reviews, with reasons drawn from the engine's own figures."""

from fifteentwo.coach.reasons import Reason
from fifteentwo.coach.reviewing import Review, review
from fifteentwo.coach.verdict import GRADES, Advice, Verdict, advise, judge, verdicts
from fifteentwo.protocol.coach import Grade

__all__ = [
    "GRADES",
    "Advice",
    "Grade",
    "Reason",
    "Review",
    "Verdict",
    "advise",
    "judge",
    "review",
    "verdicts",
]
