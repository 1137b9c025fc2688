"""Cards as people type them. One reader serves commands, prompts, web forms and records."""

from fifteentwo.notation.picking import pick_card, pick_cards
from fifteentwo.notation.play import read_play, without_running_counts
from fifteentwo.notation.reading import (
    TypedCards,
    TypedHand,
    parse_cards,
    read_cards,
    read_hand,
    resolve,
    stand_in,
)
from fifteentwo.notation.scores import TypedScores, read_scores
from fifteentwo.notation.spelling import ANY_RANKS, TypedCard, first_reading

__all__ = [
    "ANY_RANKS",
    "TypedCard",
    "TypedCards",
    "TypedHand",
    "TypedScores",
    "first_reading",
    "parse_cards",
    "pick_card",
    "pick_cards",
    "read_cards",
    "read_hand",
    "read_play",
    "read_scores",
    "resolve",
    "stand_in",
    "without_running_counts",
]
