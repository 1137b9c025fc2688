import io
import json
import subprocess
import sys

import pytest

from fifteentwo import Phase, Rules
from fifteentwo.arena import protocol
from fifteentwo.i18n import translator
from tests.games import random_game

DISCARD = {
    "ask": "discard",
    "hand": ["5H", "5C", "6D", "7S", "JC", "KD"],
    "dealer": False,
    "scores": [0, 0],
}
PLAY = {
    "ask": "play",
    "hand": ["5H", "5C", "6D"],
    "discards": ["JC", "KD"],
    "starter": "4D",
    "dealer": False,
    "scores": [0, 2],
    "plays": [["me", "7S"], ["opp", "8H"]],
}


def line(request, **changes):
    return json.dumps(request | changes).encode()


def replies(*lines):
    out = io.BytesIO()
    protocol.answer(
        lambda view: view.actions[-1], io.BytesIO(b"\n".join(lines)), out, translator("en")
    )
    return [json.loads(reply) for reply in out.getvalue().splitlines()]


def test_the_worked_deal_is_answered_however_the_lines_were_saved():
    saved = b"\xef\xbb\xbf" + line(DISCARD, clock=9).lower() + b"\r"
    assert replies(saved, line(PLAY)) == [{"discard": ["JC", "KD"]}, {"play": "6D"}]


def test_the_throw_may_be_unknown():
    assert replies(line(PLAY, discards=[])) == [{"play": "6D"}]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"", "one JSON object"),
        (b"[1]", "one JSON object"),
        (b"\xff\xfe{", "one JSON object"),
        (b"[" * 60_000, "one JSON object"),
        (b" " * 200_000 + line(DISCARD), "at most 65536 bytes"),
        (line(DISCARD, ask=["play"]), "“ask”"),
        (line(DISCARD, hand="5H 5C"), "“hand”"),
        (line(DISCARD, hand=[1, 2, 3, 4, 5, 6]), "“hand”"),
        (line(DISCARD, hand=["5H", "5X"]), "“5X” is not a card"),
        (line(DISCARD, hand=["5H", "\ud800"]), "is not a card"),
        (line(DISCARD, hand=DISCARD["hand"][:5]), "6 cards"),
        (line(DISCARD, hand=["5H"] * 6), "twice"),
        (line(DISCARD, dealer="no"), "“dealer”"),
        (line(DISCARD, scores=[True, 1.5]), "“scores”"),
        (line(DISCARD, scores=[121, 0]), "from 0 to 120"),
        (line(DISCARD, scores=[0]), "2 scores"),
        (line(DISCARD, match_scoring=["skunks"]), "“match_scoring”"),
        (line(PLAY, starter=None), "“starter”"),
        (line(PLAY, starter="5H"), "twice"),
        (line(PLAY, plays=[["you", "7S"]]), "“plays”"),
        (line(PLAY, plays=[["me", "7S"]]), "not your turn"),
        (line(PLAY, dealer=True), "out of turn"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_is_told_why_and_the_engine_goes_on(bad, cause):
    refusal, answer = replies(bad, line(PLAY))
    assert cause in refusal["error"]
    assert answer == {"play": "6D"}


def test_a_request_names_the_scoring_only_if_skunks_count():
    view = protocol.read_request(line(DISCARD))
    assert json.loads(protocol.write_request(view)).keys() == DISCARD.keys()
    for scoring in ("plain", "skunks", "tournament"):
        assert protocol.read_scoring(protocol.write_request(view, scoring)) == scoring


def test_a_request_carries_all_that_the_seat_knows():
    games = [game for seed in range(2) for game in random_game(Rules(), seed)]
    for game in (game for game in games if game.waiting_for):
        seat = game.waiting_for[0]
        view = game.view(seat)
        read = protocol.read_request(protocol.write_request(view))
        assert (read.hand, read.unseen, read.pile) == (view.hand, view.unseen, view.pile)
        assert read.scores == (view.scores[seat], view.scores[1 - seat])
        assert (read.dealer == 0) == (view.dealer == seat)
        if game.phase is Phase.PLAY:
            assert read.floors == (view.floors[seat], view.floors[1 - seat])
        sent = [protocol.read_reply(protocol.write_reply(move), view) for move in read.actions]
        assert tuple(sent) == view.actions


def test_the_command_answers_each_line_before_the_next_is_sent():
    command = [sys.executable, "-m", "fifteentwo", "engine", "--level", "club", "--lang", "pt"]
    with subprocess.Popen(command, stdin=-1, stdout=-1, bufsize=0) as engine:
        engine.stdin.write(line(DISCARD) + b"\n")
        assert json.loads(engine.stdout.readline()) == {"discard": ["JC", "KD"]}
        engine.stdin.write(b"ola\n")
        assert "Cada linha" in json.loads(engine.stdout.readline())["error"]
    assert engine.returncode == 0
