"""What an exact best response gains against the blueprint, as solved and as installed.

    python -m benchmarks.blueprint

The first figure is the one that `fifteentwo train` measured and stored, since the whole solution
is not kept. The others are measured here.
"""

import numpy as np

from fifteentwo.engine.core import INSTALLED_TABLES
from fifteentwo.engine.two_player import tables
from fifteentwo.kernels.two_player.blueprint import STANCE_BITS
from fifteentwo.training.blueprint import priors_from
from fifteentwo.training.graph import build_graph
from fifteentwo.training.solver import Solver


def likeliest_only(graph, chances):
    pure = np.zeros_like(chances)
    for picked, rows in zip(graph.by_hand(pure), graph.by_hand(chances), strict=True):
        picked[np.arange(len(rows)), rows.argmax(axis=1)] = 1
    return pure


def main():
    play, graph = tables.read_play(INSTALLED_TABLES), build_graph()
    assert np.array_equal(graph.edges, play.edges)
    solver = Solver(graph, (1, 1))
    solver.priors = priors_from(play.keeps)
    even = play.policy >> STANCE_BITS & 15
    figures = {
        "as solved": play.exploitability,
        "as installed: pooled and softened": solver.exploitability(even),
        "its likeliest card only": solver.exploitability(likeliest_only(graph, even)),
        "any legal card, at random": solver.exploitability(np.ones_like(even)),
    }
    for name, points in figures.items():
        print(f"{name}: {points:.4f} points a deal")


if __name__ == "__main__":
    main()
