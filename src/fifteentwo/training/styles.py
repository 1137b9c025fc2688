"""The strategy for each score: which way to lean in the play, and how to discard."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from fifteentwo.engine.two_player.tables import PlayTables, pegging_odds, still_in_deck
from fifteentwo.kernels import ranksets
from fifteentwo.kernels.two_player.blueprint import BLEND, EVEN, MOST_LEAN
from fifteentwo.kernels.two_player.hands import (
    DEALER,
    FINISH,
    KEEP_SHOW,
    KEEP_WAYS,
    KEEPS,
    PONE,
    SHOWS,
    Floats,
    Ints,
)
from fifteentwo.kernels.two_player.results import PEGS
from fifteentwo.kernels.two_player.win_grid import fill_win_grid, scratch, settle_pegging_out
from fifteentwo.training import discards

STYLES = 72
_CLUSTER_ROUNDS = 12
# So that points still decide where the game is as good as won or lost.
_POINT = 1e-5


class SeatStrategy(NamedTuple):
    """For one seat. By the pone's score and the dealer's: leans and style. By style: worths."""

    leans: Ints
    styles: Ints
    keep_worths: Floats
    throw_worths: Floats


def show_odds() -> Floats:
    """By flush or not, and keep: the chance of each score in the show."""
    keeps, odds = np.arange(KEEPS), np.zeros((2, KEEPS, SHOWS))
    starters, nobs = (4 - ranksets.COUNTS[4]) / 48, discards.nobs_chance(keeps)
    for flush, suit_points, chance in ((0, 0, 1), (1, 4, 39 / 48), (1, 5, 9 / 48)):
        for extra, share in enumerate((1 - nobs, nobs)):
            points = np.minimum(KEEP_SHOW + suit_points + extra, SHOWS - 1)
            np.add.at(odds[flush], (keeps[:, None], points), starters * share * chance)
    return odds


class ScoreEvaluator:
    """One seat's typical hands, cribs and pegging, from which a score's strategy is found."""

    def __init__(self, play: PlayTables, seat: int, after: Floats) -> None:
        self.seat, self.after = seat, after
        self.shows = show_odds()
        self.other_hand = play.keeps[1 - seat] @ self.shows[0]
        self.own_hand = play.keeps[seat] @ self.shows[0]
        cribs = discards.crib_odds(play.throws[1 - seat], still_in_deck(play)[1 - seat])
        self.crib, self.crib_means = play.throws[seat] @ cribs, cribs @ np.arange(SHOWS)
        pegging = pegging_odds(play)[:, seat]
        self.typical = np.tensordot(play.keeps[seat], pegging[1], 1)
        self.pegging = pegging.reshape(3, KEEPS, -1).astype(np.float32)

    def _win_grid(self, own: int, other: int, crib: Floats) -> Floats:
        """By own hand's count and both seats' pegs, with one to spare: the chance of winning."""
        side, nothing = PEGS + 1, np.ones(1)
        table = np.empty((SHOWS + PEGS, side))
        fill_win_grid(
            self.after, self.seat, own, other, nothing, self.other_hand, crib, table, scratch()
        )
        by_hand = sliding_window_view(table, (side, side))[:, 0].copy()
        for win_grid in by_hand if max(own, other) + PEGS >= FINISH else ():
            settle_pegging_out(win_grid, own, other)
        hand, pegs, other_pegs = np.ogrid[:SHOWS, :side, :side]
        return np.asarray(by_hand + _POINT * (hand + pegs - other_pegs))

    def evaluate(self, pone: int, dealer: int) -> tuple[Ints, Floats, float]:
        """The lean for each count of the hand, each keep's chance, and a crib point's worth."""
        own, other = (pone, dealer) if self.seat == PONE else (dealer, pone)
        win_grid = self._win_grid(own, other, self.crib)
        gain = self._peg_worth(win_grid[:, 1:, :-1] - win_grid[:, :-1, :-1], axis=0)
        loss = self._peg_worth(win_grid[:, :-1, :-1] - win_grid[:, :-1, 1:], axis=1)
        dealers_part = (gain if self.seat == DEALER else loss) / (gain + loss)
        leans = np.rint(MOST_LEAN * dealers_part).astype(np.uint8)
        flat = win_grid[:, :-1, :-1].reshape(SHOWS, -1)
        centred = (flat - flat.mean()).astype(np.float32)
        by_hand = sum(
            (pegging @ centred.T) * share
            for pegging, share in zip(self.pegging, BLEND[leans].T / EVEN, strict=True)
            if share.any()
        )
        plus_one = self._win_grid(own, other, np.append(0, self.crib[:-1]) / self.crib[:-1].sum())
        crib_point = self.own_hand @ ((plus_one - win_grid)[:, :-1, :-1] * self.typical).sum((1, 2))
        crib_point += _POINT if self.seat == DEALER else -_POINT
        return leans, np.einsum("fks,ks->fk", self.shows, by_hand), crib_point

    def _peg_worth(self, steps: Floats, axis: int) -> Floats:
        """By own hand: what one more peg would bring, averaged with what one fewer would cost."""
        fewer = np.roll(self.typical, -1, axis)
        np.moveaxis(fewer, axis, 0)[-1] = 0
        return np.asarray(np.maximum((steps * (self.typical + fewer)).sum((1, 2)), _POINT / 2))


def fit_strategy(
    play: PlayTables,
    seat: int,
    after: Floats,
    rng: np.random.Generator,
    tick: Callable[[], None],
) -> SeatStrategy:
    """Evaluate every score, then group the scores whose discards are most alike."""
    evaluator = ScoreEvaluator(play, seat, after)
    leans = np.zeros((FINISH, FINISH, SHOWS), np.uint8)
    keeps = np.zeros((FINISH * FINISH, 2, KEEPS), np.float32)
    crib_points = np.zeros(FINISH * FINISH)
    for pone in range(FINISH):
        for dealer in range(FINISH):
            cell = pone * FINISH + dealer
            leans[pone, dealer], keeps[cell], crib_points[cell] = evaluator.evaluate(pone, dealer)
        tick()
    keeps -= (keeps[:, 0] @ play.keeps[seat])[:, None, None]
    # Rare keeps count for more than their share: a style must also rank the bad ones.
    common = (play.keeps[seat] + KEEP_WAYS / KEEP_WAYS.sum()) / 2
    features = np.column_stack([keeps[:, 0] * np.sqrt(common), crib_points]).astype(np.float32)
    stakes = np.linalg.norm(features, axis=1)
    styles = _cluster(features / stakes[:, None], stakes, rng)
    members = (styles == np.arange(STYLES)[:, None]).astype(np.float32)
    # In points: scaled so that a style's worths spread as widely as plain points do.
    spread = stakes[0] / abs(crib_points[0])
    members *= spread / np.maximum(members @ stakes, 1e-9)[:, None]
    return SeatStrategy(
        leans,
        styles.reshape(FINISH, FINISH).astype(np.uint8),
        np.tensordot(members, keeps, 1),
        np.outer(members @ crib_points, evaluator.crib_means),
    )


def _cluster(directions: Floats, stakes: Floats, rng: np.random.Generator) -> Ints:
    """Weighted k-means on unit vectors, seeded far apart."""
    centres, distance = np.zeros((STYLES, directions.shape[1]), np.float32), np.ones(len(stakes))
    for style in range(STYLES):
        seed_weights = distance * stakes
        centres[style] = directions[
            rng.choice(len(seed_weights), p=seed_weights / seed_weights.sum())
        ]
        distance = np.minimum(distance, np.maximum(1 - directions @ centres[style], 0))
    for _ in range(_CLUSTER_ROUNDS):
        styles = (directions @ centres.T).argmax(axis=1)
        centres = ((styles == np.arange(STYLES)[:, None]) * stakes) @ directions
        centres /= np.maximum(np.linalg.norm(centres, axis=1, keepdims=True), 1e-9)
    return np.asarray(styles)
