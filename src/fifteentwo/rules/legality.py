"""The one definition of what is allowed, and of why the rest is not."""

from collections.abc import Iterator
from itertools import combinations

from fifteentwo.cards import DECK, Cards
from fifteentwo.errors import IllegalActionError
from fifteentwo.i18n import Phrase, PluralPhrase
from fifteentwo.rules.actions import (
    Action,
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
from fifteentwo.rules.state import Phase, State
from fifteentwo.scoring import past_the_limit, require_distinct

HIGHEST_CLAIM = 29
# Fair cuts tie about once in 17, so only a stacked deck gets here. It would tie for ever.
MOST_CUTS = 100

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


def legal_moves(state: State, seat: int) -> tuple[Move, ...]:
    return tuple(_moves(state, seat)) if seat in state.waiting_for else ()


def _moves(state: State, seat: int) -> Iterator[Move]:
    match state.phase:
        case Phase.DISCARD:
            for cards in combinations(state.hands[seat], state.rules.cards_thrown):
                yield Discard(seat, cards)
        case Phase.PLAY:
            yield from (Play(seat, card) for card in state.playable(seat))
        case Phase.CLAIM:
            yield from (Claim(seat, points) for points in range(state.rules.highest_count + 1))
        case Phase.MUGGINS:
            yield from (Muggins(seat, True), Muggins(seat, False))


def check(state: State, action: Action) -> None:
    """Raise IllegalActionError unless the action is allowed now."""
    _check_phase_and_turn(state, action)
    match action:
        case Cut() if state.cuts_made >= MOST_CUTS:
            phrase = Phrase(
                "The cut has tied {n} times running. Name a dealer, or shuffle for each cut.",
                n=state.cuts_made,
            )
            raise IllegalActionError("tied-cut", phrase)
        case Cut(cards):
            check_cards(cards, len(state.cutting))
        case Deal():
            _check_deal(state, action)
        case Starter(card) if card not in state.undealt(DECK):
            raise IllegalActionError("card-twice", Phrase("{card} was dealt already.", card=card))
        case Discard(seat, cards):
            check_cards(cards, state.rules.cards_thrown)
            _check_held(state, seat, cards)
        case Play(seat, card):
            _check_held(state, seat, (card,))
            if card not in state.playable(seat):
                raise past_the_limit(card, state.count + card.value)
        case Claim(_, points) if points not in range(state.rules.highest_count + 1):
            phrase = Phrase("A claim runs from 0 to {most} points.", most=state.rules.highest_count)
            raise IllegalActionError("claim", phrase)


def _check_phase_and_turn(state: State, action: Action) -> None:
    if state.phase is Phase.OVER:
        raise IllegalActionError("game-over", Phrase("The game is over."))
    if isinstance(action, Move | Resign):
        check_seat(state.rules.players, action.seat)
    if isinstance(action, Resign):
        return
    if _PHASE_OF[type(action)] is not state.phase:
        raise IllegalActionError("wrong-phase", _DUE_NOW[state.phase])
    if isinstance(action, Move) and action.seat not in state.waiting_for:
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
        check_cards(hand, state.rules.cards_dealt)
    check_cards(deal.crib, state.rules.crib_from_deck)
    require_distinct([card for cards in (*deal.hands, deal.crib) for card in cards])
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
