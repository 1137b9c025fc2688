"""Records of each kind, as format 1 wrote them. They must open, whole, in every later release."""

import pytest

from fifteentwo import read_record, write_record
from fifteentwo.fairness import verify
from tests.games import RECORDS

# Scores, the winning side, and skunks.
RESULTS = {
    "worked-deal": ((17, 23), None, (0, 0)),
    "two-players": ((103, 121), 1, (0, 0)),
    "three-players": ((121, 109, 95), 0, (0, 0, 0)),
    "four-players": ((121, 89), 0, (0, 1)),
    "short-game": ((61, 39), 0, (0, 0)),
    "own-counting": ((119, 121), 1, (0, 0)),
    "muggins": ((91, 121, 115), 1, (0, 0, 0)),
    "resigned": ((24, 18), 1, (0, 0)),
}


@pytest.mark.parametrize("path", sorted(RECORDS.glob("*.txt")), ids=lambda path: path.stem)
def test_a_released_record_opens_whole_and_its_deals_still_check(path):
    record = read_record(path.read_bytes())
    game = record.game
    assert (game.scores, game.winner, game.skunks) == RESULTS[path.stem]
    assert write_record(record) == path.read_text(encoding="utf-8")
    assert path.stem == "worked-deal" or verify(record).fault is None
