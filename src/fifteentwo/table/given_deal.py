"""A deal that is under way when a practice game begins, made up from what one seat has seen."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from fifteentwo.cards import DECK, Card, Cards, without
from fifteentwo.engine import levels
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Action, Claim, Deal, Discard, Game, Phase, Play, Starter, View
from fifteentwo.rules.legality import check_seat
from fifteentwo.scoring import COUNT_LIMIT, total
from fifteentwo.table.moves import GivenAction

# It chooses the throws that were not seen.
_THROWING_LEVEL = "club"
# The least likely position that can occur fits about one try in forty.
_TRIES = 2000


class GivenDeal(NamedTuple):
    """``scores`` go by side, and are those from before the deal."""

    scores: tuple[int, ...]
    actions: tuple[GivenAction, ...]


class _Hand(NamedTuple):
    laid: Cards
    held: Cards
    thrown: Cards


def game_at(game: Game, seat: int, actions: int) -> Game:
    """The game after so many actions, or else the nearest point that one can play on from."""
    check_seat(game.rules.players, seat)
    points = [*(before for before, _, _ in game.steps()), game]
    if actions not in range(len(points)):
        phrase = Phrase("This game has moments from 0 to {last}.", last=len(game.history))
        raise CribbageError("moment", phrase)
    counting = (Phase.CLAIM, Phase.MUGGINS, Phase.OVER)
    later = (point for point in points[actions:] if point.phase not in counting)
    choices = (
        point
        for point in reversed(points)
        if point.phase not in counting and len(point.legal_actions(seat)) > 1
    )
    return next(later, None) or next(choices, points[0])


def deal_unseen(view: View, rng: Random, unknown: Collection[Card] = ()) -> GivenDeal:
    """Deals at random all that the view hides, in any way that agrees with what it shows.

    ``unknown`` holds cards of the view that only stand in for others, as in a partial record.
    """
    assert view.seat is not None
    if view.phase is Phase.DISCARD:
        # A record does not keep the order of the throws, so all are given or none is.
        view = replace(view, held=(view.held[view.seat],) * view.rules.players)
    rules, seats = replace(view.rules, counting="auto"), range(view.rules.players)
    seen = [_seen_hand(view, seat, unknown) for seat in seats]
    hands, rest = _random_hands(view, seen, rng)
    *crib, starter = rest[: rules.crib_from_deck + 1]
    deal = Deal(tuple(sum(hand, ()) for hand in hands), tuple(crib))
    game, _ = Game.new(rules, dealer=view.dealer, scores=(0,) * rules.sides).apply(deal)
    assert view.dealer is not None
    actions: list[GivenAction] = [deal]
    for seat in rules.seats_after(view.dealer):
        if hands[seat].thrown:
            actions.append(_likely_throw(view, game.view(seat), seen[seat]))
    if view.phase is Phase.PLAY:
        actions += [Starter(view.starter or starter), *(Play(*play) for play in view.plays)]
    for action in actions[1:]:
        game, _ = game.apply(action)
    # A typed score may be lower than what the cards laid have pegged.
    before = (max(0, now - pegged) for now, pegged in zip(view.scores, game.scores, strict=True))
    return GivenDeal(tuple(before), tuple(actions))


def with_claims(game: Game, given: Sequence[GivenAction]) -> Iterator[Action]:
    """The given actions, with a right claim after each card where players count for themselves."""
    for action in given:
        game, _ = game.apply(action)
        yield action
        if game.counting:
            claim = Claim(game.counting.seat, total(game.counting.items))
            game, _ = game.apply(claim)
            yield claim


def _seen_hand(view: View, seat: int, unknown: Collection[Card]) -> _Hand:
    laid = tuple(card for by, card in view.plays if by == seat)
    if seat != view.seat:
        return _Hand(laid, (), ())
    return _Hand(laid, without(view.hand, unknown), without(view.discards, unknown))


def _random_hands(view: View, seen: Sequence[_Hand], rng: Random) -> tuple[list[_Hand], Cards]:
    """Every seat's cards, and the rest of the deck."""
    known = [card for hand in seen for cards in hand for card in cards]
    unseen = without(DECK, [*known, view.starter] if view.starter else known)
    # Whoever has said the most telling go has the fewest cards to draw from, so draws first.
    order = sorted(range(len(seen)), key=lambda seat: -view.floors[seat])
    for _ in range(_TRIES):
        deck, hands = unseen, list(seen)
        for seat in order:
            allowed = [card for card in deck if card.value >= view.floors[seat]]
            drawn = rng.sample(allowed, view.held[seat] - len(seen[seat].held))
            hands[seat] = seen[seat]._replace(held=(*seen[seat].held, *drawn))
            deck = without(deck, drawn)
        if all(_can_hold(view, seat, hand.held) for seat, hand in enumerate(hands)):
            rest = rng.sample(deck, len(deck))
            for seat, hand in enumerate(hands):
                drawn = [rest.pop() for _ in range(view.rules.cards_dealt - sum(map(len, hand)))]
                hands[seat] = hand._replace(thrown=(*hand.thrown, *drawn))
            return hands, tuple(rest)
    raise CribbageError("position", Phrase("No deal of the hidden cards leads to this position."))


def _can_hold(view: View, seat: int, held: Cards) -> bool:
    """Its gos rule out low cards, and its turn to lay shows that it has a card that fits."""
    values = [card.value for card in held]
    if min(values, default=COUNT_LIMIT) < view.floors[seat]:
        return False
    must_lay = view.phase is Phase.PLAY and seat in view.waiting_for
    return not must_lay or min(values) <= COUNT_LIMIT - view.count


def _likely_throw(view: View, dealt: View, seen: _Hand) -> Discard:
    """The best throw of those that agree with the view. One at random would keep a poor hand."""
    kept = (*seen.laid, *seen.held)
    possible = tuple(
        throw
        for throw in dealt.actions
        if isinstance(throw, Discard)
        and set(seen.thrown) <= set(throw.cards)
        and set(kept).isdisjoint(throw.cards)
        and _can_hold(view, throw.seat, without(dealt.hand, (*throw.cards, *seen.laid)))
    )
    if len(possible) == 1:
        return possible[0]
    chosen = levels.choose(_THROWING_LEVEL, replace(dealt, actions=possible))
    return possible[possible.index(chosen)]
