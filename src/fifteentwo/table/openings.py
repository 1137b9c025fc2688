"""How each game at a table begins: its seed, its dealer and the state of the match."""

from collections.abc import Callable
from dataclasses import replace

from fifteentwo.rules import Dealt
from fifteentwo.table.entries import Opened
from fifteentwo.table.keys import digest
from fifteentwo.table.settings import HUMAN, Player, Settings
from fifteentwo.table.state import Table


def first_game(settings: Settings, new_seed: Callable[[], str]) -> Opened:
    players = tuple(Player(level=None if seat == HUMAN else seat) for seat in settings.seats)
    return Opened(number=1, settings=settings, players=players, seed=_seed(settings, 1, new_seed))


def next_game(table: Table, new_seed: Callable[[], str]) -> Opened | None:
    """The game that follows, once every person at the table has asked for it."""
    if not table.people or table.rematch_waits_for:
        return None
    match = table.match
    opening = Opened(
        number=table.number + 1,
        settings=table.settings,
        players=table.players,
        seed=_seed(table.settings, table.number + 1, new_seed),
        dealer=match.dealer,
        match_points=match.points if match.winner is None else None,
        last_event=table.last_event,
    )
    if not table.rematch_same_cards:
        return opening
    # Cards are dealt from the dealer's left, so moving the deal on moves every hand on a seat.
    first = next(logged.fact for logged in table.log if isinstance(logged.fact, Dealt))
    dealer = table.game.rules.seats_after(first.dealer)[0]
    return replace(opening, seed=table.seed, entropy=table.entropy, dealer=dealer)


def _seed(settings: Settings, number: int, new_seed: Callable[[], str]) -> str:
    return new_seed() if settings.seed is None else digest(f"{settings.seed}/{number}")
