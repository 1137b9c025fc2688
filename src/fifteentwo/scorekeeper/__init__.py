"""A game played with real cards: from what was tapped to pegs, dealer and match score.

Requests are checked here in full, so a caller may pass any parsed JSON.
"""

from fifteentwo.i18n import Translator
from fifteentwo.narration import count_aloud, near_misses
from fifteentwo.protocol.scorekeeper import CardsToCount, SpokenCount
from fifteentwo.scorekeeper.options import choices
from fifteentwo.scorekeeper.reading import read_cards, read_variant
from fifteentwo.scorekeeper.tallying import tally
from fifteentwo.scoring import score_hand, total

__all__ = ["choices", "count", "tally"]


def count(cards: CardsToCount, t: Translator) -> SpokenCount:
    """A hand or a crib, and the starter, counted aloud."""
    hand, starter, is_crib = read_cards(cards, read_variant(cards))
    items = score_hand(hand, starter, crib=is_crib)
    return SpokenCount(
        points=total(items),
        calls=[call.as_json() for call in count_aloud(items, t)],
        notes=list(near_misses(hand, starter, items, t)),
    )
