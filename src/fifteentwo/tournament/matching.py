"""Pairing players over several rounds, so that nobody meets twice while that can be avoided.

A bye is a game against ``BYE``, so "nobody twice before all have had one" is the same problem.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from random import Random

from fifteentwo.tournament.night import Pair

BYE = 0

# By round, its games.
Draw = dict[int, list[Pair]]

# A search for one more round gives up after this many steps for each player.
_STEPS = 150


def ordered(one: int, other: int) -> Pair:
    return (one, other) if one < other else (other, one)


def circle(players: Sequence[int], rounds: int) -> Draw:
    """The usual rotation: one place stays, and the others move round. It repeats only when all
    have met."""
    fixed, *moving = [BYE] * (len(players) % 2) + list(players)
    draw = {}
    for number in range(1, rounds + 1):
        places = [fixed, *moving]
        draw[number] = [ordered(places[n], places[-1 - n]) for n in range(len(places) // 2)]
        moving.insert(0, moving.pop())
    return draw


def complete(
    free: Mapping[int, Sequence[int]], settled: Iterable[Pair], liked: Draw, rng: Random
) -> Draw:
    """Games for the players who are ``free`` in each round, given those that are ``settled``.

    The search starts from the games in ``liked``, so that few of them change.
    """
    met = Counter(ordered(*pair) for pair in settled)
    waiting = {number: [BYE] * (len(some) % 2) + list(some) for number, some in free.items()}
    draw: Draw = {}
    while waiting:
        found = _fresh_rounds(waiting, met, liked, rng)
        if not found:
            first = min(waiting)
            found = {first: _least_repeats(waiting[first], met, liked.get(first, []), rng)}
        for number, games in found.items():
            del waiting[number]
            met.update(games)
        draw |= found
    return draw


def _fresh_rounds(
    waiting: Mapping[int, Sequence[int]], met: Counter[Pair], liked: Draw, rng: Random
) -> Draw:
    """As many of the first rounds as can be made of the pairs who have met least, once each."""
    players = sorted({player for some in waiting.values() for player in some} - {BYE})
    fewest = min((met[pair] for pair in combinations(players, 2)), default=0)
    search, found = _Search(_allowed(players, met, fewest), rng), {}
    for number in sorted(waiting):
        if not search.add_round(number, waiting[number], liked.get(number, [])):
            break
        found = search.draw
    return found


def _least_repeats(
    free: Sequence[int], met: Counter[Pair], liked: list[Pair], rng: Random
) -> list[Pair]:
    """One round, in which those who have met more often are paired only as a last resort."""
    players, games = [player for player in free if player != BYE], liked
    for most in sorted({met[pair] for pair in combinations(players, 2)} or {0}):
        search = _Search(_allowed(players, met, most), rng)
        is_whole = search.add_round(0, free, games)
        games = search.draw[0]
        if is_whole:
            break
    return games


def _allowed(players: Sequence[int], met: Counter[Pair], most: int) -> Callable[[Pair], bool]:
    fewest_byes = min((met[BYE, player] for player in players), default=0)
    return lambda pair: met[pair] <= (fewest_byes if pair[0] == BYE else most)


class _Search:
    """Hill climbing: each step pairs a player who has no game, undoing what is in the way."""

    def __init__(self, allowed: Callable[[Pair], bool], rng: Random) -> None:
        self._allowed = allowed
        self._rng = rng
        # By round, each free player's opponent.
        self._opponents: dict[int, dict[int, int | None]] = {}
        self._round_of: dict[Pair, int] = {}
        self._unpaired: set[tuple[int, int]] = set()

    @property
    def draw(self) -> Draw:
        draw: Draw = {number: [] for number in self._opponents}
        for pair, number in self._round_of.items():
            draw[number].append(pair)
        return draw

    def add_round(self, number: int, free: Sequence[int], liked: Iterable[Pair]) -> bool:
        """Whether everyone now has a game in every round. Earlier rounds may have changed."""
        self._opponents[number] = dict.fromkeys(free)
        self._unpaired |= {(number, player) for player in free}
        for pair in liked:
            is_free = all((number, player) in self._unpaired for player in pair)
            if is_free and self._allowed(pair) and pair not in self._round_of:
                self._pair(number, pair)
        for _ in range(_STEPS * len(free)):
            if not self._unpaired:
                break
            self._step(*self._rng.choice(sorted(self._unpaired)))
        return not self._unpaired

    def _step(self, number: int, player: int) -> None:
        # By the games that a pair would undo: none, one of this round, one of another, or two.
        by_cost: list[list[Pair]] = [[], [], [], []]
        for other, opponent in self._opponents[number].items():
            if other != player and self._allowed(pair := ordered(player, other)):
                by_cost[(opponent is not None) + 2 * (pair in self._round_of)].append(pair)
        harmless, here, elsewhere, both = by_cost
        luck = self._rng.random()
        # With one round there is no "elsewhere", and so the number of games never falls.
        options = harmless or (both if luck < 0.02 else elsewhere if luck < 0.3 else here)
        if options := options or here or elsewhere or both:
            self._pair(number, self._rng.choice(options))

    def _pair(self, number: int, pair: Pair) -> None:
        opponents = self._opponents[number]
        if pair in self._round_of:
            self._unpair(pair)
        for player in pair:
            if (opponent := opponents[player]) is not None:
                self._unpair(ordered(player, opponent))
        opponents[pair[0]], opponents[pair[1]] = pair[1], pair[0]
        self._round_of[pair] = number
        self._unpaired -= {(number, player) for player in pair}

    def _unpair(self, pair: Pair) -> None:
        number = self._round_of.pop(pair)
        for player in pair:
            self._opponents[number][player] = None
            self._unpaired.add((number, player))
