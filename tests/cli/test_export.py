"""`fifteentwo export`, from files, folders and zips."""

import csv
import io
import zipfile
from collections import Counter

import pytest

from fifteentwo import read_record
from fifteentwo.cli.main import main
from fifteentwo.spreadsheet import as_text
from tests.games import RECORDS, WORKED_DEAL


@pytest.fixture
def export(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*files):
        status = main(["export", *map(str, files), "--csv", "--lang", "en"])
        out, err = capsys.readouterr()
        return status, list(csv.DictReader(io.StringIO(out))), err

    return run


def columns(rows, names):
    return [",".join(row[name] for name in names.split()) for row in rows]


def test_a_row_for_each_deal_and_seat(export, tmp_path):
    (tmp_path / "a.txt").write_text(WORKED_DEAL, encoding="utf-16")
    status, rows, err = export("a.txt", "./a.txt")
    assert (status, err) == (0, "")
    assert columns(rows, "game deal seat dealer play hand crib complete score_after won") == [
        "a.txt,1,1,0,3,14,0,1,17,",
        "a.txt,1,2,1,10,3,10,1,23,",
    ]
    assert columns(rows, "dealt thrown starter")[0] == "5C 5H 6D 7S JC KD,JC KD,4D"


def test_a_deal_that_the_win_cuts_short_is_marked(export, tmp_path):
    (tmp_path / "a.txt").write_text(WORKED_DEAL + '[Scores "110 100"]')
    _, rows, _ = export("a.txt")
    assert columns(rows, "play hand crib complete score_before score_after won") == [
        "3,14,0,0,110,121,1",
        "10,0,0,0,100,110,0",
    ]


def test_the_rows_add_up_to_the_scores_of_every_kind_of_record(export):
    status, rows, _ = export(RECORDS)
    points = Counter()
    for row in rows:
        pegged = sum(int(row[part]) for part in ("play", "hand", "crib", "muggins"))
        points[row["game"], int(row["side"]) - 1] += pegged
    assert status == 0
    for path in RECORDS.rglob("*.txt"):
        game = read_record(path.read_bytes()).game
        for side, target in enumerate(game.rules.targets):
            reached = game.first_scores[side] + points[path.as_posix(), side]
            assert min(reached, target) == game.scores[side]


def test_folders_and_zips_are_searched_and_what_is_no_record_is_skipped(export, tmp_path):
    (tmp_path / "games" / "old").mkdir(parents=True)
    for name, text in {"old/b.txt": WORKED_DEAL, "notes.txt": "Hi", ".DS_Store": "[x"}.items():
        (tmp_path / "games" / name).write_text(text)
    with zipfile.ZipFile(tmp_path / "games" / "a.ZIP", "w") as archive:
        archive.writestr("one", WORKED_DEAL)
        archive.writestr("__MACOSX/one.txt", "[x")
        archive.writestr("profile.json", "[1]")
    status, rows, err = export("games")
    assert status == 0
    assert columns(rows[::2], "game") == ["games/a.ZIP/one", "games/old/b.txt"]
    assert [line.partition(":")[0] for line in err.splitlines()] == [
        "Skipped games/a.ZIP/profile.json",
        "Skipped games/notes.txt",
    ]


def test_a_bad_file_is_named_and_the_rest_are_still_written(export, tmp_path):
    (tmp_path / "cut.zip").write_bytes(b"PK\3\4")
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("bad.txt", WORKED_DEAL.replace("7S 8H", "8H 7S"))
        archive.writestr("good.txt", WORKED_DEAL)
        archive.writestr("huge.txt", " " * 2_000_000)
    status, rows, err = export("cut.zip", "a.zip")
    assert (status, columns(rows, "game")) == (2, ["a.zip/good.txt"] * 2)
    damaged, bad, huge = err.splitlines()
    assert damaged.startswith("cut.zip: It cannot be read")
    assert bad.startswith("a.zip/bad.txt: Line 10: 8♥ is out of turn")
    assert huge == "a.zip/huge.txt: A game record may be 1 MB at most."


def test_nothing_to_export_is_refused(export):
    assert export(".") == (2, [], "No game record was found there.\n")
    assert export("gone.txt") == (
        2,
        [],
        "Cannot use “gone.txt”: there is no such file or folder.\n",
    )


def test_names_stay_text(export, tmp_path):
    text = WORKED_DEAL.replace('"Tu"', '"=SUM(A1), \\"x\\""').replace('"Ada"', '"João"')
    (tmp_path / "@home.txt").write_text(text, encoding="utf-8")
    _, rows, _ = export("@home.txt")
    assert [row["name"] for row in rows] == ['\'=SUM(A1), "x"', "João"]
    assert rows[0]["game"] == "'@home.txt"


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("Ana-Rita", "Ana-Rita"),
        ("2Pac", "2Pac"),
        ("-1+1", "'-1+1"),
        ("\t@A1", "' @A1"),
        ("Ana;=A1", "Ana;'=A1"),
        ("1/2", "'1/2"),
        ("Ana\x1b[2J", "Ana�[2J"),
    ],
)
def test_a_cell_is_changed_only_where_a_spreadsheet_would_not_show_it(text, cell):
    assert as_text(text) == cell
