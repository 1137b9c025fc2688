"""Cribbage as a PettingZoo environment. It needs the ``rl`` extra; docs/bots.md describes it."""

try:
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    error.add_note('fifteentwo.rl needs the rl extra: pip install ".[rl]" in the source folder.')
    raise

from fifteentwo.rl.environment import CribbageEnv
from fifteentwo.rules import DEFAULT_VARIANT, Rules
from fifteentwo.rules.ruleset import USUAL_PLAYERS, USUAL_TARGET

__all__ = ["env"]


def env(
    players: int = USUAL_PLAYERS,
    *,
    target: int = USUAL_TARGET,
    variant: str = DEFAULT_VARIANT,
    render_mode: str | None = None,
) -> AECEnv:
    """One game an episode. An action is a card, and a throw of two cards takes two steps.

    ``players`` and ``target`` default to the variant's.
    """
    rules = Rules(variant=variant, players=players, target=target)
    return OrderEnforcingWrapper(CribbageEnv(rules, render_mode))
