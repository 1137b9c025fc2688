"""The engine for three and four players, which samples the hidden hands and plays them out."""

from fifteentwo.engine.analysis import Analysis
from fifteentwo.engine.multiplayer.evaluation import evaluate
from fifteentwo.engine.multiplayer.independent import not_out_chances
from fifteentwo.rules import Game, Rules, View, seeded_shuffle

# How many deals each level samples for a decision.
_DEALS = {"expert": 100, "master": 1500}


def analyse(view: View, level: str) -> Analysis:
    return evaluate(view, _DEALS[level])


def warm_up() -> None:
    for players in (3, 4):
        not_out_chances(players)
    # A kernel that reads the others' cards is reached only once one of them has been laid.
    game, shuffle = Game.new(Rules(players=3), dealer=0), seeded_shuffle(0)
    while not game.plays:
        game, _ = game.apply(game.draw(shuffle) or game.legal_actions(game.waiting_for[0])[0])
    evaluate(game.view(game.waiting_for[0]), 1)
