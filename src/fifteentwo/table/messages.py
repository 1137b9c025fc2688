"""A table in words, for one reader: what has happened, and what is due."""

from collections.abc import Sequence
from dataclasses import replace

from fifteentwo import narration
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.narration import EventText
from fifteentwo.rules import Event, Phase
from fifteentwo.rules.transition import replaced
from fifteentwo.table.entries import (
    AskedRematch,
    Joined,
    Left,
    Readied,
    Returned,
    Said,
    StoodIn,
    Withdrew,
)
from fifteentwo.table.phrases import PHRASES
from fifteentwo.table.state import Began, Fact, Logged, Table, TakenBack


def narrate(logged: Logged, names: Sequence[str], t: Translator, seat: int | None) -> EventText:
    fact = logged.fact
    if isinstance(fact, Event) and logged.stand_in is not None:
        return _of_stand_in(fact.seen_by(seat), logged.stand_in, names, t, seat)
    if isinstance(fact, Event):
        return narration.narrate(fact.seen_by(seat), names, t, seat=seat)
    if isinstance(fact, Began):
        return EventText(t("Game {number}.", number=fact.number) if fact.number > 1 else "")
    you, other = _about_a_seat(fact)
    phrase = you if fact.seat == seat else other
    return EventText(t(phrase, name=names[fact.seat]) if phrase else "")


def _of_stand_in(
    move: Event, away: int, names: Sequence[str], t: Translator, seat: int | None
) -> EventText:
    mover = t("your stand-in") if away == seat else t("the stand-in for {name}", name=names[away])
    told = narration.narrate(move, replaced(tuple(names), away, mover), t)
    return replace(told, text=told.text[:1].upper() + told.text[1:])


def _about_a_seat(fact: Fact) -> tuple[Phrase | None, Phrase | None]:
    """What is said to that seat, and what to the others."""
    match fact:
        case Joined():
            return None, Phrase("{name} sits down.")
        case Left():
            return None, Phrase("{name} has left the table.")
        case Readied():
            return None, Phrase("{name} is ready.")
        case Said(_, phrase):
            words = PHRASES[phrase]
            return Phrase("You: {words}", words=words), Phrase("{name}: {words}", words=words)
        case AskedRematch(_, True):
            return None, Phrase(
                "{name} offers a rematch on the same cards, with the seats swapped."
            )
        case AskedRematch():
            return None, Phrase("{name} is ready for another game.")
        case StoodIn(seat, True):
            return None, Phrase("A computer takes seat {seat}.", seat=seat + 1)
        case StoodIn():
            you = Phrase("A computer stood in for you while you were away.")
            return you, Phrase("A computer stands in for {name}.")
        case Withdrew():
            you = Phrase("You resign. A computer plays on in your seat.")
            return you, Phrase("{name} resigns. A computer plays on in that seat.")
        case Returned():
            return Phrase("You are back in your seat."), Phrase("{name} is back.")
        case TakenBack():
            return Phrase("You take back your move."), Phrase("{name} takes back a move.")
    return None, None


def status(table: Table, names: Sequence[str], t: Translator, seat: int | None) -> str:
    """One sentence: what this reader should do now, or whom the table waits for."""
    waiting, game = table.waiting_for, table.game
    if table.stage == "over":
        return _ending(table, names, t, seat)
    if table.stage == "seating":
        n = len(waiting)
        return t.plural("Waiting for {n} more player.", "Waiting for {n} more players.", n)
    if seat in table.withdrawn:
        return t("You have resigned, and the others play on.")
    if table.stage == "cut" and (seat in waiting or table.settings.shared):
        return t("Cut for deal.") if game.dealer is None else t("Ready for the deal?")
    if seat not in waiting:
        return t("Waiting for {names}.", names=t.join(names[other] for other in waiting))
    assert seat is not None
    return _task(table, names, t, seat)


def _task(table: Table, names: Sequence[str], t: Translator, seat: int) -> str:
    game = table.game
    if game.phase is Phase.DISCARD:
        assert game.dealer is not None
        n = game.rules.cards_thrown
        cards = t("two cards") if n == 2 else t.plural("a card", "{n} cards", n)
        if game.dealer == seat:
            return t("Throw {cards} to your crib.", cards=cards)
        return t("Throw {cards} to {name}'s crib.", cards=cards, name=names[game.dealer])
    if game.counting is None:
        return t("Your turn: lay a card.") if game.pile else t("Your lead: lay a card.")
    if game.phase is Phase.MUGGINS:
        return t("{name} missed some points. Call muggins?", name=names[game.counting.seat])
    if game.counting.source == "play":
        return t("What does your card score?")
    return t("Count your crib.") if game.counting.source == "crib" else t("Count your hand.")


def _ending(table: Table, names: Sequence[str], t: Translator, seat: int | None) -> str:
    if seat in table.rematch:
        others = (names[other] for other in table.rematch_waits_for)
        return t("Waiting for {names}.", names=t.join(others))
    if table.match.length > 1 and table.match.winner is not None:
        return t("The match is over.")
    return t("The game is over.")
