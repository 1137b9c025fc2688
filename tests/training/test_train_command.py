"""The command around the training, which is itself far too long for a test."""

import json
from dataclasses import replace

import numpy as np

from fifteentwo.cli import train
from fifteentwo.cli.main import parser_for
from fifteentwo.engine import Engine
from fifteentwo.engine.core import INSTALLED_TABLES
from fifteentwo.engine.two_player import tables
from fifteentwo.i18n import translator


def installed_files():
    return {path.name: path.stat().st_mtime_ns for path in INSTALLED_TABLES.iterdir()}


def test_it_writes_a_folder_that_plays_and_leaves_the_installed_tables(
    tmp_path, monkeypatch, capsys
):
    def fit_scores(play, seed, tick):
        tick()
        scores = tables.read_scores(INSTALLED_TABLES)
        return replace(scores, wins=np.full_like(scores.wins, seed / 100))

    def fit_finish(play, scores, graph, seed, tick):
        tick()
        return tables.without_network(scores.wins)

    monkeypatch.chdir(tmp_path)
    t, before = translator("en"), installed_files()
    args = parser_for("train", t).parse_args(["--keep-play", "--seed", "25", "--json"])
    train.run(args, t, fit_scores, fit_finish)
    out, progress = capsys.readouterr()
    assert installed_files() == before
    assert "Fitting the scores" in progress
    assert "Learning the last deals" in progress
    assert json.loads(out).items() >= {"folder": "tables", "first_dealer_wins": 0.75}.items()
    assert sorted(path.name for path in (tmp_path / "tables").iterdir()) == sorted(before)
    assert np.load("tables/scores.npz")["format"] == tables.FORMAT
    assert Engine.load("tables").chance_before_deal((0, 0), dealer=True) == 0.75


def test_a_folder_that_cannot_be_made_is_refused_before_any_work(fifteentwo, tmp_path):
    (tmp_path / "file").touch()
    status, out, error = fifteentwo("train", "--out", tmp_path / "file" / "tables")
    assert (status, out) == (2, "")
    assert "tables" in error


def test_a_damaged_play_is_named_and_not_replaced(fifteentwo, tmp_path):
    (tmp_path / "play.npz").write_bytes(b"not a table")
    status, _, error = fifteentwo("train", "--out", tmp_path, "--keep-play")
    assert status == 2
    assert "play.npz” is damaged" in error
    assert (tmp_path / "play.npz").read_bytes() == b"not a table"
