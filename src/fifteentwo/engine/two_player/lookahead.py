"""Setting up a search of the play."""

from typing import NamedTuple

import numpy as np

from fifteentwo.engine.two_player.opponent import Opponent
from fifteentwo.kernels.two_player import candidates, search
from fifteentwo.kernels.two_player.blueprint import EVEN
from fifteentwo.kernels.two_player.hands import FINISH, SHOWS, Floats, Ints
from fifteentwo.kernels.two_player.inference import CASES
from fifteentwo.kernels.two_player.results import LANES, RESULTS
from fifteentwo.kernels.two_player.search_state import LEVELS, LINKS_EACH, REMEMBERED, STACK, Search

EVERY_CARD, _EVEN_STANCE, ANY_STANCE = 0, 0x0F0, 0xFFF
# The even stance where the searcher has no lean, and otherwise any.
USUAL_STANCES = -1
_CHANCES = (np.arange(LANES)[:, None] < RESULTS).astype(np.float64)
_ONE_CLASS, _CUT = np.zeros(SHOWS, np.int64), np.zeros(0, np.int8)


class Breadth(NamedTuple):
    """How much of the tree is searched. It is set by the position, never by a clock."""

    # The least weight of a candidate, and of a part into which one is split.
    floor: float
    min_weight: float
    # The stances whose cards are tried in the searcher's own later turns.
    stances: int = EVERY_CARD
    # Before the cut: the opponent plays alike while the holes that it lacks after counting its
    # hand stay between two of these.
    lacks: tuple[int, ...] = ()
    # See `Search`. With 0, a candidate that is not split always lays its likeliest card.
    making_up: float = 0.4

    def narrowed(self, times: float) -> "Breadth":
        return self._replace(floor=times * self.floor, min_weight=times * self.min_weight)


class Question(NamedTuple):
    """What is searched: see `search.search` for the starts."""

    scores: tuple[int, int]
    starters: Ints
    # By own keep and starter: what it counts, and the odds of its crib.
    shows: Ints
    cribs: Floats
    size: int
    starts: Ints


def outcomes(opponent: Opponent, worths: Floats, question: Question, breadth: Breadth) -> Floats:
    """By start and starter: how the game ends if the searcher plays its best."""
    found, count = _gather(opponent, question, breadth)
    stances = breadth.stances
    if stances == USUAL_STANCES:
        leans = opponent.tables.blueprint.leans[1 - opponent.seat, *question.scores]
        stances = _EVEN_STANCE if (leans[question.shows] == EVEN).all() else ANY_STANCE
    keeps, starters = question.shows.shape
    in_play, links = (LEVELS, keeps, starters), LINKS_EACH * count
    remembered = keeps * starters * REMEMBERED[0] * REMEMBERED[1]
    task = Search(
        blueprint=opponent.tables.model,
        late=opponent.seen.late,
        seat=1 - opponent.seat,
        pone=question.scores[0],
        dealer=question.scores[1],
        # The network is soft already, and nobody should be counted on to pass over a winning card.
        smoothing=0.0 if opponent.seen.late else opponent.seen.smoothing,
        min_weight=breadth.min_weight,
        making_up=breadth.making_up,
        stances=stances,
        after=opponent.tables.outcomes,
        worths=worths,
        shows=np.ascontiguousarray(question.shows, np.uint8).ravel(),
        cribs=np.ascontiguousarray(question.cribs, np.float32).ravel(),
        candidates=found,
        memo=np.empty(remembered * LANES, np.float32),
        known=np.zeros(remembered, np.uint8),
        links=np.empty((links, 3), np.int32),
        weights=np.empty(links),
        lists=np.empty((LEVELS, 14, 2), np.int32),
        owed=np.empty(14),
        hands=np.empty((LEVELS, keeps, 4), np.int32),
        sums=np.empty((*in_play, LANES), np.float32),
        best=np.empty(LEVELS * keeps * starters * LANES, np.float32),
        stack=np.empty(STACK, np.int64),
        most=np.empty(LEVELS * keeps * starters, np.float32),
    )
    sums = np.empty((len(question.starts), starters, LANES), np.float32)
    search.search(task, count, (question.size, opponent.size), question.starts, sums)
    return normalised(sums)


def normalised(sums: Floats) -> Floats:
    """Outcomes whose six chances add up to one."""
    return np.asarray(sums / sums.dot(_CHANCES))


def _gather(
    opponent: Opponent, question: Question, breadth: Breadth
) -> tuple[candidates.Candidates, int]:
    starters, classes = question.starters, _ONE_CLASS
    if breadth.lacks:
        lacks = FINISH - question.scores[opponent.seat] - np.arange(SHOWS)
        classes = np.searchsorted(breadth.lacks, lacks).astype(np.int64)
    room = int(np.count_nonzero(opponent.weights)) * min(len(breadth.lacks) + 1, len(starters))
    if breadth.floor:
        room = min(room, int(1 / breadth.floor) + CASES * SHOWS)
    shape = (room + 1, candidates.COLUMNS)
    found = candidates.Candidates(np.empty(shape, np.int16), np.empty(shape, np.float32))
    copies = opponent.seen.unseen_ranks[starters] if opponent.seen.starter < 0 else _CUT
    owed = np.zeros((CASES, SHOWS))
    return found, candidates.gather(
        opponent.keeps, opponent.weights, starters, copies, classes, breadth.floor, owed, found
    )
