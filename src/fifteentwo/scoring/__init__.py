"""What cards are worth, in the show and in the play."""

from fifteentwo.scoring.items import Item, Items, Kind, require_distinct, total
from fifteentwo.scoring.play import COUNT_LIMIT, past_the_limit, score_pile, score_play
from fifteentwo.scoring.points import hand_points, rank_points
from fifteentwo.scoring.show import FLUSH_POINTS, score_hand, score_ranks, score_suits

__all__ = [
    "COUNT_LIMIT",
    "FLUSH_POINTS",
    "Item",
    "Items",
    "Kind",
    "hand_points",
    "past_the_limit",
    "rank_points",
    "require_distinct",
    "score_hand",
    "score_pile",
    "score_play",
    "score_ranks",
    "score_suits",
    "total",
]
