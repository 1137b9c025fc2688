import random
from dataclasses import replace

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from fifteentwo import Phase, Rules, read_record, rl
from fifteentwo.rl.observation import encode
from fifteentwo.rules import VARIANTS
from tests.games import random_game, rearranged

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
every_table = pytest.mark.parametrize("players", [2, 3, 4])


def legal(env):
    return np.flatnonzero(env.last()[0]["action_mask"])


@every_table
def test_pettingzoo_accepts_the_interface(players):
    env = rl.env(players=players)
    for seed, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seed)
    api_test(env, num_cycles=300)


@every_table
def test_pettingzoo_finds_seeded_games_repeatable(players):
    seed_test(lambda: rl.env(players=players), num_cycles=100)


def test_games_after_a_seeded_one_differ_and_repeat():
    def first_hands():
        env = rl.env()
        for seed in (7, None, None):
            env.reset(seed=seed)
            yield tuple(legal(env))

    assert len(set(first_hands())) == 3
    assert list(first_hands()) == list(first_hands())


@every_table
def test_the_winning_side_of_the_record_gets_the_reward(players):
    env, chooser, rewards = rl.env(players, target=61, render_mode="ansi"), random.Random(1), {}
    env.reset(seed=3)
    for agent in env.agent_iter():
        _, rewards[agent], over, *_ = env.last()
        env.step(None if over else chooser.choice(legal(env)))
    game = read_record(env.render()).game
    winners = {f"player_{s}" for s in range(players) if game.rules.side_of(s) == game.winner}
    assert {agent for agent, reward in rewards.items() if reward == 1} == winners != set()
    assert sum(rewards.values()) == 0


@pytest.mark.parametrize("variant", list(VARIANTS)[1:])
def test_a_variant_is_played_to_its_own_finish_within_its_spaces(variant):
    env, chooser, rewards = rl.env(variant=variant, render_mode="ansi"), random.Random(1), {}
    rules = Rules(variant=variant)
    env.reset(seed=3, options={"scores": [target - 20 for target in rules.targets]})
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, info = env.last()
        assert env.observation_space(agent).contains(seen)
        view = info["view"]
        scores = seen["observation"][52 * (4 + rules.players) :][:2]
        assert list(scores) == [view.scores[(rules.side_of(view.seat) + n) % 2] for n in (0, 1)]
        env.step(None if over else chooser.choice(legal(env)))
    scores = read_record(env.render()).game.scores
    is_out = [scores[side] == rules.targets[side] for side in rules.seating]
    assert [rewards[agent] for agent in env.possible_agents] == [
        1 if out != (variant == "lowball") else -1 for out in is_out
    ]


def test_each_seat_sees_who_the_captain_is():
    env = rl.env(variant="captains")
    env.reset(seed=1)
    marks = [list(env.observe(agent)["observation"][-3:]) for agent in env.agents]
    assert marks == [[1, 0, 0], [0, 0, 1], [0, 1, 0]]


def test_half_a_throw_shows_to_its_owner_alone():
    env = rl.env()
    env.reset(seed=1, options={"dealer": 1, "scores": [30, 40]})
    dealer_saw, card = env.observe("player_1"), legal(env)[0]
    env.step(card)
    own = env.observe("player_0")["observation"]
    assert env.agent_selection == "player_0"
    assert (own[card], own[52 + card], len(legal(env))) == (0, 1, 5)
    assert list(own[6 * 52 :][:2]) == [30, 40]
    assert np.array_equal(env.observe("player_1")["observation"], dealer_saw["observation"])
    assert not dealer_saw["action_mask"].any()


def test_an_action_outside_the_mask_changes_nothing():
    env = rl.env()
    env.reset(seed=1)
    allowed = list(legal(env))
    for action in (min(set(range(52)) - set(allowed)), 52, allowed[0] - 52, None):
        with pytest.raises(ValueError, match="may choose from"):
            env.step(action)
    assert list(legal(env)) == allowed


def decisions(players, seed):
    for game in random_game(Rules(players=players, target=61), seed):
        if game.phase in (Phase.DISCARD, Phase.PLAY):
            yield game


@every_table
def test_unseen_cards_never_reach_an_observation(players):
    chooser = random.Random(2)
    for game in list(decisions(players, 1))[::3]:
        seat = game.waiting_for[0]
        other = rearranged(game, seat, chooser)
        assert np.array_equal(encode(game.view(seat), ()), encode(other.view(seat), ()))


@every_table
def test_an_observation_holds_the_whole_view(players):
    for game in decisions(players, 2):
        view = game.view(0)
        vector = encode(view, ())
        planes, figures = np.split(vector, [52 * (4 + players)])
        hand, discards, starter, pile, *laid = planes.reshape(-1, 52)
        turns = sorted((row[c], seat, c) for seat, row in enumerate(laid) for c in row.nonzero()[0])
        plays = tuple((seat, card) for _, seat, card in turns)
        scores, by_seat = figures[: game.rules.sides], figures[game.rules.sides : -2]
        dealer, waiting, held, floors, gone = by_seat.reshape(-1, players)
        assert view == replace(
            view,
            hand=tuple(hand.nonzero()[0]),
            discards=tuple(discards.nonzero()[0]),
            starter=starter.argmax() if starter.any() else None,
            plays=plays,
            pile=tuple(card for _, card in plays if pile[card]),
            dealer=dealer.argmax(),
            held=tuple(held),
            floors=tuple(floors),
            gone=frozenset(gone.nonzero()[0]),
            phase=Phase.DISCARD if figures[-1] else Phase.PLAY,
        )
        assert (tuple(scores), figures[-2]) == (view.scores, view.count)
        assert set(waiting.nonzero()[0]) == set(view.waiting_for)
