"""Reading a record by playing it through the rules, so that only a possible game gets by."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from fifteentwo.cards import Cards, without
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.notation import Spelled, parse_cards, pick_card, pick_cards, readings
from fifteentwo.records.claims import Claims
from fifteentwo.records.headers import THROWS, Headers
from fifteentwo.records.lines import Line, read_lines, whole_number
from fifteentwo.records.record import Record
from fifteentwo.records.text import on_line
from fifteentwo.rules import Action, Cut, Deal, Discard, Game, Phase, Play, Resign, Starter
from fifteentwo.rules.legality import check_cards, check_seat
from fifteentwo.rules.ruleset import KEEP_SIZE
from fifteentwo.scoring import require_distinct

_GO = re.compile(r"\bgo\b!?", re.IGNORECASE)


def read_record(source: bytes | str) -> Record:
    """Raises RecordError, with the line and the cause, if the game could not have happened."""
    lines = read_lines(source)
    headers = Headers(lines)
    replay = _Replay(Game.new(headers.rules, scores=headers.scores))
    for deal in _deals([line for line in lines if line.word != "header"]):
        if replay.game.phase is Phase.OVER:
            break
        replay.follow(deal)
    return Record(replay.game, headers.others)


def _deals(lines: list[Line]) -> Iterator[list[Line]]:
    deal: list[Line] = []
    for line in lines:
        if line.word == "deal":
            yield deal
            deal = []
        deal.append(line)
    yield deal


@dataclass(frozen=True, slots=True)
class _Hand:
    cards: Cards
    thrown: Cards


class _Replay:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.rules = game.rules
        self.deal_number: int | None = None
        # What the lines have dealt so far; the rules take a deal only once it is whole.
        self.hands: dict[int, _Hand] = {}
        self.crib: Cards = ()
        self.claims = Claims([])

    def follow(self, deal: list[Line]) -> None:
        self.claims = Claims([line for line in deal if line.word == "claim"])
        # The dealer may be named after the hands.
        for line in sorted(deal, key=lambda line: line.word not in ("cut", "deal", "dealer")):
            if self.game.phase is Phase.OVER:
                return
            with on_line(line.number):
                self._line(line)
        if self.game.phase is not Phase.OVER:
            self.claims.require_all_used()

    def _line(self, line: Line) -> None:
        match line.word:
            case "cut":
                self._apply(Cut(parse_cards(line.rest)))
            case "deal":
                self._open_deal(line.subject + line.rest)
            case "dealer":
                self._name_dealer(line.rest)
            case "hand" | "crib":
                self._deal(line)
            case "starter":
                self._turn_starter(parse_cards(line.rest))
            case "play":
                self._play(line.rest)
            case "resigns":
                self._apply(Resign(self._seat(line.rest)))
            case "unknown":
                raise _unknown(line.rest)

    def _apply(self, action: Action) -> None:
        self.game, _ = self.game.apply(action)

    def _seat(self, text: str) -> int:
        number = whole_number(text)
        if number is None:
            phrase = Phrase("“{text}” is not the number of a seat.", text=quotable(text))
            raise CribbageError("no-such-seat", phrase)
        check_seat(self.rules.players, number - 1)
        return number - 1

    def _open_deal(self, text: str) -> None:
        number = whole_number(text)
        if text and number is None:
            raise _unknown(f"Deal {text}")
        if self.game.phase not in (Phase.CUT, Phase.DEAL) or self._half_dealt():
            raise CribbageError("unfinished-deal", Phrase("The deal before this is not finished."))
        if self.deal_number is not None and number not in (None, self.deal_number + 1):
            phrase = Phrase("Deal {due} should come next.", due=self.deal_number + 1)
            raise CribbageError("deal-number", phrase)
        self.deal_number = number
        self.hands, self.crib = {}, ()

    def _half_dealt(self) -> bool:
        return 0 < len(self.hands) + len(self.crib) < self.rules.players + self.rules.crib_from_deck

    def _name_dealer(self, text: str) -> None:
        if not text:
            return
        seat = self._seat(text)
        if self.game.dealer is None:
            if self.game.history:
                phrase = Phrase("The cut is tied. Add a Cut line for the seats that tied.")
                raise CribbageError("tied-cut", phrase)
            self.game = Game.new(self.rules, dealer=seat, scores=self.game.scores)
        elif seat != self.game.dealer:
            phrase = Phrase("It is seat {seat}'s turn to deal.", seat=self.game.dealer + 1)
            raise CribbageError("wrong-dealer", phrase)

    def _deal(self, line: Line) -> None:
        if self.game.dealer is None:
            phrase = Phrase("Say who dealt first, with a line such as “Dealer: 2”.")
            raise CribbageError("no-dealer", phrase)
        if not line.rest:
            return
        if line.word == "crib":
            self._deal_crib(parse_cards(line.rest))
        else:
            self._deal_hand(self._seat(line.subject), line.rest)
        require_distinct(sum((hand.cards for hand in self.hands.values()), self.crib))
        if not self._half_dealt():
            hands = [self.hands[seat] for seat in range(self.rules.players)]
            self._apply(Deal(tuple(hand.cards for hand in hands), self.crib))
            for seat, hand in enumerate(hands):
                if hand.thrown:
                    self._apply(Discard(seat, hand.thrown))

    def _deal_crib(self, cards: Cards) -> None:
        if self.crib or not self.rules.crib_from_deck:
            phrase = Phrase("A Crib line comes once a deal, and only in a game of three.")
            raise CribbageError("crib-line", phrase)
        check_cards(cards, self.rules.crib_from_deck)
        self.crib = cards

    def _deal_hand(self, seat: int, text: str) -> None:
        if seat in self.hands:
            phrase = Phrase("Hand {seat} was given already in this deal.", seat=seat + 1)
            raise CribbageError("hand-twice", phrase)
        held, *rest = THROWS.split(text, maxsplit=1)
        cards, throw = parse_cards(held), "".join(rest)
        if len(cards) == KEEP_SIZE and throw.strip():
            # Only the keep stands before "throws".
            cards += without(parse_cards(throw), cards)
        check_cards(cards, self.rules.cards_dealt)
        thrown = pick_cards(throw, cards, "en", suits_matter=True)
        if thrown:
            check_cards(thrown, self.rules.cards_thrown)
        self.hands[seat] = _Hand(cards, thrown)

    def _require_dealt(self) -> None:
        if len(self.hands) < self.rules.players:
            seat = min(set(range(self.rules.players)) - set(self.hands))
            raise CribbageError("no-hand", Phrase("Hand {seat} is missing.", seat=seat + 1))
        if self._half_dealt():
            phrase = Phrase("With three players, a Crib line gives the card from the deck.")
            raise CribbageError("no-crib", phrase)
        if self.game.phase is Phase.DISCARD:
            seat = min(self.game.waiting_for)
            phrase = Phrase("Hand {seat} does not say what it throws.", seat=seat + 1)
            raise CribbageError("no-throw", phrase)
        if self.game.phase is Phase.DEAL:
            raise CribbageError("deal-over", Phrase("Every card of this deal has been laid."))

    def _turn_starter(self, cards: Cards) -> None:
        if cards:
            self._require_dealt()
            check_cards(cards, 1)
            self._apply(Starter(cards[0]))

    def _play(self, text: str) -> None:
        for spelled in readings(_GO.sub(" ", text), "en")[0]:
            if self.game.phase is not Phase.OVER:
                self._require_dealt()
                self._apply(self._play_of(spelled))
                self.game = self.claims.settle(self.game)

    def _play_of(self, spelled: Spelled) -> Play:
        game = self.game
        seat = game.waiting_for[0] if game.waiting_for else 0
        # A card that another seat holds is refused for its turn, which is the real slip.
        held = (*game.hands[seat], *sum(game.hands, ()))
        try:
            card = pick_card(spelled, held, suits_matter=False)
        except CribbageError:
            phrase = Phrase("Nobody holds “{text}” at this point.", text=spelled.text)
            raise CribbageError("not-held", phrase) from None
        if game.phase is Phase.PLAY and card not in game.hands[seat]:
            phrase = Phrase(
                "{card} is out of turn: seat {seat} must lay a card here.", card=card, seat=seat + 1
            )
            raise CribbageError("not-your-turn", phrase)
        return Play(seat, card)


def _unknown(text: str) -> CribbageError:
    phrase = Phrase(
        "“{text}” is no line of a record. Lines start with {words}, or with # for a comment.",
        text=quotable(text),
        words="Deal, Dealer, Hand, Crib, Starter, Play",
    )
    return CribbageError("unknown-line", phrase)
