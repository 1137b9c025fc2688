"""The rules library behind PettingZoo's turn-by-turn interface."""

import operator
import random
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from fifteentwo.cards import DECK, Card, Cards, without
from fifteentwo.records import Record, write_record
from fifteentwo.rl.observation import encode, highest, plane
from fifteentwo.rules import Discard, Game, Phase, Play, Rules, seeded_shuffle


class CribbageEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "fifteentwo_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be None or 'ansi', not {render_mode!r}")
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self._game = Game.new(rules)
        self._seeds = random.Random()
        first = encode(self._game.view(0), ())
        self.action_spaces = {agent: spaces.Discrete(len(DECK)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, highest(rules), first.shape, first.dtype.type),
                action_mask=spaces.Box(0, 1, (len(DECK),), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The options "dealer" and "scores" are those of ``Game.new``."""
        start = {
            key: value for key, value in (options or {}).items() if key in ("dealer", "scores")
        }
        game = Game.new(self._game.rules, **start)
        if seed is not None:
            self._seeds.seed(operator.index(seed))
        self._shuffle = seeded_shuffle(self._seeds.getrandbits(128))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._move_on(game)

    def step(self, action: SupportsIndex | None) -> None:
        """An action outside the mask raises ValueError, and changes nothing."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        game, seat = self._game, self._game.waiting_for[0]
        if action is None or operator.index(action) not in self._open_cards(seat):
            allowed = [int(card) for card in self._open_cards(seat)]
            raise ValueError(f"{self.agent_selection} may choose from {allowed}, not {action}")
        card = DECK[action]
        if game.phase is Phase.PLAY:
            self._move_on(game.apply(Play(seat, card))[0])
        elif len(self._picked) + 1 == game.rules.cards_thrown:
            self._move_on(game.apply(Discard(seat, (*self._picked, card)))[0])
        else:
            self._picked += (card,)

    def observe(self, agent: str) -> dict[str, NDArray[np.signedinteger]]:
        seat = self.possible_agents.index(agent)
        on_turn = self._game.waiting_for[:1] == (seat,)
        return {
            "observation": encode(self._views[seat], self._picked if on_turn else ()),
            "action_mask": plane(self._open_cards(seat) if on_turn else ()),
        }

    def render(self) -> str | None:
        """The game's record so far. It shows every card, so it is for people, not for agents."""
        return write_record(Record(self._game, {})) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _open_cards(self, seat: int) -> tuple[Card, ...]:
        game = self._game
        return game.playable(seat) if game.starter else without(game.hands[seat], self._picked)

    def _move_on(self, game: Game) -> None:
        self._game = game = game.advance(self._shuffle)[0]
        self._picked: Cards = ()
        self._views = [game.view(seat) for seat in range(game.rules.players)]
        self.infos = {agent: {"view": self._views[seat]} for seat, agent in enumerate(self.agents)}
        if game.winner is None:
            self.agent_selection = self.agents[game.waiting_for[0]]
            return
        for seat, agent in enumerate(self.agents):
            won = game.rules.side_of(seat) == game.winner
            self.rewards[agent] = 1.0 if won else -1 / (game.rules.sides - 1)
            self.terminations[agent] = True
        self._accumulate_rewards()
