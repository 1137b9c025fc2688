"""A game played with real cards: from what was tapped to pegs, dealer and match score."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from fifteentwo.cards import Card
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Board, Match, MatchScoring, Rules
from fifteentwo.scoring import Items, score_hand, total
from fifteentwo.server.http.bodies import LONGEST_MATCH, CardCode

MOST_TAPS = 1000
# Nobody wins a running score, however long a family keeps it.
ENDLESS = 1_000_000


class FiveCards(BaseModel):
    cards: list[CardCode] = Field(min_length=4, max_length=4)
    starter: CardCode
    crib: bool = False

    def items(self) -> Items:
        return score_hand([Card(code) for code in self.cards], Card(self.starter), crib=self.crib)


class PegTap(BaseModel):
    kind: Literal["peg"]
    side: int
    points: int = Field(ge=1, le=29)


class CountTap(FiveCards):
    """Pegs what five cards are worth. A crib also ends the deal."""

    kind: Literal["count"]
    side: int


class DealTap(BaseModel):
    """Passes the deal to the left."""

    kind: Literal["deal"]


Tap = Annotated[PegTap | CountTap | DealTap, Field(discriminator="kind")]


class TappedGame(BaseModel):
    """One game, from its first dealer and the match score before it. Seats count from 1."""

    players: Literal[2, 3, 4] = 2
    target: Literal[121, 61] = 121
    match_to: int | None = Field(
        None, ge=1, le=LONGEST_MATCH, description="Null keeps a running score."
    )
    match_scoring: MatchScoring = "skunks"
    games: list[Annotated[int, Field(ge=0, lt=ENDLESS)]] | None = None
    dealer: int = 1
    taps: list[Tap] = Field([], max_length=MOST_TAPS)


class NextGame(BaseModel):
    dealer: int
    games: list[int]


class Tally(BaseModel):
    """Lists run by side, except ``sides`` (by seat) and ``pegged`` (by tap)."""

    sides: list[int]
    pegs: list[tuple[int, int]]
    skunk_lines: list[int]
    dealer: int
    pegged: list[int] = Field(description="Points by tap. Taps after the win are left out.")
    winner: int | None
    skunks: list[int]
    games: list[int]
    match_winner: int | None
    next_game: NextGame | None


def tally(game: TappedGame) -> Tally:
    rules = Rules(players=game.players, target=game.target)
    match = _match_before(game, rules)
    board, dealer, pegged = _follow(game.taps, rules, _from_one(game.dealer, rules.players))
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


def _follow(taps: Sequence[Tap], rules: Rules, dealer: int) -> tuple[Board, int, list[int]]:
    """The board and the dealer after these taps, and what each pegged, up to the win."""
    board, pegged = Board.new(rules), []
    for tap in taps:
        if board.winner is not None:
            break
        if isinstance(tap, DealTap):
            dealer = rules.seats_after(dealer)[0]
            pegged.append(0)
            continue
        side = _from_one(tap.side, rules.sides)
        pegged.append(tap.points if isinstance(tap, PegTap) else total(tap.items()))
        if pegged[-1]:
            board = board.peg(side, pegged[-1])
        if isinstance(tap, CountTap) and tap.crib:
            # The crib shows who really dealt, should the players have forgotten to say.
            seats = (dealer, *rules.seats_after(dealer))
            dealer = next(seat for seat in seats if rules.side_of(seat) == side)
            if board.winner is None:
                dealer = rules.seats_after(dealer)[0]
    return board, dealer, pegged


def _match_before(game: TappedGame, rules: Rules) -> Match:
    match = Match.new(rules, game.match_to or ENDLESS, game.match_scoring)
    if game.games is None:
        return match
    match = replace(match, points=tuple(game.games))
    if len(match.points) != rules.sides or match.winner is not None:
        phrase = Phrase("That is not the score of an unfinished match of {n} sides.", n=rules.sides)
        raise CribbageError("match-score", phrase)
    return match


def _next_game(match: Match) -> NextGame | None:
    if match.dealer is None:
        return None
    games = [won if match.winner is None else 0 for won in match.points]
    return NextGame(dealer=match.dealer + 1, games=games)


def _from_one(number: int, most: int) -> int:
    if not 1 <= number <= most:
        phrase = Phrase("There is no seat or side {number} at this table.", number=number)
        raise CribbageError("seat", phrase)
    return number - 1
