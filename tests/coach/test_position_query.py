from dataclasses import replace
from urllib.parse import parse_qsl

import pytest

from fifteentwo import CribbageError, Discard, Play
from fifteentwo.coach import advise
from fifteentwo.coach.position_query import read_position, read_typed_position, write_position
from fifteentwo.engine import installed_engine
from tests.coach.played import ENGINE, played
from tests.games import cards

HAND = {"hand": "5H 5C 6D 7S JC KD"}
PLAY = {**HAND, "thrown": "JC KD", "starter": "4D"}


def figures(view):
    return [replace(option, action=None) for option in installed_engine().analyse(view).options]


@pytest.mark.parametrize("target", [121, 61])
def test_an_address_gives_back_the_same_analysis(target):
    for game, move, _ in played(target, deals=2, scores=(30, 20), rules={"target": target}).steps():
        if isinstance(move, Discard | Play):
            view = game.view(move.seat)
            again = read_position(dict(parse_qsl(write_position(view))))
            assert write_position(again) == write_position(view)
            assert figures(again) == figures(view)


def test_cards_are_read_in_the_readers_language():
    view = read_position({"hand": "5c 5p 6o 7e Vp Ro"}, "pt")
    assert view.hand == cards("5C 5H 6D 7S JC KD")


def test_ranks_alone_are_shared_out_by_whose_turn_it_was():
    fields = {"hand": "5 5 6 7 J K", "thrown": "J K", "starter": "4", "play": "7 6"}
    view = read_position(fields)
    assert [(seat, card.value) for seat, card in view.plays] == [(0, 7), (1, 6)]
    assert not read_typed_position(fields, "en").suited


def test_the_throw_may_be_left_out_and_running_counts_are_skipped():
    fields = {"hand": "5H 5C 6D 7S", "starter": "4D", "play": "7S 8H (14)"}
    view, _, [note] = read_typed_position(fields, "en")
    assert (view.discards, view.pile) == ((), cards("7S 8H"))
    assert "the count 15" in str(note)
    assert advise(ENGINE, view).best.action == Play(0, *cards("6D"))
    assert write_position(view).startswith("hand=5C-5H-6D-7S&starter=4D&play=7S-8H&")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "6 cards are needed"),
        ({"hand": "5H 5H 6D 7S JC KD"}, "appears twice"),
        ({**HAND, "me": "121"}, "from 0 to 120"),
        ({**HAND, "them": "lots"}, "“lots” is not a score"),
        ({**HAND, "crib": "ours"}, "“ours”"),
        ({**HAND, "target": "100"}, "121 or to 61"),
        ({**HAND, "starter": "4D"}, "the two cards thrown"),
        ({**PLAY, "thrown": "JC"}, "2 cards are needed"),
        ({**PLAY, "thrown": "JC AS"}, "A♠ is not in that hand"),
        ({**PLAY, "starter": "5H"}, "5♥ appears twice"),
        ({**PLAY, "play": "8H"}, "8♥ is out of turn"),
        ({**PLAY, "play": "7S"}, "not your turn"),
        ({**PLAY, "play": "7S JC"}, "J♣ appears twice"),
        ({**PLAY, "play": "7S 8H 6D 9H 5H TS 5C QS"}, "the play is over"),
        ({**PLAY, "crib": "mine"}, "not your turn"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(fields, cause):
    with pytest.raises(CribbageError, match=cause):
        read_position(fields)
