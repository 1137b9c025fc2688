from dataclasses import replace
from urllib.parse import parse_qsl

import pytest

from fifteentwo import CribbageError, Discard, Play
from fifteentwo.coach import advise
from fifteentwo.coach.position_query import read_position, read_typed_position, write_position
from fifteentwo.engine import Stakes, installed_engine
from fifteentwo.rules import VARIANTS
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


@pytest.mark.parametrize("variant", VARIANTS)
def test_an_address_gives_back_the_same_position_in_any_variant(variant):
    players = VARIANTS[variant].players[0]
    whole = played(3, ["beginner"], players, deals=3, rules={"variant": variant})
    for game, move, _ in whole.steps():
        if isinstance(move, Discard | Play):
            view = game.view(move.seat)
            side = view.rules.side_of(view.seat)
            address = write_position(view, Stakes("skunks", (2, 5)))
            again, _, notes, stakes = read_typed_position(dict(parse_qsl(address)), "en")
            assert (notes, stakes.needs[again.rules.side_of(again.seat)]) == ((), (2, 5)[side])
            assert as_seen(again) == as_seen(view)


def as_seen(view):
    order = view.rules.seats_after(view.seat)
    scores = [view.scores[view.rules.side_of(seat)] for seat in order]
    plays = [(order.index(seat), card) for seat, card in view.plays]
    return view.rules, view.hand, view.pile, view.starter, order.index(view.dealer), scores, plays


@pytest.mark.parametrize(
    ("held", "crib", "play", "own"),
    [
        ("5 5 6", "theirs", "7 7", "7"),
        ("5 6", "mine", "K Q 9 A 8", "QA"),
        # The same cards, but the ace was not ours.
        ("5 6 7", "mine", "K Q 9 A", "Q"),
        ("4 5 6 7", "mine", "7", ""),
    ],
)
def test_the_cards_still_held_say_who_laid_what(held, crib, play, own):
    view = read_position({"hand": held, "crib": crib, "play": play})
    assert "".join(str(card)[0] for seat, card in view.plays if seat == 0) == own
    assert (view.starter, view.discards) == (None, ())
    assert read_position(dict(parse_qsl(write_position(view)))) == view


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
    view, _, [note], _ = read_typed_position(fields, "en")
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
        ({**HAND, "starter": "4D"}, "the cards thrown too"),
        ({"hand": "5H 5C", "play": "7S 8H"}, "You hold 2 cards of the 4"),
        ({"part": "play"}, "4 cards are needed"),
        ({**HAND, "variant": "nine-card"}, "not a variant"),
        ({**HAND, "variant": "five-card"}, "5 cards are needed"),
        ({**HAND, "scoring": "money"}, "plain"),
        ({**HAND, "scoring": "skunks", "needs": "0-2"}, "lacks a point"),
        ({"variant": "captains", "seat": "4"}, "seat"),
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
