"""Writing a record."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from fifteentwo.cards import RANKS, Card, Cards, without
from fifteentwo.errors import CribbageError
from fifteentwo.records.claims import UNDECIDED, subjects
from fifteentwo.records.record import FORMATS, RULE_HEADERS, Record
from fifteentwo.records.unseen import UNSEEN
from fifteentwo.rules import (
    DEFAULT_VARIANT,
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
    Shown,
    Starter,
    variant_named,
)
from fifteentwo.scoring import rank_points, total


def write_record(record: Record | Game) -> str:
    """The text that ``read_record`` turns back into the same game. It hides no card."""
    record = Record(record) if isinstance(record, Game) else record
    cuts, deals = _gather(record)
    is_plain = record.game.rules.is_standard and all(deal.fits_format_1 for deal in deals)
    blocks = [_headers(record, FORMATS[0 if is_plain else 1]), cuts, *(d.lines() for d in deals)]
    if (resigned := record.game.resigned) is not None:
        blocks.append([f"Resigns: {resigned + 1}"])
    return "\n\n".join(text for block in blocks if (text := "\n".join(block))) + "\n"


def _headers(record: Record, version: str) -> Iterable[str]:
    game = record.game
    headers: dict[str, object] = {"Format": version}
    if not game.rules.is_standard:
        headers["Variant"] = game.rules.variant
    usual = Rules(variant=game.rules.variant)
    for name in ("Players", "Target", "Counting"):
        if (value := getattr(game.rules, name.lower())) != getattr(usual, name.lower()):
            headers[name] = value
    if game.from_scores:
        headers["Scores"] = " ".join(map(str, game.first_scores))
    if game.timed_out and game.resigned is not None:
        headers["TimedOut"] = game.resigned + 1
    for name, value in record.headers.items():
        if not re.fullmatch(r'[^\s\[\]"]+', name) or _would_be_a_rule(name, value, version):
            raise ValueError(f"{name!r} cannot be the name of a header")
        headers[name] = value
    return (header_line(name, str(value)) for name, value in headers.items())


def header_line(name: str, value: str) -> str:
    one_line = " ".join(value.splitlines())
    return '[{} "{}"]'.format(name, re.sub(r'(["\\])', r"\\\1", one_line))


def _would_be_a_rule(name: str, value: str, version: str) -> bool:
    if name.capitalize() == "Variant" and version == FORMATS[0]:
        # Format 1 let this header hold any text, and keeps one that names no other game.
        try:
            return variant_named(value).name != DEFAULT_VARIANT
        except CribbageError:
            return False
    return name.capitalize() in RULE_HEADERS


def spell(cards: Cards, suited: bool, unknown: Cards = ()) -> str:
    """Cards as a record has them, with no stand-in."""
    seen = [str(card) if suited else RANKS[card.rank] for card in without(cards, unknown)]
    return " ".join(seen + [UNSEEN] * (len(cards) - len(seen)))


@dataclass(slots=True)
class _DealLines:
    number: int
    dealer: int | None
    deal: Deal
    thrown: dict[int, Cards] = field(default_factory=dict)
    starter: Card | None = None
    plays: Cards = ()
    points: dict[str, int] = field(default_factory=dict)
    claims: dict[str, str] = field(default_factory=dict)

    @property
    def fits_format_1(self) -> bool:
        return not self.deal.unknown and not self.points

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

    def add_points(self, shown: Shown) -> None:
        """Points are written down only if the cards that are known do not give them."""
        deal = self.deal
        stated = (deal.points[-1 if shown.crib else shown.seat] if deal.points else None) or 0
        ranks = [card.rank for card in (*shown.cards, shown.starter)]
        if shown.unknown or (not deal.suited and stated > rank_points(ranks)):
            self.points["Crib" if shown.crib else f"Hand {shown.seat + 1}"] = stated

    def add_undecided(self, game: Game) -> None:
        if game.counting and game.phase is Phase.CLAIM:
            self.claims[subjects(game)[0]] = UNDECIDED
        elif game.counting:
            self.claims[subjects(game)[0]] += f" muggins {UNDECIDED}"

    def lines(self) -> Iterator[str]:
        assert self.dealer is not None
        spelled = partial(spell, suited=self.deal.suited, unknown=self.deal.unknown)
        yield f"Deal {self.number}"
        yield f"Dealer: {self.dealer + 1}"
        for seat, hand in enumerate(self.deal.hands):
            thrown = self.thrown.get(seat, ())
            listed = hand if set(thrown).isdisjoint(self.deal.unknown) else without(hand, thrown)
            yield f"Hand {seat + 1}: {spelled(listed)}" + f" throws {spelled(thrown)}" * bool(
                thrown
            )
        if self.deal.crib:
            yield f"Crib: {spelled(self.deal.crib)}"
        if self.starter:
            yield f"Starter: {spelled((self.starter,))}"
        if self.plays:
            yield f"Play: {spelled(self.plays)}"
        yield from (f"{whose} points: {points}" for whose, points in self.points.items())
        yield from (f"Claim {subject}: {claim}" for subject, claim in self.claims.items())


def _gather(record: Record) -> tuple[list[str], list[_DealLines]]:
    """The lines of the cut for deal, and those of each deal."""
    game = record.game
    cuts, deals, last = [], list[_DealLines](), game
    for before, action, events in game.steps():
        if isinstance(action, Cut):
            cuts.append(f"Cut: {spell(action.cards, record.suited)}")
        elif isinstance(action, Deal):
            deals.append(_DealLines(before.deal + 1, before.dealer, action))
        elif isinstance(action, Resign):
            last = before
        else:
            deals[-1].add(before, action)
            for event in events:
                if isinstance(event, Shown):
                    deals[-1].add_points(event)
    if not deals and game.first_dealer is not None:
        deals.append(_DealLines(1, game.first_dealer, Deal(())))
    if deals:
        deals[-1].add_undecided(last)
    return cuts, deals
