"""A table as JSON for one reader. Every card in it comes through the rules' own view."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache
from typing import cast

from fifteentwo.cards import codes
from fifteentwo.fairness import commitment
from fifteentwo.i18n import Translator
from fifteentwo.protocol import tables as protocol
from fifteentwo.rules import Phase, Play, Rules, View
from fifteentwo.table.event_json import event_json, from_one
from fifteentwo.table.messages import status
from fifteentwo.table.moves import write_move
from fifteentwo.table.names import names
from fifteentwo.table.settings import SeatKey
from fifteentwo.table.state import Table


def view_for(table: Table, key: SeatKey | None, t: Translator, after: int | None) -> protocol.View:
    """For whoever holds the key: their seat's view, or else one with no hand in it."""
    seat = table.seat_of(key) if key else None
    if key and key.hides_hand and seat is not None:
        return {**view_json(table, None, t, after), "shared": True, "actions": _begin(table)}
    return view_json(table, seat, t, after)


def view_json(table: Table, seat: int | None, t: Translator, after: int | None) -> protocol.View:
    """With the events of this game that are numbered above ``after``, if that is given."""
    view, called = table.game.view(seat), names(table, t)
    events = () if after is None else table.events_after(after)
    return {
        **_public(table),
        "seat": from_one(seat),
        "seats": _seats(table, called),
        "shared": seat is not None and table.settings.shared,
        "options": _options(view.rules, table.teach, table.settings.seconds_per_move, t),
        "status": status(table, called, t, seat),
        "hand": codes(view.hand),
        "discards": codes(view.discards),
        "actions": _actions(table, view),
        "forced": None if seat in table.withdrawn else _forced(view),
        "unplayable": _unplayable(table, view, t),
        "can_take_back": seat is not None and table.can_take_back,
        "resign_ends_game": seat is None or table.resign_ends_game(seat),
        "events": [event_json(logged, called, t, seat) for logged in events],
    }


@lru_cache(maxsize=64)
def _public(table: Table) -> protocol.PublicView:
    """Made once for all who read this version."""
    view, match, over = table.game.view(None), table.match, table.stage == "over"
    return {
        "table": table.id,
        "version": table.version,
        "game": table.number,
        "phase": _phase(table),
        "waiting_for": [other + 1 for other in table.waiting_for],
        "deadlines": [{"seat": each.seat + 1, "at": each.at} for each in table.deadlines],
        "deal": view.deal,
        "dealer": from_one(view.dealer),
        "starter": str(view.starter) if view.starter else None,
        "plays": [{"seat": other + 1, "card": str(card)} for other, card in view.plays],
        "pile": codes(view.pile),
        "count": view.count,
        "scores": list(view.scores),
        "pegs": list(view.board.pegs),
        "winner": from_one(view.winner),
        "result": _result(table) if over else None,
        "match": {
            "to": match.length,
            "scoring": match.scoring,
            "games": list(match.points),
            "winner": from_one(match.winner),
        },
        "practice": table.practice,
        "given_deal": bool(table.given),
        "same_cards": table.same_cards,
        "rematch": {
            "seats": sorted(other + 1 for other in table.rematch),
            "waiting_for": [other + 1 for other in table.rematch_waits_for],
            "same_cards": table.rematch_same_cards,
            "can_swap": _can_swap(table),
        },
        "fairness": {
            "commitment": commitment(table.seed),
            "seed": table.seed if over else None,
            "entropy": list(table.entropy) if over else None,
        },
        "last_event": table.last_event,
    }


@lru_cache(maxsize=256)
def _options(rules: Rules, teach: bool, seconds: int | None, t: Translator) -> protocol.Options:
    return {**rules_json(rules, t), "teach": teach, "seconds_per_move": seconds}


def rules_json(rules: Rules, t: Translator) -> protocol.RuleSet:
    return {
        "variant": rules.variant,
        "variant_name": None if rules.is_standard else t(rules.title),
        "rules_page": rules_page(rules),
        "players": rules.players,
        "target": rules.target,
        "targets": list(rules.targets),
        "skunk_lines": list(rules.skunk_lines),
        "finish_loses": rules.finisher_loses,
        "cards_dealt": rules.cards_dealt,
        "cards_thrown": rules.cards_thrown,
        "cards_kept": rules.cards_kept,
        "crib_size": rules.crib_size,
        "highest_claim": rules.highest_count,
        "counting": rules.counting,
    }


def rules_page(rules: Rules) -> str:
    """The name of the guide that tells how this game is played."""
    return "rules" if rules.is_standard else rules.variant


def summary_json(table: Table, seat: int, t: Translator) -> protocol.OpenTable:
    called, rules, shared = names(table, t), table.game.rules, table.settings.shared
    due = set(table.people if shared else [seat]) - table.withdrawn
    next_game_waits = table.stage == "over" and seat not in table.rematch
    return {
        "table": table.id,
        "game": table.number,
        "seat": seat + 1,
        "seats": _seats(table, called),
        "shared": shared,
        "variant_name": None if rules.is_standard else t(rules.title),
        "phase": _phase(table),
        "scores": list(table.game.scores),
        "last_event": table.last_event,
        "your_turn": next_game_waits or not due.isdisjoint(table.waiting_for),
        "rematch_offered": next_game_waits and bool(table.rematch),
        "stood_in": table.players[seat].stood_in and seat not in table.withdrawn,
        "status": status(table, called, t, None if shared else seat),
        "updated": datetime.fromtimestamp(table.updated, UTC).isoformat(timespec="seconds"),
    }


def _phase(table: Table) -> protocol.TablePhase:
    return cast(
        protocol.TablePhase, table.game.phase.value if table.stage == "playing" else table.stage
    )


def _seats(table: Table, called: Sequence[str]) -> list[protocol.Seat]:
    return [
        {
            "seat": seat + 1,
            "side": table.game.rules.side_of(seat) + 1,
            "name": None if player.free else called[seat],
            "level": player.level,
            "stand_in": player.stood_in,
            "withdrawn": seat in table.withdrawn,
            "held": len(table.game.hands[seat]),
        }
        for seat, player in enumerate(table.players)
    ]


def _actions(table: Table, view: View) -> list[protocol.Action]:
    if table.stage == "cut" and view.seat in table.waiting_for:
        return _begin(table)
    return [] if view.seat in table.withdrawn else [write_move(move) for move in view.actions]


def _begin(table: Table) -> list[protocol.Action]:
    begin = protocol.BeginAction(kind="cut" if table.game.dealer is None else "ready")
    return [begin] if table.stage == "cut" else []


def _forced(view: View) -> protocol.PlayAction | None:
    """Suits score nothing in the play, so cards of one rank leave nothing to choose."""
    cards = [move.card for move in view.actions if isinstance(move, Play)]
    if len({card.rank for card in cards}) != 1:
        return None
    return {"kind": "play", "card": str(cards[0])}


def _can_swap(table: Table) -> bool:
    is_over = table.stage == "over" and table.match.winner is not None
    return is_over and table.game.deal > 0 and not (table.same_cards or table.given)


def _unplayable(table: Table, view: View, t: Translator) -> dict[str, str]:
    if view.phase is not Phase.PLAY or view.seat is None or not view.actions:
        return {}
    if len(view.actions) == len(view.hand):
        return {}
    refusals = ((card, table.game.refusal(Play(view.seat, card))) for card in view.hand)
    return {str(card): t(refusal.phrase) for card, refusal in refusals if refusal}


def _result(table: Table) -> protocol.Result:
    seat, timed_out = from_one(table.game.resigned), table.game.timed_out
    return {
        "skunks": list(table.game.skunks),
        "resigned": None if timed_out else seat,
        "timed_out": timed_out,
        "out_of_time": seat if timed_out else None,
        "points": table.points,
    }
