"""The coach: advice, verdicts and reviews, with reasons drawn from the engine's own figures.

Importing it loads neither NumPy nor Numba.
"""

from fifteentwo.coach.reviewing import Review, review
from fifteentwo.coach.verdict import (
    GRADES,
    SOUND,
    Advice,
    Verdict,
    advise,
    cost_of_choices,
    judge,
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
    "review",
    "verdicts",
]
