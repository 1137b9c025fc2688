"""The coach: advice, verdicts and reviews, with reasons drawn from the engine's own figures.

Importing it loads neither NumPy nor Numba.
"""

from fifteentwo.coach.headers import stakes_of
from fifteentwo.coach.reviewing import Review, review
from fifteentwo.coach.verdict import (
    GRADES,
    SOUND,
    Advice,
    Verdict,
    advise,
    cost_of_choices,
    judge,
    record_verdicts,
    verdicts,
)

__all__ = [
    "GRADES",
    "SOUND",
    "Advice",
    "Review",
    "Verdict",
    "advise",
    "cost_of_choices",
    "judge",
    "record_verdicts",
    "review",
    "stakes_of",
    "verdicts",
]
