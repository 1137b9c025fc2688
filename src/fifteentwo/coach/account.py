"""What moved the chance of winning in a deal for two: each kind of luck, and the choices."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from fifteentwo.coach.moments import Moment
from fifteentwo.coach.verdict import Verdict
from fifteentwo.engine import Engine
from fifteentwo.rules import Claim, Laid, Muggins, Phase, Resign, StarterTurned

Luck = Literal["cards", "crib", "starter", "play"]
LUCK: tuple[Luck, ...] = get_args(Luck)


class Cause(NamedTuple):
    """``side`` is the one that acted, where one did."""

    kind: Luck | Literal["unseen", "choices", "skunks", "unclaimed", "resigning", "time"]
    side: int | None = None


@dataclass(frozen=True, slots=True)
class Account:
    """One side's chance at the start and at the end. The changes add up to the difference.

    "choices" are the costs as verdicts give them; "skunks" gives back the part of those that lay
    in skunks and not in the win. "unseen" is the luck of deals with cards that were never seen.
    """

    start: float
    end: float
    changes: dict[Cause, float]

    @property
    def luck(self) -> float:
        return sum(self.changes.get(Cause(kind), 0.0) for kind in LUCK)

    def of_side(self, side: int) -> "Account":
        """From the first side's."""
        if not side:
            return self
        return Account(1 - self.start, 1 - self.end, {c: -n for c, n in self.changes.items()})


def joined(accounts: Sequence[Account]) -> Account:
    changes = defaultdict[Cause, float](float)
    for account in accounts:
        for cause, change in account.changes.items():
            changes[cause] += change
    return Account(accounts[0].start, accounts[-1].end, dict(changes))


def account_of(engine: Engine, deal: Sequence[Moment]) -> Account:
    """The first side's."""
    actions, end = [change for moment in deal for change in moment.changes], deal[-1].chance
    assert end is not None
    start, changes = end - sum(each.chance for each in actions), defaultdict[Cause, float](float)
    for each in actions:
        if isinstance(each.action, Claim | Muggins):
            changes[Cause("unclaimed", each.action.seat)] += each.chance
        elif isinstance(each.action, Resign):
            cause = Cause("time" if each.action.timed_out else "resigning", each.action.seat)
            changes[cause] += each.chance
    # Where the cards and the choices of cards alone would have left the game.
    reached = end - sum(changes.values())
    verdicts = [moment.verdict for moment in deal if moment.verdict]
    for verdict in verdicts:
        cost = verdict.loss * (1 if verdict.view.seat else -1)
        changes[Cause("choices", verdict.view.seat)] += cost
        changes[Cause("skunks")] += _given_up([verdict]) - cost
    if deal[0].game.unknown:
        changes[Cause("unseen")] = reached - start - _given_up(verdicts)
    else:
        luck = _luck(engine, deal, verdicts, start, reached)
        changes |= {Cause(kind): change for kind, change in luck.items()}
    return Account(start, end, dict(changes))


def _given_up(verdicts: Iterable[Verdict]) -> float:
    """What these choices did to the first side's chance of winning."""
    return sum(
        ((v.best.win or 0) - (v.chosen.win or 0)) * (1 if v.view.seat else -1) for v in verdicts
    )


def _luck(
    engine: Engine, deal: Sequence[Moment], verdicts: list[Verdict], start: float, reached: float
) -> dict[Luck, float]:
    """Each stage's change, less the choices made in it. A record may stop at any stage."""
    from fifteentwo.coach.deal_chances import MEAN_CRIB, DealChances

    throws = [verdict for verdict in verdicts if verdict.view.phase is Phase.DISCARD]
    start += _given_up(throws)
    thrown = next((moment.game for moment in deal if moment.game.phase is Phase.STARTER), None)
    if thrown is None:
        return {"cards": reached - start}
    chances, openings = DealChances(engine, thrown), [moment.opening for moment in deal]
    starter = next((event.card for event in openings if isinstance(event, StarterTurned)), None)

    def first_sides(pones: float) -> float:
        return pones if thrown.dealer else 1 - pones

    # Each throw alone promised a crib so far from the usual one; the rest is how they met.
    promised = MEAN_CRIB + sum(throw.chosen.crib - MEAN_CRIB for throw in throws)
    before_starter = first_sides(chances.before_starter())
    crib = before_starter - first_sides(chances.before_starter(promised - chances.mean_crib))
    if starter is None:
        return {"cards": reached - start - crib, "crib": crib}
    reached -= _given_up(verdict for verdict in verdicts if verdict.view.phase is Phase.PLAY)
    is_played = any(isinstance(event, Laid) for event in openings)
    turned = first_sides(chances.with_starter(starter)) if is_played else reached
    return {
        "cards": before_starter - crib - start,
        "crib": crib,
        "starter": turned - before_starter,
        "play": reached - turned,
    }
