"""What one finished game shows about one of its players."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from fifteentwo.coach import Verdict, cost_of_choices, record_verdicts
from fifteentwo.coach.position_query import write_position
from fifteentwo.coach.rating import game_key, tallies
from fifteentwo.coach.verdict import SOUND
from fifteentwo.engine import Engine
from fifteentwo.records import read_record
from fifteentwo.rules import Claimed, CountEnded, Game, Pegged, Shown
from fifteentwo.school.counting import Hand
from fifteentwo.school.progress import DEFINITION, Mistake, Study
from fifteentwo.scoring import score_hand, total


def study(engine: Engine, record_text: str, seat: int) -> tuple[Study, list[Mistake]]:
    record = read_record(record_text)
    game, rules = record.game, record.game.rules
    side = rules.side_of(seat)
    judged = record_verdicts(engine, record, seat)
    errors = [verdict for verdict in judged if verdict.grade not in SOUND]
    costs = defaultdict[str, float](float)
    for error in errors:
        costs[error.theme] += error.loss
    miscounts = list(_miscounts(game, seat))
    found = Study(
        names=[record.header(f"Player{other + 1}") or "" for other in range(rules.players)],
        scores=[game.scores[rules.side_of(other)] for other in range(rules.players)],
        won=game.winner == side,
        skunk=max(game.skunks) if game.winner == side else game.skunks[side],
        resigned=game.resigned is not None,
        parts=_parts(game, seat),
        costs=dict(costs),
        errors=len(errors),
        miscounts=len(miscounts),
        cost=cost_of_choices(judged),
        definition=DEFINITION,
        variant=rules.variant,
        rules=game_key(rules),
        tallies={part: list(tally) for part, tally in tallies(judged).items()} if judged else {},
        in_points=any(verdict.best.win is None for verdict in judged),
    )
    return found, [*miscounts, *worth_repeating(errors)]


def _parts(game: Game, seat: int) -> dict[str, list[int]]:
    """A play or a hand that the end of the game cut short is left out."""
    parts = defaultdict[str, list[int]](list)
    pegged = Counter[int]()
    for before, _, events in game.steps():
        role = "dealer" if before.dealer == seat else "pone"
        for event in events:
            match event:
                case Pegged(part="play") if event.seat == seat:
                    pegged[before.deal] += event.points
                case CountEnded(leader=None):
                    parts[f"{role}-play"].append(pegged[before.deal])
                case Shown(crib=crib) if event.seat == seat:
                    points = total(score_hand(event.cards, event.starter, crib=crib))
                    parts[f"{role}-{'crib' if crib else 'hand'}"].append(points)
    return dict(parts)


def _miscounts(game: Game, seat: int) -> Iterator[Mistake]:
    claims = (e for *_, events in game.steps() for e in events if isinstance(e, Claimed))
    for claim in claims:
        if claim.seat == seat and claim.source != "play" and claim.claimed != total(claim.items):
            hand = Hand(
                claim.cards[:-1], claim.cards[-1], claim.source == "crib", game.rules.variant
            )
            yield Mistake("count", hand.position)


def worth_repeating(judged: Iterable[Verdict]) -> Iterator[Mistake]:
    """Mistakes and blunders in games for two, each with the stakes at which it was made."""
    for each in judged:
        if each.grade not in (*SOUND, "inaccuracy") and each.view.rules.players == 2:
            yield Mistake(each.view.phase.value, write_position(each.view, each.decision.stakes))
