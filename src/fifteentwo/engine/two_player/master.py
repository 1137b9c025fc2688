"""The whole engine, for two players."""

from fifteentwo.engine.analysis import Analysis, Option
from fifteentwo.engine.two_player import expert, outlook
from fifteentwo.engine.two_player.discarding import weigh_discards
from fifteentwo.engine.two_player.playing import weigh_plays
from fifteentwo.kernels.tables import Tables
from fifteentwo.rules import Game, Phase, Play, View, seeded_shuffle
from fifteentwo.scoring import score_play, total


def analyse(tables: Tables, view: View) -> Analysis:
    weigh = weigh_discards if view.phase is Phase.DISCARD else weigh_plays
    options = weigh(tables, view)
    options.sort(key=lambda one: (one.win, _wins_now(view, one), one.points), reverse=True)
    return Analysis(tuple(options))


def _wins_now(view: View, option: Option) -> bool:
    """When two cards are both sure to win, the one that ends the game is the one to lay."""
    move = option.action
    return (
        isinstance(move, Play)
        and option.win == 1
        and view.scores[move.seat] + total(score_play((*view.pile, move.card))) >= view.rules.target
    )


def warm_up(tables: Tables) -> None:
    """Go through each kind of question once, the master's first."""
    dealt, _ = Game.new(dealer=1).advance(seeded_shuffle(0))
    game = dealt
    for seat in dealt.waiting_for:
        game, _ = game.apply(analyse(tables, game.view(seat)).best.action)
    game, _ = game.advance(seeded_shuffle(0))
    analyse(tables, game.view(0))
    for position in (dealt, game):
        expert.choose(tables, position.view(0))
        outlook.chance_face_up(tables, position)
