"""The kernels against the plain rules."""

import random
from itertools import combinations

import numba
import numpy as np
import pytest

from fifteentwo import DECK, Deal, Game, Pegged, Phase, Play, Starter, batch
from fifteentwo.engine import levels
from fifteentwo.engine.core import installed_engine
from fifteentwo.engine.two_player.position import graph_position
from fifteentwo.kernels.two_player import expert
from fifteentwo.kernels.two_player.graph import END, GO, MOVER, unpack
from fifteentwo.training.scores import deal_results, shuffled_deals
from tests.games import in_the_play


@numba.njit
def show_points(rows, crib):
    deal, points = np.zeros(13, np.uint8), np.empty(len(rows), np.uint8)
    for row in range(len(rows)):
        deal[0], deal[1], deal[2], deal[3], deal[12] = rows[row]
        points[row] = expert.show_points(deal, (0, 1, 2, 3), crib)
    return points


def test_every_hand_and_crib_scores_as_in_the_batch_scorer():
    # The batch scorer's own test holds it to the rules on every hand.
    hands, checked = np.array(list(combinations(range(52), 4)), np.uint8), 0
    bits = (1 << hands.astype(np.int64)).sum(axis=1)
    for starter in range(52):
        rows = np.insert(hands, 4, starter, axis=1).compress(bits >> starter & 1 == 0, axis=0)
        for crib in (False, True):
            assert np.array_equal(show_points(rows, crib), batch.score(rows, crib))
        checked += len(rows)
    assert checked == 12_994_800


# Narrow decks are rich in pairs, runs, long counts and gos.
@pytest.mark.parametrize("deck", [DECK, DECK[:16], DECK[:28], DECK[12:32], DECK[:8] + DECK[32:]])
def test_the_graph_pegs_random_plays_as_the_rules_do(deck):
    edges, chooser = installed_engine().tables.blueprint.edges, random.Random(len(deck))
    for _ in range(120):
        *kept, starter = map(str, chooser.sample(deck, 9))
        game = in_the_play(" ".join(kept[:4]), " ".join(kept[4:]), starter=starter)
        node, by_graph, by_rules = len(edges) - 1, [0, 0], [0, 0]
        while game.phase is Phase.PLAY:
            [seat] = game.waiting_for
            now = graph_position(edges, game, game.hands[seat])
            while node != now.node:
                node = take(edges, node, GO, by_graph)
            assert (edges[node, MOVER], by_graph) == (seat, by_rules)
            card = chooser.choice(game.playable(seat))
            game, events = game.apply(Play(seat, card))
            node = take(edges, node, card.rank, by_graph)
            for event in events:
                if isinstance(event, Pegged) and event.source in ("play", "go"):
                    by_rules[event.seat] += event.points
        assert (node, by_graph) == (END, by_rules)


def take(edges, node, move, pegs):
    node, gain = unpack(edges.item(node, move))
    pegs[gain < 0] += abs(gain)
    return node


@pytest.mark.parametrize("scores", [(0, 0), (100, 108), (113, 117), (119, 119)])
def test_compiled_deals_end_as_the_expert_level_plays_them(scores):
    deals = np.sort(shuffled_deals(30, np.random.default_rng(1))[:, :12].reshape(-1, 2, 6))
    for number, hands in enumerate(deals.tolist()):
        hands = tuple(tuple(DECK[card] for card in hand) for hand in hands)
        starter = next(card for card in seeded_deck(number) if card not in sum(hands, ()))
        game, _ = Game.new(dealer=1, scores=scores).apply(Deal(hands))
        while game.phase not in (Phase.DEAL, Phase.OVER):
            if game.phase is Phase.STARTER:
                game, _ = game.apply(Starter(starter))
            else:
                game, _ = game.apply(levels.choose("expert", game.view(game.waiting_for[0])))
        deal = np.array([[*hands[0], *hands[1], starter]], np.uint8)
        assert tuple(deal_results(installed_engine().tables, deal, *scores)[0]) == game.scores


def seeded_deck(seed):
    return random.Random(seed).sample(DECK, len(DECK))


def test_compiled_games_are_won_as_often_as_the_table_says():
    installed, games = installed_engine().tables, 20_000
    deck, rng = np.arange(52, dtype=np.uint8), np.random.default_rng(2)
    wins = expert.play_games(installed.blueprint, installed.styles, deck, games, rng)
    assert wins / games == pytest.approx(installed.after[0, 0, 0], abs=0.012)
