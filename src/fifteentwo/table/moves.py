"""Moves as JSON, for the journal and for clients."""

from collections.abc import Mapping
from typing import Any

from fifteentwo.cards import Card, codes
from fifteentwo.protocol.tables import Action
from fifteentwo.rules import Claim, Discard, Move, Muggins, Play, Resign


def write_move(move: Move) -> Action:
    match move:
        case Discard(_, cards):
            return {"kind": "discard", "cards": codes(cards)}
        case Play(_, card):
            return {"kind": "play", "card": str(card)}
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
