"""A record as a table, with one row for each deal and seat."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from fifteentwo.cards import Cards
from fifteentwo.records.record import Record
from fifteentwo.records.writing import spell
from fifteentwo.rules import Deal, Discard, Game, Pegged, Phase, Starter


class Row(NamedTuple):
    """docs/commands.md says what each column holds. Seats and sides count from 1."""

    deal: int
    seat: int
    dealer: int
    play: int
    hand: int
    crib: int
    muggins: int
    complete: int
    side: int
    score_before: int
    score_after: int
    won: int | None
    name: str
    level: str
    variant: str
    dealt: str
    thrown: str
    starter: str


@dataclass(slots=True)
class _Played:
    before: Game
    deal: Deal
    thrown: dict[int, Cards] = field(default_factory=dict)
    starter: Cards = ()
    # By seat, and by the part of the deal.
    points: Counter[tuple[int, str]] = field(default_factory=Counter)


def deal_rows(record: Record) -> Iterator[Row]:
    deals: list[_Played] = []
    for before, action, events in record.game.steps():
        match action:
            case Deal():
                deals.append(_Played(before, action))
            case Discard(seat, cards):
                deals[-1].thrown[seat] = cards
            case Starter(card):
                deals[-1].starter = (card,)
        for event in events:
            if isinstance(event, Pegged):
                deals[-1].points[event.seat, event.part] += event.points
    afters = [played.before for played in deals[1:]] + [record.game]
    for played, after in zip(deals, afters, strict=False):
        for seat in range(record.game.rules.players):
            yield _row(record, played, after, seat)


def _row(record: Record, played: _Played, after: Game, seat: int) -> Row:
    rules, deal, winner = record.game.rules, played.deal, record.game.winner
    side = rules.side_of(seat)
    # A game can end with the crib's count, or by a resignation between two deals.
    is_counted = len(after.shown) > rules.players or (
        after.starter is None and bool(played.starter)
    )
    return Row(
        deal=played.before.deal + 1,
        seat=seat + 1,
        dealer=int(seat == played.before.dealer),
        play=played.points[seat, "play"],
        hand=played.points[seat, "hand"],
        crib=played.points[seat, "crib"],
        muggins=played.points[seat, "muggins"],
        complete=int(is_counted and after.phase in (Phase.DEAL, Phase.OVER)),
        side=side + 1,
        score_before=played.before.scores[side],
        score_after=after.scores[side],
        won=None if winner is None else int(winner == side),
        name=record.names[seat] or "",
        level=record.header(f"Level{seat + 1}") or "",
        variant=rules.variant,
        dealt=spell(deal.hands[seat], deal.suited, deal.unknown),
        thrown=spell(played.thrown.get(seat, ()), deal.suited, deal.unknown),
        starter=spell(played.starter, deal.suited),
    )
