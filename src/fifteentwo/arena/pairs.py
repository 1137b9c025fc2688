"""Duplicate games: one run of shuffles, played once with the first player on each side."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from time import perf_counter

from fifteentwo.arena.external import EngineError, ExternalEngine
from fifteentwo.arena.players import Player, level_bots, parse_level
from fifteentwo.engine import installed_engine, levels
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.records import Record, write_record
from fifteentwo.rules import Game, Match, MatchScoring, Move, Rules, Shuffle, View, seeded_shuffle

_LONGEST_NAME = 60


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """``scores`` go by side, the first dealer's first. ``timeout`` is seconds a decision."""

    players: tuple[Player, Player]
    rules: Rules = field(default_factory=Rules)
    scores: tuple[int, ...] | None = None
    seed: int = 0
    luck: bool = False
    timeout: float = 10
    match_scoring: MatchScoring = "plain"
    save: Path | None = None

    def __post_init__(self) -> None:
        self.new_game()
        self.new_match()
        if self.rules != Rules() and any(_is_command(player) for player in self.players):
            phrase = Phrase(
                "External engines play only the standard two-player game to 121. The levels are:"
                " {levels}.",
                levels=", ".join(levels.LEVELS),
            )
            raise CribbageError("protocol", phrase)

    def new_game(self) -> Game:
        return Game.new(self.rules, dealer=0, scores=self.scores)

    def new_match(self) -> Match:
        return Match.new(self.rules, scoring=self.match_scoring)


@dataclass(frozen=True, slots=True, kw_only=True)
class Pair:
    """The first player's means over one run of shuffles, and the seconds of each decision."""

    number: int
    wins: float
    game_points: float
    lead: float
    luck: float
    seconds: tuple[list[float], list[float]]
    # The text of each game, if the match is being saved.
    records: tuple[str, ...] = ()


def _is_command(player: Player) -> bool:
    return isinstance(player, str) and not parse_level(player)


class _TimedPlayer:
    """A player, started and ready, whose moves are checked and timed."""

    def __init__(self, player: Player, settings: Settings, stack: ExitStack) -> None:
        self._seconds: list[float] = []
        self._started = False
        if callable(player):
            self.name, self._bot = getattr(player, "__name__", "bot"), player
        elif level := parse_level(player):
            self.name = str(player)
            self._bot = level_bots(level, settings.rules)(settings.match_scoring)
        else:
            self.name = str(player)
            engine = ExternalEngine(self.name, settings.timeout, settings.match_scoring)
            self._bot = stack.enter_context(closing(engine))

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
            raise EngineError("engine-cheated", self.name, fault)
        return move

    def take_seconds(self) -> list[float]:
        seconds, self._seconds = self._seconds, []
        return seconds


def play_pairs(settings: Settings, numbers: Iterable[int]) -> Generator[Pair, None, None]:
    with ExitStack() as stack:
        a, b = (_TimedPlayer(player, settings, stack) for player in settings.players)
        for number in numbers:
            yield _play_pair(settings, a, b, number)


def _play_pair(settings: Settings, a: _TimedPlayer, b: _TimedPlayer, number: int) -> Pair:
    seed, sides = f"{settings.seed}/{number}", range(settings.rules.sides)
    games, luck = zip(
        *(_play(settings, a, b, own, seeded_shuffle(seed)) for own in sides), strict=True
    )
    return Pair(
        number=number,
        wins=fmean(games[own].winner == own for own in sides),
        game_points=fmean(
            _lead(settings.new_match().after(games[own]).points, own) for own in sides
        ),
        lead=fmean(_lead(games[own].scores, own) for own in sides),
        luck=fmean(luck),
        seconds=(a.take_seconds(), b.take_seconds()),
        records=tuple(_record(games[own], a, b, own, seed) for own in sides if settings.save),
    )


def _record(game: Game, a: _TimedPlayer, b: _TimedPlayer, own: int, seed: str) -> str:
    names = [quotable(player.name, _LONGEST_NAME) for player in (a, b)]
    if names[0] == names[1]:
        names = [f"{names[0]} (A)", f"{names[1]} (B)"]
    seats = range(game.rules.players)
    headers = {f"Player{seat + 1}": names[game.rules.side_of(seat) != own] for seat in seats}
    return write_record(Record(game, headers | {"Pair": seed}))


def _play(
    settings: Settings, a: _TimedPlayer, b: _TimedPlayer, own: int, shuffle: Shuffle
) -> tuple[Game, float]:
    """One game with `a` on side `own`, and that side's luck."""
    sides = [a if side == own else b for side in range(settings.rules.sides)]
    game, luck, chance_of = settings.new_game(), 0.0, installed_engine().chance_face_up
    while game.winner is None:
        chance = game.draw(shuffle)
        after, _ = game.apply(chance or _next_move(game, sides))
        if chance and settings.luck:
            luck += chance_of(after, own) - chance_of(game, own)
        game = after
    return game, luck


def _next_move(game: Game, sides: list[_TimedPlayer]) -> Move:
    seat = game.waiting_for[0]
    view = game.view(seat)
    if len(view.actions) == 1:
        return view.actions[0]
    return sides[game.rules.side_of(seat)].move(game, view)


def _lead(by_side: Sequence[int], own: int) -> float:
    return by_side[own] - fmean(value for side, value in enumerate(by_side) if side != own)
