"""Whom a review is for, and what it calls each seat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from fifteentwo.coach.moments import Moment
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.narration import as_known, side_name
from fifteentwo.rules import Rules


@dataclass(frozen=True, slots=True)
class Reader:
    """The figures and reasons are those of ``seat``, or of all. The seat ``you`` is called so."""

    rules: Rules
    names: Sequence[str]
    t: Translator
    seat: int | None
    you: int | None

    @property
    def side(self) -> int:
        return self.rules.side_of(self.seat or 0)

    @property
    def sides(self) -> list[int]:
        """The reader's first."""
        return sorted(range(self.rules.sides), key=lambda side: side != self.side)

    def at(self, moment: Moment) -> Self:
        """Cards are named only as far as they are known, and a computer's moves are its own."""
        names = [
            self.t("{name} (computer)", name=name) if seat in moment.resigned else name
            for seat, name in enumerate(self.names)
        ]
        t = as_known(self.t, moment.game.suited, moment.game.unknown)
        return replace(
            self, names=names, t=t, you=None if self.you in moment.resigned else self.you
        )

    def side_name(self, side: int) -> str:
        return side_name(side, self.rules, self.names, self.t)

    def of_side(self, side: int, you: Phrase, other: Phrase, /, **values: object) -> str:
        own = self.you is not None and side == self.rules.side_of(self.you)
        return self.t(you if own else other, name=self.side_name(side), **values)

    def of_seat(self, seat: int, you: Phrase, other: Phrase, /, **values: object) -> str:
        return self.t(you if seat == self.you else other, name=self.names[seat], **values)
