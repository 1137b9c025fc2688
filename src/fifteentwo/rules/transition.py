"""What follows from an action, up to the next thing that is due."""

from typing import Generic, Literal, TypeVar

from fifteentwo.cards import JACK, VALUE_OF, Card, Cards, without
from fifteentwo.rules.actions import (
    Action,
    Claim,
    Cut,
    Deal,
    Discard,
    Muggins,
    Play,
    Resign,
    Starter,
)
from fifteentwo.rules.events import (
    CardsCut,
    Claimed,
    CountEnded,
    Dealt,
    Discarded,
    Event,
    Laid,
    MaybeCards,
    MugginsPassed,
    Pegged,
    SaidGo,
    Shown,
    Source,
    StarterTurned,
)
from fifteentwo.rules.show import count_shown
from fifteentwo.rules.state import Counted, Phase, State
from fifteentwo.scoring import COUNT_LIMIT, Item, Items, score_pile, total

S = TypeVar("S", bound=State)
T = TypeVar("T")


def replaced(row: tuple[T, ...], place: int, value: T) -> tuple[T, ...]:
    changed = list(row)
    changed[place] = value
    return tuple(changed)


class _GameOver(Exception):  # noqa: N818
    """Raised at the winning point, to stop the rest of a count or a show."""


class Transition(Generic[S]):
    """Applies one legal action, collecting the new state and the events.

    ``state`` is a copy that nobody else holds yet, so it is changed in place, through ``fields``.
    """

    __slots__ = ("events", "fields", "rules", "state")

    def __init__(self, before: S, action: Action) -> None:
        self.state, self.fields = object.__new__(type(before)), before.__dict__.copy()
        object.__setattr__(self.state, "__dict__", self.fields)
        self.rules = before.rules
        self.events: list[Event] = []
        try:
            if type(action) is Play:
                self._lay(action.seat, action.card)
            else:
                self._apply(action)
        except _GameOver:
            self._end_game()

    def _end_game(self) -> None:
        """When a seat resigns, the best placed of the other sides wins."""
        state, rules, winner = self.state, self.rules, self.state.board.winner
        if state.resigned is not None:
            sides = map(rules.side_of, rules.seats_after(state.resigned))
            others = [side for side in sides if side != rules.side_of(state.resigned)]
            best = max if rules.finisher_loses else min
            winner = best(others, key=state.board.needs.__getitem__)
        self.fields.update(
            phase=Phase.OVER, waiting_for=(), counting=None, overlooked=0, winner=winner
        )
        assert state.ending is not None
        self.events.append(state.ending)

    @property
    def _dealer(self) -> int:
        assert self.state.dealer is not None
        return self.state.dealer

    def _apply(self, action: Action) -> None:
        match action:
            case Discard():
                self._discard(action.seat, action.cards)
            case Deal():
                self._deal(action)
            case Starter():
                self._turn_starter(action.card)
            case Claim():
                self._claim(action.points)
            case Muggins():
                self._muggins(action.seat, action.call)
            case Cut():
                self._cut(action.cards)
            case Resign():
                self.fields.update(resigned=action.seat, timed_out=action.timed_out)
                raise _GameOver

    def _cut(self, cards: Cards) -> None:
        cuts = tuple(zip(self.state.cutting, cards, strict=True))
        lowest = tuple(seat for seat, card in cuts if card.rank == min(cards).rank)
        self.fields.update(cutting=lowest, cuts_made=self.state.cuts_made + 1)
        if len(lowest) == 1:
            self.fields.update(phase=Phase.DEAL, dealer=lowest[0], cutting=())
        self.events.append(CardsCut(cuts, self.state.dealer))

    def _deal(self, deal: Deal) -> None:
        if points := self.state.for_last_due:
            pone = self.rules.seats_after(self._dealer)[0]
            self._peg(pone, "for-last", points, (Item("for-last", (), points),))
        self.fields.update(
            phase=Phase.DISCARD,
            waiting_for=self.rules.seats_after(self._dealer),
            deal=self.state.deal + 1,
            hands=deal.hands,
            crib_from_deck=deal.crib,
            suited=deal.suited,
            unknown=deal.unknown,
            stated_points=deal.points,
        )
        hands = tuple(map(self._seen, deal.hands))
        self.events.append(Dealt(self.state.deal, self._dealer, hands, self._seen(deal.crib)))

    def _seen(self, cards: Cards) -> MaybeCards:
        if not self.state.unknown:
            return cards
        seen = without(cards, self.state.unknown)
        return (*seen, *[None] * (len(cards) - len(seen)))

    def _discard(self, seat: int, cards: Cards) -> None:
        state = self.state
        waiting = tuple([other for other in state.waiting_for if other != seat])
        self.fields.update(
            phase=Phase.DISCARD if waiting else Phase.STARTER,
            waiting_for=waiting,
            hands=replaced(state.hands, seat, without(state.hands[seat], cards)),
            discards=replaced(state.discards, seat, cards),
        )
        self.events.append(Discarded(seat, self._seen(cards)))

    def _turn_starter(self, card: Card) -> None:
        pone = self.rules.seats_after(self._dealer)[0]
        self.fields.update(phase=Phase.PLAY, waiting_for=(pone,), starter=card)
        self.events.append(StarterTurned(card))
        if card.rank == JACK:
            self._peg(self._dealer, "heels", 2, (Item("heels", (card,), 2),))

    def _lay(self, seat: int, card: Card) -> None:
        state, fields = self.state, self.fields
        again: Literal["go", "out"] | None = None
        if state.plays and state.plays[-1][0] == seat:
            again = "go" if state.gone - {seat} else "out"
        fields["pile"] += (card,)
        fields["count"] += VALUE_OF[card]
        pile, count, hand = state.pile, state.count, state.hands[seat]
        place = hand.index(card)
        fields["hands"] = replaced(state.hands, seat, hand[:place] + hand[place + 1 :])
        fields["plays"] += ((seat, card),)
        items = score_pile(pile, count)
        if self.rules.counting == "auto":
            self.events.append(Laid(seat, card, count, items, pile, again))
            if items:
                self._peg(seat, "play", total(items), items)
            self._pass_turn(seat)
        else:
            self.events.append(Laid(seat, card, count, None, pile, again))
            self._await_claim(Counted(seat, "play", pile, items))

    def _pass_turn(self, last: int) -> None:
        """Find who lays next, saying go for each seat that has cards but cannot."""
        room, hands = COUNT_LIMIT - self.state.count, self.state.hands
        for seat in self.rules.seats_after(last):
            if hand := hands[seat]:
                # A hand is in order, so its first card is its lowest.
                if VALUE_OF[hand[0]] <= room:
                    self.fields["waiting_for"] = (seat,)
                    return
                if room:
                    self._go(seat, room, aloud=seat != last)
        self._end_count(last, room)

    def _go(self, seat: int, room: int, *, aloud: bool) -> None:
        state = self.state
        if aloud and seat not in state.gone:
            self.events.append(SaidGo(seat))
        floor = max(state.floors[seat], room + 1)
        self.fields.update(gone=state.gone | {seat}, floors=replaced(state.floors, seat, floor))

    def _end_count(self, last: int, room: int) -> None:
        state = self.state
        holders = [seat for seat in self.rules.seats_after(last) if state.hands[seat]]
        if room:
            self._peg(last, "go", 1, (Item("go" if holders else "last-card", state.pile[-1:], 1),))
        leader = holders[0] if holders and not self.rules.one_count else None
        self.fields.update(pile=(), count=0, gone=frozenset())
        self.events.append(CountEnded(leader))
        if leader is None:
            self._show_next()
        else:
            self.fields["waiting_for"] = (leader,)

    def _show_next(self) -> None:
        state, order = self.state, self.rules.seats_after(self._dealer)
        if len(state.shown) > len(order):
            self._end_deal()
            return
        assert state.starter is not None
        crib = len(state.shown) == len(order)
        seat = order[-1 if crib else len(state.shown)]
        cards = state.crib if crib else state.keep(seat)
        items = count_shown(state, cards, seat, crib)
        unknown = state.unknown and tuple(card for card in cards if card in state.unknown)
        counted = Counted(seat, "crib" if crib else "hand", (*cards, state.starter), items)
        self.fields["shown"] += (counted,)
        if self.rules.counting == "auto":
            self.events.append(Shown(seat, cards, state.starter, crib, items, unknown))
            self._peg(seat, counted.source, total(items), items)
            self._show_next()
        else:
            self.events.append(Shown(seat, cards, state.starter, crib, None, unknown))
            self._await_claim(counted)

    def _end_deal(self) -> None:
        empty = ((),) * self.rules.players
        self.fields.update(
            phase=Phase.DEAL,
            waiting_for=(),
            dealer=self.rules.seats_after(self._dealer)[0],
            hands=empty,
            discards=empty,
            crib_from_deck=(),
            starter=None,
            plays=(),
            floors=(1,) * self.rules.players,
            shown=(),
        )

    def _await_claim(self, counted: Counted) -> None:
        self.fields.update(phase=Phase.CLAIM, waiting_for=(counted.seat,), counting=counted)

    def _claim(self, claimed: int) -> None:
        counted = self.state.counting
        assert counted is not None
        seat, worth = counted.seat, total(counted.items)
        go = counted.source == "play" and claimed > worth and self._go_is_due()
        self.events.append(Claimed(seat, counted.source, counted.cards, claimed, counted.items, go))
        earned = min(claimed, worth) if self.rules.counting == "muggins" else worth
        self._peg(seat, counted.source, earned, counted.items)
        if earned == worth:
            self._after_claim(counted)
            return
        side_of = self.rules.side_of
        opponents = tuple(s for s in self.rules.seats_after(seat) if side_of(s) != side_of(seat))
        self.fields.update(phase=Phase.MUGGINS, waiting_for=opponents, overlooked=worth - earned)

    def _go_is_due(self) -> bool:
        state = self.state
        return state.count < COUNT_LIMIT and not any(map(state.playable, range(self.rules.players)))

    def _muggins(self, seat: int, call: bool) -> None:
        counted = self.state.counting
        assert counted is not None
        if call:
            self._peg(seat, "muggins", self.state.overlooked, counted.items)
        else:
            self.events.append(MugginsPassed(seat))
            self.fields.update(waiting_for=tuple(s for s in self.state.waiting_for if s != seat))
        if call or not self.state.waiting_for:
            self._after_claim(counted)

    def _after_claim(self, counted: Counted) -> None:
        self.fields.update(counting=None, overlooked=0)
        if counted.source == "play":
            self.fields.update(phase=Phase.PLAY)
            self._pass_turn(counted.seat)
        else:
            self._show_next()

    def _peg(self, seat: int, source: Source, points: int, items: Items) -> None:
        if not points:
            return
        side = self.rules.seating[seat]
        board = self.state.board.peg(side, points)
        self.fields["board"] = board
        self.events.append(Pegged(seat, source, points, items, board))
        if board.pegs[side].front == self.rules.targets[side]:
            raise _GameOver
