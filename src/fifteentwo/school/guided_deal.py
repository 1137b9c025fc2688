"""The guided first deal: fixed cards, and an opponent who follows the script while she can."""

from collections.abc import Iterable

from fifteentwo.cards import Card
from fifteentwo.notation import parse_cards
from fifteentwo.rules import Action, Cut, Deal, Discard, Game, Phase, Play, Starter

LEARNER, ADA = 0, 1

KEEP, THROW = parse_cards("5C 5H 6D 7S"), parse_cards("JC KD")
STARTER = Card("4D")
PLAY = parse_cards("7S 8H 6D 9H 5H TS 5C QS")

_CUT = parse_cards("9C 3H")
_ADA_KEEPS, _ADA_THROWS = parse_cards("8H 9H TS QS"), parse_cards("AD 4C")


def guided_game(moves: Iterable[Action]) -> Game:
    """The game after the cut and the learner's moves, up to their next or the end of the deal."""
    game, _ = Game.new().apply(Cut(_CUT))
    game, _ = game.apply(Deal(((*KEEP, *THROW), (*_ADA_KEEPS, *_ADA_THROWS))))
    for move in moves:
        game, _ = game.apply(move)
        while reply := _reply(game):
            game, _ = game.apply(reply)
    return game


def on_script(game: Game) -> bool:
    """The two fives may come in either order."""
    ranks = [card.rank for _, card in game.plays]
    return game.keep(LEARNER) == KEEP and ranks == [card.rank for card in PLAY[: len(ranks)]]


def _reply(game: Game) -> Action | None:
    if game.phase is Phase.STARTER:
        return Starter(STARTER)
    if game.waiting_for != (ADA,):
        return None
    if game.phase is Phase.DISCARD:
        return Discard(ADA, _ADA_THROWS)
    if on_script(game):
        return Play(ADA, PLAY[len(game.plays)])
    # The club player needs no tables, so no Engine. It is imported late because it loads NumPy.
    from fifteentwo.engine import club

    return club.choose(game.view(ADA))
