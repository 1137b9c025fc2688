"""What seats and sides are called."""

import unicodedata
from collections.abc import Sequence
from itertools import count

from fifteentwo.i18n import Translator
from fifteentwo.rules import Rules


def seat_names(names: Sequence[str | None], t: Translator) -> tuple[str, ...]:
    """A different name for each seat, with "Player 2" wherever there is none.

    Seats that share a name get their number after it, or the next number that is free.
    """
    chosen = [name or t("Player {seat}", seat=seat) for seat, name in enumerate(names, 1)]
    given = [_as_seen(name) for name in chosen]
    for seat, name in enumerate(given):
        if given.count(name) > 1:
            taken = set(map(_as_seen, chosen))
            numbered = (f"{chosen[seat]} {number}" for number in count(seat + 1))
            chosen[seat] = next(other for other in numbered if _as_seen(other) not in taken)
    return tuple(chosen)


def _as_seen(name: str) -> str:
    """Names that differ only in invisible characters look the same to a reader."""
    visible = "".join(char for char in name if unicodedata.category(char) != "Cf")
    return " ".join(unicodedata.normalize("NFC", visible).split())


def side_name(side: int, rules: Rules, names: Sequence[str], t: Translator) -> str:
    return t.join(names[seat] for seat in rules.seats_of(side))
