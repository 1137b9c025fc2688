"""Reading a record by playing it through the rules, so that only a possible game is accepted."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile

from fifteentwo.cards import Cards
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase, PluralPhrase
from fifteentwo.notation import ANY_RANKS, TypedCard, pick_card, read_play
from fifteentwo.records.claims import Claims
from fifteentwo.records.hands import Hand, count_cards, has_suits, read_hand_line, read_line_cards
from fifteentwo.records.headers import Headers
from fifteentwo.records.lines import RecordLine, read_lines, whole_number
from fifteentwo.records.record import Record
from fifteentwo.records.text import on_line, with_line
from fifteentwo.rules import Action, Cut, Deal, Discard, Game, Phase, Play, Resign, Starter
from fifteentwo.rules.legality import check_cards, check_seat
from fifteentwo.scoring import COUNT_LIMIT, past_the_limit, require_distinct

_MOST_NOTES = 20


def read_record(source: bytes | str) -> Record:
    """Raises RecordError, with the line and the cause, if the game could not have happened."""
    lines = read_lines(source)
    headers = Headers(lines)
    replay = _Replay(headers, suited=_first_hand_has_suits(lines))
    for deal in _deals([line for line in lines if line.word != "header"]):
        if replay.game.phase is Phase.OVER:
            break
        replay.apply_deal(deal)
    return Record(replay.game, headers.others, replay.all_notes())


def _first_hand_has_suits(lines: list[RecordLine]) -> bool:
    hand = next((line.rest for line in lines if line.word == "hand" and line.rest), None)
    # A hand that does not read is refused later, after any mistake above it.
    return hand is None or not count_cards(hand) or has_suits(hand)


def _deals(lines: list[RecordLine]) -> Iterator[list[RecordLine]]:
    deal: list[RecordLine] = []
    for line in lines:
        if line.word == "deal":
            yield deal
            deal = []
        deal.append(line)
    yield deal


def _with_cut_as_starter(deal: list[RecordLine]) -> list[RecordLine]:
    """After the hands, "Cut" with one card or none is the starter. A cut for deal has more."""
    after_hand = dropwhile(lambda line: line.word != "hand", deal)
    cut = next((line for line in after_hand if line.word == "cut"), None)
    if cut is None or count_cards(cut.rest) > 1:
        return deal
    return [replace(line, word="starter") if line is cut else line for line in deal]


class _Replay:
    def __init__(self, headers: Headers, *, suited: bool) -> None:
        self.game = Game.new(headers.rules, scores=headers.scores)
        self.rules = headers.rules
        self.dealing_side = headers.dealing_side
        # Whether this deal's cards have suits. A cut for deal goes by the first deal.
        self.suited = suited
        self.notes: list[Phrase] = []
        self.deal_number: int | None = None
        # What the lines have dealt so far; the rules take a deal only once it is whole.
        self.hands: dict[int, Hand] = {}
        self.crib: Cards = ()
        self.claims = Claims([])

    def apply_deal(self, deal: list[RecordLine]) -> None:
        self.claims = Claims([line for line in deal if line.word == "claim"])
        # The dealer may be named after the hands.
        first = ("cut", "deal", "dealer")
        for line in sorted(_with_cut_as_starter(deal), key=lambda line: line.word not in first):
            if self.game.phase is Phase.OVER:
                return
            with on_line(line.number):
                self._line(line)
        if self.game.phase is not Phase.OVER:
            self.claims.require_all_used()

    def _line(self, line: RecordLine) -> None:
        match line.word:
            case "cut":
                self._apply(Cut(read_line_cards(line.rest, suited=self.suited)))
            case "deal":
                self._open_deal(line.subject + line.rest)
            case "dealer":
                self._name_dealer(line.rest)
            case "hand" | "crib":
                self._deal(line)
            case "starter":
                self._turn_starter(self._cards(line.rest))
            case "play":
                self._play(line)
            case "resigns":
                self._apply(Resign(self._seat(line.rest)))
            case "unknown":
                raise _unknown(line.rest)

    def _apply(self, action: Action) -> None:
        self.game, _ = self.game.apply(action)

    def _cards(self, text: str) -> Cards:
        return read_line_cards(text, suited=self.suited, taken=self._dealt())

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

    def _check_starred_dealer(self) -> None:
        """A star in the Scores header names the side that deals first."""
        side, self.dealing_side = self.dealing_side, None
        if side is None:
            return
        if self.game.dealer is None and self.rules.sides == self.rules.players:
            self._name_dealer(str(side + 1))
        elif self.game.dealer is not None and self.rules.side_of(self.game.dealer) != side:
            phrase = Phrase("The star in the Scores header marks another dealer.")
            raise CribbageError("wrong-dealer", phrase)

    def _dealt(self) -> Cards:
        return sum((hand.cards for hand in self.hands.values()), self.crib)

    def _deal(self, line: RecordLine) -> None:
        self._check_starred_dealer()
        if self.game.dealer is None:
            phrase = Phrase("Say who dealt first, with a line such as “Dealer: 2”.")
            raise CribbageError("no-dealer", phrase)
        if not line.rest:
            return
        suited = has_suits(line.rest)
        if self._dealt() and suited != self.suited:
            phrase = Phrase("Give suits to all the hands of a deal, or to none.")
            raise CribbageError("no-suit", phrase)
        self.suited = suited
        if line.word == "crib":
            self._deal_crib(self._cards(line.rest))
        else:
            self._deal_hand(self._seat(line.subject), line.rest)
        require_distinct(self._dealt())
        if not self._half_dealt():
            hands = [self.hands[seat] for seat in range(self.rules.players)]
            self._apply(Deal(tuple(hand.cards for hand in hands), self.crib, self.suited))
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
        hand = read_hand_line(text, suited=self.suited, taken=self._dealt())
        check_cards(hand.cards, self.rules.cards_dealt)
        if hand.thrown:
            check_cards(hand.thrown, self.rules.cards_thrown)
        self.hands[seat] = hand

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

    def _play(self, line: RecordLine) -> None:
        play = read_play(line.rest, "en" if self.suited else ANY_RANKS, self.game.pile)
        self.notes += (with_line(line.number, note) for note in play.notes)
        for typed in play.cards:
            if self.game.phase is not Phase.OVER:
                self._require_dealt()
                self._apply(self._play_of(typed if self.suited else typed._replace(suit=None)))
                self.game = self.claims.settle(self.game)

    def _play_of(self, typed: TypedCard) -> Play:
        game = self.game
        seat = game.waiting_for[0] if game.waiting_for else 0
        # A card that another seat holds is refused as out of turn, which is the real mistake.
        held = (*game.hands[seat], *sum(game.hands, ()))
        try:
            card = pick_card(typed, held, suits_matter=False)
        except CribbageError:
            phrase = Phrase("Nobody holds “{text}” at this point.", text=typed.text)
            raise CribbageError("not-held", phrase) from None
        name = card if self.suited else f"“{typed.text}”"
        if game.phase is Phase.PLAY and card not in game.hands[seat]:
            phrase = Phrase(
                "{card} is out of turn: seat {seat} must lay a card here.", card=name, seat=seat + 1
            )
            raise CribbageError("not-your-turn", phrase)
        if game.phase is Phase.PLAY and game.count + card.value > COUNT_LIMIT:
            raise past_the_limit(name, game.count + card.value)
        return Play(seat, card)

    def all_notes(self) -> tuple[Phrase, ...]:
        deals = [action for action in self.game.history if isinstance(action, Deal)]
        bare = [str(number) for number, deal in enumerate(deals, 1) if not deal.suited]
        notes = self.notes[:_MOST_NOTES]
        if bare and len(bare) == len(deals):
            notes.append(Phrase("No suits were given, so flushes and nobs were not counted."))
        elif bare:
            phrase = PluralPhrase(
                "Deal {deals} has no suits, so flushes and nobs were not counted in it.",
                "Deals {deals} have no suits, so flushes and nobs were not counted in them.",
                len(bare),
                deals=", ".join(bare),
            )
            notes.append(phrase)
        return tuple(notes)


def _unknown(text: str) -> CribbageError:
    phrase = Phrase(
        "“{text}” is no line of a record. Lines start with {words}, or with # for a comment.",
        text=quotable(text),
        words="Deal, Dealer, Hand, Crib, Starter, Play",
    )
    return CribbageError("unknown-line", phrase)
