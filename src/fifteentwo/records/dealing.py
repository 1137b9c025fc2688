"""The Hand, Crib and points lines of one deal, gathered until the rules can take them whole."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice

from fifteentwo.cards import DECK, SUITS, Cards, without
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.notation import ANY_RANKS, TypedCard, read_play, stand_in
from fifteentwo.records.hands import (
    Hand,
    has_suits,
    read_crib_line,
    read_hand_line,
    read_line_cards,
)
from fifteentwo.records.lines import RecordLine, whole_number
from fifteentwo.records.text import on_line, refusal
from fifteentwo.records.unseen import possible_points
from fifteentwo.rules import Action, Deal, Discard, Rules, Shown
from fifteentwo.rules.legality import check_seat, check_size
from fifteentwo.scoring import require_distinct


def read_seat(text: str, rules: Rules) -> int:
    number = whole_number(text)
    if number is None:
        phrase = Phrase("“{text}” is not the number of a seat.", text=quotable(text))
        raise CribbageError("no-such-seat", phrase)
    check_seat(rules.players, number - 1)
    return number - 1


class Dealing:
    def __init__(self, rules: Rules, lines: list[RecordLine], *, suited: bool) -> None:
        self.rules, self.lines = rules, lines
        # Whether this deal's cards have suits. Until a card shows it, as in the deal before.
        self.suited = suited
        self.hands: dict[int, Hand] = {}
        self.crib = Hand()
        self._stand_ins: Cards = ()
        # The points lines, by seat. The crib's comes after the last seat's.
        self._points: dict[int, RecordLine] = {}
        for line in lines:
            if line.word == "points":
                with on_line(line.number):
                    self._add_points(line)

    @property
    def is_begun(self) -> bool:
        return bool(self.hands or self.crib.size)

    @property
    def is_whole(self) -> bool:
        return len(self.hands) == self.rules.players and self.crib.size == self.rules.crib_from_deck

    @property
    def seen(self) -> Cards:
        return sum((hand.cards for hand in self.hands.values()), self.crib.cards)

    @property
    def dealt(self) -> Cards:
        return self.seen + self._stand_ins

    def add(self, line: RecordLine) -> None:
        if (suited := has_suits(line.rest, self.rules)) is not None:
            if self.seen and suited != self.suited:
                phrase = Phrase("Give suits to all the hands of a deal, or to none.")
                raise CribbageError("no-suit", phrase)
            self.suited = suited
        if line.word == "crib":
            self._add_crib(line.rest)
        else:
            self._add_hand(read_seat(line.subject, self.rules), line.rest)
        require_distinct(self.seen)

    def _add_crib(self, text: str) -> None:
        crib = read_crib_line(text, suited=self.suited, taken=self.seen)
        if self.crib.size or not self.rules.crib_from_deck:
            phrase = Phrase(
                "A Crib line comes once a deal, and only in a game of three or another in which "
                "a card goes from the deck to the crib."
            )
            raise CribbageError("crib-line", phrase)
        check_size(crib.size, self.rules.crib_from_deck)
        self.crib = crib

    def _add_hand(self, seat: int, text: str) -> None:
        if seat in self.hands:
            phrase = Phrase("Hand {seat} was given already in this deal.", seat=seat + 1)
            raise CribbageError("hand-twice", phrase)
        rules = self.rules
        hand = read_hand_line(text, rules, suited=self.suited, taken=self.seen)
        check_size(hand.size, rules.cards_dealt)
        if hand.throw_size:
            check_size(hand.throw_size, rules.cards_thrown)
        elif hand.unseen >= rules.cards_thrown and self._texts("starter"):
            hand = replace(hand, unseen_thrown=rules.cards_thrown)
        self.hands[seat] = hand

    def _add_points(self, line: RecordLine) -> None:
        rules = self.rules
        place = rules.players if line.subject == "crib" else read_seat(line.subject, rules)
        if whole_number(line.rest) not in range(rules.highest_count + 1):
            phrase = Phrase(
                "“{text}” is not a number of points from 0 to {most}.",
                text=quotable(line.rest),
                most=rules.highest_count,
            )
            raise CribbageError("points", phrase)
        if self._points.setdefault(place, line) is not line:
            raise CribbageError("points", Phrase("These points were given already in this deal."))

    def _texts(self, word: str) -> list[str]:
        return [line.rest for line in self.lines if line.word == word and line.rest]

    def actions(self) -> list[Action]:
        """The deal, and the throws that were given."""
        self._add_cards_laid()
        in_order = [self.hands[seat] for seat in range(self.rules.players)]
        # The highest cards stand in for the unseen, since they explain any go that was said.
        spare = iter(without(reversed(DECK), self.seen + self._starter()))
        kept = [tuple(islice(spare, hand.unseen_kept)) for hand in in_order]
        thrown = [tuple(islice(spare, hand.unseen_thrown)) for hand in in_order]
        from_deck = tuple(islice(spare, self.crib.unseen))
        self._stand_ins = sum(kept + thrown, from_deck)
        stated = {place: whole_number(line.rest) for place, line in self._points.items()}
        deal = Deal(
            tuple(hand.cards + kept[seat] + thrown[seat] for seat, hand in enumerate(in_order)),
            self.crib.cards + from_deck,
            self.suited,
            self._stand_ins,
            tuple(map(stated.get, range(self.rules.players + 1))) if stated else (),
        )
        throws = [hand.thrown + thrown[seat] for seat, hand in enumerate(in_order)]
        return [deal, *(Discard(seat, cards) for seat, cards in enumerate(throws) if cards)]

    def _starter(self) -> Cards:
        # A line that does not read is refused when its turn comes.
        with suppress(CribbageError):
            for text in self._texts("starter"):
                return read_line_cards(text, suited=self.suited, taken=self.seen)[:1]
        return ()

    def _add_cards_laid(self) -> None:
        """If one seat alone kept unseen cards, those laid that nobody else held were its own."""
        unsure = [seat for seat, hand in self.hands.items() if hand.unseen_kept]
        if len(unsure) != 1:
            return
        [seat] = unsure
        held = [card for hand in self.hands.values() for card in without(hand.cards, hand.thrown)]
        with suppress(CribbageError):
            for text in self._texts("play"):
                for typed in read_play(text, "en" if self.suited else ANY_RANKS).cards:
                    suit = typed.suit if self.suited else None
                    fitting = [c for c in held if c.rank == typed.rank and suit in (None, c.suit)]
                    if fitting:
                        held.remove(fitting[0])
                    elif self.hands[seat].unseen_kept:
                        self._reveal(seat, typed)

    def _reveal(self, seat: int, typed: TypedCard) -> None:
        hand = self.hands[seat]
        if not self.suited:
            card = stand_in(typed.rank, self.seen, hand.cards)
        elif typed.suit is not None:
            card = DECK[len(SUITS) * typed.rank + typed.suit]
        else:
            return
        if card not in self.seen:
            self.hands[seat] = replace(hand, cards=(*hand.cards, card), unseen=hand.unseen - 1)

    def check_points(self, shown: Shown) -> None:
        """Unseen cards need a points line, and no such line may give an impossible score."""
        line = self._points.get(self.rules.players if shown.crib else shown.seat)
        if line is None and shown.unknown:
            phrase = Phrase(
                "Cards that were never seen are counted here. Give their score in a line such "
                "as “{example}”.",
                example="Crib points: 4" if shown.crib else f"Hand {shown.seat + 1} points: 4",
            )
            raise CribbageError("no-points", phrase)
        if line is None:
            return
        known, points = without(shown.cards, shown.unknown), whole_number(line.rest) or 0
        if points not in possible_points(
            known,
            len(shown.unknown),
            shown.starter,
            crib=shown.crib,
            suited=self.suited,
            taken=self.seen,
        ):
            phrase = Phrase("These cards and the starter cannot score {points}.", points=points)
            raise refusal(line.number, "points", phrase)
