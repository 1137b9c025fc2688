"""A game that is entered by tapping. A card is a code, or a rank alone."""

from typing import Literal

from typing_extensions import TypedDict

from fifteentwo.protocol.school import LaidBySide


class EntryWord(TypedDict):
    key: str
    label: str


class EntryQuestion(TypedDict):
    """Its answer is one of the ``keys`` or ``words``. ``pad`` says how to lay the keys out."""

    text: str
    pad: Literal["deck", "cards", "points"]
    keys: list[str]
    words: list[EntryWord]


class EntryGroup(TypedDict):
    label: str
    cards: list[str]


class EntryDeal(TypedDict):
    """``count`` is null outside the play. The caller's score comes first."""

    own_crib: bool
    groups: list[EntryGroup]
    plays: list[LaidBySide]
    count: int | None
    scores: list[int]
    complete: bool


class Entry(TypedDict):
    """The last deal is the one in hand, and only so many of its taps were ``accepted``.

    ``suited`` is null until its first card. With no question, nothing more can be entered.
    """

    deals: list[EntryDeal]
    accepted: int
    suited: bool | None
    question: EntryQuestion | None
    result: str | None
    record: str | None
