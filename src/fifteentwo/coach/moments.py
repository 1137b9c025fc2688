"""A game as a list of moments, each with what the coach has to say of it."""

from dataclasses import dataclass, field

from fifteentwo.coach.headers import not_chosen, withdrawals
from fifteentwo.coach.story import Remark, show_story
from fifteentwo.coach.verdict import Verdict, judge_if_free
from fifteentwo.engine import Engine, Stakes
from fifteentwo.protocol.coach import StepKind
from fifteentwo.records import Record
from fifteentwo.rules import (
    Action,
    Deal,
    Dealt,
    Discard,
    Discarded,
    Event,
    Game,
    GameEnded,
    Laid,
    Phase,
    Play,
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
    """One action, the game after it, and what it did to the first side's chance of winning."""

    action: Action
    game: Game
    chance: float


@dataclass(slots=True)
class Moment:
    """The deal, a discard, the starter, a card, a count or the end, with what followed from it.

    ``game`` is as the action that brought it about left it. ``chance`` is the first side's
    afterwards, with all cards in sight, where the engine has tables. ``luck`` is in points, by
    side. ``resigned`` are the seats that a computer has taken over from a player who resigned.
    """

    game: Game
    opening: Event
    events: list[Event]
    chance: float | None
    resigned: frozenset[int]
    verdict: Verdict | None = None
    luck: tuple[float | None, ...] = ()
    story: tuple[Remark, ...] = ()
    changes: list[Change] = field(default_factory=list)

    @property
    def deal(self) -> int:
        return self.game.deal


def moments_of(engine: Engine, record: Record, stakes: Stakes) -> list[Moment]:
    """From the first deal on."""
    from fifteentwo.coach.luck import luck_of

    moments: list[Moment] = []
    discards: dict[int, Verdict] = {}
    skipped, left, resigned = not_chosen(record), withdrawals(record), frozenset[int]()
    for place, (before, action, events) in enumerate(record.game.steps()):
        after, _ = before.apply(action)
        if not after.deal:
            continue
        earlier = moments[-1].chance if moments else _chance(engine, before, None)
        chance = _chance(engine, after, earlier)
        if place in skipped and isinstance(action, Discard | Play) and action.seat in left:
            resigned |= {action.seat}
        first = len(moments)
        for index, event in enumerate(events):
            if type(event) in OPENERS:
                gone = frozenset(left) if isinstance(event, GameEnded) else resigned
                # Points for last are pegged before the first cards are dealt.
                lead_in = [] if moments else events[:index]
                moments.append(Moment(after, event, [*lead_in, event], chance, gone))
            elif moments:
                moments[-1].events.append(event)
                moments[-1].chance = chance
        if isinstance(action, Deal):
            discards = {}
        if isinstance(action, Deal | Starter):
            moments[first].luck = luck_of(before, action)
        elif place not in skipped and (verdict := judge_if_free(engine, before, action, stakes)):
            moments[first].verdict = verdict
            discards |= {action.seat: verdict} if isinstance(action, Discard) else {}
        for moment in moments[first:]:
            if isinstance(moment.opening, Shown):
                moment.story = show_story(moment.opening, discards, after)
        moments[-1].changes.append(Change(action, after, (chance or 0) - (earlier or 0)))
    return moments


def _chance(engine: Engine, game: Game, earlier: float | None) -> float | None:
    """In a deal with cards that were never seen, it stands still until the deal is over."""
    if not engine.has_tables_for(game.rules):
        return None
    if game.unknown and game.phase not in (Phase.DEAL, Phase.OVER):
        return earlier
    return engine.chance_face_up(game)
