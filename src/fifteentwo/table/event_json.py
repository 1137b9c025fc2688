"""A table's events as JSON."""

from collections.abc import Sequence

from fifteentwo import rules
from fifteentwo.cards import codes
from fifteentwo.i18n import Translator
from fifteentwo.narration import EventText
from fifteentwo.protocol import events
from fifteentwo.rules.events import MaybeCards
from fifteentwo.scoring import total
from fifteentwo.table import entries
from fifteentwo.table.messages import narrate
from fifteentwo.table.phrases import PHRASES
from fifteentwo.table.state import Began, Fact, Logged, TakenBack

_SEAT_EVENTS: dict[type, events.SeatEventKind] = {
    rules.SaidGo: "go",
    rules.MugginsPassed: "muggins_passed",
    entries.Joined: "joined",
    entries.Left: "left",
    entries.Readied: "ready",
    entries.StoodIn: "stood_in",
    entries.Returned: "returned",
    entries.Withdrew: "withdrew",
}


def from_one(index: int | None) -> int | None:
    return None if index is None else index + 1


def event_json(
    logged: Logged, names: Sequence[str], t: Translator, seat: int | None
) -> events.TableEvent:
    """With no card that the seat may not see."""
    fact = logged.fact
    if type(fact) is entries.Said and seat in fact.unheard_by:
        base = _base(logged, EventText(""))
        return events.SaidEvent(**base, kind="said", seat=fact.seat + 1, phrase="", words="")
    seen = fact.seen_by(seat) if isinstance(fact, rules.Event) else fact
    return _event(seen, _base(logged, narrate(logged, names, t, seat)), t)


def face_up_json(logged: Logged, t: Translator) -> events.TableEvent:
    """With every card and no words, for the review of a finished game."""
    return _event(logged.fact, _base(logged, EventText("")), t)


def _base(logged: Logged, told: EventText) -> events.EventBase:
    return {
        "n": logged.n,
        "text": told.text,
        "calls": [call.as_json() for call in told.calls],
        "notes": list(told.notes),
        "by_stand_in": logged.stand_in is not None,
        "scores": list(logged.board.scores),
        "pegs": list(logged.board.pegs),
        "count": logged.running_count,
    }


def _event(fact: Fact, base: events.EventBase, t: Translator) -> events.TableEvent:
    return _of_points(fact, base) or _of_cards(fact, base) or _of_table(fact, base, t)


def _seen(cards: MaybeCards) -> list[events.Seen]:
    return [str(card) if card else None for card in cards]


def _of_cards(fact: Fact, base: events.EventBase) -> events.TableEvent | None:
    match fact:
        case rules.Laid(seat, card):
            return events.LaidEvent(**base, kind="laid", seat=seat + 1, card=str(card))
        case rules.CardsCut(cuts, dealer):
            seats, cards = [seat + 1 for seat, _ in cuts], codes(card for _, card in cuts)
            return events.CutEvent(
                **base, kind="cut", seats=seats, cards=cards, dealer=from_one(dealer)
            )
        case rules.Dealt(deal, dealer, dealt, crib):
            hands = list(map(_seen, dealt))
            return events.DealtEvent(
                **base, kind="dealt", deal=deal, dealer=dealer + 1, hands=hands, crib=_seen(crib)
            )
        case rules.Discarded(seat, out):
            return events.DiscardedEvent(**base, kind="discarded", seat=seat + 1, cards=_seen(out))
        case rules.StarterTurned(card):
            return events.StarterEvent(**base, kind="starter", card=str(card))
        case rules.CountEnded():
            return events.CountEndedEvent(**base, kind="count_ended")
        case rules.Shown(seat, hand, starter, is_crib, items):
            return events.ShownEvent(
                **base,
                kind="shown",
                seat=seat + 1,
                crib=is_crib,
                cards=codes(hand),
                starter=str(starter),
                points=None if items is None else total(items),
            )
    return None


def _of_points(fact: Fact, base: events.EventBase) -> events.TableEvent | None:
    match fact:
        case rules.Pegged(seat, source, points, _, board):
            side = board.rules.side_of(seat) + 1
            return events.PeggedEvent(
                **base, kind="pegged", seat=seat + 1, side=side, points=points, source=source
            )
        case rules.Claimed(seat, claimed=claimed):
            return events.ClaimedEvent(
                **base, kind="claimed", seat=seat + 1, claimed=claimed, actual=fact.actual
            )
        case rules.GameEnded(winner, _, skunks, seat):
            return events.EndedEvent(
                **base,
                kind="ended",
                winner=winner + 1,
                skunks=[*skunks],
                resigned=None if fact.timed_out else from_one(seat),
                out_of_time=from_one(seat) if fact.timed_out else None,
            )
    return None


def _of_table(fact: Fact, base: events.EventBase, t: Translator) -> events.TableEvent:
    match fact:
        case Began(number, dealer):
            return events.GameEvent(**base, kind="game", game=number, dealer=from_one(dealer))
        case TakenBack(seat, to):
            return events.TakenBackEvent(**base, kind="taken_back", seat=seat + 1, to=to)
        case entries.Said(seat, phrase):
            words = t(PHRASES[phrase])
            return events.SaidEvent(**base, kind="said", seat=seat + 1, phrase=phrase, words=words)
        case entries.AskedRematch(seat, same):
            return events.RematchEvent(**base, kind="rematch", seat=seat + 1, same_cards=same)
    seat = getattr(fact, "seat")  # noqa: B009
    return events.SeatEvent(**base, kind=_SEAT_EVENTS[type(fact)], seat=seat + 1)
