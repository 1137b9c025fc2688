"""The rules of cribbage: pure functions over frozen states, with the standard library alone."""

from fifteentwo.rules.actions import (
    Action,
    Chance,
    Claim,
    Cut,
    Deal,
    Discard,
    Move,
    Muggins,
    Play,
    Resign,
    Starter,
)
from fifteentwo.rules.board import Board, Pegs
from fifteentwo.rules.chance import Shuffle, seeded_shuffle
from fifteentwo.rules.events import (
    CardsCut,
    Claimed,
    CountEnded,
    Dealt,
    Discarded,
    Event,
    GameEnded,
    Laid,
    MugginsPassed,
    Pegged,
    SaidGo,
    Shown,
    StarterTurned,
)
from fifteentwo.rules.game import Game
from fifteentwo.rules.match import Match, MatchScoring
from fifteentwo.rules.position import position
from fifteentwo.rules.ruleset import RealCardRules, Rules
from fifteentwo.rules.state import Counted, Phase
from fifteentwo.rules.variants import DEFAULT_VARIANT, VARIANTS, Counting, Variant, variant_named
from fifteentwo.rules.view import View

__all__ = [
    "DEFAULT_VARIANT",
    "VARIANTS",
    "Action",
    "Board",
    "CardsCut",
    "Chance",
    "Claim",
    "Claimed",
    "CountEnded",
    "Counted",
    "Counting",
    "Cut",
    "Deal",
    "Dealt",
    "Discard",
    "Discarded",
    "Event",
    "Game",
    "GameEnded",
    "Laid",
    "Match",
    "MatchScoring",
    "Move",
    "Muggins",
    "MugginsPassed",
    "Pegged",
    "Pegs",
    "Phase",
    "Play",
    "RealCardRules",
    "Resign",
    "Rules",
    "SaidGo",
    "Shown",
    "Shuffle",
    "Starter",
    "StarterTurned",
    "Variant",
    "View",
    "position",
    "seeded_shuffle",
    "variant_named",
]
