"""The forms of cribbage. Each says how it differs from the standard game, and what it is called.

The page, the commands and the API all take their options from ``VARIANTS``.
"""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal, NamedTuple

from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import LANGUAGES, Phrase, translator

Counting = Literal["auto", "own", "muggins"]

# In the standard game: the cards that a seat keeps after its throw, and the cards in the crib.
KEEP_SIZE = 4
CRIB_SIZE = 4
DEFAULT_VARIANT = "standard"


class Length(NamedTuple):
    """The last hole, and the scores that escape a skunk and then a double skunk."""

    target: int
    skunk_lines: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Variant:
    """The defaults are the standard game's. In each tuple of options, the first is the usual."""

    name: str
    title: Phrase
    summary: Phrase
    players: tuple[int, ...] = (2,)
    lengths: tuple[Length, ...] = (Length(121, (91, 61)),)
    countings: tuple[Counting, ...] = ("auto", "own", "muggins")
    cards_kept: int = KEEP_SIZE
    crib_size: int = CRIB_SIZE
    # The most that one hand or crib can score.
    highest_count: int = 29
    # What the first pone pegs before the first deal.
    for_last: int = 0
    # Whether the play ends at the first go or 31.
    one_count: bool = False
    finisher_loses: bool = False
    # If given, seat 0 plays alone against the others, and needs only this many holes.
    captain_target: int | None = None

    @property
    def targets(self) -> tuple[int, ...]:
        return tuple(length.target for length in self.lengths)


VARIANTS = {
    variant.name: variant
    for variant in (
        Variant(
            name=DEFAULT_VARIANT,
            title=Phrase("Standard"),
            summary=Phrase("The usual game, for two to four: keep four cards and race to 121."),
            players=(2, 3, 4),
            lengths=(Length(121, (91, 61)), Length(61, (31,))),
        ),
        Variant(
            name="five-card",
            title=Phrase("Five-card"),
            summary=Phrase("The old pub game: keep three cards, play one count, and race to 61."),
            lengths=(Length(61, (31,)),),
            cards_kept=3,
            for_last=3,
            one_count=True,
        ),
        Variant(
            name="seven-card",
            title=Phrase("Seven-card"),
            summary=Phrase("Bigger hands and a longer board: keep five cards and race to 181."),
            lengths=(Length(181, (151, 121)),),
            cards_kept=5,
            crib_size=5,
            highest_count=46,
        ),
        Variant(
            name="lowball",
            title=Phrase("Lowball"),
            summary=Phrase("Score as little as you can: whoever reaches 121 loses."),
            lengths=(Length(121),),
            countings=("auto",),
            finisher_loses=True,
        ),
        Variant(
            name="captains",
            title=Phrase("Captain's"),
            summary=Phrase("One against two: the captain needs 61, and the pair 121 together."),
            players=(3,),
            lengths=(Length(121),),
            captain_target=61,
        ),
    )
}


def variant_named(text: object) -> Variant:
    """The variant of this name or title, however it is typed: "5-card" or "Cinco cartas"."""
    if isinstance(text, str) and text in VARIANTS:
        return VARIANTS[text]
    typed = _letters(str(text)[:100])
    for variant in VARIANTS.values():
        titles = [translator(language)(variant.title) for language in LANGUAGES]
        if typed in map(_letters, (variant.name, *titles)):
            return variant
    phrase = Phrase(
        "“{text}” is not a variant. The variants are {names}.",
        text=quotable(str(text)),
        names=", ".join(VARIANTS),
    )
    raise CribbageError("variant", phrase)


def _letters(text: str) -> str:
    unaccented = unicodedata.normalize("NFKD", text.lower())
    plain = re.sub(r"[\W_]|cards?|crib(?:bage)?", "", unaccented)
    return plain.replace("5", "five").replace("7", "seven").removesuffix("s")
