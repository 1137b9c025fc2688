"""The trained tables, as they are stored and as the kernels take them."""

from dataclasses import dataclass, fields
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import numpy as np

from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.kernels import ranksets
from fifteentwo.kernels.two_player import network
from fifteentwo.kernels.two_player.blueprint import Blueprint
from fifteentwo.kernels.two_player.hands import (
    FINISH,
    KEEP_WAYS,
    KEEPS,
    SHOWS,
    THROWS,
    Floats,
    Ints,
)
from fifteentwo.kernels.two_player.results import LANES, RESULTS
from fifteentwo.kernels.two_player.styles import Styles, fill_worths, tally_habits
from fifteentwo.rules import Rules

# Raise this whenever a stored array changes its name, shape or meaning.
FORMAT = 1
_PAST_THE_FINISH = 130  # room for all that can be added to a score in one deal
# In the network's logits: how much worse than its best a strong engine's discard tends to be.
_LATE_TEMPERATURE = 2.2
# This part of late discards is expected to follow the style instead.
_STYLE_SHARE = 0.25
# Now and then anyone keeps anything, so no keep is ever ruled out.
RANDOM_SHARE = 1e-3


@dataclass(frozen=True, slots=True)
class PlayTables:
    """What solving the play gives. None of it depends on the score."""

    edges: Ints
    policy: Ints
    # By stance, seat and keep: the odds of each outcome of the play, own pegs first.
    pegging: Floats
    # By seat: the chance of each keep, and of each throw, when only points count.
    keeps: Floats
    throws: Floats
    # By seat, keep and throw: how much likelier the throw is for that keep.
    throw_lifts: Floats
    # What a best response gained against the solution, in points a deal.
    exploitability: Floats


@dataclass(frozen=True, slots=True)
class ScoreTables:
    """What the score changes."""

    # By the pone's score and the dealer's: the pone's chance before the deal.
    wins: Floats
    leans: Ints
    styles: Ints
    keep_worths: Floats
    throw_worths: Floats
    # Shaped like the worths: the chance that four cards are kept, or two thrown, once dealt.
    keep_habits: Floats
    throw_habits: Floats


@dataclass(frozen=True, slots=True)
class FinishTables:
    """How the last deals are played, and how games then end."""

    # By the pone's score and the dealer's: whether a deal from there is played by the network.
    late: Ints
    # The network's weights: those that it plays by, and those that predict an opponent's cards.
    weights: Floats
    model_weights: Floats
    # What it is told of each node and of each keep's show.
    facts: Ints
    reaches: Floats
    # By the two scores, before the deal: the chance of each result in proportion, the pone's first.
    results: Ints | Floats


T = TypeVar("T", PlayTables, ScoreTables, FinishTables)
_FILES = {PlayTables: "play.npz", ScoreTables: "scores.npz", FinishTables: "finish.npz"}


def save(tables: PlayTables | ScoreTables | FinishTables, folder: Path) -> None:
    """The file appears whole or not at all."""
    path = folder / _FILES[type(tables)]
    partial = path.with_suffix(".part.npz")
    arrays = {field.name: getattr(tables, field.name) for field in fields(tables)}
    np.savez_compressed(partial, format=FORMAT, **arrays)
    partial.replace(path)


def _read(path: Path, kind: type[T]) -> T:
    name = quotable(str(path), 200)
    try:
        with path.open("rb") as file, np.load(file) as stored:
            arrays = dict(stored)
        # The first release wrote format 1 without saying so.
        if (found := int(arrays.pop("format", 1))) == FORMAT:
            return kind(**arrays)
        phrase = Phrase(
            "The table “{file}” has format {found}, and this version of fifteentwo reads format"
            " {wanted}. Train it again, or use the version that wrote it.",
            file=name,
            found=found,
            wanted=FORMAT,
        )
    except (FileNotFoundError, NotADirectoryError):
        phrase = Phrase("The table “{file}” is missing. “fifteentwo train” writes it.", file=name)
    except PermissionError:
        phrase = Phrase("The table “{file}” cannot be read: permission is denied.", file=name)
    except Exception:  # zipfile and NumPy raise a dozen kinds of error on a damaged file.
        phrase = Phrase("The table “{file}” is damaged. Train it or install it again.", file=name)
    raise CribbageError("tables", phrase)


def read_play(folder: Path) -> PlayTables:
    return _read(folder / _FILES[PlayTables], PlayTables)


def read_scores(folder: Path) -> ScoreTables:
    return _read(folder / _FILES[ScoreTables], ScoreTables)


def read_finish(folder: Path) -> FinishTables:
    return _read(folder / _FILES[FinishTables], FinishTables)


def without_network(wins: Floats) -> FinishTables:
    """For playing by the leans and styles alone, with no thought of skunks."""
    results = np.zeros((FINISH, FINISH, RESULTS))
    results[..., 0], results[..., 3] = wins, 1 - wins.astype(np.float64)
    late, weights = np.zeros((FINISH, FINISH), np.uint8), np.zeros((network.ROWS, network.WIDTH))
    facts, reaches = np.zeros((1, network.FACTS), np.uint16), np.zeros((2, KEEPS, SHOWS + 1))
    return FinishTables(late, weights, weights, facts, reaches, results)


def outcomes_after(results: Floats) -> Floats:
    """By the two scores after a deal, 121 included: the outcome for that deal's pone and dealer."""
    after = np.zeros((FINISH + 1, FINISH + 1, LANES), np.float32)
    after[:FINISH, :FINISH, :RESULTS] = np.roll(results.swapaxes(0, 1), 3, axis=2)
    scores = np.arange(FINISH + 1)
    skunks = (scores[:, None] < Rules().skunk_lines).sum(axis=1)
    after[FINISH, scores, skunks] = after[scores[:-1], FINISH, 3 + skunks[:-1]] = 1
    return after


def after_the_show(wins: Floats) -> Floats:
    """By seat, own score and the other's: the seat's chance once a deal has brought them there."""
    pone = np.zeros((FINISH + _PAST_THE_FINISH,) * 2)
    pone[:FINISH, :FINISH] = 1 - wins.T.astype(np.float64)
    pone[FINISH:] = 1  # the pone counts first
    return np.array([pone, 1 - pone.T])


class Tables:
    def __init__(self, play: PlayTables, scores: ScoreTables, finish: FinishTables) -> None:
        weights = _aligned(finish.weights)
        self.blueprint = Blueprint(play.edges, play.policy, scores.leans, finish.facts, weights)
        # How `master` expects its opponent to lay cards.
        self.model = self.blueprint._replace(weights=_aligned(finish.model_weights))
        floats = (scores.keep_worths, scores.throw_worths, finish.reaches)
        keeps, throws, reaches = (table.astype(np.float32) for table in floats)
        late = np.array([finish.late] * 2)
        self.styles = Styles(scores.styles, late, keeps, throws, reaches, weights)
        self.results = finish.results.astype(np.float64)
        self.results /= self.results.sum(axis=2, keepdims=True)
        self.outcomes = outcomes_after(self.results)
        self.after = after_the_show(self.results[..., :3].sum(axis=2))
        self.pegging = pegging_odds(play).astype(np.float32)
        self.throw_lifts = play.throw_lifts.astype(np.float32)
        self.still_in_deck = np.ascontiguousarray(still_in_deck(play))
        self.throw_habits = scores.throw_habits.astype(np.float64)
        self._keep_habits = scores.keep_habits.astype(np.float64)
        usual = self._keep_habits[:, :, 0] * KEEP_WAYS
        # The habits already hold what the usual keeps say of the throw. Count that once.
        self._unlifted_throws = self.throw_habits / (usual @ self.throw_lifts)
        self._late_habits = lru_cache(64)(self._fit_habits)

    def is_late(self, seat: int, dealt_at: tuple[int, int]) -> bool:
        return bool(self.styles.late.item(seat, *dealt_at))

    def opening(self, target: int) -> tuple[float, ...]:
        """The chance of each result of a new game, the first pone's three first."""
        return tuple(self.results[FINISH - target, FINISH - target].tolist())

    def habits(self, seat: int, dealt_at: tuple[int, int]) -> tuple[Floats, Floats]:
        """The chance that four cards are kept once dealt, plain or as a flush; and a weight for
        each throw, which the lifts of a keep turn into its chance.
        """
        if self.is_late(seat, dealt_at):
            return self._late_habits(seat, dealt_at)
        style = self.styles.at.item(seat, *dealt_at)
        return self._keep_habits[seat, style], self._unlifted_throws[seat, style]

    def _fit_habits(self, seat: int, dealt_at: tuple[int, int]) -> tuple[Floats, Floats]:
        keeps, throws = np.empty((2, KEEPS)), np.empty(THROWS)
        fill_worths(self.styles, seat, *dealt_at, keeps, throws)
        kept, thrown = habits(keeps, throws, _LATE_TEMPERATURE)
        style = self.styles.at[seat, *dealt_at]
        kept += _STYLE_SHARE * (self._keep_habits[seat, style] - kept)
        thrown += _STYLE_SHARE * (self.throw_habits[seat, style] - thrown)
        return kept, thrown / ((kept[0] * KEEP_WAYS) @ self.throw_lifts[seat])


def habits(keeps: Floats, throws: Floats, temperature: float) -> tuple[Floats, Floats]:
    """The chance that four cards are kept once dealt, plain or as a flush; and that two are thrown.

    `keeps[flush, keep]` and `throws[throw]` are what each is worth.
    """
    odds, throw_odds = (
        np.exp(np.maximum((worths.astype(np.float64) - worths.max()) / temperature, -340))
        for worths in (keeps, throws)
    )
    kept, thrown = np.full((2, KEEPS), RANDOM_SHARE), np.full(THROWS, RANDOM_SHARE)
    tally_habits(ranksets.ADD, odds, throw_odds, np.zeros(ranksets.SIZES[6]), kept, thrown)
    return kept, thrown


def _aligned(weights: Floats) -> Floats:
    """A copy whose rows start on lines of the processor's cache."""
    room = np.empty(weights.size + 16, np.float32)
    first = -room.__array_interface__["data"][0] % 64 // room.itemsize
    copy = room[first : first + weights.size].reshape(weights.shape)
    copy[:] = weights
    return copy


def pegging_odds(play: PlayTables) -> Floats:
    """Stored as small whole numbers, in proportion."""
    counts = play.pegging.astype(np.float64)
    return np.asarray(counts / counts.sum(axis=(-2, -1), keepdims=True))


def still_in_deck(play: PlayTables) -> Floats:
    """By seat, throw and rank: the chance that a card not thrown is not in the keep either.

    Whoever throws 7-8 seldom holds a 6 or a 9, so the starter is one more often.
    """
    both = play.keeps[:, :, None] * play.throw_lifts
    kept = np.einsum("skt,kr->str", both / both.sum(axis=1, keepdims=True), ranksets.COUNTS[4])
    return np.asarray(1 - kept / (4 - ranksets.COUNTS[2]))


def read_tables(folder: Path) -> Tables:
    """The first release trained no network, so its folders play without one."""
    play, scores = read_play(folder), read_scores(folder)
    has_finish = (folder / _FILES[FinishTables]).exists()
    return Tables(play, scores, read_finish(folder) if has_finish else without_network(scores.wins))
