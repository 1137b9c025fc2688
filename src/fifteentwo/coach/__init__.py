"""The coach: advice, verdicts and reviews, with reasons drawn from the engine's own figures.

Importing it loads neither NumPy nor Numba.
"""

from typing import Any

from fifteentwo.coach import verdict
from fifteentwo.coach.reviewing import Review, review
from fifteentwo.coach.verdict import (
    GRADES,
    SOUND,
    Advice,
    Verdict,
    cost_of_choices,
    judge,
    verdicts,
)
from fifteentwo.engine import installed_engine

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


def advise(*args: Any) -> Advice:
    """Until `cli/discard.py` passes an engine."""
    return verdict.advise(*(installed_engine(), *args)[-2:])  # type: ignore[arg-type]
