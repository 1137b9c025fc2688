"""The exercises that end each lesson. Each turns on something that the lesson taught."""

from fifteentwo.protocol.school import Drill
from fifteentwo.school.pages import Lesson

PRACTICE: dict[Lesson, tuple[tuple[Drill, str], ...]] = {
    "counting": (
        ("count", "2C 7D 8S KH KC"),
        ("count", "2D 3S 9C QH KD"),
        ("count", "9D TC TH JS 3S"),
        ("count", "AH 4H 8H QH 6C"),
    ),
    "discarding": (
        ("discard", "hand=4C-5D-6H-6S-9C-KD&crib=theirs"),
        ("discard", "hand=5C-5D-7H-7S-8C-9D&crib=mine"),
        ("discard", "hand=2S-3H-4S-5D-9H-KS&crib=theirs"),
        ("discard", "hand=2S-3H-4S-5D-9H-KS&crib=mine"),
    ),
    "play": (
        ("play", "hand=3C-3D-5H-9S-JC-KD&thrown=9S-KD&starter=8H&crib=theirs"),
        ("play", "hand=2C-2D-6H-7S-9C-KD&thrown=2C-2D&starter=QH&play=8D&crib=mine"),
        ("play", "hand=AC-5D-6H-8S-JC-KD&thrown=8S-KD&starter=3H&play=AC-TD&crib=theirs"),
    ),
    "endgame": (
        ("discard", "hand=5C-5D-8H-8S-9C-TD&crib=theirs&me=113&them=110"),
        ("discard", "hand=2C-4D-7H-9S-QC-QD&crib=mine&me=118&them=118"),
        (
            "play",
            "hand=3C-4D-5H-8S-9C-KD&thrown=9C-KD&starter=7H&play=3C-8D&crib=theirs&me=116&them=115",
        ),
    ),
}
