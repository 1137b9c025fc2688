"""Chances of winning with all cards face up, to measure luck by."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from fifteentwo.cards import DECK, Cards, without
from fifteentwo.engine.sampler import independent, policy, sampling
from fifteentwo.engine.sampler.playouts import play_out
from fifteentwo.engine.sampler.sampling import CRIB, STARTER
from fifteentwo.kernels import ranksets
from fifteentwo.rules import Game, Phase


def chances_face_up(game: Game) -> NDArray[np.float64]:
    """Each side's chance of winning, at any time from before a deal until its first lead."""
    rules = game.rules
    assert game.dealer is not None
    if game.winner is not None:
        return np.asarray(np.eye(rules.sides)[game.winner])
    if game.phase is Phase.DEAL:
        needs = np.array([game.board.needs], np.int64)
        if game.for_last_due:
            needs[0, rules.side_of(rules.seats_after(game.dealer)[0])] -= rules.for_last
        return independent.winning(rules, independent.before_deal(rules, game.dealer, needs)[0])
    known = sampling.blank(rules)
    for seat in range(rules.players):
        thrown = game.discards[seat] or _likeliest_throw(game, seat)
        sampling.put(rules, known, seat, without(game.hands[seat], thrown), thrown)
    known[CRIB, rules.players * rules.cards_thrown : rules.crib_size] = game.crib_from_deck
    starters = (game.starter,) if game.starter else game.undealt(DECK)
    deals = np.repeat(known[None], len(starters), axis=0)
    deals[:, :, STARTER] = np.array(starters)[:, None]
    return np.asarray(independent.after_deal(game, play_out(game, deals)).mean(axis=0))


def _likeliest_throw(game: Game, seat: int) -> Cards:
    assert game.dealer is not None
    rules, hand = game.rules, game.hands[seat]
    chances = policy.throw_chances(rules)[int(policy.owns_crib(rules, seat, game.dealer))]

    def chance(thrown: Cards) -> float:
        keep = ranksets.index(card.rank for card in without(hand, thrown))
        return float(chances[keep, ranksets.index(card.rank for card in thrown)])

    return max(combinations(hand, rules.cards_thrown), key=chance)
