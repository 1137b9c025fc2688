"""Moves as JSON, for the journal and for clients."""

from collections.abc import Mapping
from typing import Any, cast

from fifteentwo.cards import Card, codes
from fifteentwo.protocol.tables import Action
from fifteentwo.rules import Claim, Deal, Discard, Move, Muggins, Play, Resign, Starter

GivenAction = Deal | Discard | Starter | Play


def write_move(move: Move) -> Action:
    match move:
        case Discard():
            return {"kind": "discard", "cards": codes(move.cards)}
        case Play():
            return {"kind": "play", "card": str(move.card)}
        case Claim(_, points):
            return {"kind": "claim", "points": points}
        case Muggins(_, call):
            return {"kind": "muggins", "call": call}


def read_move(seat: int, move: Mapping[str, Any]) -> Move | Resign:
    match move["kind"]:
        case "discard":
            return Discard(seat, tuple(Card(card) for card in move["cards"]))
        case "play":
            return Play(seat, Card(move["card"]))
        case "claim":
            return Claim(seat, move["points"])
        case "muggins":
            return Muggins(seat, move["call"])
        case "resign":
            return Resign(seat)
    raise ValueError(f"{move['kind']!r} is no kind of move")


def write_given(action: GivenAction) -> dict[str, Any]:
    match action:
        case Deal(hands, crib):
            return {"kind": "deal", "hands": list(map(codes, hands)), "crib": codes(crib)}
        case Starter(card):
            return {"kind": "starter", "card": str(card)}
    return {"seat": action.seat, **write_move(action)}


def read_given(action: Mapping[str, Any]) -> GivenAction:
    match action["kind"]:
        case "deal":
            return Deal(action["hands"], action["crib"])
        case "starter":
            return Starter(action["card"])
    return cast(GivenAction, read_move(action["seat"], action))
