"""What the engine thinks of a decision."""

from dataclasses import dataclass

from fifteentwo.frozen import quick_init
from fifteentwo.rules import Discard, Move, Play


@quick_init
@dataclass(frozen=True, slots=True, kw_only=True)
class Option:
    """One legal move, and the means that follow from it. All are from the mover's side."""

    action: Discard | Play
    # Points in the show: for the own hand, and for the crib, whoever owns it.
    hand: float
    crib: float
    # Points still to come in the play, this card's included.
    pegs: float
    opponent_pegs: float
    # Hand, plus or minus the crib, plus the play.
    points: float
    # The chance of winning the game, or None where only points are known.
    win: float | None
    # The standard error of the gap to the best option: in the unit of `worth`.
    error: float = 0.0
    # With three or four players near the end: what the score adds to the move, in points.
    endgame: float = 0.0
    # The chances of winning, and of losing, by a skunk or worse. None where `win` is.
    skunk: float | None = None
    skunked: float | None = None
    # Own expected game points less the opponent's, under the scoring that was asked for.
    equity: float | None = None
    # The chance of winning the match, if the stakes are one.
    match_win: float | None = None
    # What skunks either way add to `win` at these stakes. See `worth`.
    skunk_worth: float = 0.0
    # The chance of each score in the crib, from 0 up. Empty where only its mean is known.
    crib_odds: tuple[float, ...] = ()

    @property
    def play(self) -> float:
        """Own points in the play, less the opponent's."""
        return self.pegs - self.opponent_pegs

    @property
    def worth(self) -> float:
        """What options are ranked by. Without `win`, it is in points.

        With it, a plain loss is worth 0 and a plain win 1, and a skunk lies as far outside those
        as the stakes make it. So where only the game is at stake, it is the chance of winning.
        """
        return self.points + self.endgame if self.win is None else self.win + self.skunk_worth


@dataclass(frozen=True, slots=True)
class Analysis:
    """Every legal move of one decision, best first."""

    options: tuple[Option, ...]

    @property
    def best(self) -> Option:
        return self.options[0]

    def option(self, action: Move) -> Option:
        """Raises KeyError if the action is not among the legal moves."""
        for option in self.options:
            if option.action == action:
                return option
        raise KeyError(action)

    def loss(self, action: Move) -> float:
        """What the action gives up against the best one, in the unit of `Option.worth`."""
        return max(0.0, self.best.worth - self.option(action).worth)
