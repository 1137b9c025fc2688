"""The engine protocol: one JSON object a line, two players, to 121."""

import json
from collections.abc import Callable, Iterator
from typing import IO, Any, get_args

from fifteentwo.arena.players import Bot
from fifteentwo.cards import Card, Cards, codes
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.rules import Discard, MatchScoring, Move, Phase, Play, View, position

LINE_LIMIT = 1 << 16

Message = dict[str, Any]

_SEATS = ("me", "opp")


class ProtocolError(CribbageError):
    """A line that is not the request or the reply that was due."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__("protocol", phrase)


def write_request(view: View, scoring: MatchScoring = "plain") -> bytes:
    seat = view.seat
    assert seat is not None
    request: Message = {
        "ask": view.phase.value,
        "hand": codes(view.hand),
        "dealer": view.dealer == seat,
        "scores": [view.scores[seat], view.scores[1 - seat]],
    }
    if view.phase is Phase.PLAY:
        request["discards"] = codes(view.discards)
        request["starter"] = str(view.starter)
        request["plays"] = [[_SEATS[by != seat], str(card)] for by, card in view.plays]
    if scoring != "plain":
        request["match_scoring"] = scoring
    return _line(request)


def read_request(line: bytes) -> View:
    request = _message(line)
    ask, dealer, scores = (request.get(key) for key in ("ask", "dealer", "scores"))
    if ask not in ("discard", "play"):
        raise _expected("ask", '"discard", "play"')
    hand = _cards(request, "hand")
    if not isinstance(dealer, bool):
        raise _expected("dealer", "true, false")
    if not isinstance(scores, list) or any(type(score) is not int for score in scores):
        raise _expected("scores", "[0, 0]")
    if ask == "discard":
        return position(hand=hand, dealer=dealer, scores=scores)
    return position(
        hand=hand,
        dealer=dealer,
        scores=scores,
        discards=_cards(request, "discards"),
        starter=_card(request.get("starter"), "starter"),
        plays=_plays(request.get("plays")),
    )


def read_scoring(line: bytes) -> MatchScoring:
    scoring: MatchScoring = _message(line).get("match_scoring", "plain")
    if scoring not in get_args(MatchScoring):
        raise _expected("match_scoring", ", ".join(map(json.dumps, get_args(MatchScoring))))
    return scoring


def write_reply(move: Move) -> bytes:
    if isinstance(move, Discard):
        return _line({"discard": codes(move.cards)})
    assert isinstance(move, Play)
    return _line({"play": str(move.card)})


def read_reply(line: bytes, view: View) -> Move:
    """The move that a reply names. Whether it is legal is for the rules to say."""
    assert view.seat is not None
    reply = _message(line)
    if view.phase is Phase.DISCARD:
        return Discard(view.seat, _cards(reply, "discard"))
    return Play(view.seat, _card(reply.get("play"), "play"))


def answer(bot: Bot, requests: IO[bytes], replies: IO[bytes], t: Translator) -> None:
    """Give every line one reply, until the input ends."""
    answer_by_scoring(lambda _: bot, requests, replies, t)


def answer_by_scoring(
    bots: Callable[[MatchScoring], Bot], requests: IO[bytes], replies: IO[bytes], t: Translator
) -> None:
    """The same, with the bot for the scoring that each request names."""
    for line in read_lines(requests):
        try:
            reply = write_reply(bots(read_scoring(line))(read_request(line)))
        except CribbageError as error:
            reply = _line({"error": t(error.phrase), "code": error.code})
        replies.write(reply)
        replies.flush()


def read_lines(stream: IO[bytes]) -> Iterator[bytes]:
    """A line past the limit is cut short there, so that no line can fill the memory."""
    while line := stream.readline(LINE_LIMIT + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(LINE_LIMIT)


def _line(message: Message) -> bytes:
    return json.dumps(message, separators=(",", ":")).encode() + b"\n"


def _message(line: bytes) -> Message:
    if len(line) > LINE_LIMIT:
        raise ProtocolError(Phrase("A line may hold at most {limit} bytes.", limit=LINE_LIMIT))
    try:
        message = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise ProtocolError(Phrase("Each line must be one JSON object."))
    return message


def _expected(key: str, example: str) -> ProtocolError:
    phrase = Phrase("“{key}” is missing or wrong. For example: {example}", key=key, example=example)
    return ProtocolError(phrase)


def _card(code: object, key: str) -> Card:
    if not isinstance(code, str):
        raise _expected(key, '"5H"')
    try:
        return Card(code)
    except ValueError:
        phrase = Phrase(
            "“{code}” is not a card: give a rank of A23456789TJQK, then a suit of CDHS.",
            code=quotable(code),
        )
        raise ProtocolError(phrase) from None


def _cards(message: Message, key: str) -> Cards:
    cards = message.get(key)
    if not isinstance(cards, list) or not all(isinstance(code, str) for code in cards):
        raise _expected(key, '["5H", "TC"]')
    return tuple(_card(code, key) for code in cards)


def _plays(plays: object) -> list[tuple[int, Card]]:
    if not isinstance(plays, list) or not all(
        isinstance(play, list) and len(play) == 2 and play[0] in _SEATS for play in plays
    ):
        raise _expected("plays", '[["me", "7S"], ["opp", "8H"]]')
    return [(_SEATS.index(by), _card(code, "plays")) for by, code in plays]
