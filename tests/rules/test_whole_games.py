"""What holds of every game, under every rule set."""

import pickle
import random

import pytest

from fifteentwo import (
    DECK,
    Dealt,
    Laid,
    Pegged,
    Play,
    Shown,
    read_record,
    write_record,
)
from tests.games import RULE_SETS, random_game, rearranged


@pytest.fixture(
    scope="module",
    params=list(enumerate(RULE_SETS * 3)),
    ids=lambda case: "{0}-{1.players}-{1.target}-{1.counting}".format(*case),
)
def games(request):
    """Every position of a random game, shared by all the tests. Each rule set has three."""
    seed, rules = request.param
    return list(random_game(rules, seed))


def events_of(game):
    return [event for _, _, events in game.steps() for event in events]


def seen(game, seat):
    return game.view(seat), [event.seen_by(seat) for event in events_of(game)]


def test_a_replay_gives_the_same_game(games):
    last = games[-1]
    assert [before for before, _, _ in last.steps()] == games[:-1]
    assert pickle.loads(pickle.dumps(last)) == last
    for game in (last, random.Random(len(games)).choice(games)):
        text = write_record(game)
        read = read_record(text).game
        assert (read.board, read.phase, read.hands) == (game.board, game.phase, game.hands)
        assert write_record(read) == text


def test_the_events_account_for_every_point_and_card(games):
    game, rules = games[-1], games[-1].rules
    events, scores = events_of(game), [0] * rules.sides
    laid = []
    for event in events:
        if isinstance(event, Pegged):
            assert max(scores) < rules.target
            scores[rules.side_of(event.seat)] += event.points
        elif isinstance(event, Dealt):
            laid = []
        elif isinstance(event, Laid):
            assert event.count <= 31
            laid.append((event.seat, event.card))
        elif isinstance(event, Shown) and not event.crib:
            assert event.cards == tuple(sorted(card for s, card in laid if s == event.seat))
    assert game.scores == tuple(min(score, rules.target) for score in scores)
    assert game.scores[game.winner] == rules.target


def test_the_moves_on_offer_are_exactly_those_allowed(games):
    for game in random.Random(len(games)).sample(games, 25):
        for seat in range(game.rules.players):
            offered = game.legal_actions(seat)
            assert bool(offered) == (seat in game.waiting_for)
            assert not any(game.refusal(move) for move in offered)
            plays = [Play(seat, card) for card in DECK if not game.refusal(Play(seat, card))]
            assert plays == [move for move in offered if isinstance(move, Play)]


def test_rearranging_unseen_cards_changes_nothing_that_a_seat_sees(games):
    chooser, moved = random.Random(len(games)), 0
    for game in chooser.sample(games[:-1][:70], 6):
        seat = chooser.choice([*range(game.rules.players), None])
        other = rearranged(game, seat, chooser)
        assert seen(other, seat) == seen(game, seat)
        moved += (other.hands, other.discards) != (game.hands, game.discards)
    assert moved
