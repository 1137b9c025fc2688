"""Each variant's page says what a game of it really does, in every language."""

import random
import re
from itertools import accumulate

import pytest

from fifteentwo import score_hand
from fifteentwo.engine import installed_engine
from fifteentwo.rules import (
    VARIANTS,
    Board,
    CountEnded,
    Dealt,
    Discarded,
    Game,
    Pegged,
    Rules,
    Shown,
    position,
    seeded_shuffle,
)
from fifteentwo.school.pages import VARIANT_GUIDES, page, parsed
from tests.games import cards
from tests.school.test_texts import examples


def first_deal(variant):
    """Its events, with random moves."""
    rng, shuffle = random.Random(1), seeded_shuffle(1)
    game, events = Game.new(Rules(variant=variant), dealer=0).advance(shuffle)
    while game.waiting_for:
        game, more = game.apply(rng.choice(game.legal_actions(game.waiting_for[0])))
        events += more
        if game.phase.value == "starter":
            game, more = game.advance(shuffle)
            events += more
    return events


def finish(rules, side):
    """The hole at which the game ends, and whether that side has then won."""
    board = Board.new(rules)
    while board.winner is None:
        board = board.peg(side, 1)
    return board.scores[side], board.winner == side


def lowest_escape(rules, depth):
    """The lowest score with which a loser escapes a skunk of that depth."""
    losers = (Board.new(rules, (0, score)).peg(0, 200) for score in range(rules.target))
    return next(board.scores[1] for board in losers if board.skunks[1] < depth)


def text_of(variant):
    return " ".join(token.content for token in parsed(variant, "en") if token.type == "inline")


@pytest.mark.parametrize("variant", VARIANT_GUIDES)
def test_the_table_of_figures_is_that_of_a_real_game(variant):
    rules, events = Rules(variant=variant), first_deal(variant)
    dealt, thrown, *shown = (
        next(event for event in events if isinstance(event, Dealt)),
        next(event for event in events if isinstance(event, Discarded)),
        *(event for event in events if isinstance(event, Shown)),
    )
    real = {
        "Players": len(dealt.hands),
        "Cards dealt to each": len(dealt.hands[0]),
        "Cards thrown by each": len(thrown.cards),
        "Cards kept": len(shown[0].cards),
        "Cards in the crib": len(shown[-1].cards),
        "A skunk is below": lowest_escape(rules, 1),
        "A double skunk is below": lowest_escape(rules, 2),
    }
    (own, wins), (other, _) = finish(rules, 0), finish(rules, 1)
    if own != other:
        real |= {"Points that the captain needs": own, "Points that the pair need": other}
    else:
        real["Points to win" if wins else "Points that lose"] = own
    html = page(variant, "en")["sections"][0]["html"]
    said = {name: int(n) for name, n in re.findall(r"<td>(.+)</td>\n<td>(\d+)</td>", html)}
    assert said == {name: figure for name, figure in real.items() if figure}

    text = text_of(variant)
    assert ("no skunks" in text) == (not real["A skunk is below"])
    assert ("from the deck to the crib" in text) == bool(dealt.crib)
    assert ("two players only" in text) == (VARIANTS[variant].players == (2,))
    assert ("no muggins" in text) == ("muggins" not in VARIANTS[variant].countings)
    counts = sum(isinstance(event, CountEnded) for event in events)
    assert ("The count does not start again" in text) == (counts == 1)
    opening = [str(events[0].points)] if isinstance(events[0], Pegged) else []
    assert re.findall(r"pone pegs (\d+) before the first deal", text) == opening
    assert page(variant, "en")["sections"][-1]["title"] == "Our choices"


def flush(hand, starter, crib=False):
    items = score_hand(cards(hand), cards(starter)[0], crib=crib)
    return sum(item.points for item in items if item.kind == "flush")


def test_the_flushes_and_the_best_hand_score_as_the_pages_say():
    five, seven = text_of("five-card"), text_of("seven-card")
    three, four, all_five = "2H 4H 8H", "2H 4H 8H TH", "2H 4H 8H TH QH"
    for text, hand in ((five, three), (seven, all_five)):
        assert f"{flush(hand, 'KS')} points, or {flush(hand, 'KH')} if the starter matches" in text
    assert f"are of one suit, for {flush(four, 'KH', crib=True)} points" in five
    assert f"needs the starter too, for {flush(all_five, 'KH', crib=True)}." in seven
    assert flush(four, "KS", crib=True) == flush(all_five, "KS", crib=True) == 0
    assert flush(f"{four} QS", "KH") == 0
    assert f"The best hand scores {Rules(variant='seven-card').highest_count}." in seven


def test_the_five_card_count_ends_unless_someone_holds_an_ace_or_a_two():
    count = list(accumulate(card.value for card in examples("five-card")[0].cards))[-1]
    assert 31 - count == 2


def test_the_lowball_throw_is_the_engines():
    example = examples("lowball")[-1]
    view = position(hand=(*example.keep, *example.thrown), dealer=False, variant="lowball")
    assert set(installed_engine().analyse(view).best.action.cards) == set(example.thrown)
