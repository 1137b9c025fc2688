"""Chances in a two-player game, apart from any one decision."""

from collections.abc import Sequence
from math import comb

import numpy as np
from numpy.typing import NDArray

from fifteentwo.cards import DECK, JACK, Cards, without
from fifteentwo.engine.two_player.expert import throw
from fifteentwo.engine.two_player.opponent import Opponent
from fifteentwo.engine.two_player.playing import with_each_starter
from fifteentwo.engine.two_player.position import graph_position, hand_number
from fifteentwo.engine.two_player.tables import Tables
from fifteentwo.kernels import ranksets
from fifteentwo.kernels.two_player import expert
from fifteentwo.kernels.two_player.hands import DEALER, FINISH, JOIN, PONE, THROWS
from fifteentwo.rules import Claim, Game, Muggins, Phase, View
from fifteentwo.scoring import FLUSH_POINTS, total


def chance_before_deal(tables: Tables, scores: Sequence[int], dealer: bool, target: int) -> float:
    """The chance of winning for the player whose score comes first, and who is or is not dealer."""
    own, other = (min(score, target) + FINISH - target for score in scores)
    # The dealer of this deal was the pone of the last.
    return float(tables.after[PONE if dealer else DEALER, own, other])


def chance_face_up(tables: Tables, game: Game) -> float:
    """Seat 0's chance of winning if two experts go on from here, with the cards as they lie."""
    game = _counted(game)
    if game.winner is not None:
        return float(game.winner == 0)
    if game.dealer is None:
        return 0.5
    if game.phase is Phase.DEAL:
        return chance_before_deal(tables, game.scores, game.dealer == 0, game.rules.target)
    pone_wins = float(tables.after[PONE, *_endings(tables, game).T].mean())
    return 1 - pone_wins if game.dealer == 0 else pone_wins


def _counted(game: Game) -> Game:
    """The game once all that is waiting to be claimed has been, correctly."""
    while game.counting:
        seat, points = game.waiting_for[0], total(game.counting.items)
        game, _ = game.apply(Claim(seat, points) if game.phase is Phase.CLAIM else Muggins(seat))
    return game


def _endings(tables: Tables, game: Game) -> NDArray[np.int64]:
    """The pone's score and the dealer's after the deal, for each starter that is possible."""
    assert game.dealer is not None
    blueprint, seats = tables.blueprint, (1 - game.dealer, game.dealer)
    now = graph_position(
        blueprint.edges, game, game.hands[game.waiting_for[0]] if game.starter else ()
    )
    cards: Cards = ()
    for role, seat in enumerate(seats):
        thrown = game.discards[seat] or throw(tables, game.hands[seat], role, now.scores)
        cards += without(game.keep(seat), thrown) + thrown
    deal = np.array([*cards, game.starter or 0], np.uint8)
    if game.starter:
        pone, dealer = (game.hands[seat] for seat in seats)
        play = expert.InPlay(
            now.node, len(pone), hand_number(pone), len(dealer), hand_number(dealer), *now.scores
        )
        late = tables.is_late(PONE, now.dealt_at), tables.is_late(DEALER, now.dealt_at)
        return np.array([expert.finish_deal(blueprint, deal, play, late)])
    starters = np.array(without(DECK, cards), np.uint8)
    scores = np.empty((len(starters), 2), np.int64)
    expert.try_starters(blueprint, tables.styles, deal, starters, *now.scores, scores)
    return scores


def opponent_hands(tables: Tables, view: View) -> tuple[NDArray[np.int8], NDArray[np.float64]]:
    """What the opponent may still hold of its keep: copies of each rank, and the chance of it."""
    on_turn = view.hand if view.phase is Phase.PLAY and view.actions else ()
    uncut = view.starter is None and view.phase is Phase.PLAY
    views, counts = zip(*with_each_starter(view) if uncut else [(view, 1)], strict=True)
    cases = [
        Opponent(tables, one, graph_position(tables.blueprint.edges, one, on_turn)) for one in views
    ]
    chances = np.average([case.weights.sum(axis=1) for case in cases], 0, counts)
    return ranksets.COUNTS[cases[0].size][chances > 0], chances[chances > 0]


def throw_values(tables: Tables, dealer: bool) -> list[list[float]]:
    """By the two ranks thrown: the crib's mean at the start of a game, over every hand and suit."""
    other = PONE if dealer else DEALER
    habits = tables.throw_habits[other, tables.styles.at[other, 0, 0]]
    means = np.zeros((13, 13))
    for low, high in ranksets.RANKS[2].tolist():
        unseen = 4 - np.bincount([low, high], minlength=13)
        cribs = JOIN[3, JOIN[2, np.arange(THROWS), low], high]
        starters = (unseen - ranksets.COUNTS[2]) * tables.still_in_deck[other]
        weights = (habits * ranksets.ways(2, unseen))[:, None] * starters
        nobs = ranksets.COUNTS[4][cribs, JACK, None] / 4 * (np.arange(13) != JACK)
        flush = (low != high) / 4 * (FLUSH_POINTS + 1) * comb(11, 3) / comb(50, 3)
        mean = np.average(ranksets.KEEP_SHOW[cribs] + nobs, weights=weights) + flush
        means[low, high] = means[high, low] = mean
    return means.round(6).tolist()
