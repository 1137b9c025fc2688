"""Duplicate games: one run of shuffles, played once with the first player on each side."""

from collections.abc import Generator, Iterable
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from statistics import fmean
from time import perf_counter

from fifteentwo.arena.external import EngineError, ExternalEngine
from fifteentwo.arena.players import Player, level_bot, parse_level
from fifteentwo.engine import installed_engine, levels
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Game, Move, Rules, Shuffle, View, seeded_shuffle


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """``scores`` go by side, the first dealer's first. ``timeout`` is seconds a decision."""

    players: tuple[Player, Player]
    rules: Rules = field(default_factory=Rules)
    scores: tuple[int, ...] | None = None
    seed: int = 0
    luck: bool = False
    timeout: float = 10

    def __post_init__(self) -> None:
        self.new_game()
        if self.rules != Rules() and any(_is_command(player) for player in self.players):
            phrase = Phrase(
                "External engines play only the two-player game to 121. The levels are: {levels}.",
                levels=", ".join(levels.LEVELS),
            )
            raise CribbageError("protocol", phrase)

    def new_game(self) -> Game:
        return Game.new(self.rules, dealer=0, scores=self.scores)


@dataclass(frozen=True, slots=True)
class Pair:
    """The first player's means over one run of shuffles, and the seconds of each decision."""

    wins: float
    lead: float
    luck: float
    seconds: tuple[list[float], list[float]]


def _is_command(player: Player) -> bool:
    return isinstance(player, str) and not parse_level(player)


class _TimedPlayer:
    """A player, started and ready, whose moves are checked and timed."""

    def __init__(self, player: Player, settings: Settings, stack: ExitStack) -> None:
        self._seconds: list[float] = []
        self._started = False
        if callable(player):
            self._name, self._bot = getattr(player, "__name__", "bot"), player
        elif level := parse_level(player):
            self._name, self._bot = str(player), level_bot(*level, settings.rules)
        else:
            self._name = str(player)
            self._bot = stack.enter_context(closing(ExternalEngine(self._name, settings.timeout)))

    def move(self, game: Game, view: View) -> Move:
        start = perf_counter()
        move = self._bot(view)
        if self._started:  # The first answer includes starting up.
            self._seconds.append(perf_counter() - start)
        self._started = True
        if move not in view.actions:
            refusal = game.refusal(move) if isinstance(move, Move) else None
            reason = refusal.phrase if refusal else Phrase("That is not one of its moves.")
            fault = Phrase("It made an illegal move. {reason}", reason=reason)
            raise EngineError("engine-cheated", self._name, fault)
        return move

    def take_seconds(self) -> list[float]:
        seconds, self._seconds = self._seconds, []
        return seconds


def play_pairs(settings: Settings, numbers: Iterable[int]) -> Generator[Pair, None, None]:
    with ExitStack() as stack:
        a, b = (_TimedPlayer(player, settings, stack) for player in settings.players)
        for number in numbers:
            yield _play_pair(settings, a, b, f"{settings.seed}/{number}")


def _play_pair(settings: Settings, a: _TimedPlayer, b: _TimedPlayer, seed: str) -> Pair:
    games = [
        _play(settings, a, b, side, seeded_shuffle(seed)) for side in range(settings.rules.sides)
    ]
    wins, lead, luck = map(fmean, zip(*games, strict=True))
    return Pair(wins, lead, luck, (a.take_seconds(), b.take_seconds()))


def _play(
    settings: Settings, a: _TimedPlayer, b: _TimedPlayer, own: int, shuffle: Shuffle
) -> tuple[bool, float, float]:
    """One game with `a` on side `own`: whether it won, by how much, and its luck."""
    sides = [a if side == own else b for side in range(settings.rules.sides)]
    game, luck, chance_of = settings.new_game(), 0.0, installed_engine().chance_face_up
    while game.winner is None:
        chance = game.draw(shuffle)
        after, _ = game.apply(chance or _next_move(game, sides))
        if chance and settings.luck:
            luck += chance_of(after, own) - chance_of(game, own)
        game = after
    return game.winner == own, _lead(game, own), luck


def _next_move(game: Game, sides: list[_TimedPlayer]) -> Move:
    seat = game.waiting_for[0]
    view = game.view(seat)
    if len(view.actions) == 1:
        return view.actions[0]
    return sides[game.rules.side_of(seat)].move(game, view)


def _lead(game: Game, own: int) -> float:
    return game.scores[own] - fmean(s for side, s in enumerate(game.scores) if side != own)
