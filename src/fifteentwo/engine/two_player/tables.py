"""The trained tables, as they are stored and as the kernels take them."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import TypeVar

import numpy as np

from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.kernels import ranksets
from fifteentwo.kernels.two_player.blueprint import Blueprint
from fifteentwo.kernels.two_player.expert import Styles
from fifteentwo.kernels.two_player.hands import FINISH, KEEP_WAYS, Floats, Ints

# Raise this whenever a stored array changes its name, shape or meaning.
FORMAT = 1
_PAST_THE_FINISH = 130  # room for all that can be added to a score in one deal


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


T = TypeVar("T", PlayTables, ScoreTables)
_FILES = {PlayTables: "play.npz", ScoreTables: "scores.npz"}


def save(tables: PlayTables | ScoreTables, folder: Path) -> None:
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


def after_the_show(wins: Floats) -> Floats:
    """By seat, own score and the other's: the seat's chance once a deal has brought them there."""
    pone = np.zeros((FINISH + _PAST_THE_FINISH,) * 2)
    pone[:FINISH, :FINISH] = 1 - wins.T.astype(np.float64)
    pone[FINISH:] = 1  # the pone counts first
    return np.array([pone, 1 - pone.T])


class Tables:
    def __init__(self, play: PlayTables, scores: ScoreTables) -> None:
        self.blueprint = Blueprint(play.edges, play.policy, scores.leans)
        worths = (table.astype(np.float32) for table in (scores.keep_worths, scores.throw_worths))
        self.styles = Styles(scores.styles, *worths)
        self.after = after_the_show(scores.wins)
        self.pegging = pegging_odds(play)
        self.throw_lifts = play.throw_lifts.astype(np.float64)
        self.still_in_deck = still_in_deck(play)
        self.throw_habits = scores.throw_habits.astype(np.float64)
        self.keep_habits = scores.keep_habits.astype(np.float64)
        # A style's habits already hold what its usual keeps say of the throw. Count that once.
        keeps = self.keep_habits[:, :, 0] * KEEP_WAYS
        self.unlifted_throws = scores.throw_habits / (keeps @ self.throw_lifts)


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
    return Tables(read_play(folder), read_scores(folder))
