"""The game in words: each event as a sentence, and each count as it is said aloud."""

from fifteentwo.narration.calls import Call, as_sentence, call_play, count_aloud, spoken
from fifteentwo.narration.events import EventText, narrate
from fifteentwo.narration.names import seat_names, side_name
from fifteentwo.narration.near_misses import find_near_misses, near_misses, round_the_corner
from fifteentwo.narration.words import as_known, card_name, item_name, number_name, without_suits

__all__ = [
    "Call",
    "EventText",
    "as_known",
    "as_sentence",
    "call_play",
    "card_name",
    "count_aloud",
    "find_near_misses",
    "item_name",
    "narrate",
    "near_misses",
    "number_name",
    "round_the_corner",
    "seat_names",
    "side_name",
    "spoken",
    "without_suits",
]
