"""Checking the parts of a request, which may be any parsed JSON."""

from fifteentwo.cards import DECK, Card, Cards, codes
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.protocol.scorekeeper import TappedGame
from fifteentwo.rules import DEFAULT_VARIANT, RealCardRules, Rules
from fifteentwo.scoring import score_hand, total

MOST_PLAYERS = 6

_CODES = codes(DECK)


def read_variant(request: object) -> Rules:
    """The usual rules of the variant that a request names."""
    name = request.get("variant", DEFAULT_VARIANT) if isinstance(request, dict) else DEFAULT_VARIANT
    if not isinstance(name, str):
        raise malformed("variant")
    return Rules(variant=name)


def read_rules(game: TappedGame) -> RealCardRules:
    if not isinstance(game, dict):
        raise malformed("body")
    usual, teams = read_variant(game), game.get("teams")
    if type(target := game.get("target", usual.target)) is not int:
        raise malformed("target")
    return RealCardRules(
        variant=usual.variant,
        players=number(game.get("players", usual.players), "players", 2, MOST_PLAYERS),
        target=target,
        teams=None if teams is None else number(teams, "teams", 2, 3),
    )


def read_tap(tap: object, rules: Rules) -> tuple[int | None, int, bool]:
    """The side that pegs, its points, and whether they are a crib's."""
    match tap:
        case {"kind": "deal" | "next-deal"}:
            return None, 0, False
        case {"kind": "peg", "side": side, "points": points}:
            return index(side, rules.sides), number(points, "points", 1, rules.highest_count), False
        case {"kind": "count", "side": side}:
            hand, starter, is_crib = read_cards(tap, rules)
            points = total(score_hand(hand, starter, crib=is_crib))
            return index(side, rules.sides), points, is_crib
    raise malformed("taps")


def read_cards(request: object, rules: Rules) -> tuple[Cards, Card, bool]:
    """A hand or a crib, the starter, and whether it is a crib."""
    fields = request if isinstance(request, dict) else {}
    hand, starter, is_crib = fields.get("cards"), fields.get("starter"), fields.get("crib", False)
    if not isinstance(is_crib, bool):
        raise malformed("crib")
    size = rules.crib_size if is_crib else rules.cards_kept
    if isinstance(hand, list) and len(hand) == size and all(c in _CODES for c in (*hand, starter)):
        return tuple(map(Card, hand)), Card(str(starter)), is_crib
    usual = Phrase("Give four “cards” and a “starter”, each written like 5H or TS.")
    other = Phrase("Give {n} “cards” and a “starter”, each written like 5H or TS.", n=size)
    raise CribbageError("malformed", usual if rules.is_standard else other)


def index(value: int, most: int) -> int:
    """A seat or a side, counted from 0."""
    if not is_between(value, 1, most):
        raise CribbageError("seat", Phrase("That seat or side is not from 1 to {most}.", most=most))
    return value - 1


def number(value: int, field: str, least: int, most: int) -> int:
    if not is_between(value, least, most):
        phrase = Phrase(
            "“{field}” is a whole number from {least} to {most}.",
            field=field,
            least=least,
            most=most,
        )
        raise CribbageError("malformed", phrase)
    return value


def is_between(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def malformed(field: str) -> CribbageError:
    return CribbageError(
        "malformed", Phrase("“{field}” is not valid in this request.", field=field)
    )
