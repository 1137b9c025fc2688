"""Each paragraph of a lesson is checked against a second scorer, the rules or the coach."""

import random
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from statistics import fmean

import pytest

from fifteentwo import DECK, Discard, Pegged, Phase, Play, SaidGo, position
from fifteentwo.coach import SOUND, advise, judge
from fifteentwo.coach.par import par_holes
from fifteentwo.engine import Stakes
from fifteentwo.i18n import translator
from fifteentwo.school.examples import DiscardExample, read_example
from fifteentwo.school.pages import LESSONS, parsed
from tests.coach.played import ENGINE, played
from tests.coach.second_scorer import (
    FIVE,
    JACK,
    TENS,
    combinations_in,
    count,
    crib_means,
    held,
    made,
    pegs,
    ranks,
    show,
    worth,
)
from tests.games import cards, in_the_play, lay

# By the words that are checked.
CHECKS = {}
# These only say what to do next, or in which order to look.
INSTRUCTIONS = (
    "Find every point",
    "Start with your highest card",
    "Are the four cards in your hand all of one suit?",
    "So the order is",
    "Keep the best four",
    "Before you lay a card",
    "Near the finish, who scores first",
)
THROWS = list(combinations_with_replacement(range(13), 2))


def says(*quotes):
    def register(function):
        CHECKS.update(dict.fromkeys(quotes, function))
        return function

    return register


def paragraphs():
    tokens = (token for lesson in LESSONS for token in parsed(lesson, "en"))
    return [t.content.replace("**", "") for t in tokens if t.type == "inline" and "." in t.content]


def test_every_paragraph_has_a_check_and_every_check_its_words():
    quotes, texts = (*CHECKS, *INSTRUCTIONS), paragraphs()
    assert [text for text in texts if not any(quote in text for quote in quotes)] == []
    assert [quote for quote in quotes if not any(quote in text for text in texts)] == []


def discards():
    fences = (token for name in LESSONS for token in parsed(name, "en") if token.type == "fence")
    examples = (read_example(fence.info, fence.content, translator("en")) for fence in fences)
    return [example for example in examples if isinstance(example, DiscardExample)]


def throwing(keep, thrown, dealer=False, scores=(0, 0)):
    view = position(hand=(*keep, *thrown), dealer=dealer, scores=scores)
    return judge(ENGINE, view, Discard(0, thrown))


def example(keep, thrown, dealer=False, scores=(0, 0)):
    """The verdict on a discard that a lesson shows."""
    shown = DiscardExample(cards(keep), cards(thrown), dealer, scores)
    assert shown in discards()
    return throwing(shown.keep, shown.thrown, dealer, scores)


@pytest.mark.parametrize("shown", discards(), ids=str)
def test_a_recommended_discard_is_the_coachs_best(shown):
    assert throwing(shown.keep, shown.thrown, shown.dealer, shown.scores).grade == "best"


@says("Two cards do it in only three ways: a five and a ten-card, 6 and 9, 7 and 8.")
def test_fifteens_of_two_cards():
    assert {tuple(map(worth, two)) for two in THROWS if count(two) == 15} == {
        (5, 10),
        (6, 9),
        (7, 8),
    }


@says("A-4 and 2-3 act as a five, so each makes fifteen with every ten-card.")
def test_two_cards_that_act_as_a_five():
    assert [two for two in THROWS if all(count([*two, ten]) == 15 for ten in TENS)] == [
        (0, 3),
        (1, 2),
    ]


@says("If they make 17, leave out a two; if 18, a three")
def test_leaving_a_card_out():
    for five in combinations_with_replacement(range(7), 5):
        fours = {five[:n] + five[n + 1 :]: worth(five[n]) for n in range(5)}
        assert all((count(four) == 15) == (count(five) - out == 15) for four, out in fours.items())


def besides_fifteens(some_ranks):
    found, points = combinations_in(tuple(sorted(some_ranks)))
    return points - 2 * found["fifteen"]


@says(
    "Three of a kind is three different pairs, so it scores 6.",
    "A run of three with one of its cards paired is a double run: always 8",
    "A double run of four is 10.",
    "Pairing any card of a run makes it a double run",
)
def test_pairs_and_double_runs():
    assert {besides_fifteens([rank] * 3) for rank in range(13)} == {6}
    for size, points in ((3, 8), (4, 10)):
        runs = [range(low, low + size) for low in range(14 - size)]
        assert {besides_fifteens([*run, rank]) for run in runs for rank in run} == {points}


def growth(keep, thrown=()):
    starters = [card for card in DECK if card not in (*keep, *thrown)]
    return fmean(show(keep, starter) for starter in starters) - held(keep)[1]


@says("Runs and fives grow best.", "a five makes fifteen with 16 of the 52 cards")
def test_what_grows_best():
    keeps = [random.Random(seed).sample(DECK, 4) for seed in range(300)]
    kinds = {"run": [], "five": [], "pair": [], "other": []}
    for keep in keeps:
        has = [*held(keep)[0], *["five"] * (FIVE in ranks(keep)), "other"]
        kinds[next(kind for kind in kinds if kind in has)].append(growth(keep))
    run, five, pair, other = map(fmean, kinds.values())
    assert min(run, five) > max(pair, other)
    assert sum(count([FIVE, rank]) == 15 for rank in ranks(DECK)) == 16


@says(
    "a point or two less is sometimes the better keep",
    "Here 5-5-J-K holds 10 points and 5-5-6-7 only 8, but the run grows more and the throw is "
    "safer, so it is as good.",
)
def test_the_first_discard():
    run, tens = cards("5H 5C 6D 7S"), cards("5H 5C JC KD")
    assert (held(tens)[1], held(run)[1]) == (10, 8)
    assert max(held(keep)[1] for keep in combinations({*run, *tens}, 4)) == 10
    assert growth(run, tens) > growth(tens, run)
    shown, other = example("5H 5C 6D 7S", "JC KD"), throwing(tens, cards("6D 7S"))
    assert shown.chosen.crib < other.chosen.crib
    assert (shown.grade, other.grade) == ("best", "good")


def crib(kind):
    """The mean crib with a throw of this kind in it."""
    return fmean(crib_means(two)["points"] for two in THROWS if kind(*two))


@says(
    "The best are fives, pairs, 2-3 and 7-8.",
    "A pair of fives makes a crib of about 9 points on average, nearly twice the usual.",
)
def test_the_richest_throws():
    richest = sorted(THROWS, key=lambda two: -crib_means(two)["points"])[:20]
    assert all(FIVE in two or two[0] == two[1] or two in ((1, 2), (6, 7)) for two in richest)
    fives, usual = crib(lambda a, b: a == b == FIVE), crib(lambda a, b: True)
    assert round(fives) == 9
    assert 1.7 < fives / usual < 2


@says(
    "far apart, and not adding up to 5 or 15. Kings are good, because they make runs on one side",
    "Try not to give a five, a pair or two neighbours. A jack is a little worse than a queen",
)
def test_the_poorest_throws():
    safe = crib(lambda a, b: b - a > 2 and FIVE not in (a, b) and count([a, b]) not in (5, 15))
    for gift in (
        lambda a, b: FIVE in (a, b),
        lambda a, b: a == b,
        lambda a, b: b - a == 1,
        lambda a, b: count([a, b]) in (5, 15),
    ):
        assert crib(gift) > safe + 1
    by_rank = [crib(lambda a, b, rank=rank: rank in (a, b)) for rank in range(13)]
    assert min(by_rank) == by_rank[12]
    jack, queen = (throwing(cards("2C 3D 4H 5S"), cards(f"7C {face}D")).chosen for face in "JQ")
    assert 0 < jack.crib - queen.crib < 0.5
    assert by_rank[JACK] > by_rank[JACK + 1]


@says("As the dealer, you are glad to throw 2-3.", "As the pone, you keep the same three middle")
def test_the_same_cards_have_two_answers():
    dealer, pone = example("7C 8D 8H KS", "2C 3D", True), example("2C 7C 8D 8H", "3D KS")
    assert dealer.chosen.points > dealer.chosen.hand > 0 < pone.chosen.hand - pone.chosen.points
    assert advise(ENGINE, pone.view).analysis.loss(dealer.chosen.action) > 0.02
    assert advise(ENGINE, dealer.view).analysis.loss(pone.chosen.action) > 0.02


@cache
def games():
    return [played(seed, ["expert"], deals=1) for seed in range(120)]


@cache
def choices(laid):
    """For each card that could be laid after so many: the pile, the ranks left, and its loss."""
    found = []
    for game in games():
        before = next(g for g, *_ in game.steps() if g.phase is Phase.PLAY and len(g.plays) == laid)
        view = before.view(before.waiting_for[0])
        analysis = ENGINE.analyse(view)
        for move in view.actions:
            left = ranks(card for card in view.hand if card != move.card)
            found.append((ranks([*view.pile, move.card]), left, analysis.loss(move)))
    return found


def loss(laid, kind):
    """What cards of one kind give up on average, in the coach's reckoning."""
    losses = [lost for pile, left, lost in choices(laid) if kind(pile, left)]
    assert len(losses) >= 5
    return fmean(losses)


@says(
    "Four of the thirteen ranks count 10. So do not lead a lone five, and avoid making the count 5 "
    "or 21: any ten-card then scores 2.",
    "A lead below five is safer, because no single card can take it to fifteen.",
)
def test_expecting_a_ten():
    assert [rank for rank in range(13) if worth(rank) == 10] == sorted(TENS)
    assert {pegs([*pile, ten]) for pile in ([FIVE], [JACK, 1, 8]) for ten in TENS} == {2}
    lone_five = loss(0, lambda pile, left: pile == [FIVE] and FIVE not in left)
    assert lone_five > 0.006 > loss(0, lambda pile, _: count(pile) < 5)
    assert loss(2, lambda pile, _: count(pile) == 21) > loss(2, lambda pile, _: count(pile) > 21)
    assert not any(count([low, rank]) == 15 for low, rank in product(range(FIVE), range(13)))


@says(
    "Lead from a pair", "From 2-3, lead the three. If a ten-card follows, your two makes fifteen."
)
def test_leads_with_an_answer():
    assert (
        loss(0, lambda pile, left: pile[0] in left) < loss(0, lambda p, left: p[0] not in left) / 2
    )
    assert loss(0, lambda pile, left: pile == [2] and 1 in left) < 0.006
    assert all("fifteen" in made([2, ten, 1]) for ten in TENS)


def offers_a_run(pile):
    return [rank for rank in range(13) if "a run" in made([*pile, rank])]


@says(
    "A card within two ranks of the last one offers your opponent a run.",
    "Even so, it is usually better to play well away from it. But when you can make fifteen or a "
    "pair, it is usually right to take the points.",
)
def test_runs_and_points_in_the_play():
    assert all(bool(offers_a_run(two)) == (0 < two[1] - two[0] <= 2) for two in THROWS)
    away = loss(1, lambda pile, _: not pegs(pile) and not offers_a_run(pile))
    assert loss(1, lambda pile, _: not pegs(pile) and offers_a_run(pile)) > 2 * away
    for name in ("fifteen", "a pair"):
        assert fmean(lost < 0.006 for pile, _, lost in choices(1) if name in made(pile)) > 0.6


@says("When nothing else decides, lay your high cards first, and keep an ace or a two for the go")
def test_saving_low_cards():
    def is_quiet(pile):
        return not pegs(pile) and count(pile) < 21 and not offers_a_run(pile[-2:])

    spends_it = loss(1, lambda pile, _: is_quiet(pile) and pile[-1] < 2)
    assert loss(1, lambda pile, left: is_quiet(pile) and pile[-1] > 7 and min(left) < 2) < spends_it


@says("A go at 25 tells you that your opponent holds nothing below a seven.")
def test_what_a_go_tells():
    def says_go(lowest):
        game = in_the_play("KC 5C AC 2C", f"QD {lowest}D 9D TD", starter="3S")
        return SaidGo(1) in lay(game, "KC QD 5C")[1]

    assert (says_go(6), says_go(7)) == (False, True)


@says(
    "the dealer makes about 16 points a deal and the pone about 10. That is 26 every two deals.",
    "The dealer always pegs at least one point, unless the game ends first.",
    "Points come in a fixed order: his heels, the play, the pone's hand, the dealer's hand, "
    "the crib.",
)
def test_the_points_of_a_deal():
    order = [("heels", True), ("play", None), ("hand", False), ("hand", True), ("crib", True)]
    for game in games():
        pegged = [e for *_, events in game.steps() for e in events if isinstance(e, Pegged)]
        parts = [
            (event.source.replace("go", "play"), event.seat == game.first_dealer)
            for event in pegged
        ]
        assert ("play", True) in parts
        turns = [order.index((part, None if part == "play" else deals)) for part, deals in parts]
        assert turns == sorted(turns)
    dealer = fmean(game.scores[game.first_dealer] for game in games())
    pone = fmean(game.scores[1 - game.first_dealer] for game in games())
    assert (dealer, pone) == (pytest.approx(16, abs=1), pytest.approx(10, abs=1))


@says(
    "From hole 94, a dealer should just count out with the first hand of the deal after.",
    "67 and 94 for a dealer; 57, 84 and 110 for a pone",
)
def test_the_par_holes():
    assert [par_holes(ENGINE, 121, deals) for deals in (True, False)] == [[67, 94], [57, 84, 110]]
    # Against a pone who needs the two deals and the first count of a third.
    assert ENGINE.chance_before_deal((94, 90), True) == pytest.approx(0.55, abs=0.15)


def own_points_matter_more(own, theirs, deals):
    now, more, their_more = (
        ENGINE.chance_before_deal((own + mine, theirs + others), deals)
        for mine, others in ((0, 0), (2, 0), (0, 2))
    )
    return more - now > now - their_more


@says(
    "One of you will be past a par hole, and the other short of the next one up",
    "The smaller gap is the one in doubt. If it is yours, attack",
    "Say you will deal from 100, which is 6 past par, and they will be at 108, which is 2 short.",
)
def test_whose_points_decide_the_game():
    for (par, next_par, deals), past, short in product(
        ((57, 67, False), (67, 84, True), (84, 94, False), (94, 110, True)), range(13), range(1, 13)
    ):
        if abs(past - short) > 3:
            assert own_points_matter_more(par + past, next_par - short, deals) == (past < short)
    assert not own_points_matter_more(100, 108, deals=True)


@says("When skunks count and the game is nearly decided, the loser's finish is the skunk line.")
def test_the_skunk_line_is_the_losers_finish():
    view = position(hand=cards("2H 6D 9H TD TH TS"), dealer=False, scores=(85, 112))
    assert advise(ENGINE, view, Stakes("skunks")).decision.skunk_race == (91 - 85, 121 - 112)
    assert advise(ENGINE, view).decision.skunk_race is None


@says("their crib will never be counted. Keep the sure points and throw anything, even two fives.")
def test_counting_out():
    verdict = example("7C 7D 8H 8S", "5C 5D", scores=(113, 108))
    assert held(cards("7C 7D 8H 8S"))[1] >= 121 - 113
    assert verdict.chosen.win > 0.99


@says(
    "If your hand is enough to win and you count first, only the play can beat you. Refuse a pair",
    "Those 2 points would add nothing to a won game, and the 6 could lose it.",
)
def test_refusing_a_pair():
    [led, theirs, pair, starter] = cards("KS 4C 4D 2H")
    known = {"hand": cards("4D 5H 6S"), "discards": cards("9C TD"), "starter": starter}
    grades = [
        judge(
            ENGINE,
            position(**known, plays=[(0, led), (1, theirs)], dealer=False, scores=scores),
            Play(0, pair),
        ).grade
        for scores in ((60, 60), (116, 115))
    ]
    assert [grade in SOUND for grade in grades] == [True, False]


@says("your hand will probably never be counted. Keep cards for the play: low ones, of different")
def test_pegging_out():
    verdict = example("2C 3D 6H 8S", "KC KD", True, (118, 117))
    assert verdict.chosen.pegs == pytest.approx(max(o.pegs for o in verdict.options), abs=0.05)
    assert fmean(game.scores[1 - game.first_dealer] >= 121 - 117 for game in games()) > 0.8
