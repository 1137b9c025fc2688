"""The hands that an opponent may hold. This needs NumPy, so it is imported on first use."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from fifteentwo.cards import RANKS
from fifteentwo.engine import Engine
from fifteentwo.kernels import ranksets
from fifteentwo.rules import View


@dataclass(frozen=True, slots=True)
class Holdings:
    """By possible hand: which ranks are in it, and its chance."""

    ranks: NDArray[np.bool_]
    chances: NDArray[np.float64]

    @classmethod
    def at_random(cls, view: View, seat: int) -> Self:
        """As if all the unseen cards that the seat's gos allow were equally likely."""
        possible = [card.rank for card in view.unseen if card.value >= view.floors[seat]]
        ways = ranksets.ways(view.held[seat], np.bincount(possible, minlength=len(RANKS)))
        return cls(ranksets.COUNTS[view.held[seat]] > 0, ways / ways.sum())

    @classmethod
    def inferred(cls, engine: Engine, view: View) -> Self:
        """As the engine infers them from the cards that its one opponent has laid."""
        counts, weights = engine.opponent_hands(view)
        return cls(counts > 0, weights / weights.sum())

    def any_of(self, ranks: Iterable[int]) -> float:
        return float(self.chances @ self.ranks[:, sorted(ranks)].any(axis=1))

    def reply_chances(self, points: Mapping[int, int]) -> list[float]:
        """By rank, if each hand lays the rank that pegs most, choosing evenly among equals."""
        worth = np.array([1 + points.get(rank, -1) for rank in range(len(RANKS))])
        held = self.ranks * worth
        chosen = (held > 0) & (held == held.max(axis=1, keepdims=True))
        shares = chosen / np.maximum(chosen.sum(axis=1, keepdims=True), 1)
        return [float(chance) for chance in self.chances @ shares]
