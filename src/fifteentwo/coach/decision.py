"""One discard or card to choose, with all that the engine has to say of it."""

from functools import cached_property

from fifteentwo.cards import Cards
from fifteentwo.coach import board_advice
from fifteentwo.coach.lookahead import Lookahead
from fifteentwo.engine import Engine, Option, Stakes
from fifteentwo.protocol.coach import Lead, Stance
from fifteentwo.rules import Discard, Play, View

# Gaps that no player would ever notice: three games in a thousand, a point in ten deals.
SAME_CHANCE, SAME_POINTS = 0.003, 0.1
_NOISY = 3


class Decision:
    """Advice, and the verdicts on each option, share one of these so that nothing is done twice."""

    def __init__(self, engine: Engine, view: View, stakes: Stakes) -> None:
        self._engine, self.view, self.stakes = engine, view, stakes
        self.analysis = engine.analyse(view, stakes)
        self.lookahead = Lookahead(engine, view)

    @property
    def lead(self) -> Lead:
        return board_advice.lead_of(self.view, self.analysis.best)

    @cached_property
    def stance(self) -> Stance:
        return board_advice.stance_of(self._engine, self.view, self.analysis.best)


def cards_of(move: Discard | Play) -> Cards:
    return move.cards if isinstance(move, Discard) else (move.card,)


def within_noise(best: Option, option: Option) -> bool:
    return best.worth - option.worth <= 2 * max(best.error, option.error)


def as_good(best: Option, option: Option) -> bool:
    """Whether an option is the best one's equal in practice, as far as the engine can tell."""
    same = SAME_POINTS if best.win is None else SAME_CHANCE
    # Near the end the noise can be wide, and a wide gap is no evidence of equality.
    return best.worth - option.worth <= same * (_NOISY if within_noise(best, option) else 1)
