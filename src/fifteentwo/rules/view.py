"""What one seat knows."""

from dataclasses import dataclass

from fifteentwo.cards import DECK, Card, Cards, count_of, without
from fifteentwo.frozen import quick_init
from fifteentwo.rules.actions import Move
from fifteentwo.rules.board import Board
from fifteentwo.rules.legality import legal_moves
from fifteentwo.rules.ruleset import Rules
from fifteentwo.rules.state import Counted, Phase, State


@quick_init
@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A game as one seat sees it. A spectator's has no seat, and holds only public cards."""

    rules: Rules
    seat: int | None
    phase: Phase
    waiting_for: tuple[int, ...]
    deal: int
    dealer: int | None
    board: Board
    winner: int | None
    hand: Cards
    discards: Cards
    starter: Card | None
    # Every card laid in this deal, with its seat; then those of the count under way.
    plays: tuple[tuple[int, Card], ...]
    pile: Cards
    # By seat: how many cards it holds, and the lowest value that its gos leave possible.
    held: tuple[int, ...]
    floors: tuple[int, ...]
    gone: frozenset[int]
    crib_size: int
    # Under own counting: the hands on show, and the cards being claimed. Anyone can count them.
    shown: tuple[Counted, ...]
    counting: Counted | None
    overlooked: int
    actions: tuple[Move, ...]

    @property
    def scores(self) -> tuple[int, ...]:
        return self.board.scores

    @property
    def count(self) -> int:
        return count_of(self.pile)

    @property
    def own_crib(self) -> bool:
        """Whether the crib is this seat's side's. ``dealer`` is a seat's number, not a flag."""
        if self.seat is None or self.dealer is None:
            return False
        return self.rules.side_of(self.seat) == self.rules.side_of(self.dealer)

    @property
    def keep(self) -> Cards:
        """The cards in hand together with those that this seat has laid."""
        return tuple(sorted([*self.hand, *(card for s, card in self.plays if s == self.seat)]))

    @property
    def unseen(self) -> Cards:
        """The cards that could be in the deck, or face down before another seat."""
        seen = [*self.hand, *self.discards, *(card for _, card in self.plays)]
        seen += [card for counted in self.shown for card in counted.cards]
        return without(DECK, [*seen, self.starter] if self.starter else seen)


def view_of(state: State, seat: int | None) -> View:
    return View(
        rules=state.rules,
        seat=seat,
        phase=state.phase,
        waiting_for=state.waiting_for,
        deal=state.deal,
        dealer=state.dealer,
        board=state.board,
        winner=state.winner,
        hand=() if seat is None else state.hands[seat],
        discards=() if seat is None else state.discards[seat],
        starter=state.starter,
        plays=state.plays,
        pile=state.pile,
        held=tuple(map(len, state.hands)),
        floors=state.floors,
        gone=state.gone,
        crib_size=sum(map(len, state.discards), len(state.crib_from_deck)),
        shown=state.shown,
        counting=state.counting,
        overlooked=state.overlooked,
        actions=() if seat is None else legal_moves(state, seat),
    )
