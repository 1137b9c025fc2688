"""What the teacher says in the guided deal: each rule as it arises, whatever the learner chose.

A remark has to fit between the cards on a small phone: four short lines.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from fifteentwo.cards import RANKS, Cards
from fifteentwo.i18n import Phrase
from fifteentwo.rules import (
    CardsCut,
    CountEnded,
    Dealt,
    Discarded,
    Event,
    Game,
    Laid,
    Pegged,
    Phase,
    SaidGo,
    Shown,
    StarterTurned,
)
from fifteentwo.school.guided_deal import ADA, KEEP, LEARNER, PLAY, STARTER, THROW, on_script
from fifteentwo.scoring import Item, score_hand, score_play, total

FIVE = RANKS.index("5")


@dataclass(frozen=True, slots=True)
class Remark:
    """``cards`` are pointed at; ``take_back`` offers to undo the learner's last move."""

    phrase: Phrase
    cards: Cards = ()
    take_back: bool = False


_ABOUT_THE_CARDS = (
    Phrase("You score for cards that add up to 15, for pairs, and for runs, such as 5-6-7."),
    Phrase("An ace counts 1. The 10, jack, queen and king all count 10: they are the “ten-cards”."),
    Phrase("You keep four of your six cards. The other two go face down into the crib."),
    Phrase("The crib is an extra hand for the dealer. This one is Ada's, so give her poor cards."),
)
_FIVE_THROWN = Phrase(
    "You may, but a five is a gift: it makes fifteen with every ten-card in Ada's crib."
)
_RUN_BROKEN = Phrase("You may, but that breaks up your runs, and keeps fewer points.")
_AS_GOOD = Phrase("That is a good throw too: 5-5-J-K holds four fifteens and a pair.")
_ABOUT_THE_STARTER = Phrase(
    "The starter is turned up. Later it joins every hand. A jack here would give the dealer 2: "
    "“his heels”."
)
_ABOUT_THE_PLAY = Phrase(
    "Now the play: you lay cards in turn and add them up. That count may never pass 31."
)
_FIVE_LED = Phrase("A lone five is a risky lead: any ten-card turns it into fifteen.")
_FIVES_LED = Phrase(
    "Any ten-card turns a five into fifteen. But with a second five in hand, it is a fair lead."
)
_YOU_GO = Phrase("You cannot play without passing 31, so you say “go”. The table says it for you.")
_ADA_GOES = Phrase("Ada cannot play without passing 31, so she says “go”.")
_ABOUT_THE_PEGS = Phrase(
    "Look at the board: the back peg jumps past the front one, so the gap shows the last score."
)
_ABOUT_THE_SHOW = (
    Phrase("Now the show: each hand is counted with the starter. Ada dealt, so you count first."),
    Phrase("Each fifteen scores 2, each pair 2, and each run 1 a card. Watch the cards light up."),
)
# For the rules of the play that the deal did not happen to show.
_NOT_SEEN = {
    "fifteen": Phrase("In the play, making the count exactly 15 scores 2."),
    "run": Phrase("In the play, three or more cards in a row, in any order, score 1 each."),
    "pair": Phrase("In the play you can also score 2 by pairing the card just laid."),
    "go": Phrase("When nobody can play without passing 31, the last card scores 1: that is a go."),
    "thirty-one": Phrase("Making the count exactly 31 scores 2, in place of the 1 for a go."),
}


def commentary(game: Game) -> list[list[Remark]]:
    """For each event of the game, what to say once it has been seen."""
    events = [event for *_, events in game.steps() for event in events]
    return [list(_remarks(event, events[:place])) for place, event in enumerate(events)]


def prompt(game: Game) -> Remark:
    """What to say while the game waits: the move to make or, at the end, how things stand."""
    match game.phase:
        case Phase.CUT:
            return Remark(
                Phrase(
                    "Cribbage is a race to 121 points along this board. Let's play one deal "
                    "against Ada. First, cut to see who deals."
                )
            )
        case Phase.DISCARD:
            phrase = Phrase(
                "Keep 5-5-6-7: it holds a pair and two runs, and fives are too good to give away. "
                "Throw {cards}.",
                cards=THROW,
            )
            return Remark(phrase, THROW)
        case Phase.PLAY:
            return _scripted_card(game) if on_script(game) else _any_card(game)
    mine, hers = game.scores
    return Remark(
        Phrase(
            "That is a whole deal: you have {mine} and Ada has {hers}. You would deal next, and "
            "so on until someone reaches 121.",
            mine=mine,
            hers=hers,
        )
    )


def _scripted_card(game: Game) -> Remark:
    hand, turn = game.hands[LEARNER], len(game.plays)
    card = next(card for card in hand if card.rank == PLAY[turn].rank)
    phrase = (
        Phrase(
            "You lead. Tap {card}: if Ada makes fifteen with an 8, your 6 will make a run.",
            card=card,
        ),
        Phrase("Your turn. {card} makes a run with the 7 and the 8. Tap it.", card=card),
        Phrase("Ada laid the last card, so you lead. Only fives are left: tap one."),
        Phrase("Lay your last card."),
    )[turn // 2]
    return Remark(phrase, (card,))


def _any_card(game: Game) -> Remark:
    """Off the script, a card is named only if it scores or is forced: the rest needs the engine."""
    points = {card: total(score_play((*game.pile, card))) for card in game.playable(LEARNER)}
    card = max(points, key=points.__getitem__)
    if points[card]:
        phrase = Phrase("Your turn. {card} would score {points}.", card=card, points=points[card])
    elif len(points) == 1:
        phrase = Phrase("Only {card} can be laid, and if you can play, you must.", card=card)
    else:
        return Remark(Phrase("Your turn. Tap any card that does not take the count past 31."))
    return Remark(phrase, (card,))


def _other_throw(thrown: Cards) -> Remark:
    if any(card.rank == FIVE for card in thrown):
        return Remark(_FIVE_THROWN, take_back=True)
    if any(card in THROW for card in thrown):
        return Remark(_RUN_BROKEN, take_back=True)
    return Remark(_AS_GOOD)


def _five_led(events: list[Event]) -> Iterator[Remark]:
    thrown = next(e.cards for e in events if isinstance(e, Discarded) and e.seat == LEARNER)
    if any(card and card.rank == FIVE for card in thrown):
        yield Remark(_FIVE_LED, take_back=True)
    # One who kept both ten-cards has a better lead in either.
    elif any(card in THROW for card in thrown):
        yield Remark(_FIVES_LED)


def _remarks(event: Event, before: list[Event]) -> Iterator[Remark]:
    match event:
        case CardsCut():
            yield Remark(Phrase("The lower card deals, so Ada is the dealer."))
        case Dealt():
            yield from map(Remark, _ABOUT_THE_CARDS)
        case Discarded(seat, cards) if seat == LEARNER and cards != THROW:
            yield _other_throw(tuple(filter(None, cards)))
        case StarterTurned(card):
            yield from (Remark(_ABOUT_THE_STARTER, (card,)), Remark(_ABOUT_THE_PLAY))
        case Laid(_, card) if isinstance(before[-1], StarterTurned) and card.rank == FIVE:
            yield from _five_led(before)
        case SaidGo(seat):
            yield Remark(_ADA_GOES if seat == ADA else _YOU_GO)
        case Pegged(seat, "play" | "go", _, items):
            yield from (_scored(item, seat) for item in items)
            if seat == ADA and sum(earlier.seat == ADA for earlier in _pegs(before)) == 1:
                yield Remark(_ABOUT_THE_PEGS)
        case CountEnded(None):
            met = {item.kind for earlier in _pegs(before) for item in earlier.items}
            yield from (Remark(phrase) for kind, phrase in _NOT_SEEN.items() if kind not in met)
            yield from map(Remark, _ABOUT_THE_SHOW)
        case Shown():
            yield from map(Remark, _counted(event))


def _pegs(events: list[Event]) -> list[Pegged]:
    return [event for event in events if isinstance(event, Pegged)]


def _scored(item: Item, seat: int) -> Remark:
    card = item.cards[-1]
    why = {
        "fifteen": Phrase("{card} makes the count exactly 15.", card=card),
        "thirty-one": Phrase("{card} makes exactly 31, which ends this count.", card=card),
        "pair": Phrase("{card} pairs the card before it.", card=card),
        "run": Phrase("{cards} is a run, whatever the order: 1 point a card.", cards=item.cards),
        "go": Phrase(
            "Nobody can play after {card}: that is a go, and the count starts again.", card=card
        ),
        "last-card": Phrase("{card} is the last card of the play.", card=card),
    }[item.kind]
    if seat == ADA:
        return Remark(Phrase("{why} Ada scores {points}.", why=why, points=item.points), item.cards)
    return Remark(Phrase("{why} You score {points}.", why=why, points=item.points), item.cards)


def _counted(shown: Shown) -> Iterator[Phrase]:
    if shown.crib and set(THROW) <= set(shown.cards):
        yield Phrase(
            "The crib is Ada's too. Your two harmless-looking ten-cards made most of it: bad "
            "luck, not a bad choice."
        )
    elif shown.crib:
        yield Phrase("The crib is Ada's too, with the two cards that you gave her.")
    elif shown.seat == ADA:
        yield Phrase(
            "The dealer counts second. Four cards of one suit would have been a flush, worth 4."
        )
    elif shown.cards == KEEP:
        yield Phrase("A card can be used many times. Each five makes its own run: a double run.")
    elif (points := total(score_hand(KEEP, STARTER))) > total(shown.items or ()):
        yield Phrase(
            "With this starter, {cards} would have scored {points}.", cards=KEEP, points=points
        )
    if shown.crib:
        yield Phrase(
            "One last way to score: holding the jack of the starter's suit is nobs, worth 1."
        )
