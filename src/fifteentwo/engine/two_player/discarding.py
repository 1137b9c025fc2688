"""The choice of a discard: each is valued for every starter, and the closest again in full."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from fifteentwo.cards import JACK, Cards
from fifteentwo.engine.two_player import lookahead
from fifteentwo.engine.two_player.lookahead import USUAL_STANCES, Breadth, Question
from fifteentwo.engine.two_player.opponent import Opponent
from fifteentwo.engine.two_player.payoffs import PLACES, WIN_PLACES, Figures
from fifteentwo.engine.two_player.position import graph_position, hand_number, role
from fifteentwo.engine.two_player.tables import Tables
from fifteentwo.kernels.two_player import results
from fifteentwo.kernels.two_player.graph import pack
from fifteentwo.kernels.two_player.hands import FINISH, HEELS, KEEP_SHOW, Floats, Ints
from fifteentwo.rules import Discard, View
from fifteentwo.rules.ruleset import KEEP_SIZE
from fifteentwo.scoring import FLUSH_POINTS

# The standard error of the gap between two first values, measured against the full search. From
# the tables it is a part of the spread that the play gives to the worth; from a narrow search, of
# the spread of the result.
_ESTIMATE_ERROR, _LATE_ESTIMATE_ERROR, _NARROW_ERROR = 0.06, 0.13, 0.011
# A discard is searched in full if its first value is within so many errors of the best, and it is
# among the first so many.
SHORT_LIST, _LATE_SHORT_LIST = (0.7, 2), (2.0, 5)
MID_GAME = Breadth(1.2e-3, 2e-3, USUAL_STANCES)
# The play often decides the game once the leader has the first score, or both have the second.
_PEGS_DECIDE = 114, 107
# Until then a narrower search does as well, and is the first of each pair.
_NARROW = Breadth(8e-4, 3e-4, lacks=(0,)), Breadth(6e-4, 1e-4, lacks=(0,))
_FULL = Breadth(1.5e-4, 6e-5, lacks=(0, 2, 4)), Breadth(1.2e-4, 2.5e-5, lacks=(0, 2, 4))
_NARROW_ROWS, _FULL_ROWS = 15, 3
# Where the result varies less than this, the game is nearly decided, and less is searched.
_OPEN_VARIANCE, _MOST_NARROWING = 0.06, 5
# A jack as starter moves the dealer's peg, so it is searched apart, and less widely.
_JACK_NARROWING = 3
_STARTERS = 46


class Split(NamedTuple):
    thrown: Cards
    keep: int
    # By the starter's suit: what a flush and nobs add to the keep.
    suit_points: tuple[int, ...]
    # Equal for two splits whose figures must be: suits count only for a flush and nobs.
    kind: object


def split_up(hand: Cards, throws: Sequence[Cards]) -> list[Split]:
    by_suit = [tuple([card >> 2 for card in hand if card & 3 == suit]) for suit in range(4)]
    jacks, splits = [card for card in hand if card >> 2 == JACK], []
    for first, second in throws:
        keep = [card for card in hand if card != first and card != second]
        number, flush = hand_number(keep), keep[0] & 3 == keep[1] & 3 == keep[2] & 3 == keep[3] & 3
        if not (flush or jacks or first & 3 == second & 3):
            splits.append(Split((first, second), number, (0, 0, 0, 0), number))
            continue
        points, in_crib = [0] * 4, [0] * 4
        if flush:
            points = [FLUSH_POINTS + (suit == keep[0] & 3) for suit in range(4)]
        in_crib[first & 3] = FLUSH_POINTS * (first & 3 == second & 3)
        for jack in jacks:
            (points if jack in keep else in_crib)[jack & 3] += 1
        suits = [part for part in zip(points, in_crib, by_suit, strict=True) if part[0] or part[1]]
        splits.append(Split((first, second), number, tuple(points), (number, *sorted(suits))))
    return splits


@cache
def _suit_rows(suit_points: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Each number of points that a suit can add, and then 1 for each suit that adds it."""
    return [
        (points, *[int(added == points) for added in suit_points])
        for points in sorted(set(suit_points))
    ]


class Discards:
    """Some discards against every starter.

    A discard has a row for each number of points that the starter's suit can add to its keep,
    since the keep is played knowing them. Tables are by row, and then by the starter's rank.
    """

    def __init__(self, tables: Tables, view: View, splits: Sequence[Split], worths: Floats) -> None:
        self.tables, self.seat, self.worths = tables, role(view, view.seat), worths
        self.now = graph_position(tables.blueprint.edges, view)
        self.opponent = Opponent(tables, view, self.now)
        seen = self.opponent.seen
        self.starters = seen.unseen_ranks.nonzero()[0].astype(np.int64)
        rows: list[int] = []
        for number, split in enumerate(splits):
            for row in _suit_rows(split.suit_points):
                rows += number, split.keep, *row
        table = np.array(rows, np.int64).reshape(-1, 7)
        self.owners, self.keeps = table[:, 0], table[:, 1].copy()
        copies = table[:, 3:].dot(seen.unseen).take(self.starters, 1)
        shows = KEEP_SHOW.take(self.keeps, 0).take(self.starters, 1) + table[:, 2:3]
        self.shows = (shows * (copies > 0)).astype(np.uint8)
        cribs = self.opponent.crib_odds([split.thrown for split in splits], self.starters)
        self.cribs = cribs.astype(np.float32).take(self.owners, 0)
        self._owned = self.owners == np.arange(len(splits))[:, None]
        # By discard: the chance of each row and starter.
        self._chances = (self._owned[..., None] * (copies / _STARTERS)).reshape(len(splits), -1)

    def mean(self, by_starter: Floats | Ints) -> Floats:
        """By discard: the mean over the starters."""
        return np.asarray(self._chances.dot(by_starter.reshape(-1, *by_starter.shape[2:])))

    def estimate(self) -> tuple[Floats, Floats]:
        """From tables of the play: the outcomes, and the variance of their worth."""
        outcomes = np.empty((*self.shows.shape, results.LANES), np.float32)
        variances = np.empty(self.shows.shape)
        results.estimate(
            self.tables.outcomes,
            self.tables.pegging,
            self.tables.blueprint.leans,
            self.worths,
            (self.seat, *self.now.scores),
            self.starters,
            (self.keeps, self.shows, self.cribs),
            self.opponent.show_odds(self.starters),
            (np.empty((*results.GRID, results.LANES), np.float32), np.empty(results.GRID[0])),
            outcomes,
            variances,
        )
        return lookahead.normalised(outcomes), variances

    def search(
        self,
        chosen: Ints,
        breadth: Breadth,
        outcomes: Floats,
        most_rows: float = np.inf,
        jack: bool = True,
    ) -> None:
        """Put in `outcomes` what the search finds for these discards.

        With more than `most_rows` it is narrowed in proportion, which bounds its time.
        """
        rows, (pone, dealer) = np.flatnonzero(self._owned[chosen].any(axis=0)), self.now.scores
        breadth = breadth.narrowed(max(len(rows) / most_rows, 1))
        others, jacks = np.flatnonzero(self.starters != JACK), np.flatnonzero(self.starters == JACK)
        outcomes[rows[:, None], others] = self._search(rows, others, (pone, dealer), breadth)
        if dealer + HEELS >= FINISH:
            outcomes[:, jacks] = self.tables.outcomes[pone, FINISH]
        elif jack and len(jacks):
            scores, breadth = (pone, dealer + HEELS), breadth.narrowed(_JACK_NARROWING)
            outcomes[rows[:, None], jacks] = self._search(rows, jacks, scores, breadth)

    def variance(self, outcomes: Floats) -> Floats:
        """Of what the result is worth."""
        chances, worths = outcomes[..., : results.RESULTS], self.worths[: results.RESULTS]
        return np.asarray(np.maximum(chances @ worths**2 - (chances @ worths) ** 2, 1e-9))

    def _search(
        self, rows: Ints, columns: Ints, scores: tuple[int, int], breadth: Breadth
    ) -> Floats:
        root = pack(len(self.tables.blueprint.edges) - 1, 0)
        starts = np.array([(root, *row) for row in enumerate(self.keeps[rows].tolist())], np.int64)
        shows, cribs = self.shows[rows[:, None], columns], self.cribs[rows[:, None], columns]
        question = Question(scores, self.starters[columns], shows, cribs, KEEP_SIZE, starts)
        return lookahead.outcomes(self.opponent, self.worths, question, breadth)


def evaluate_discards(tables: Tables, view: View, worths: Floats) -> Figures:
    moves = [move for move in view.actions if isinstance(move, Discard)]
    splits = split_up(view.hand, [move.cards for move in moves])
    distinct = {split.kind: split for split in splits}
    discards = Discards(tables, view, list(distinct.values()), worths)
    outcomes, errors = _outcomes(discards)
    places = {kind: place for place, kind in enumerate(distinct)}
    rows = np.array([places[split.kind] for split in splits])
    hands, cribs = discards.mean(discards.shows), discards.mean(discards.cribs)
    cribs /= cribs.sum(axis=1, keepdims=True)
    return Figures(moves, *[column.take(rows, 0) for column in (hands, cribs, outcomes, errors)])


def _pegs_decide(scores: tuple[int, int]) -> bool:
    return max(scores) >= _PEGS_DECIDE[0] or min(scores) >= _PEGS_DECIDE[1]


def _narrowing(variance: Floats) -> float:
    """In whole steps, which the last bits of a sum are most unlikely to change."""
    return min(max(int(_OPEN_VARIANCE / variance), 1), _MOST_NARROWING)


def _first_values(discards: Discards) -> tuple[Floats, Floats]:
    """The outcomes by starter; and by discard, the variance of the error in their worth."""
    if not discards.now.near_finish:
        by_starter, variances = discards.estimate()
        part = _LATE_ESTIMATE_ERROR if discards.opponent.seen.late else _ESTIMATE_ERROR
        return by_starter, part**2 * discards.mean(variances)
    # Either seat may peg out, and the tables do not know who would be first.
    by_starter = np.empty((*discards.shows.shape, results.LANES))
    usual = discards.variance(discards.tables.results[discards.now.scores])
    breadth = _NARROW[_pegs_decide(discards.now.scores)].narrowed(_narrowing(usual))
    every = np.arange(discards.owners[-1] + 1)
    discards.search(every, breadth, by_starter, _NARROW_ROWS)
    return by_starter, _NARROW_ERROR**2 * discards.variance(discards.mean(by_starter))


def _outcomes(discards: Discards) -> tuple[Floats, Floats]:
    """By discard: its outcome, and the standard error of its gap to the best."""
    by_starter, variances = _first_values(discards)
    outcomes, near = discards.mean(by_starter), discards.now.near_finish
    values = (outcomes @ discards.worths).round(PLACES)
    ranked = np.argsort(-values, kind="stable")
    errors = np.sqrt((variances + variances[ranked[0]]) / 2).round(WIN_PLACES)
    late = near or discards.opponent.seen.late
    margin, most = _LATE_SHORT_LIST if late else SHORT_LIST
    close = ranked[(values + margin * errors > values.max())[ranked]][:most]
    # A narrow search flatters the searcher, so near the finish even a clear best is searched again.
    if len(close) > (0 if near else 1):
        spreads = discards.variance(outcomes)
        full = _FULL[_pegs_decide(discards.now.scores)]
        breadth = full.narrowed(_narrowing(spreads[ranked[0]])) if late else MID_GAME
        discards.search(close, breadth, by_starter, _FULL_ROWS, jack=late)
        searched = discards.mean(by_starter)[close]
        # The wider search would shift the others too, as far as their results are in doubt.
        # Part of the shift is the noise of the few that were searched.
        doubt = np.sqrt(np.minimum(spreads / spreads[close].mean(), 1))[:, None]
        shifted = outcomes + doubt * (searched - outcomes[close]).sum(axis=0) / (len(close) + near)
        outcomes = lookahead.normalised(np.maximum(shifted, 0))
        outcomes[close], errors[close] = searched, 0
    # Any of those that tie may be ranked first.
    values = outcomes @ discards.worths
    errors[values > values.max() - 2 * 10**-WIN_PLACES] = 0
    return outcomes, errors
