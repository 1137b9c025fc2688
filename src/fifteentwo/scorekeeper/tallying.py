"""From a game's taps to its pegs, its dealer and the match score.

People keep their places at the table, and the rules seat the captain first. So a person's seat in
the rules is their place less the captain's.
"""

from dataclasses import replace

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.protocol.scorekeeper import GameStart, Layout, NextGame, Tally, Tap, TappedGame
from fifteentwo.rules import Board, Match, Rules
from fifteentwo.scorekeeper.reading import (
    index,
    is_between,
    malformed,
    number,
    read_rules,
    read_tap,
)

MOST_TAPS = 1000
# A running score is a match that nobody can reach the end of.
ENDLESS = 1_000_000


def tally(game: TappedGame) -> Tally:
    """The pegs, the dealer and the match score after a list of taps."""
    rules = read_rules(game)
    match, games = _match_before(game, rules)
    captain = index(game.get("captain", 1), rules.players) * rules.has_captain
    first_dealer = (index(game.get("dealer", 1), rules.players) - captain) % rules.players
    board, dealer, pegged = _apply_taps(game.get("taps", []), rules, first_dealer)
    sides, next_game = _sides(rules, captain), None
    if board.winner is not None:
        match = match.after_board(board, dealer)
        assert match.dealer is not None
        if rules.has_captain:
            games = [won + match.points[side - 1] for won, side in zip(games, sides, strict=True)]
        else:
            games = list(match.points)
        next_game = NextGame(
            dealer=(match.dealer + captain) % rules.players + 1,
            games=[won if match.winner is None else 0 for won in games],
        )
        if rules.has_captain:
            next_game["captain"] = rules.seats_after(captain)[0] + 1
    return Tally(
        layout=_layout(rules),
        sides=sides,
        pegs=list(board.pegs),
        skunk_lines=list(rules.skunk_lines),
        dealer=(dealer + captain) % rules.players + 1,
        pegged=pegged,
        winner=None if board.winner is None else board.winner + 1,
        skunks=list(board.skunks),
        games=games,
        match_winner=None if match.winner is None else match.winner + 1,
        next_game=next_game,
    )


def _sides(rules: Rules, captain: int) -> list[int]:
    return [rules.side_of((place - captain) % rules.players) + 1 for place in range(rules.players)]


def _first_board(rules: Rules, dealer: int) -> Board:
    return Board.new(rules).peg(rules.side_of(rules.seats_after(dealer)[0]), rules.for_last)


def _layout(rules: Rules) -> Layout:
    starts = [
        GameStart(
            dealer=dealer + 1,
            captain=captain + 1,
            sides=_sides(rules, captain),
            scores=list(_first_board(rules, (dealer - captain) % rules.players).scores),
        )
        for captain in range(rules.players if rules.has_captain else 1)
        for dealer in range(rules.players)
    ]
    return Layout(
        targets=list(rules.targets),
        finisher_loses=rules.finisher_loses,
        has_captain=rules.has_captain,
        cards_kept=rules.cards_kept,
        crib_size=rules.crib_size,
        highest_count=rules.highest_count,
        starts=starts,
    )


def _apply_taps(taps: list[Tap], rules: Rules, dealer: int) -> tuple[Board, int, list[int]]:
    """The board and the dealer after these taps, and what each pegged, up to the win."""
    if not isinstance(taps, list):
        raise malformed("taps")
    if len(taps) > MOST_TAPS:
        raise CribbageError("too-large", Phrase("A game has at most {n} taps.", n=MOST_TAPS))
    board, pegged, was_crib = _first_board(rules, dealer), [], False
    for tap in taps:
        if board.winner is not None:
            break
        side, points, is_crib = read_tap(tap, rules)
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


def _match_before(game: TappedGame, rules: Rules) -> tuple[Match, list[int]]:
    """The match and its score. Where the captain changes, the score is each player's own."""
    length, games = game.get("match_to"), game.get("games")
    if rules.has_captain and length is not None:
        phrase = Phrase("The captain changes every game, so each player keeps a running score.")
        raise CribbageError("match-length", phrase)
    length = ENDLESS if length is None else number(length, "match_to", 1, ENDLESS)
    if not isinstance(scoring := game.get("match_scoring", "skunks"), str):
        raise malformed("match_scoring")
    match = Match.new(rules, length, scoring)
    rivals = rules.players if rules.has_captain else rules.sides
    games = [0] * rivals if games is None else games
    is_one_each = isinstance(games, list) and len(games) == rivals
    if not is_one_each or not all(is_between(won, 0, length - 1) for won in games):
        phrase = Phrase("That is not the score of an unfinished match of {n} sides.", n=rivals)
        raise CribbageError("match-score", phrase)
    return match if rules.has_captain else replace(match, points=tuple(games)), games
