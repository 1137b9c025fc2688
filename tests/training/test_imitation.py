"""The model of the opponent, against cards that a search lays."""

from copy import copy

import numpy as np
import pytest

from fifteentwo.engine.core import INSTALLED_TABLES
from fifteentwo.engine.two_player import tables
from fifteentwo.kernels.two_player.blueprint import Turn
from fifteentwo.kernels.two_player.expert import best_slot
from fifteentwo.training import finish, imitation


@pytest.fixture(scope="module")
def watched():
    play, scores = tables.read_play(INSTALLED_TABLES), tables.read_scores(INSTALLED_TABLES)
    late = tables.Tables(play, scores, tables.read_finish(INSTALLED_TABLES))
    plain = tables.Tables(play, scores, tables.without_network(scores.wins))
    rng = np.random.default_rng(5)
    starts = finish.late_scores(late, 300, rng)[0]
    return late, imitation.watch(plain, late, starts, rng, lambda: None)


def agreement(blueprint, choices):
    slots = [best_slot(blueprint, Turn(*turn), True) for turn in choices.turns.tolist()]
    return np.average(choices.laid[np.arange(len(slots)), slots], weights=choices.counts)


def test_the_installed_model_predicts_leads_better_than_the_network_that_plays(watched):
    late, choices = watched
    first = choices.turns[:, 0] == len(late.blueprint.edges) - 1
    leads = imitation.Choices(*(column[first] for column in choices))
    assert agreement(late.model, leads) > agreement(late.blueprint, leads) + 0.05


def test_fitting_moves_the_network_towards_the_cards_laid(watched):
    (installed, choices), late = watched, copy(watched[0])
    late.styles = installed.styles._replace(weights=installed.styles.weights.copy())
    late.blueprint = installed.blueprint._replace(weights=late.styles.weights)
    finish.fit_model(late, choices, np.random.default_rng(0))
    assert agreement(late.blueprint, choices) > agreement(installed.blueprint, choices) + 0.05
