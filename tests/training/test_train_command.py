"""The command around the training, which is itself far too long for a test."""

import json
import shutil

import numpy as np
import pytest

from fifteentwo.engine.core import INSTALLED_TABLES
from fifteentwo.kernels import tables
from fifteentwo.training import scores


@pytest.fixture
def seeds(monkeypatch):
    """Stands in for the second stage, and notes the seed that it was given."""
    given = []

    def train_scores(play, seed, tick):
        given.append(seed)
        tick()
        return tables.read_scores(INSTALLED_TABLES)

    monkeypatch.setattr(scores, "train_scores", train_scores)
    return given


def test_it_writes_tables_that_read_back(fifteentwo, tmp_path, seeds):
    shutil.copy(INSTALLED_TABLES / "play.npz", tmp_path)
    status, out, progress = fifteentwo(
        "train", "--out", tmp_path, "--keep-play", "--seed", 5, "--json"
    )
    assert (status, seeds) == (0, [5])
    assert "Fitting the scores" in progress
    assert json.loads(out)["first_dealer_wins"] == pytest.approx(0.56, abs=0.01)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["play.npz", "scores.npz"]
    assert np.array_equal(
        tables.read_scores(tmp_path).wins, tables.read_scores(INSTALLED_TABLES).wins
    )


def test_a_folder_that_cannot_be_made_is_refused_before_any_work(fifteentwo, tmp_path):
    (tmp_path / "file").touch()
    status, out, error = fifteentwo("train", "--out", tmp_path / "file" / "tables")
    assert (status, out) == (2, "")
    assert "tables" in error


@pytest.mark.parametrize("content", [None, b"", b"not a table", b"PK\x03\x04 cut short"])
def test_a_missing_or_damaged_play_is_named(fifteentwo, tmp_path, seeds, content):
    if content is not None:
        (tmp_path / "play.npz").write_bytes(content)
    status, _, error = fifteentwo("train", "--out", tmp_path, "--keep-play")
    assert (status, seeds) == (2, [])
    assert "play.npz" in error
