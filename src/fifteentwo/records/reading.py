"""Reading a record by playing it through the rules, so that only a possible game is accepted."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile

from fifteentwo.cards import without
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase, PluralPhrase
from fifteentwo.notation import ANY_RANKS, TypedCard, pick_card, read_play
from fifteentwo.records.claims import Claims
from fifteentwo.records.dealing import Dealing, read_seat
from fifteentwo.records.hands import count_cards, has_suits, read_line_cards, require_seen
from fifteentwo.records.headers import Headers
from fifteentwo.records.lines import RecordLine, read_lines, whole_number
from fifteentwo.records.record import Record
from fifteentwo.records.text import on_line, with_line
from fifteentwo.rules import Action, Cut, Deal, Game, Phase, Play, Resign, Rules, Shown, Starter
from fifteentwo.rules.legality import check_cards
from fifteentwo.scoring import COUNT_LIMIT, past_the_limit

_MOST_NOTES = 20


def read_record(source: bytes | str) -> Record:
    """Raises RecordError, with the line and the cause, if the game could not have happened."""
    lines = read_lines(source)
    headers = Headers(lines)
    replay = _Replay(headers, suited=_first_hand_has_suits(lines, headers.rules))
    for deal in _deals([line for line in lines if line.word != "header"]):
        if replay.game.phase is Phase.OVER:
            break
        replay.apply_deal(deal)
    return Record(replay.game, headers.others, replay.all_notes())


def _first_hand_has_suits(lines: list[RecordLine], rules: Rules) -> bool:
    hands = (line.rest for line in lines if line.word == "hand" and line.rest.strip("? "))
    # A hand that does not read is refused later, after any mistake above it.
    found = (not count_cards(hand, rules) or has_suits(hand, rules) for hand in hands)
    return next((suited for suited in found if suited is not None), True)


def _deals(lines: list[RecordLine]) -> Iterator[list[RecordLine]]:
    deal: list[RecordLine] = []
    for line in lines:
        if line.word == "deal":
            yield deal
            deal = []
        deal.append(line)
    yield deal


def _with_cut_as_starter(deal: list[RecordLine], rules: Rules) -> list[RecordLine]:
    """After the hands, "Cut" with one card or none is the starter. A cut for deal has more."""
    after_hand = dropwhile(lambda line: line.word != "hand", deal)
    cut = next((line for line in after_hand if line.word == "cut"), None)
    if cut is None or count_cards(cut.rest, rules) > 1:
        return deal
    return [replace(line, word="starter") if line is cut else line for line in deal]


class _Replay:
    def __init__(self, headers: Headers, *, suited: bool) -> None:
        self.game = Game.new(headers.rules, scores=headers.scores)
        self.rules = headers.rules
        self.dealing_side = headers.dealing_side
        self.out_of_time = headers.out_of_time
        self.notes = list(headers.notes)
        self.deal_number: int | None = None
        # A cut for deal has suits if the first deal has.
        self.dealing = Dealing(self.rules, [], suited=suited)
        self.left_half_dealt = False
        self.claims = Claims([])

    @property
    def suited(self) -> bool:
        return self.dealing.suited

    def apply_deal(self, lines: list[RecordLine]) -> None:
        deal = _with_cut_as_starter(lines, self.rules)
        self.claims = Claims([line for line in deal if line.word == "claim"])
        before, self.dealing = self.dealing, Dealing(self.rules, deal, suited=self.suited)
        self.left_half_dealt = before.is_begun and not before.is_whole
        # The dealer may be named after the hands.
        first = ("cut", "deal", "dealer")
        for line in sorted(deal, key=lambda line: line.word not in first):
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
                self._turn_starter(line.rest)
            case "play":
                self._play(line)
            case "resigns":
                seat = read_seat(line.rest, self.rules)
                self._apply(Resign(seat, timed_out=self.out_of_time == str(seat + 1)))
            case "unknown":
                raise _unknown(line.rest)

    def _apply(self, action: Action) -> Game:
        self.game, events = self.game.apply(action)
        for event in events:
            if isinstance(event, Shown):
                self.dealing.check_points(event)
        return self.game

    def _open_deal(self, text: str) -> None:
        number = whole_number(text)
        if text and number is None:
            raise _unknown(f"Deal {text}")
        if self.game.phase not in (Phase.CUT, Phase.DEAL) or self.left_half_dealt:
            raise CribbageError("unfinished-deal", Phrase("The deal before this is not finished."))
        if self.deal_number is not None and number not in (None, self.deal_number + 1):
            phrase = Phrase("Deal {due} should come next.", due=self.deal_number + 1)
            raise CribbageError("deal-number", phrase)
        self.deal_number = number

    def _name_dealer(self, text: str) -> None:
        if not text:
            return
        seat = read_seat(text, self.rules)
        if self.game.dealer is None:
            if self.game.history:
                phrase = Phrase("The cut is tied. Add a Cut line for the seats that tied.")
                raise CribbageError("tied-cut", phrase)
            self.game = Game.new(self.rules, dealer=seat, scores=self.game.first_scores)
        elif seat != self.game.dealer:
            phrase = Phrase("It is seat {seat}'s turn to deal.", seat=self.game.dealer + 1)
            raise CribbageError("wrong-dealer", phrase)

    def _check_starred_dealer(self) -> None:
        """A star in the Scores header names the side that deals first."""
        side, self.dealing_side = self.dealing_side, None
        if side is None:
            return
        if self.game.dealer is None and len(seats := self.rules.seats_of(side)) == 1:
            self._name_dealer(str(seats[0] + 1))
        elif self.game.dealer is not None and self.rules.side_of(self.game.dealer) != side:
            phrase = Phrase("The star in the Scores header marks another dealer.")
            raise CribbageError("wrong-dealer", phrase)

    def _deal(self, line: RecordLine) -> None:
        self._check_starred_dealer()
        if self.game.dealer is None:
            phrase = Phrase("Say who dealt first, with a line such as “Dealer: 2”.")
            raise CribbageError("no-dealer", phrase)
        if not line.rest:
            return
        self.dealing.add(line)
        if self.dealing.is_whole:
            for action in self.dealing.actions():
                self._apply(action)

    def _require_dealt(self) -> None:
        if missing := set(range(self.rules.players)) - set(self.dealing.hands):
            raise CribbageError("no-hand", Phrase("Hand {seat} is missing.", seat=min(missing) + 1))
        if not self.dealing.is_whole:
            phrase = Phrase(
                "In this game a Crib line gives the card from the deck: “Crib: 9S”, or “Crib: ?” "
                "if it was never seen."
            )
            raise CribbageError("no-crib", phrase)
        if self.game.phase is Phase.DISCARD:
            seat = min(self.game.waiting_for)
            phrase = Phrase("Hand {seat} does not say what it throws.", seat=seat + 1)
            raise CribbageError("no-throw", phrase)
        if self.game.phase is Phase.DEAL:
            phrase = Phrase("Every card of this deal has been laid.")
            if self.rules.one_count:
                phrase = Phrase("This game has one count only, and it is over.")
            raise CribbageError("deal-over", phrase)

    def _turn_starter(self, text: str) -> None:
        if cards := read_line_cards(text, suited=self.suited, taken=self.dealing.dealt):
            self._require_dealt()
            check_cards(cards, 1)
            self._apply(Starter(cards[0]))

    def _play(self, line: RecordLine) -> None:
        require_seen(line.rest)
        play = read_play(line.rest, "en" if self.suited else ANY_RANKS, self.game.pile)
        self.notes += (with_line(line.number, note) for note in play.notes)
        for typed in play.cards:
            if self.game.phase is not Phase.OVER:
                self._require_dealt()
                self._apply(self._play_of(typed if self.suited else typed._replace(suit=None)))
                self.claims.settle(self.game, self._apply)

    def _play_of(self, typed: TypedCard) -> Play:
        game = self.game
        seat = game.waiting_for[0] if game.waiting_for else 0
        # A card that another seat holds is refused as out of turn, which is the real mistake.
        held = without((*game.hands[seat], *sum(game.hands, ())), game.unknown)
        try:
            card = pick_card(typed, held, suits_matter=False)
        except CribbageError:
            phrase = Phrase("Nobody holds “{text}” at this point.", text=typed.text)
            if not all(map(game.keep_is_known, range(self.rules.players))):
                phrase = Phrase(
                    "No Hand line has “{text}”. If it was laid, write it there in place of a “?”.",
                    text=typed.text,
                )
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
        if any(deal.points and not deal.suited for deal in deals):
            phrase = Phrase("Without suits, a flush or nobs counts only in a line of points.")
            notes.append(phrase)
        elif bare and len(bare) == len(deals):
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
