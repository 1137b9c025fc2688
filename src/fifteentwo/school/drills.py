"""Exercises without end, taken from deals between club players."""

import random
from collections.abc import Iterator
from typing import get_args

from fifteentwo.engine.levels import choose
from fifteentwo.protocol.school import Drill
from fifteentwo.rules import Event, Game, Phase, Play, Rules, Shown, View, seeded_shuffle
from fifteentwo.school.counting import Hand

DRILLS: tuple[Drill, ...] = get_args(Drill)

_WIDEST_LEAD = 12


def drills_of(rules: Rules) -> tuple[Drill, ...]:
    """A choice is set only in a game for two."""
    return DRILLS if rules.players == 2 else ("count",)


def fresh_hand(rules: Rules, seed: int) -> Hand:
    rng = random.Random(seed)
    while True:
        events = (event for _, events in _one_deal(rules, rng) for event in events)
        if shows := [event for event in events if isinstance(event, Shown)]:
            shown = rng.choice(shows)
            return Hand(shown.cards, shown.starter, shown.crib, rules.variant)


def fresh_decisions(rules: Rules, phase: Phase, seed: int) -> Iterator[View]:
    rng = random.Random(seed)
    while True:
        seen = (view for view, _ in _one_deal(rules, rng))
        if views := [view for view in seen if view.phase is phase and is_free(view)]:
            yield rng.choice(views)


def is_free(view: View) -> bool:
    """Whether there is anything to choose."""
    ranks = {move.card.rank for move in view.actions if isinstance(move, Play)}
    return view.phase is Phase.DISCARD or len(ranks) > 1


def _one_deal(rules: Rules, rng: random.Random) -> Iterator[tuple[View, tuple[Event, ...]]]:
    """Each decision of a deal from somewhere in a close game, and what followed it."""
    ahead = rng.randrange(min(rules.targets) - 4)
    scores = rng.sample([ahead, max(0, ahead - rng.randint(0, _WIDEST_LEAD))], 2)
    shuffle = seeded_shuffle(rng.getrandbits(64))
    game, _ = Game.new(rules, dealer=0, scores=scores).advance(shuffle)
    while game.waiting_for:
        view = game.view(game.waiting_for[0])
        game, events = game.apply(choose("club", view))
        yield view, events
        if game.phase is Phase.STARTER:
            game, _ = game.advance(shuffle)
