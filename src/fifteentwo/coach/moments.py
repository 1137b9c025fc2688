"""A game told again as a row of moments, each with what the coach has to say of it."""

from collections.abc import Iterator
from dataclasses import dataclass

from fifteentwo.coach import chances
from fifteentwo.coach.luck import Luck, luck_of
from fifteentwo.coach.story import tell_show
from fifteentwo.coach.verdict import Verdict, judge_if_free
from fifteentwo.i18n import Phrase
from fifteentwo.protocol.coach import StepKind
from fifteentwo.rules import (
    Action,
    CardsCut,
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


@dataclass(slots=True)
class Moment:
    """The deal, a discard, the starter, a card, a count or the end, with what followed from it.

    ``chance`` is the first side's afterwards, with all cards in sight, for two players only.
    """

    deal: int
    events: list[Event]
    chance: float | None
    verdict: Verdict | None = None
    luck: Luck | None = None
    story: tuple[Phrase, ...] = ()


def moments_of(game: Game) -> list[Moment]:
    moments: list[Moment] = []
    discards: dict[int, Verdict] = {}
    for before, action, events in game.steps():
        for event, moment in _split(before, action, events):
            if moment is None:
                if moments:
                    moments[-1].events.append(event)
                continue
            if isinstance(event, Discarded) and moment.verdict:
                discards[event.seat] = moment.verdict
            if isinstance(event, Shown):
                moment.story = tell_show(event, discards)
            moments.append(moment)
    return moments


def _split(
    before: Game, action: Action, events: tuple[Event, ...]
) -> Iterator[tuple[Event, Moment | None]]:
    """Each event of one action, with the moment that it opens, if it opens one."""
    after, _ = before.apply(action)
    chance = chances.face_up(after) if before.rules.players == 2 else None
    for event in events:
        if isinstance(event, CardsCut):
            continue
        moment = Moment(after.deal, [event], chance) if type(event) in OPENERS else None
        if moment and event is events[0]:
            moment.verdict = judge_if_free(before, action)
            moment.luck = luck_of(before, action) if isinstance(action, Deal | Starter) else None
        yield event, moment
