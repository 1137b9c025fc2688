"""A two-player position, built from what one seat knows and checked by playing it through."""

from collections.abc import Sequence
from dataclasses import replace

from fifteentwo.cards import DECK, Card, Cards, as_cards, without
from fifteentwo.errors import IllegalActionError
from fifteentwo.i18n import Phrase
from fifteentwo.rules.actions import Deal, Discard, Play, Starter
from fifteentwo.rules.board import Board
from fifteentwo.rules.game import Game
from fifteentwo.rules.legality import check_cards
from fifteentwo.rules.ruleset import KEEP_SIZE, Rules
from fifteentwo.rules.view import View
from fifteentwo.scoring import require_distinct

ME, OPPONENT = 0, 1


def position(
    *,
    hand: Sequence[Card],
    dealer: bool,
    scores: Sequence[int] = (0, 0),
    discards: Sequence[Card] = (),
    starter: Card | None = None,
    plays: Sequence[tuple[int, Card]] = (),
    target: int = 121,
) -> View:
    """The view of seat 0 when it has to discard or, given a starter, to lay a card.

    ``hand`` is what it still holds; ``plays`` is every card laid in the deal, by seat 0 or 1;
    ``scores`` is its own first, with all that has been pegged so far. In the play, ``discards``
    may be left out, and the throw is then unknown.
    """
    rules = Rules(target=target)
    board = Board.new(rules, scores)
    starter = None if starter is None else Card(starter)
    mine = as_cards((*hand, *discards, *(card for seat, card in plays if seat == ME)))
    laid = as_cards(card for seat, card in plays if seat != ME)
    known = (*mine, *laid, *([starter] if starter else []))
    require_distinct(known)
    if starter is None and (discards or plays):
        raise IllegalActionError("no-starter", Phrase("A position in the play needs a starter."))
    if len(laid) > KEEP_SIZE:
        raise IllegalActionError("card-count", Phrase("Nobody can lay more than four cards."))
    theirs = _highest_hand(laid, known, rules.cards_dealt)
    thrown = known_throw = tuple(sorted(as_cards(discards)))
    if starter and not thrown:
        check_cards(mine, KEEP_SIZE)
        thrown = without(DECK, (*known, *theirs))[: rules.cards_thrown]
        mine += thrown
    game = Game.new(rules, dealer=ME if dealer else OPPONENT)
    game, _ = game.apply(Deal((mine, theirs)))
    if starter:
        game, _ = game.apply(Discard(ME, thrown))
        game, _ = game.apply(Discard(OPPONENT, theirs[KEEP_SIZE:]))
        game, _ = game.apply(Starter(starter))
        game = _play_through(game, plays)
    return replace(game.view(ME), board=board, discards=known_throw)


def _highest_hand(laid: Cards, known: Cards, size: int) -> Cards:
    """Stand-ins for the hidden cards. If any hand explains the gos, the highest one does."""
    return (*laid, *reversed(without(DECK, known)))[:size]


def _play_through(game: Game, plays: Sequence[tuple[int, Card]]) -> Game:
    for seat, card in plays:
        if seat not in game.waiting_for:
            raise IllegalActionError("not-your-turn", Phrase("{card} is out of turn.", card=card))
        game, _ = game.apply(Play(seat, card))
    if ME not in game.waiting_for:
        phrase = Phrase("It is not your turn to lay a card in this position.")
        raise IllegalActionError("not-your-turn", phrase)
    return game
