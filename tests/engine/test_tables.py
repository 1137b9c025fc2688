"""Playing a folder of tables: in Python, in the arena and through the protocol."""

import io
import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

from fifteentwo import CribbageError, Rules, position
from fifteentwo.arena import compare
from fifteentwo.engine import Engine, installed_engine
from fifteentwo.engine.core import INSTALLED_TABLES
from fifteentwo.engine.two_player import tables
from tests.games import cards

HAND = "5C 5D 5H JS 2C 9D"


@pytest.fixture(scope="module")
def backwards(tmp_path_factory):
    """A folder whose expert makes the worst discard. Like the first release's, it has two files."""
    folder, scores = tmp_path_factory.mktemp("my@tables"), tables.read_scores(INSTALLED_TABLES)
    shutil.copy(INSTALLED_TABLES / "play.npz", folder)
    tables.save(replace(scores, keep_worths=-scores.keep_worths, wins=scores.wins / 2), folder)
    return folder


def test_two_engines_in_one_process_each_use_their_own_tables(backwards):
    view, other = position(hand=cards(HAND), dealer=True), Engine.load(backwards)
    first = installed_engine().analyse(view)
    assert other.analyse(view).best.win < first.best.win - 0.1
    assert other.choose("expert", view) != installed_engine().choose("expert", view)
    assert installed_engine().analyse(view) == first


def test_the_arena_plays_a_folder(backwards, fifteentwo):
    words = (f"Expert@{backwards}", "expert", "--pairs", 2, "--target", 61, "--jobs", 1, "--json")
    assert json.loads(fifteentwo("arena", *words)[1])["lead"] < -10


def test_a_folder_alone_stands_for_master(tmp_path):
    result = compare(INSTALLED_TABLES, "master", pairs=1, scores=(100, 100))
    assert (result.win_rate, result.lead) == (0.5, 0)
    with pytest.raises(CribbageError, match=r"play\.npz” is missing"):
        compare(str(tmp_path), "club", pairs=1)


def test_a_folder_is_refused_where_it_would_not_be_used():
    with pytest.raises(CribbageError, match="with two players"):
        compare(INSTALLED_TABLES, "club", pairs=1, rules=Rules(players=3))


def test_the_engine_command_plays_a_folder(backwards, fifteentwo, monkeypatch):
    request = {"ask": "discard", "hand": HAND.split(), "dealer": True, "scores": [0, 0]}
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(request).encode())))
    status, out, _ = fifteentwo("engine", "--level", "expert", "--tables", backwards)
    assert status == 0
    assert any(card.startswith("5") for card in json.loads(out)["discard"])


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda path: None, "is missing"),
        (lambda path: path.touch(), "is damaged"),
        (lambda path: path.write_bytes(b"PK\x03\x04 cut short"), "is damaged"),
        (lambda path: np.savez(path, other=1), "is damaged"),
        (lambda path: np.savez(path, format=2, other=1), "has format 2, .* reads format 1"),
    ],
)
def test_an_unusable_table_is_refused_with_the_cause(tmp_path, write, cause):
    write(tmp_path / "play.npz")
    with pytest.raises(CribbageError, match=f"play.npz” {cause}"):
        Engine.load(tmp_path)
