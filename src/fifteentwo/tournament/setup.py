"""A new night, from what its organiser asks for."""

from collections.abc import Sequence
from typing import NamedTuple

from fifteentwo.rules import DEFAULT_VARIANT, Rules
from fifteentwo.table.names import clean_name
from fifteentwo.table.settings import check_clock
from fifteentwo.tournament.draws import first_draw
from fifteentwo.tournament.names import check_players, read_entrant, read_list
from fifteentwo.tournament.night import Entrant, Night

LONGEST_TITLE = 80
USUAL_ROUNDS = 9


class NightRequest(NamedTuple):
    """``players`` is a list of names, or a text from which to read them."""

    players: Sequence[str] | str
    name: str = ""
    rounds: int | None = None
    pairs: bool = False
    variant: str = DEFAULT_VARIANT
    target: int | None = None
    seconds_per_move: int | None = None


def new_night(request: NightRequest, organiser: str) -> Night:
    players, pairs = request.players, request.pairs
    if isinstance(players, str):
        entrants = read_list(players, pairs)
    else:
        entrants = [read_entrant(name, pairs) for name in players]
    check_players(entrants)
    check_clock(request.seconds_per_move)
    rules = Rules(variant=request.variant, players=4 if pairs else 2, target=request.target)
    # With an odd number, it takes one round more for all to meet, and each then has one bye.
    for_all_to_meet = len(entrants) - 1 + len(entrants) % 2
    night = Night(
        name=clean_name(request.name, LONGEST_TITLE),
        organiser=organiser,
        pairs=pairs,
        variant=rules.variant,
        target=rules.target,
        seconds_per_move=request.seconds_per_move,
        rounds=min(USUAL_ROUNDS, for_all_to_meet) if request.rounds is None else request.rounds,
        entrants=tuple(map(Entrant.unclaimed, entrants)),
    )
    return first_draw(night)
