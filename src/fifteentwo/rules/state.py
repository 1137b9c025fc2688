"""Where every card and peg is. Nothing here moves them."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from fifteentwo.cards import SUITS, Card, Cards, without
from fifteentwo.frozen import quick_init
from fifteentwo.rules.board import Board
from fifteentwo.rules.events import Claimable, GameEnded
from fifteentwo.rules.ruleset import Rules
from fifteentwo.scoring import COUNT_LIMIT, Items


class Phase(StrEnum):
    """What a game is waiting for. In the first three it is chance."""

    CUT = "cut"
    DEAL = "deal"
    STARTER = "starter"
    DISCARD = "discard"
    PLAY = "play"
    CLAIM = "claim"
    MUGGINS = "muggins"
    OVER = "over"


@quick_init
@dataclass(frozen=True, slots=True)
class Counted:
    """Cards that lie face up to be counted: the pile, or the hand and then the starter."""

    seat: int
    source: Claimable
    cards: Cards
    items: Items


# No slots, so that a transition can copy all the fields at once.
@dataclass(frozen=True, kw_only=True)
class State:
    rules: Rules
    board: Board
    phase: Phase
    # The seats that may move now; none when chance is due or the game is over.
    waiting_for: tuple[int, ...] = ()
    cutting: tuple[int, ...] = ()
    cuts_made: int = 0
    deal: int = 0
    dealer: int | None = None
    hands: tuple[Cards, ...]
    discards: tuple[Cards, ...]
    crib_from_deck: Cards = ()
    # False in a deal whose suits are stand-ins.
    suited: bool = True
    # As in the `Deal`: the stand-ins for cards never seen, and the points that were written down.
    unknown: Cards = ()
    stated_points: tuple[int | None, ...] = ()
    starter: Card | None = None
    plays: tuple[tuple[int, Card], ...] = ()
    pile: Cards = ()
    count: int = 0
    # The seats that have said go in this count.
    gone: frozenset[int] = frozenset()
    # By seat, the lowest value that it can still hold, as its gos have shown.
    floors: tuple[int, ...]
    shown: tuple[Counted, ...] = ()
    counting: Counted | None = None
    overlooked: int = 0
    resigned: int | None = None
    # The seat that resigned did so by running out of time.
    timed_out: bool = False
    # The winning side, once the game is over.
    winner: int | None = None
    # Whether the game began from scores that were given, rather than from its start.
    from_scores: bool = False

    @property
    def scores(self) -> tuple[int, ...]:
        return self.board.scores

    @property
    def crib(self) -> Cards:
        return tuple(sorted(sum(self.discards, self.crib_from_deck)))

    @property
    def skunks(self) -> tuple[int, ...]:
        return self.board.skunks

    @property
    def ending(self) -> GameEnded | None:
        """The last event of a finished game."""
        if self.winner is None:
            return None
        return GameEnded(
            self.winner, self.scores, self.skunks, self.resigned, self.rules, self.timed_out
        )

    @property
    def for_last_due(self) -> int:
        """What the pone will peg for last when the next deal is made."""
        return 0 if self.deal or self.from_scores else self.rules.for_last

    def is_known(self, seat: int) -> bool:
        """Whether every card that the seat was dealt in this deal has been seen."""
        return self.keep_is_known(seat) and set(self.discards[seat]).isdisjoint(self.unknown)

    def keep_is_known(self, seat: int) -> bool:
        return set(self.keep(seat)).isdisjoint(self.unknown)

    def keep(self, seat: int) -> Cards:
        """The seat's cards in hand together with those that it has laid."""
        cards = [card for player, card in self.plays if player == seat]
        cards += self.hands[seat]
        cards.sort()
        return tuple(cards)

    def playable(self, seat: int) -> Cards:
        hand, room = self.hands[seat], COUNT_LIMIT - self.count
        # A hand is in order, and the first card of the deck that is worth n + 1 is number 4 * n.
        return hand if room >= 10 else hand[: bisect_left(hand, len(SUITS) * room)]

    @property
    def dealt(self) -> Cards:
        """The cards in the hands and the crib."""
        return sum(self.hands + self.discards, self.crib_from_deck)

    def undealt(self, deck: Iterable[Card]) -> Cards:
        return without(deck, self.dealt)
