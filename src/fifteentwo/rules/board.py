"""The board: two pegs a side, the finish, and the skunk lines."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fifteentwo.errors import IllegalActionError
from fifteentwo.frozen import quick_init
from fifteentwo.i18n import Phrase
from fifteentwo.rules.ruleset import Rules


class Pegs(NamedTuple):
    """One side's holes. The gap between them is that side's last score."""

    back: int
    front: int


@quick_init
@dataclass(frozen=True, slots=True)
class Board:
    rules: Rules
    pegs: tuple[Pegs, ...]

    @classmethod
    def new(cls, rules: Rules, scores: Sequence[int] | None = None) -> Board:
        scores = [0] * rules.sides if scores is None else scores
        if len(scores) != rules.sides or any(
            score not in range(target) for score, target in zip(scores, rules.targets, strict=True)
        ):
            raise IllegalActionError("scores", _scores_wanted(rules))
        return cls(rules, tuple(Pegs(0, score) for score in scores))

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple([pegs.front for pegs in self.pegs])

    @property
    def needs(self) -> tuple[int, ...]:
        """By side, the holes between its front peg and its finish."""
        return tuple(end - at for end, at in zip(self.rules.targets, self.scores, strict=True))

    @property
    def finisher(self) -> int | None:
        """The side that has reached its last hole, which ends the game."""
        targets = self.rules.targets
        for side, pegs in enumerate(self.pegs):
            if pegs.front == targets[side]:
                return side
        return None

    @property
    def winner(self) -> int | None:
        """The finisher; or, where finishing loses, the side that is farthest from it."""
        finisher = self.finisher
        if finisher is None or not self.rules.finisher_loses:
            return finisher
        return self.needs.index(max(self.needs))

    @property
    def skunks(self) -> tuple[int, ...]:
        """By side, once somebody has won: 1 for a skunk, 2 for a double skunk."""
        lines = self.rules.skunk_lines if self.winner is not None else ()
        return tuple(sum(score < line for line in lines) for score in self.scores)

    def peg(self, side: int, points: int) -> Board:
        """The back peg jumps past the front one, and stops at the last hole."""
        pegs = list(self.pegs)
        front, last = pegs[side].front, self.rules.targets[side]
        pegs[side] = Pegs(front, front + points if front + points < last else last)
        return Board(self.rules, tuple(pegs))


def _scores_wanted(rules: Rules) -> Phrase:
    if rules.has_captain:
        return Phrase(
            "Give two scores: the captain's from 0 to {captain}, and the pair's from 0 to {most}.",
            captain=rules.targets[0] - 1,
            most=rules.target - 1,
        )
    return Phrase(
        "Give {sides} scores, each from 0 to {most}.", sides=rules.sides, most=rules.target - 1
    )
