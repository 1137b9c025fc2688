"""A game as a list of moments, each with what the coach has to say of it."""

from dataclasses import dataclass, field

from fifteentwo.coach.story import show_story
from fifteentwo.coach.verdict import Verdict, judge_if_free
from fifteentwo.engine import Engine
from fifteentwo.i18n import Phrase
from fifteentwo.protocol.coach import StepKind
from fifteentwo.rules import (
    Action,
    Claim,
    Deal,
    Dealt,
    Discarded,
    Event,
    Game,
    GameEnded,
    Laid,
    Shown,
    Starter,
    StarterTurned,
)

# The events that open a moment, and what such a moment is called.
OPENERS: dict[type[Event], StepKind] = {
    Dealt: "deal",
    Discarded: "discard",
    StarterTurned: "starter",
    Laid: "play",
    Shown: "show",
    GameEnded: "end",
}


@dataclass(frozen=True, slots=True)
class Change:
    """What one action did to the first side's chance of winning, and the points it overlooked."""

    action: Action
    chance: float
    overlooked: int


@dataclass(slots=True)
class Moment:
    """The deal, a discard, the starter, a card, a count or the end, with what followed from it.

    ``chance`` is the first side's afterwards, with all cards in sight, for two players only.
    ``luck`` is in points, by side. ``suited`` is false in a deal given in ranks alone.
    """

    deal: int
    suited: bool
    events: list[Event]
    chance: float | None
    verdict: Verdict | None = None
    luck: tuple[float, ...] = ()
    story: tuple[Phrase, ...] = ()
    changes: list[Change] = field(default_factory=list)


def moments_of(engine: Engine, game: Game) -> list[Moment]:
    """From the first deal on."""
    from fifteentwo.coach.luck import luck_of

    moments: list[Moment] = []
    discards: dict[int, Verdict] = {}
    has_chances = engine.has_tables_for(game.rules)
    for before, action, events in game.steps():
        after, _ = before.apply(action)
        if not after.deal:
            continue
        chance = engine.chance_face_up(after) if has_chances else None
        earlier = moments[-1].chance if moments else has_chances and engine.chance_face_up(before)
        for event in events:
            if type(event) not in OPENERS:
                moments[-1].events.append(event)
                moments[-1].chance = chance
                continue
            moments.append(moment := Moment(after.deal, after.suited, [event], chance))
            if event is events[0]:
                moment.verdict = judge_if_free(engine, before, action)
                moment.luck = luck_of(before, action) if isinstance(action, Deal | Starter) else ()
            if isinstance(event, Discarded) and moment.verdict:
                discards[event.seat] = moment.verdict
            if isinstance(event, Shown):
                moment.story = show_story(event, discards, after.suited)
        overlooked = after.overlooked if isinstance(action, Claim) else 0
        moments[-1].changes.append(Change(action, (chance or 0) - (earlier or 0), overlooked))
    return moments
