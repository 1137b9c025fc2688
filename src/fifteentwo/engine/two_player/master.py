"""The master for two players: every option is evaluated and ranked."""

from fifteentwo.engine.analysis import Analysis, Option
from fifteentwo.engine.stakes import PLAIN, Stakes
from fifteentwo.engine.two_player import chances, expert
from fifteentwo.engine.two_player.discarding import evaluate_discards
from fifteentwo.engine.two_player.payoffs import PLACES, WIN_PLACES, payoffs_for, rounded
from fifteentwo.engine.two_player.playing import evaluate_plays, wins_at_once
from fifteentwo.engine.two_player.tables import Tables
from fifteentwo.rules import Game, Phase, Play, View, seeded_shuffle


def analyse(tables: Tables, view: View, stakes: Stakes = PLAIN) -> Analysis:
    evaluate = evaluate_discards if view.phase is Phase.DISCARD else evaluate_plays
    payoffs = payoffs_for(tables, view, stakes)
    options = payoffs.options(evaluate(tables, view, payoffs.worths))

    def rank(option: Option) -> tuple[float, bool, float, float]:
        skunks = rounded((option.skunk or 0) - (option.skunked or 0), WIN_PLACES)
        return rounded(option.worth, PLACES), _wins_now(view, option), skunks, option.points

    return Analysis(tuple(sorted(options, key=rank, reverse=True)))


def _wins_now(view: View, option: Option) -> bool:
    """When two cards are both sure to win, the one that ends the game is the one to lay."""
    move = option.action
    return option.win == 1 and isinstance(move, Play) and wins_at_once(view, move)


def warm_up(tables: Tables) -> None:
    """Call every kernel once, the master's first."""
    # Late enough for the network, and early enough for the estimates.
    dealt, _ = Game.new(dealer=1, scores=(100, 100)).advance(seeded_shuffle(0))
    game = dealt
    for seat in dealt.waiting_for:
        game, _ = game.apply(analyse(tables, game.view(seat)).best.action)
    game, _ = game.advance(seeded_shuffle(0))
    analyse(tables, game.view(0))
    for position in (dealt, game):
        expert.choose(tables, position.view(0))
        chances.chance_face_up(tables, position)
