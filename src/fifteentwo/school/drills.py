"""Exercises without end, taken from deals between two club players."""

import random
from collections.abc import Iterator
from typing import get_args

from fifteentwo.engine.levels import choose
from fifteentwo.protocol.school import Drill
from fifteentwo.rules import Event, Game, Phase, Play, Rules, Shown, View, seeded_shuffle
from fifteentwo.school.counting import Hand

DRILLS: tuple[Drill, ...] = get_args(Drill)

_WIDEST_LEAD = 12


def fresh_hand(seed: int) -> Hand:
    rng = random.Random(seed)
    while True:
        events = (event for _, events in _one_deal(rng) for event in events)
        if shows := [event for event in events if isinstance(event, Shown)]:
            shown = rng.choice(shows)
            return Hand(shown.cards, shown.starter, shown.crib)


def fresh_decisions(phase: Phase, seed: int) -> Iterator[View]:
    rng = random.Random(seed)
    while True:
        if views := [view for view, _ in _one_deal(rng) if view.phase is phase and _is_free(view)]:
            yield rng.choice(views)


def _is_free(view: View) -> bool:
    ranks = {move.card.rank for move in view.actions if isinstance(move, Play)}
    return view.phase is Phase.DISCARD or len(ranks) > 1


def _one_deal(rng: random.Random) -> Iterator[tuple[View, tuple[Event, ...]]]:
    """Each decision of a deal from somewhere in a close game, and what followed it."""
    ahead = rng.randrange(Rules().target - 4)
    scores = rng.sample([ahead, max(0, ahead - rng.randint(0, _WIDEST_LEAD))], 2)
    shuffle = seeded_shuffle(rng.getrandbits(64))
    game, _ = Game.new(dealer=0, scores=scores).advance(shuffle)
    while game.waiting_for:
        view = game.view(game.waiting_for[0])
        game, events = game.apply(choose("club", view))
        yield view, events
        if game.phase is Phase.STARTER:
            game, _ = game.advance(shuffle)
