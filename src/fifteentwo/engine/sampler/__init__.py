"""The engine for every game without trained tables. It samples hidden hands and plays them out."""

from fifteentwo.engine.analysis import Analysis
from fifteentwo.engine.sampler.evaluation import evaluate
from fifteentwo.engine.sampler.independent import not_out_chances
from fifteentwo.engine.stakes import PLAIN, Stakes
from fifteentwo.rules import Game, Rules, View, seeded_shuffle

# How many deals each level samples for a decision.
_DEALS = {"expert": 100, "master": 1500}


def analyse(view: View, level: str, stakes: Stakes = PLAIN) -> Analysis:
    return evaluate(view, _DEALS[level], stakes)


def warm_up(*rule_sets: Rules) -> None:
    """Compile the kernels, which all games share, and build the small tables of these games.

    By default those are the standard game's. Any others are built when they are first needed.
    """
    for rules in rule_sets or (Rules(players=3), Rules(players=4)):
        not_out_chances(rules, 0)
    # A kernel that reads the others' cards is reached only once one of them has been laid.
    game, shuffle = Game.new(Rules(players=3), dealer=0), seeded_shuffle(0)
    while not game.plays:
        game, _ = game.apply(game.draw(shuffle) or game.legal_actions(game.waiting_for[0])[0])
    evaluate(game.view(game.waiting_for[0]), 1)
