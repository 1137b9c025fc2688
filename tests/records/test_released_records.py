"""Records of each kind, as first written. They must open, whole, in every later release."""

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
    "five-card": ((61, 57), 0, (0, 0)),
    "seven-card": ((181, 173), 0, (0, 0)),
    "lowball": ((106, 121), 0, (0, 0)),
    "captains": ((42, 121), 1, (0, 0)),
    "last-night": ((34, 30), None, (0, 0)),
}


@pytest.mark.parametrize("path", sorted(RECORDS.rglob("*.txt")), ids=lambda path: path.stem)
def test_a_released_record_opens_whole_and_its_deals_still_check(path):
    record = read_record(path.read_bytes())
    game = record.game
    assert (game.scores, game.winner, game.skunks) == RESULTS[path.stem]
    assert write_record(record) == path.read_text(encoding="utf-8")
    assert path.stem in ("worked-deal", "last-night") or verify(record).fault is None


def test_the_cards_that_were_seen_are_checked_when_others_were_not():
    text = (RECORDS / "format-2" / "five-card.txt").read_text(encoding="utf-8")
    first = text.partition("Deal 2")[0].replace("2S 9H QS KH KS throws KH KS", "2S 9H QS ? ?")
    assert verify(read_record(first + "Crib points: 2")).fault is None
    assert str(verify(read_record(first.replace("2S", "2C") + "Crib points: 2")).fault) == (
        "Deal 1, hand 2: the record has 2♣ 9♥ Q♠ ? ?, but the seed gives 2♠ 9♥ Q♠ K♥ K♠."
    )
