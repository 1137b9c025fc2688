"""Games and positions for tests to start from."""

import random
import re
from dataclasses import replace
from itertools import product
from pathlib import Path

from fifteentwo import (
    DECK,
    Deal,
    Discard,
    Game,
    Phase,
    Play,
    Rules,
    Starter,
    parse_cards,
    seeded_shuffle,
)
from fifteentwo.rules import DEFAULT_VARIANT, VARIANTS

cards = parse_cards

RECORDS = Path(__file__).parent / "fixtures" / "records"
WORKED_DEAL = (RECORDS / "worked-deal.txt").read_text(encoding="utf-8")

RULE_SETS = [
    Rules(players=players, target=target, counting=counting)
    for players, target, counting in product((2, 3, 4), (121, 61), ("auto", "own", "muggins"))
]
# Every way to play each of the other variants.
VARIANT_RULE_SETS = [
    Rules(variant=name, players=players, target=target, counting=counting)
    for name, variant in VARIANTS.items()
    for players, target, counting in product(variant.players, variant.targets, variant.countings)
    if name != DEFAULT_VARIANT
]


def in_ranks(record):
    """The record's text with no suits."""
    return re.sub(r"\b([A2-9TJQK])[CDHS]\b", r"\1", record)


def random_game(rules, seed, **start):
    """Every position of a game of random moves, from before the cut to the end."""
    chooser, shuffle = random.Random(seed), seeded_shuffle(seed)
    game = Game.new(rules, **start)
    yield game
    while game.phase is not Phase.OVER:
        action = game.draw(shuffle)
        if action is None:
            moves = game.legal_actions(chooser.choice(game.waiting_for))
            # Low claims, so that points are overlooked as well as overclaimed.
            action = chooser.choice(moves[:8] if game.phase is Phase.CLAIM else moves)
        game, _ = game.apply(action)
        yield game


def in_the_play(*keeps, starter, dealer=None, **start):
    """A game at its first lead, from each seat's keep. Seat 0 leads unless told otherwise."""
    rules = Rules(players=len(keeps), **start.pop("rules", {}))
    keeps, [turned] = [cards(keep) for keep in keeps], cards(starter)
    spare = iter([card for card in DECK if card not in sum(keeps, (turned,))])
    throws = [tuple(next(spare) for _ in range(rules.cards_thrown)) for _ in keeps]
    hands = tuple(keep + throw for keep, throw in zip(keeps, throws, strict=True))
    game = Game.new(rules, dealer=len(keeps) - 1 if dealer is None else dealer, **start)
    game, _ = game.apply(Deal(hands, tuple(next(spare) for _ in range(rules.crib_from_deck))))
    for seat, throw in enumerate(throws):
        game, _ = game.apply(Discard(seat, throw))
    return game.apply(Starter(turned))[0]


def lay(game, text):
    """The game after these cards, each laid by the seat on turn, and all the events."""
    events = ()
    for card in cards(text):
        game, more = game.apply(Play(game.waiting_for[0], card))
        events += more
    return game, events


def rearranged(game, seat, chooser):
    """The same game as far as the seat can tell, replayed with other cards where it cannot see."""
    hidden = list(game.view(seat).unseen)
    # A go shows that a seat holds nothing low, and the lack of one that it holds something, so
    # cards move only among those of their band.
    floors, bands = (*game.floors, 32 - game.count), {}
    for card in hidden:
        bands.setdefault(sum(card.value >= floor for floor in floors), []).append(card)
    swap = {}
    for band in bands.values():
        swap |= zip(band, chooser.sample(band, len(band)), strict=True)

    def moved(held):
        return tuple(swap.get(card, card) for card in held)

    deals = [place for place, action in enumerate(game.history) if isinstance(action, Deal)]
    this_deal = deals[-1] if deals and game.phase is not Phase.DEAL else len(game.history)
    other = game.restarted()
    for place, action in enumerate(game.history):
        if place == this_deal:
            action = Deal(tuple(map(moved, action.hands)), moved(action.crib))
        elif place > this_deal and isinstance(action, Discard):
            action = replace(action, cards=moved(action.cards))
        other, _ = other.apply(action)
    return other
