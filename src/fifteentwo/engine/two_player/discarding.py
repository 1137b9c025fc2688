"""The choice of a discard: all fifteen are estimated from tables, and the closest are searched."""

import numpy as np

from fifteentwo.cards import JACK, without
from fifteentwo.engine.analysis import Option
from fifteentwo.engine.two_player import lookahead
from fifteentwo.engine.two_player.lookahead import ANY_STANCE, EVEN_STANCE, PLACES, Breadth
from fifteentwo.engine.two_player.opponent import Opponent, tally, with_extra
from fifteentwo.engine.two_player.position import graph_position, hand_number, role
from fifteentwo.engine.two_player.tables import Tables
from fifteentwo.kernels import ranksets
from fifteentwo.kernels.two_player.blueprint import EVEN
from fifteentwo.kernels.two_player.hands import (
    DEALER,
    FINISH,
    HEELS,
    KEEP_SHOW,
    SHOWS,
    Floats,
    Ints,
)
from fifteentwo.kernels.two_player.search import search
from fifteentwo.kernels.two_player.win_grid import PEGS, estimate_keeps, fill_win_grid, scratch
from fifteentwo.rules import Discard, View
from fifteentwo.rules.ruleset import KEEP_SIZE
from fifteentwo.scoring import FLUSH_POINTS

# The standard error of the gap between two estimates, as a part of the spread that the play
# gives to the chance of winning. Measured against the search.
_ESTIMATE_ERROR, _ESTIMATE_ERROR_NEAR_FINISH = 0.06, 0.13
# A discard is searched if its estimate is within this many errors of the best, up to a limit.
_CLOSE_ERRORS, _MOST_SEARCHED = 1.25, 5
_MIN_WEIGHT = 3e-4


class _Discards:
    """The fifteen discards against every starter. Tables are by discard, then starter's rank."""

    def __init__(self, tables: Tables, view: View, moves: list[Discard]) -> None:
        self.tables, self.seat = tables, role(view, view.seat)
        now = graph_position(tables.blueprint.edges, view)
        self.scores, self.near_finish = now.scores, now.near_finish
        self.opponent = opponent = Opponent(tables, view, now)
        self.ranks = np.flatnonzero(opponent.unseen_ranks)
        self.starter_chances = opponent.unseen_ranks[self.ranks] / opponent.unseen.sum()
        keeps = [without(view.hand, move.cards) for move in moves]
        self.keeps = np.array([hand_number(keep) for keep in keeps])
        suits = opponent.unseen[self.ranks] / opponent.unseen_ranks[self.ranks, None]
        points = self._hand_points(np.array(keeps))
        self.hands = tally(points, suits)
        self.leans = tables.blueprint.leans[self.seat, *self.scores][points.min(axis=2)]
        self.cribs = opponent.crib_odds([move.cards for move in moves], opponent.unseen)
        # By the opponent's keep, then starter's rank: the chance of that keep, and its count.
        left = opponent.unseen_ranks[self.ranks] - ranksets.COUNTS[4][opponent.keeps][:, self.ranks]
        self.other_chances = opponent.chances[:, None] * left
        self.other_chances /= self.other_chances.sum(axis=0)
        self.other_shows = KEEP_SHOW[opponent.keeps][:, self.ranks]
        jacks = opponent.chances @ ranksets.COUNTS[4][opponent.keeps, JACK]
        self.other_nobs = np.asarray(jacks / 4 * (self.ranks != JACK))
        self.other_flush = np.full(len(self.ranks), opponent.chances @ opponent.flushes)

    def _hand_points(self, keeps: Ints) -> Ints:
        """By keep and the starter's rank and suit."""
        of_suit = keeps[:, :, None] & 3 == np.arange(4)
        flush = of_suit.all(axis=1)
        nobs = (of_suit & (keeps >> 2 == JACK)[:, :, None]).any(axis=1)
        by_suit = FLUSH_POINTS * flush.any(axis=1, keepdims=True) + flush + nobs
        return np.asarray(KEEP_SHOW[self.keeps][:, self.ranks, None] + by_suit[:, None])

    def _with_suits(self, other_hands: Floats) -> Floats:
        return with_extra(
            with_extra(other_hands, 1, self.other_nobs), FLUSH_POINTS, self.other_flush
        )

    def first_equals(self, order: Ints) -> Ints:
        """For each discard, the first in `order` with the same ranks and odds in the show."""
        odds = np.hstack([self.hands, self.cribs]).reshape(len(self.keeps), -1)

        def equal(a: int, b: int) -> bool:
            return bool(a == b or np.abs(odds[a] - odds[b]).max() < 10**-PLACES)

        same_ranks = (order[self.keeps[order] == keep] for keep in self.keeps)
        return np.array([next(b for b in rows if equal(a, b)) for a, rows in enumerate(same_ranks)])

    def estimate(self) -> Floats:
        """From tables of the play: the chance of winning, each seat's pegs, and its variance."""
        others = self._with_suits(tally(self.other_shows.T, self.other_chances.T))
        estimates = np.empty((len(self.ranks), len(self.keeps), 4))
        leans, hands, cribs = (
            np.ascontiguousarray(by.swapaxes(0, 1)) for by in (self.leans, self.hands, self.cribs)
        )
        for place, rank in enumerate(self.ranks):
            scores = [self.scores[0], self.scores[DEALER] + HEELS * int(rank == JACK)]
            if scores[DEALER] >= FINISH:
                estimates[place] = self.seat == DEALER, 0, 0, 0
                continue
            estimate_keeps(
                self.tables.after,
                self.tables.pegging,
                self.seat,
                scores[self.seat],
                scores[1 - self.seat],
                self.keeps,
                leans[place],
                hands[place],
                others[place],
                cribs[place],
                estimates[place],
                np.empty((PEGS, PEGS)),
                scratch(),
            )
        return estimates.swapaxes(0, 1)

    def refine(self, row: int, estimates: Floats) -> Floats:
        """One discard's estimates, with the play searched in place of its tables.

        Starters that call for the same stance share a search. A jack, which moves the dealer's
        peg, is left as estimated.
        """
        refined, leans = estimates.copy(), self.leans[row]
        stances = np.digitize(leans, (EVEN - 2, EVEN + 3))
        if np.ptp(leans) < EVEN:
            stances[:] = 0
        for stance in range(3):
            group = np.flatnonzero((stances == stance) & (self.ranks != JACK))
            if len(group):
                refined[group] = self._search(row, group)
        return refined

    def _search(self, row: int, group: Ints) -> tuple[float, float, float]:
        own, other = self.scores[self.seat], self.scores[1 - self.seat]
        win_grid = np.empty((len(group), *lookahead.WIN_GRID_SHAPE))
        extras = self._with_suits(np.eye(1, FLUSH_POINTS + 2).repeat(len(self.ranks), axis=0))
        for place, table in zip(group, win_grid, strict=True):
            hand, crib = self.hands[row, place], self.cribs[row, place]
            fill_win_grid(
                self.tables.after,
                self.seat,
                own,
                other,
                hand,
                extras[place],
                crib,
                table,
                scratch(),
            )
        joint = self.other_chances[:, group] * self.starter_chances[group]
        chances, shows = joint.sum(axis=1), self.other_shows[:, group]
        shares = joint / np.maximum(chances, 1e-300)[:, None]
        # A little under the mean, as a few lucky starters pull that up.
        likely = (shares * shows).sum(axis=1) + 0.25
        candidates = lookahead.Candidates(chances / chances.sum(), likely, shows, shares)
        even = not self.near_finish and (self.leans[row] == EVEN).all()
        breadth = Breadth(_MIN_WEIGHT, EVEN_STANCE if even else ANY_STANCE)
        task = lookahead.prepare(
            self.tables, self.opponent, self.scores, candidates, win_grid, breadth
        )
        root = len(self.tables.blueprint.edges) - 1
        return search(task, root, 0, 1, KEEP_SIZE, int(self.keeps[row]), KEEP_SIZE, 0, 0)


def evaluate_discards(tables: Tables, view: View) -> list[Option]:
    moves = [move for move in view.actions if isinstance(move, Discard)]
    discards = _Discards(tables, view, moves)
    estimates, starters = discards.estimate(), discards.starter_chances
    outcomes, variances = np.hsplit(starters @ estimates, [3])
    wins = outcomes[:, 0].round(PLACES)
    ranked = np.argsort(-wins, kind="stable")
    part = _ESTIMATE_ERROR_NEAR_FINISH if discards.near_finish else _ESTIMATE_ERROR
    errors = (part * np.sqrt((variances + variances[ranked[0]]).ravel() / 2)).round(PLACES - 2)
    close = ranked[(wins + _CLOSE_ERRORS * errors > wins.max())[ranked]][:_MOST_SEARCHED]
    if len(close := np.union1d(close, ranked[:1])) > 1:
        searched = np.array(
            [starters @ discards.refine(row, estimates[row, :, :3]) for row in close]
        )
        # The search finds more than the tables know, and would for the other discards too.
        outcomes += (searched - outcomes[close]).mean(axis=0)
        outcomes[close] = searched
    errors[close] = 0
    hands, cribs = discards.hands @ np.arange(SHOWS) @ starters, starters @ discards.cribs
    # Of several equal discards, the search may have had room for only some.
    rows = discards.first_equals(np.concatenate([close, ranked]))
    figures = zip(
        hands[rows].tolist(),
        cribs[rows],
        outcomes[rows].tolist(),
        errors[rows].tolist(),
        strict=True,
    )
    return [
        lookahead.option(move, discards.seat, *row)
        for move, row in zip(moves, figures, strict=True)
    ]
