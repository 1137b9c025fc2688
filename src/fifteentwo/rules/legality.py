"""The one definition of what is allowed, and of why the rest is not."""

from collections.abc import Callable
from itertools import combinations
from typing import TypeVar

from fifteentwo.cards import Cards
from fifteentwo.errors import IllegalActionError
from fifteentwo.i18n import Phrase, PluralPhrase
from fifteentwo.rules.actions import (
    Action,
    Chance,
    Claim,
    Cut,
    Deal,
    Discard,
    Move,
    Muggins,
    Play,
    Resign,
    Starter,
)
from fifteentwo.rules.ruleset import MOST_PLAYERS
from fifteentwo.rules.state import Phase, State
from fifteentwo.scoring import past_the_limit, require_distinct

K = TypeVar("K")

# Fair cuts tie about once in 17, so only a stacked deck gets here. It would tie for ever.
MOST_CUTS = 100

# Looking up an enum's member is slow, and this one is asked for at every card.
_PLAY = Phase.PLAY
_PHASE_OF: dict[type, Phase] = {
    Cut: Phase.CUT,
    Deal: Phase.DEAL,
    Starter: Phase.STARTER,
    Discard: Phase.DISCARD,
    Play: Phase.PLAY,
    Claim: Phase.CLAIM,
    Muggins: Phase.MUGGINS,
}
_DUE_NOW = {
    Phase.CUT: Phrase("The cut for deal comes first."),
    Phase.DEAL: Phrase("The cards have not been dealt yet."),
    Phase.DISCARD: Phrase("The crib is not complete yet."),
    Phase.STARTER: Phrase("The starter has not been turned yet."),
    Phase.PLAY: Phrase("The play is under way: a card must be laid."),
    Phase.CLAIM: Phrase("Points must be claimed first."),
    Phase.MUGGINS: Phrase("Muggins must be called or let go first."),
}


class _Shared(dict[K, Move]):
    """One seat's moves of one kind. They are frozen, so each is made once, when first asked for."""

    def __init__(self, kind: Callable[[int, K], Move], seat: int) -> None:
        self._kind, self._seat = kind, seat

    def __missing__(self, key: K) -> Move:
        move = self[key] = self._kind(self._seat, key)
        return move


_PLAYS = [_Shared(Play, seat) for seat in range(MOST_PLAYERS)]
_DISCARDS = [_Shared(Discard, seat) for seat in range(MOST_PLAYERS)]
_CLAIMS = [_Shared(Claim, seat) for seat in range(MOST_PLAYERS)]


def legal_moves(state: State, seat: int) -> tuple[Move, ...]:
    if seat not in state.waiting_for:
        return ()
    phase = state.phase
    if phase is _PLAY:
        return tuple(map(_PLAYS[seat].__getitem__, state.playable(seat)))
    if phase is Phase.DISCARD:
        throws = combinations(state.hands[seat], state.rules.cards_thrown)
        return tuple(map(_DISCARDS[seat].__getitem__, throws))
    if phase is Phase.CLAIM:
        return tuple(map(_CLAIMS[seat].__getitem__, range(state.rules.highest_count + 1)))
    return (Muggins(seat, True), Muggins(seat, False))


def check(state: State, action: Action) -> None:
    """Raise IllegalActionError unless the action is allowed now."""
    if type(action) is Play and state.phase is _PLAY and action.seat in state.waiting_for:
        if action.card in state.playable(action.seat):
            return
        _check_held(state, action.seat, (action.card,))
        raise past_the_limit(action.card, state.count + action.card.value)
    _check_phase_and_turn(state, action)
    match action:
        case Discard():
            check_cards(action.cards, state.rules.cards_thrown)
            _check_held(state, action.seat, action.cards)
        case Deal():
            _check_deal(state, action)
        case Starter(card) if card in state.dealt:
            raise IllegalActionError("card-twice", Phrase("{card} was dealt already.", card=card))
        case Claim(_, points) if points not in range(state.rules.highest_count + 1):
            phrase = Phrase("A claim runs from 0 to {most} points.", most=state.rules.highest_count)
            raise IllegalActionError("claim", phrase)
        case Cut() if state.cuts_made >= MOST_CUTS:
            phrase = Phrase(
                "The cut has tied {n} times running. Name a dealer, or shuffle for each cut.",
                n=state.cuts_made,
            )
            raise IllegalActionError("tied-cut", phrase)
        case Cut(cards):
            check_cards(cards, len(state.cutting))


def _check_phase_and_turn(state: State, action: Action) -> None:
    is_due = _PHASE_OF.get(type(action)) is state.phase
    if is_due and (isinstance(action, Chance) or action.seat in state.waiting_for):
        return
    if state.phase is Phase.OVER:
        raise IllegalActionError("game-over", Phrase("The game is over."))
    if not isinstance(action, Action):
        raise TypeError(f"{action!r} is not an action")
    if not isinstance(action, Chance):
        check_seat(state.rules.players, action.seat)
    if isinstance(action, Resign):
        return
    if not is_due:
        raise IllegalActionError("wrong-phase", _DUE_NOW[state.phase])
    if isinstance(action, Discard):
        raise IllegalActionError("not-your-turn", Phrase("You have discarded already."))
    raise IllegalActionError("not-your-turn", Phrase("It is not your turn."))


def check_seat(players: int, seat: int) -> None:
    if seat not in range(players):
        phrase = Phrase("There is no such seat in a game of {players}.", players=players)
        raise IllegalActionError("no-such-seat", phrase)


def _check_deal(state: State, deal: Deal) -> None:
    if len(deal.hands) != state.rules.players:
        phrase = Phrase("A deal needs {players} hands.", players=state.rules.players)
        raise IllegalActionError("hand-count", phrase)
    for hand in deal.hands:
        check_size(len(hand), state.rules.cards_dealt)
    check_size(len(deal.crib), state.rules.crib_from_deck)
    require_distinct(sum(deal.hands, ()) + deal.crib)
    if deal.points and (
        len(deal.points) != state.rules.players + 1
        or any((points or 0) not in range(state.rules.highest_count + 1) for points in deal.points)
    ):
        phrase = Phrase(
            "A deal's points are one for each hand and the crib, from 0 to {most}.",
            most=state.rules.highest_count,
        )
        raise IllegalActionError("points", phrase)


def check_cards(cards: Cards, wanted: int) -> None:
    check_size(len(cards), wanted)
    require_distinct(cards)


def check_size(given: int, wanted: int) -> None:
    if given != wanted:
        phrase = PluralPhrase(
            "{n} card is needed here, not {given}.",
            "{n} cards are needed here, not {given}.",
            wanted,
            given=given,
        )
        raise IllegalActionError("card-count", phrase)


def _check_held(state: State, seat: int, cards: Cards) -> None:
    for card in cards:
        if card not in state.hands[seat]:
            raise IllegalActionError("not-held", Phrase("{card} is not in that hand.", card=card))
