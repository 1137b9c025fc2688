"""A game played with real cards: from what was tapped to pegs, dealer and match score.

Requests are checked here in full, so a caller may pass any parsed JSON.
"""

from dataclasses import replace

from fifteentwo.cards import DECK, Card, Cards, codes
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.narration import count_aloud, near_misses
from fifteentwo.protocol.scorekeeper import (
    FiveCards,
    NextGame,
    SpokenCount,
    Tally,
    Tap,
    TappedGame,
)
from fifteentwo.rules import Board, Match, Rules
from fifteentwo.scoring import score_hand, total

MOST_TAPS = 1000
MOST_POINTS = 29
# A running score is a match that nobody can reach the end of.
ENDLESS = 1_000_000

_CODES = codes(DECK)


def tally(game: TappedGame) -> Tally:
    """The pegs, the dealer and the match score after a list of taps."""
    if not isinstance(game, dict):
        raise _malformed("body")
    rules = Rules(
        players=_number(game.get("players", 2), "players", 2, 4),
        target=_number(game.get("target", 121), "target", 61, 121),
    )
    match = _match_before(game, rules)
    first_dealer = _index(game.get("dealer", 1), rules.players)
    board, dealer, pegged = _apply_taps(game.get("taps", []), rules, first_dealer)
    if board.winner is not None:
        match = match.after_board(board, dealer)
    return Tally(
        sides=[rules.side_of(seat) + 1 for seat in range(rules.players)],
        pegs=list(board.pegs),
        skunk_lines=list(rules.skunk_lines),
        dealer=dealer + 1,
        pegged=pegged,
        winner=None if board.winner is None else board.winner + 1,
        skunks=list(board.skunks),
        games=list(match.points),
        match_winner=None if match.winner is None else match.winner + 1,
        next_game=_next_game(match),
    )


def count(five: FiveCards, t: Translator) -> SpokenCount:
    """Four cards and the starter, counted aloud."""
    hand, starter, is_crib = _read_cards(five)
    items = score_hand(hand, starter, crib=is_crib)
    return SpokenCount(
        points=total(items),
        calls=[call.as_json() for call in count_aloud(items, t)],
        notes=list(near_misses(hand, starter, items, t)),
    )


def _apply_taps(taps: list[Tap], rules: Rules, dealer: int) -> tuple[Board, int, list[int]]:
    """The board and the dealer after these taps, and what each pegged, up to the win."""
    if not isinstance(taps, list):
        raise _malformed("taps")
    if len(taps) > MOST_TAPS:
        raise CribbageError("too-large", Phrase("A game has at most {n} taps.", n=MOST_TAPS))
    board, pegged, was_crib = Board.new(rules), [], False
    for tap in taps:
        if board.winner is not None:
            break
        side, points, is_crib = _read_tap(tap, rules)
        pegged.append(points)
        if side is None:
            if tap["kind"] == "deal" or not was_crib:
                dealer = rules.seats_after(dealer)[0]
        elif points:
            board = board.peg(side, points)
        if is_crib:
            # The crib shows who really dealt, should the players have forgotten to say.
            seats = (dealer, *rules.seats_after(dealer))
            dealer = next(seat for seat in seats if rules.side_of(seat) == side)
            if board.winner is None:
                dealer = rules.seats_after(dealer)[0]
        was_crib = is_crib
    return board, dealer, pegged


def _read_tap(tap: object, rules: Rules) -> tuple[int | None, int, bool]:
    """The side that pegs, its points, and whether they are a crib's."""
    match tap:
        case {"kind": "deal" | "next-deal"}:
            return None, 0, False
        case {"kind": "peg", "side": side, "points": points}:
            return _index(side, rules.sides), _number(points, "points", 1, MOST_POINTS), False
        case {"kind": "count", "side": side}:
            hand, starter, is_crib = _read_cards(tap)
            points = total(score_hand(hand, starter, crib=is_crib))
            return _index(side, rules.sides), points, is_crib
    raise _malformed("taps")


def _read_cards(five: object) -> tuple[Cards, Card, bool]:
    match five:
        case {"cards": [_, _, _, _] as hand, "starter": starter, **rest}:
            if not isinstance(is_crib := rest.get("crib", False), bool):
                raise _malformed("crib")
            if all(code in _CODES for code in (*hand, starter)):
                return tuple(map(Card, hand)), Card(starter), is_crib
    phrase = Phrase("Give four “cards” and a “starter”, each written like 5H or TS.")
    raise CribbageError("malformed", phrase)


def _match_before(game: TappedGame, rules: Rules) -> Match:
    length, games = game.get("match_to"), game.get("games")
    length = ENDLESS if length is None else _number(length, "match_to", 1, ENDLESS)
    if not isinstance(scoring := game.get("match_scoring", "skunks"), str):
        raise _malformed("match_scoring")
    match = Match.new(rules, length, scoring)
    if games is None:
        return match
    is_one_a_side = isinstance(games, list) and len(games) == rules.sides
    if not is_one_a_side or not all(_is_between(won, 0, length - 1) for won in games):
        phrase = Phrase("That is not the score of an unfinished match of {n} sides.", n=rules.sides)
        raise CribbageError("match-score", phrase)
    return replace(match, points=tuple(games))


def _next_game(match: Match) -> NextGame | None:
    if match.dealer is None:
        return None
    games = [won if match.winner is None else 0 for won in match.points]
    return NextGame(dealer=match.dealer + 1, games=games)


def _index(number: int, most: int) -> int:
    """A seat or a side, counted from 0."""
    if not _is_between(number, 1, most):
        raise CribbageError("seat", Phrase("That seat or side is not from 1 to {most}.", most=most))
    return number - 1


def _number(value: int, field: str, least: int, most: int) -> int:
    if not _is_between(value, least, most):
        phrase = Phrase(
            "“{field}” is a whole number from {least} to {most}.",
            field=field,
            least=least,
            most=most,
        )
        raise CribbageError("malformed", phrase)
    return value


def _is_between(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def _malformed(field: str) -> CribbageError:
    return CribbageError(
        "malformed", Phrase("“{field}” is not valid in this request.", field=field)
    )
