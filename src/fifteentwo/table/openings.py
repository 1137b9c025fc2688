"""How each game at a table begins: its seed, its dealer, its seats and the state of the match."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from fifteentwo.rules import Dealt
from fifteentwo.table.entries import Opened
from fifteentwo.table.given_deal import deal_unseen, with_claims
from fifteentwo.table.keys import digest
from fifteentwo.table.moves import GivenAction
from fifteentwo.table.settings import HUMAN, Player, Settings
from fifteentwo.table.state import Table


def first_game(
    settings: Settings, new_seed: Callable[[], str], given: tuple[GivenAction, ...] = ()
) -> Opened:
    return Opened(
        number=1,
        settings=settings,
        players=tuple(Player(level=None if seat == HUMAN else seat) for seat in settings.seats),
        seed=_seed(settings, 1, new_seed),
        dealer=settings.dealer,
        given=given,
    )


def next_game(table: Table, new_seed: Callable[[], str]) -> Opened | None:
    """The game that follows, once every person at the table has asked for it."""
    if not table.people or table.rematch_waits_for:
        return None
    match, settings, rules = table.match, table.settings, table.game.rules
    opening = Opened(
        number=table.number + 1,
        settings=settings,
        players=table.players,
        seed=_seed(settings, table.number + 1, new_seed),
        dealer=match.dealer,
        match_points=match.points if match.winner is None else None,
        last_event=table.last_event,
        rotation=table.rotation,
    )
    if table.given:
        return _same_position(table, opening)
    if table.rematch_same_cards:
        # Cards are dealt from the dealer's left, so moving the deal on moves every hand on a seat.
        first = next(logged.fact for logged in table.log if isinstance(logged.fact, Dealt))
        dealer = rules.seats_after(first.dealer)[0]
        return replace(opening, seed=table.seed, entropy=table.entropy, dealer=dealer)
    if match.winner is None:
        return opening
    if rules.has_captain:
        opening = _next_captain(opening)
    # Who deals is half of a position on the board.
    is_position = settings.scores is not None and settings.dealer is not None
    return replace(opening, dealer=settings.dealer) if is_position else opening


def _same_position(table: Table, opening: Opened) -> Opened:
    """As the person saw it, with the hidden cards dealt afresh."""
    game = table.game.restarted()
    for action in with_claims(game, table.given):
        game, _ = game.apply(action)
    scores, given = deal_unseen(game.view(table.people[0]), Random(opening.seed))
    settings = replace(table.settings, scores=scores)
    return replace(opening, settings=settings, dealer=settings.dealer, given=given)


def _next_captain(opening: Opened) -> Opened:
    """The captain has the first seat, so everyone moves down one."""
    captain, *others = opening.players
    size = len(opening.players)
    assert opening.dealer is not None
    return replace(
        opening,
        players=(*others, captain),
        dealer=(opening.dealer - 1) % size,
        rotation=(opening.rotation + 1) % size,
    )


def _seed(settings: Settings, number: int, new_seed: Callable[[], str]) -> str:
    return new_seed() if settings.seed is None else digest(f"{settings.seed}/{number}")
