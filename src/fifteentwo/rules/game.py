"""A game: apply an action, and get the next game and what happened."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from fifteentwo.errors import IllegalActionError
from fifteentwo.rules import chance, legality
from fifteentwo.rules.actions import Action, Chance, Move
from fifteentwo.rules.board import Board
from fifteentwo.rules.chance import Shuffle
from fifteentwo.rules.events import Event
from fifteentwo.rules.ruleset import Rules
from fifteentwo.rules.state import Phase, State
from fifteentwo.rules.transition import Transition
from fifteentwo.rules.view import View, view_of

Events = tuple[Event, ...]
NO_EVENTS: Events = ()


class _FreshScores(tuple[int, ...]):
    """The zeros of a game that was given no scores. Passed to ``Game.new``, they give none."""

    __slots__ = ()


@dataclass(frozen=True, kw_only=True)
class Game(State):
    """One game, frozen, with every card known. Give a player ``view(seat)``, never this.

    >>> from fifteentwo import seeded_shuffle
    >>> game, events = Game.new(dealer=1).advance(seeded_shuffle(15))
    >>> game.phase.value, game.waiting_for
    ('discard', (0, 1))
    >>> game, events = game.apply(game.view(0).actions[0])
    >>> events[0].seen_by(1)
    Discarded(seat=0, cards=(None, None))
    """

    # With `history`, these are all that a replay needs. No first dealer means a cut for deal.
    first_dealer: int | None
    first_scores: tuple[int, ...]
    history: tuple[Action, ...] = field(default=(), repr=False)

    @classmethod
    def new(
        cls,
        rules: Rules | None = None,
        *,
        dealer: int | None = None,
        scores: Sequence[int] | None = None,
    ) -> Game:
        """A game before its first card. Unless a dealer is named, it opens with the cut.

        ``scores`` go by side. A game that is given them is under way, so nobody pegs for last.
        """
        rules = rules or Rules()
        if dealer is not None:
            legality.check_seat(rules.players, dealer)
        board = Board.new(rules, scores)
        fresh = scores is None or isinstance(scores, _FreshScores)
        return cls(
            rules=rules,
            board=board,
            phase=Phase.CUT if dealer is None else Phase.DEAL,
            cutting=tuple(range(rules.players)) if dealer is None else (),
            dealer=dealer,
            hands=((),) * rules.players,
            discards=((),) * rules.players,
            floors=(1,) * rules.players,
            first_dealer=dealer,
            first_scores=_FreshScores(board.scores) if fresh else board.scores,
            # Zeros that were given differ from a fresh start only where there is a peg for last.
            from_scores=not fresh and (any(board.scores) or rules.for_last > 0),
        )

    def restarted(self) -> Game:
        """This game as it was before its first action."""
        return Game.new(self.rules, dealer=self.first_dealer, scores=self.first_scores)

    def apply(self, action: Action) -> tuple[Game, Events]:
        """Raises IllegalActionError, with the reason, if the action is not allowed now."""
        legality.check(self, action)
        transition = Transition(self, action)
        transition.fields["history"] += (action,)
        return transition.state, tuple(transition.events)

    def refusal(self, action: Action) -> IllegalActionError | None:
        """Why ``apply`` would refuse the action, or None if it would not."""
        try:
            legality.check(self, action)
        except IllegalActionError as error:
            return error
        return None

    def legal_actions(self, seat: int) -> tuple[Move, ...]:
        return legality.legal_moves(self, seat)

    def view(self, seat: int | None) -> View:
        if seat is not None and seat not in self.waiting_for:
            legality.check_seat(self.rules.players, seat)
        return view_of(self, seat)

    def draw(self, shuffle: Shuffle) -> Chance | None:
        """The cut, deal or starter that is due, if one is."""
        return chance.draw(self, shuffle)

    def advance(self, shuffle: Shuffle) -> tuple[Game, Events]:
        """Apply chance until a seat has to move or the game is over."""
        game, events = self, NO_EVENTS
        while not game.waiting_for and (action := game.draw(shuffle)):
            game, more = game.apply(action)
            events += more
        return game, events

    def steps(self) -> Iterator[tuple[Game, Action, Events]]:
        """Replays the game: each action, with the game just before it and its events."""
        game = self.restarted()
        for action in self.history:
            after, events = game.apply(action)
            yield game, action, events
            game = after
