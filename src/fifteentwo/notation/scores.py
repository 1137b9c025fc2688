"""Scores as people type them and columns print them: "95,110", "94–86" or "119*-113"."""

import re
import unicodedata
from typing import NamedTuple

from fifteentwo.errors import NotationError, quotable
from fifteentwo.i18n import Phrase

_LONGEST_TEXT = 100
# A dash with a space before it and none after it is a minus sign.
_SEPARATOR = re.compile(r"(?<=[\d*])-| - |[ ,;:/–—()\[\]]|(?<![a-z])(?:to|a|x)(?![a-z])")
_SCORE = re.compile(r"(\*?)\+?(\d{1,6})\.?(\*?)")
_SIGNS = str.maketrans("‐−∗", "--*")


class TypedScores(NamedTuple):
    """``dealer`` is the place of the score that has a star."""

    scores: tuple[int, ...]
    dealer: int | None


def read_scores(text: str) -> TypedScores:
    """The board checks how many there are, and how high.

    >>> read_scores("119*-113")
    TypedScores(scores=(119, 113), dealer=0)
    """
    short = " ".join(text.lower().split())
    plain = unicodedata.normalize("NFKC", short[:_LONGEST_TEXT]).translate(_SIGNS)
    found = [_SCORE.fullmatch(part) for part in _SEPARATOR.split(plain) if part]
    scores = [score for score in found if score]
    stars = [place for place, score in enumerate(scores) if score[1] or score[3]]
    if len(short) > _LONGEST_TEXT or len(scores) < len(found) or len(stars) > 1:
        phrase = Phrase(
            "“{text}” does not read as scores. Give numbers (from 0 to 120 in a game to 121), as "
            "in 94-86; a star marks the dealer, as in 119*-113.",
            text=quotable(text),
        )
        raise NotationError("scores", phrase)
    return TypedScores(tuple(int(score[2]) for score in scores), stars[0] if stars else None)
