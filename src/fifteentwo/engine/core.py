"""The Engine class, which passes each question to the code for its rules and level.

That code is imported on first use, so that the three weaker levels never wait for Numba.
"""

from __future__ import annotations

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from fifteentwo.engine.analysis import Analysis
from fifteentwo.engine.levels import check_level
from fifteentwo.engine.stakes import PLAIN, Stakes
from fifteentwo.errors import IllegalActionError
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Claim, Game, Move, Muggins, Phase, Rules, View
from fifteentwo.scoring import total

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from fifteentwo.engine.two_player.tables import Tables

INSTALLED_TABLES = Path(__file__).parent / "two_player" / "data"
_READING = threading.Lock()


class Engine:
    """The analysis and the computer players, on one set of trained tables.

    `tables` may be a folder, which is read when it is first needed. Threads may share an engine.
    """

    def __init__(self, tables: Tables | Path) -> None:
        self._tables = tables

    @classmethod
    def load(cls, folder: Path | str) -> Engine:
        """Read a folder that `fifteentwo train` wrote. Raises CribbageError if it is unusable."""
        return cls(cls(Path(folder)).tables)

    @property
    def tables(self) -> Tables:
        with _READING:
            if isinstance(self._tables, Path):
                from fifteentwo.engine.two_player.tables import read_tables

                self._tables = read_tables(self._tables)
            return self._tables

    def has_tables_for(self, rules: Rules) -> bool:
        """Whether options get a chance of winning. Otherwise they are estimates, in points."""
        return rules.is_standard and rules.players == 2

    def analyse(self, view: View, stakes: Stakes = PLAIN) -> Analysis:
        """Weigh every discard or card open to this seat. The same view gets the same analysis.

        In the play, a throw or a starter that the view lacks is averaged over.
        """
        if not view.actions or view.phase not in (Phase.DISCARD, Phase.PLAY):
            phrase = Phrase("There is no discard or card to choose in this position.")
            raise IllegalActionError("no-decision", phrase)
        if self.has_tables_for(view.rules):
            from fifteentwo.engine.two_player import master

            return master.analyse(self.tables, view, stakes)
        from fifteentwo.engine import sampler

        return sampler.analyse(view, "master", stakes)

    def choose(self, level: str, view: View, stakes: Stakes = PLAIN) -> Move:
        """A level's move, always the same for the same view. Only `master` minds the stakes."""
        check_level(level)
        if not view.actions:
            raise IllegalActionError("not-your-turn", Phrase("It is not your turn."))
        if len(view.actions) == 1:
            return view.actions[0]
        if level in ("beginner", "casual"):
            from fifteentwo.engine.novices import BEGINNER, CASUAL

            return (BEGINNER if level == "beginner" else CASUAL).choose(view)
        match view.actions[0]:
            case Claim(seat):
                assert view.counting is not None
                return Claim(seat, total(view.counting.items))
            case Muggins(seat):
                return Muggins(seat)
        return self._choose_cards(level, view, stakes)

    def _choose_cards(self, level: str, view: View, stakes: Stakes) -> Move:
        if level == "master":
            return Engine.analyse(self, view, stakes).best.action
        if level == "club":
            from fifteentwo.engine import club

            return club.choose(view)
        if self.has_tables_for(view.rules):
            from fifteentwo.engine.two_player import expert

            return expert.choose(self.tables, view)
        from fifteentwo.engine import sampler

        return sampler.analyse(view, level).best.action

    def warm_up(self, players: int | None = None) -> None:
        """Read the tables and compile the kernels, so that no decision has to wait for them.

        Given a number of players, it prepares only what their standard game needs.
        """
        if players in (None, 2):
            from fifteentwo.engine.two_player import master

            master.warm_up(self.tables)
        if players != 2:
            from fifteentwo.engine import sampler

            sampler.warm_up()

    def chance_face_up(self, game: Game, side: int = 0) -> float:
        """A side's chance of winning if experts go on from here, with the cards as they lie.

        On average a deal or a starter leaves it unchanged, so what one does to it is pure luck.
        Without tables for the rules, it is known only until the deal's first lead.
        """
        if self.has_tables_for(game.rules):
            from fifteentwo.engine.two_player.chances import chance_face_up

            chance = chance_face_up(self.tables, game)
            return 1 - chance if side else chance
        from fifteentwo.engine.sampler.chances import chances_face_up

        return float(chances_face_up(game)[side])

    def deal_means(self, rules: Rules, dealer: int) -> tuple[float, ...]:
        """By side, the points of a mean deal by this dealer, estimated by sampling."""
        from fifteentwo.engine.sampler.independent import deal_means

        return deal_means(rules, dealer)

    def chance_before_deal(self, scores: Sequence[int], dealer: bool, target: int = 121) -> float:
        """For two players: the chance of the one whose score is first, and who deals or not."""
        from fifteentwo.engine.two_player.chances import chance_before_deal

        return chance_before_deal(self.tables, scores, dealer, target)

    def throw_values(self, dealer: bool) -> list[list[float]]:
        """For two players, by the two ranks thrown: the mean of the own crib, or the opponent's."""
        from fifteentwo.engine.two_player.chances import throw_values

        return throw_values(self.tables, dealer)

    def opponent_hands(self, view: View) -> tuple[NDArray[np.int8], NDArray[np.float64]]:
        """For two players: each hand that the opponent may hold, by rank, and its chance."""
        from fifteentwo.engine.two_player.chances import opponent_hands

        return opponent_hands(self.tables, view)


_INSTALLED = Engine(INSTALLED_TABLES)


def installed_engine() -> Engine:
    """The engine on the tables that come with the package."""
    return _INSTALLED
