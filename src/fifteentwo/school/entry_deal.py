"""One deal of a game with real cards, entered by tapping in the order in which it was seen.

A tap is a card, a rank, a number of points, or one of the words below. What was not seen is filled
with the highest cards left, which explain any go, so that the rules can say what comes next.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Literal

from fifteentwo.cards import COPIES_OF_RANK, DECK, RANKS, Card, Cards, codes, without
from fifteentwo.errors import IllegalActionError
from fifteentwo.i18n import Phrase
from fifteentwo.notation import stand_in
from fifteentwo.records import possible_points
from fifteentwo.rules import Action, Deal, Discard, Game, Phase, Play, Shown, Starter

ME, THEM = 0, 1
UNSEEN, GO, NEXT = "?", "go", "next"

Group = Literal["kept", "thrown", "starter", "their_kept", "their_thrown", "from_deck"]


@dataclass(frozen=True, slots=True)
class Question:
    """``keys`` are to be picked from the whole deck, or are few enough to be listed."""

    text: Phrase
    pad: Literal["deck", "cards", "points"]
    keys: Sequence[str]
    words: Sequence[str] = ()


class _UnansweredError(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


@dataclass(slots=True)
class EnteredDeal:
    """``question`` is None once the deal is over and the next is wanted, or the game is over."""

    start: Game
    taps: Sequence[str]
    accepted: int = 0
    question: Question | None = None
    # The last position that is certain, since a go that was not tapped may not have been said.
    sure: Game | None = None
    thrown: Game | None = None
    count: int | None = None
    # The game after the deal, once all of it is known.
    end: Game | None = None
    suited: bool | None = None
    cards: dict[Group, list[Card]] = field(default_factory=dict)
    plays: list[tuple[int, Card]] = field(default_factory=list)
    # By seat, and then the crib.
    points: list[int | None] = field(default_factory=lambda: [None, None, None])

    def enter(self) -> None:
        """Reads the taps, up to the first that does not answer its question."""
        try:
            self._own_cards()
            while self._next_card():
                pass
            self._their_cards()
            self._counts()
            self.end = self.replay()[0]
            if self.end.winner is None:
                self._word(Question(Phrase("That is the whole deal."), "cards", (), [NEXT]))
        except _UnansweredError as unanswered:
            self.question = unanswered.question

    def key(self, card: Card) -> str:
        return str(card) if self.suited else RANKS[card.rank]

    def replay(self, theirs: Cards = ()) -> tuple[Game, list[Shown]]:
        """The deal so far, if the opponent also holds ``theirs``. Raises if it cannot be."""
        rules, unknown = self.start.rules, list[Card]()
        taken = {*self._seen, *theirs}
        spare = (card for card in reversed(DECK) if card not in taken)

        def filled(group: Group, size: int, more: Cards = ()) -> Cards:
            known = (*self.cards.get(group, ()), *more)
            stand_ins = tuple(islice(spare, size - len(known)))
            unknown.extend(stand_ins)
            return known + stand_ins

        their_kept = filled("their_kept", rules.cards_kept, theirs)
        throws = filled("thrown", rules.cards_thrown), filled("their_thrown", rules.cards_thrown)
        hands = (*self.cards["kept"], *throws[ME]), their_kept + throws[THEM]
        from_deck = filled("from_deck", rules.crib_from_deck)
        stated = tuple(self.points) if any(p is not None for p in self.points) else ()
        actions: list[Action] = [
            Deal(hands, from_deck, bool(self.suited), tuple(unknown), stated),
            *(Discard(seat, cards) for seat, cards in enumerate(throws)),
            *map(Starter, self.cards.get("starter", ())),
            *(Play(seat, card) for seat, card in self.plays),
        ]
        game, shown = self.start, []
        for action in actions:
            game, events = game.apply(action)
            shown += [event for event in events if isinstance(event, Shown)]
        return game, shown

    def _own_cards(self) -> None:
        rules = self.start.rules
        kept = Phrase("Tap the {n} cards that you kept.", n=rules.cards_kept)
        if not self.taps or self.taps[0] not in (*RANKS, *codes(DECK)):
            raise _UnansweredError(Question(kept, "deck", [*RANKS, *codes(DECK)]))
        self.suited = len(self.taps[0]) > 1
        self._group("kept", rules.cards_kept, kept, words=())
        thrown = Phrase("Tap the {n} cards that you threw.", n=rules.cards_thrown)
        self._group("thrown", rules.cards_thrown, thrown)
        self.sure = self.thrown = self.replay()[0]
        self._group("starter", 1, Phrase("Tap the starter."), words=())

    def _next_card(self) -> bool:
        """Takes one card of the play, or says that the play is over."""
        game, _ = self.replay()

        def lays(card: Card, *, after_any_go: bool) -> bool:
            """Whether they can lay it next: where the highest cards leave the game, or sooner."""
            other = self._holding(card)
            if other is None or other.refusal(Play(THEM, card)):
                return False
            return after_any_go == (game.waiting_for == (THEM,) and other.pile == game.pile)

        instead, follows = partial(lays, after_any_go=False), partial(lays, after_any_go=True)
        # The lowest card that they can hold fits wherever any card does.
        lowest = next(filter(self._holding, self._one_of_each_rank()), None)
        if lowest is not None and instead(lowest):
            self._note(self._holding(lowest))
            text = Phrase("Tap the card that they laid, or Go if they could not.")
            if (card := self._card(text, instead, [GO])) is not None:
                return self._laid(THEM, card)
        if game.phase is not Phase.PLAY:
            self.count = None
            return False
        self._note(game)
        if game.waiting_for == (THEM,):
            laid, led = Phrase("Tap the card that they laid."), Phrase("Tap their lead.")
            card = self._card(laid if game.pile else led, follows)
            assert card is not None
            return self._laid(THEM, card)
        playable = {self.key(card): card for card in game.playable(ME)}
        text = Phrase("Tap the card that you laid.") if game.pile else Phrase("Tap your lead.")
        return self._laid(ME, playable[self._word(Question(text, "cards", list(playable)))])

    def _their_cards(self) -> None:
        rules = self.start.rules
        rest = Phrase("Tap the other cards that they kept, if you saw them.")
        self._group("their_kept", rules.cards_kept, rest, lambda c: bool(self._holding(c)))
        thrown = Phrase("Tap the {n} cards that they threw, if you saw them.", n=rules.cards_thrown)
        self._group("their_thrown", rules.cards_thrown, thrown)
        from_deck = Phrase("Tap the crib’s card from the deck, if you saw it.")
        self._group("from_deck", rules.crib_from_deck, from_deck)

    def _counts(self) -> None:
        """Asks for each score in the show that the known cards leave open."""
        for turn in range(len(self.points)):
            _, shown = self.replay()
            if turn >= len(shown):
                return
            hand, known = shown[turn], without(shown[turn].cards, shown[turn].unknown)
            if self.suited and not hand.unknown:
                continue
            totals = _possible(known, len(hand.unknown), hand, bool(self.suited), self._seen)
            if len(totals) > 1:
                own, other = (
                    Phrase("What did your hand score?"),
                    Phrase("What did their hand score?"),
                )
                text = own if hand.seat == ME else other
                text = Phrase("What did the crib score?") if hand.crib else text
                totals = [int(self._word(Question(text, "points", list(map(str, totals)))))]
            by_rank = sum(item.points for item in hand.items or ())
            if hand.unknown or totals[0] != by_rank:
                self.points[-1 if hand.crib else hand.seat] = totals[0]

    @property
    def _seen(self) -> Cards:
        return tuple(card for group in self.cards.values() for card in group)

    def _one_of_each_rank(self) -> Iterator[Card]:
        seen = self._seen
        for rank in range(len(RANKS)):
            if sum(card.rank == rank for card in seen) < COPIES_OF_RANK:
                yield stand_in(rank, seen)

    def _holding(self, card: Card) -> Game | None:
        """The deal so far if the opponent still holds this card, unless they cannot."""
        if len(self.cards.get("their_kept", ())) == self.start.rules.cards_kept:
            return None
        try:
            return self.replay((card,))[0]
        except IllegalActionError:
            return None

    def _note(self, game: Game | None) -> None:
        assert game is not None
        self.sure, self.count = game, game.count

    def _laid(self, seat: int, card: Card) -> bool:
        self.plays.append((seat, card))
        if seat == THEM:
            self.cards.setdefault("their_kept", []).append(card)
        return True

    def _group(
        self,
        name: Group,
        size: int,
        text: Phrase,
        allows: Callable[[Card], bool] = lambda _: True,
        words: Sequence[str] = (UNSEEN,),
    ) -> None:
        """One tap on "not seen" stands for all the cards of the group that are left."""
        group = self.cards.setdefault(name, [])
        while len(group) < size and (card := self._card(text, allows, words)) is not None:
            group.append(card)

    def _card(
        self, text: Phrase, allows: Callable[[Card], bool], words: Sequence[str] = ()
    ) -> Card | None:
        """A card that was not seen before, or None for one of the words."""
        seen = self._seen
        free = without(DECK, seen) if self.suited else tuple(self._one_of_each_rank())
        by_key = {self.key(card): card for card in free}
        tap = self.taps[self.accepted] if self.accepted < len(self.taps) else ""
        if tap in words or (tap in by_key and allows(by_key[tap])):
            self.accepted += 1
            return by_key.get(tap)
        ranks = {card.rank for card in self._one_of_each_rank() if allows(card)}
        keys = [key for key, card in by_key.items() if card.rank in ranks]
        raise _UnansweredError(Question(text, "deck", keys, words))

    def _word(self, question: Question) -> str:
        tap = self.taps[self.accepted] if self.accepted < len(self.taps) else ""
        if tap not in (*question.keys, *question.words):
            raise _UnansweredError(question)
        self.accepted += 1
        return tap


def _possible(known: Cards, unknown: int, hand: Shown, suited: bool, seen: Cards) -> list[int]:
    found = possible_points(known, unknown, hand.starter, crib=hand.crib, suited=suited, taken=seen)
    return sorted(set(found))
