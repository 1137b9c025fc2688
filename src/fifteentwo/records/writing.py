"""Writing a record."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from fifteentwo.cards import RANKS, Card, Cards
from fifteentwo.records.claims import UNDECIDED, subjects
from fifteentwo.records.record import FORMAT, RULE_HEADERS, Record
from fifteentwo.rules import (
    Action,
    Claim,
    Cut,
    Deal,
    Discard,
    Game,
    Muggins,
    Phase,
    Play,
    Resign,
    Rules,
    Starter,
)
from fifteentwo.scoring import total


def write_record(record: Record | Game) -> str:
    """The text that ``read_record`` turns back into the same game. It shows every card."""
    record = Record(record) if isinstance(record, Game) else record
    blocks = ["\n".join(_headers(record)), *_body(record)]
    return "\n\n".join(block for block in blocks if block) + "\n"


def _headers(record: Record) -> Iterator[str]:
    game, usual = record.game, Rules()
    headers: dict[str, object] = {"Format": FORMAT}
    for name in ("Players", "Target", "Counting"):
        if (value := getattr(game.rules, name.lower())) != getattr(usual, name.lower()):
            headers[name] = value
    if any(game.first_scores):
        headers["Scores"] = " ".join(map(str, game.first_scores))
    for name, value in record.headers.items():
        if not re.fullmatch(r'[^\s\[\]"]+', name) or name.capitalize() in RULE_HEADERS:
            raise ValueError(f"{name!r} cannot be the name of a header")
        headers[name] = value
    for name, value in headers.items():
        one_line = " ".join(str(value).splitlines())
        yield '[{} "{}"]'.format(name, re.sub(r'(["\\])', r"\\\1", one_line))


def _spell(cards: Cards, suited: bool) -> str:
    return " ".join(str(card) if suited else RANKS[card.rank] for card in cards)


@dataclass(slots=True)
class _DealLines:
    number: int
    dealer: int | None
    deal: Deal
    thrown: dict[int, Cards] = field(default_factory=dict)
    starter: Card | None = None
    plays: Cards = ()
    claims: dict[str, str] = field(default_factory=dict)

    def add(self, before: Game, action: Action) -> None:
        counted = before.counting
        match action:
            case Discard(seat, cards):
                self.thrown[seat] = cards
            case Starter(card):
                self.starter = card
            case Play(_, card):
                self.plays += (card,)
            case Claim(_, points) if counted and points != total(counted.items):
                self.claims[subjects(before)[0]] = str(points)
            case Muggins(seat, True) if counted:
                self.claims[subjects(before)[0]] += f" muggins {seat + 1}"

    def add_undecided(self, game: Game) -> None:
        if game.counting and game.phase is Phase.CLAIM:
            self.claims[subjects(game)[0]] = UNDECIDED
        elif game.counting:
            self.claims[subjects(game)[0]] += f" muggins {UNDECIDED}"

    def lines(self) -> Iterator[str]:
        assert self.dealer is not None
        spell = partial(_spell, suited=self.deal.suited)
        yield f"Deal {self.number}"
        yield f"Dealer: {self.dealer + 1}"
        for seat, hand in enumerate(self.deal.hands):
            throws = f" throws {spell(self.thrown[seat])}" if seat in self.thrown else ""
            yield f"Hand {seat + 1}: {spell(hand)}{throws}"
        if self.deal.crib:
            yield f"Crib: {spell(self.deal.crib)}"
        if self.starter:
            yield f"Starter: {spell((self.starter,))}"
        if self.plays:
            yield f"Play: {spell(self.plays)}"
        yield from (f"Claim {subject}: {claim}" for subject, claim in self.claims.items())


def _body(record: Record) -> Iterator[str]:
    game = record.game
    cuts, deals, last = [], list[_DealLines](), game
    for before, action, _ in game.steps():
        if isinstance(action, Cut):
            cuts.append(f"Cut: {_spell(action.cards, record.suited)}")
        elif isinstance(action, Deal):
            deals.append(_DealLines(before.deal + 1, before.dealer, action))
        elif isinstance(action, Resign):
            last = before
        else:
            deals[-1].add(before, action)
    if not deals and game.first_dealer is not None:
        deals.append(_DealLines(1, game.first_dealer, Deal(())))
    if deals:
        deals[-1].add_undecided(last)
    yield "\n".join(cuts)
    yield from ("\n".join(deal.lines()) for deal in deals)
    if game.resigned is not None:
        yield f"Resigns: {game.resigned + 1}"
