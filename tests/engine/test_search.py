"""The search against the plain rules, where the opponent has no choice left to make."""

from dataclasses import replace

import numpy as np
import pytest

from fifteentwo import Pegged, Phase, Play, Rules
from fifteentwo.engine import installed_engine
from tests.games import random_game

ENGINE = installed_engine()


def pegs_to_come(game, move, hidden):
    """The mover's pegs and the opponent's, if the opponent's last card is this one."""
    seat, pegs = move.seat, [0, 0]
    game = replace(game, hands=tuple(game.hands[s] if s == seat else (hidden,) for s in (0, 1)))
    while move:
        game, events = game.apply(move)
        for event in events:
            if isinstance(event, Pegged) and event.source in ("play", "go"):
                pegs[event.seat != seat] += event.points
        move = game.phase is Phase.PLAY and game.legal_actions(game.waiting_for[0])[0]
    return pegs


def test_the_last_cards_peg_as_the_rules_do_against_every_likely_card():
    checked = 0
    for game in random_game(Rules(), 11):
        if game.phase is not Phase.PLAY or max(game.scores) > 100:
            continue
        view = game.view(game.waiting_for[0])
        if (len(view.hand), sum(view.held)) != (2, 3):
            continue
        counts, chances = ENGINE.opponent_hands(view)
        hidden = [next(c for c in view.unseen if c.rank == rank) for rank in counts.argmax(axis=1)]
        for option in ENGINE.analyse(view).options:
            assert isinstance(option.action, Play)
            pegs = chances @ np.array([pegs_to_come(game, option.action, c) for c in hidden])
            assert (option.pegs, option.opponent_pegs) == pytest.approx(tuple(pegs), abs=1e-4)
            checked += 1
    assert checked >= 8


def test_an_unknown_starter_is_the_mean_of_every_starter():
    game = next(
        game
        for game in random_game(Rules(), 2, scores=(108, 110))
        if game.phase is Phase.PLAY and len(game.plays) == 3
    )
    view = replace(game.view(game.waiting_for[0]), starter=None)
    each = [ENGINE.analyse(replace(view, starter=starter)) for starter in view.unseen]
    for option in ENGINE.analyse(view).options:
        known = [analysis.option(option.action) for analysis in each]
        assert option.hand == pytest.approx(np.mean([one.hand for one in known]))
        assert option.win == pytest.approx(np.mean([one.win for one in known]), abs=0.015)
    assert ENGINE.opponent_hands(view)[1].sum() == pytest.approx(1)
