"""A position, built from what one seat knows and checked by playing it through."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, permutations

from fifteentwo.cards import DECK, Card, Cards, as_cards, without
from fifteentwo.errors import IllegalActionError
from fifteentwo.i18n import Phrase
from fifteentwo.rules.actions import Deal, Discard, Play, Starter
from fifteentwo.rules.board import Board
from fifteentwo.rules.game import Game
from fifteentwo.rules.legality import check_cards, check_seat
from fifteentwo.rules.ruleset import USUAL_TARGET, Rules
from fifteentwo.rules.state import Phase
from fifteentwo.rules.variants import DEFAULT_VARIANT
from fifteentwo.rules.view import View
from fifteentwo.scoring import require_distinct

ME, OPPONENT = 0, 1

Plays = Sequence[tuple[int, Card]]


def position(
    *,
    hand: Sequence[Card],
    dealer: bool,
    scores: Sequence[int] = (0, 0),
    discards: Sequence[Card] = (),
    starter: Card | None = None,
    plays: Plays = (),
    target: int | None = USUAL_TARGET,
    variant: str = DEFAULT_VARIANT,
    seat: int = ME,
) -> View:
    """The view of a seat when it has to discard or, given a starter, to lay a card.

    ``hand`` is what it still holds; ``plays`` is every card laid in the deal, with its seat;
    ``scores`` is its own side's first, with all that has been pegged so far. In the play,
    ``discards`` may be left out, and the throw is then unknown. With three at the table, a seat
    that did not deal is the one that leads, unless ``plays`` shows that another did.
    """
    rules = Rules(variant=variant, target=target)
    check_seat(rules.players, seat)
    own = rules.side_of(seat)
    board = Board.new(rules, (*scores[1 : own + 1], *scores[:1], *scores[own + 1 :]))
    starter = None if starter is None else Card(starter)
    plays = [(player, Card(card)) for player, card in plays]
    mine = as_cards((*hand, *discards, *(card for player, card in plays if player == seat)))
    laid = [card for player, card in plays if player != seat]
    known = (*mine, *laid, *([starter] if starter else []))
    require_distinct(known)
    if starter is None and (discards or plays):
        raise IllegalActionError("no-starter", Phrase("A position in the play needs a starter."))
    thrown = known_throw = tuple(sorted(as_cards(discards)))
    if starter and not thrown:
        check_cards(mine, rules.cards_kept)
        thrown = without(DECK, known)[: rules.cards_thrown]
    check_cards(mine := (*mine, *without(thrown, mine)), rules.cards_dealt)
    game = Game.new(rules, dealer=seat if dealer else _other_dealer(rules, seat, plays))
    spare = without(reversed(DECK), (*known, *thrown))
    refusals = []
    # If any hands explain the gos, the highest do. Each other seat in turn has the first pick.
    for order in permutations(rules.seats_after(seat)[:-1]):
        hands, throws, crib = _stand_ins(rules, order, plays, spare)
        hands[seat], throws[seat] = mine, thrown
        now, _ = game.apply(Deal(tuple(hands), crib))
        try:
            now = _play_through(now, throws, starter, plays, seat) if starter else now
        except IllegalActionError as refusal:
            refusals.append(refusal)
        else:
            return replace(now.view(seat), board=board, discards=known_throw)
    raise refusals[0]


def _other_dealer(rules: Rules, seat: int, plays: Plays) -> int:
    leader = plays[0][0] if plays else seat
    before = (leader - 1) % rules.players
    return before if before != seat else (seat - 1) % rules.players


def _stand_ins(
    rules: Rules, seats: Sequence[int], plays: Plays, spare: Cards
) -> tuple[list[Cards], list[Cards], Cards]:
    """These seats' hands and throws, and the crib's card from the deck, from the spare cards."""
    hands: list[Cards] = [()] * rules.players
    throws, deck = hands.copy(), iter(spare)
    for seat in seats:
        laid = tuple(card for player, card in plays if player == seat)
        if len(laid) > rules.cards_kept:
            phrase = Phrase("Nobody can lay more than {n} cards.", n=rules.cards_kept)
            raise IllegalActionError("card-count", phrase)
        hands[seat] = (*laid, *islice(deck, rules.cards_kept - len(laid)))
    for seat in seats:
        throws[seat] = tuple(islice(deck, rules.cards_thrown))
        hands[seat] += throws[seat]
    return hands, throws, tuple(islice(deck, rules.crib_from_deck))


def _play_through(game: Game, throws: list[Cards], starter: Card, plays: Plays, seat: int) -> Game:
    for player, thrown in enumerate(throws):
        game, _ = game.apply(Discard(player, thrown))
    game, _ = game.apply(Starter(starter))
    for player, card in plays:
        if player not in game.waiting_for:
            raise IllegalActionError("not-your-turn", Phrase("{card} is out of turn.", card=card))
        game, _ = game.apply(Play(player, card))
    if game.phase is not Phase.PLAY:
        raise IllegalActionError("not-your-turn", Phrase("The play is over in this position."))
    if seat not in game.waiting_for:
        phrase = Phrase("It is not your turn to lay a card in this position.")
        raise IllegalActionError("not-your-turn", phrase)
    return game
