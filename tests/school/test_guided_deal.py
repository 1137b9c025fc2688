"""Over every path of the guided deal, the teacher says what is so and agrees with the coach."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from fifteentwo import Discard, IllegalActionError, Laid, Phase, Play, read_record
from fifteentwo.coach import SOUND, judge
from fifteentwo.i18n import LANGUAGES, translator
from fifteentwo.school import teacher
from fifteentwo.school.guided_deal import LEARNER, guided_game
from scripts.sentences import sentences
from tests.coach.played import ENGINE, played
from tests.coach.second_scorer import FIVE, count, held, is_flush, made, pegs, ranks, show
from tests.games import WORKED_DEAL, cards

# Four lines of the teacher's panel on a phone 360 pixels wide.
LONGEST_REMARK = 150
RULES = ("crib", "his heels", "exactly 15", "exactly 31", "pair", "is a go", "flush", "nobs")
RUN, TWO_TENS = cards("5C 5H 6D 7S"), cards("JC KD")
ADA = 1
# The seed of a deal in which the first seat wins the cut.
OTHER_DEAL = 1


def grade(game, move):
    return judge(ENGINE, game.view(LEARNER), move).grade


def is_advisable(at):
    [card] = at.remark.cards
    return at.game.phase is Phase.PLAY and grade(at.game, Play(LEARNER, card)) in SOUND


def pile_with_advised(at, *more):
    return [*ranks([*at.game.pile, *at.remark.cards]), *more]


def is_questioned_rightly(at):
    """The offer to take a move back comes exactly when the coach calls it an error."""
    return at.remark.take_back == (grade(at.game, at.action) not in SOUND)


def is_clearly_worse(at):
    """These leads cost about the least inaccuracy, so their grade may fall either way."""
    return at.remark.take_back and judge(ENGINE, at.game.view(LEARNER), at.action).loss > 0.004


def kept(at):
    return [card for card in at.game.hands[LEARNER] if card not in at.action.cards]


def led_five_with(at, fives):
    is_five = not at.game.plays and ranks([at.action.card]) == [FIVE]
    return is_five and ranks(at.game.hands[LEARNER]).count(FIVE) == fives


def laid_pile(at):
    return ranks([*at.game.pile, at.action.card])


def makes(at, name):
    return name in made(laid_pile(at)) and at.values["points"] == made(laid_pile(at))[name]


def cannot_play(at, seat):
    hand = set(at.game.hands[seat]) - {at.action.card}
    return all(count([*laid_pile(at), rank]) > 31 for rank in ranks(hand))


def ends_count(at, is_last):
    nobody_plays = all(cannot_play(at, seat) for seat in (LEARNER, ADA))
    is_go = nobody_plays and count(laid_pile(at)) < 31 and at.values["points"] == 1
    return is_go and (len(at.game.plays) == 7) == is_last


def made_most_of_the_crib(at):
    crib, starter = at.event.cards, at.event.starter
    rest = held([starter, *(card for card in crib if card not in TWO_TENS)])[1]
    return at.game.discards[LEARNER] == TWO_TENS and 2 * rest < show(crib, starter, crib=True)


# By some words of a sentence: whether it is true where it is said.
CHECKS = {
    "The lower card deals, so Ada": lambda at: at.event.cuts[ADA][1] < at.event.cuts[LEARNER][1],
    "This one is Ada's": lambda at: at.event.dealer == ADA,
    "Keep 5-5-6-7: it holds a pair and two runs": lambda at: (
        held(set(at.game.hands[LEARNER]) - set(at.values["cards"]))[0] == {"pair": 1, "run": 2}
        and grade(at.game, Discard(LEARNER, at.remark.cards)) == "best"
    ),
    "a five is a gift": lambda at: FIVE in ranks(at.action.cards) and is_questioned_rightly(at),
    "breaks up your runs, and keeps fewer points": lambda at: (
        "run" not in held(kept(at))[0]
        and held(kept(at))[1] < held(RUN)[1]
        and is_questioned_rightly(at)
    ),
    "5-5-J-K holds four fifteens and a pair": lambda at: (
        held(kept(at))[0] == {"fifteen": 4, "pair": 1} and is_questioned_rightly(at)
    ),
    "if Ada makes fifteen with an 8, your 6 will make a run": lambda at: (
        "fifteen" in made(pile_with_advised(at, 7))
        and "a run" in made(pile_with_advised(at, 7, 5))
        and 5 in ranks(at.game.hands[LEARNER])
        and is_advisable(at)
    ),
    "makes a run with the 7 and the 8": lambda at: (
        pile_with_advised(at) == [6, 7, 5] and is_advisable(at)
    ),
    "Ada laid the last card, so you lead. Only fives are left": lambda at: (
        at.game.plays[-1][0] == ADA
        and not at.game.pile
        and set(ranks(at.game.hands[LEARNER])) == {FIVE}
    ),
    "Lay your last card.": lambda at: at.game.hands[LEARNER] == at.remark.cards,
    "would score {points}": lambda at: (
        pegs(pile_with_advised(at)) == at.values["points"] and is_advisable(at)
    ),
    "can be laid, and if you can play": lambda at: (
        at.game.legal_actions(LEARNER) == (Play(LEARNER, at.values["card"]),)
    ),
    "Tap any card that does not take": lambda at: len(at.game.legal_actions(LEARNER)) > 1,
    "A lone five is a risky lead": lambda at: led_five_with(at, 1) and is_clearly_worse(at),
    "it is a fair lead": lambda at: led_five_with(at, 2) and is_questioned_rightly(at),
    "You cannot play without": lambda at: at.event.seat == LEARNER and cannot_play(at, LEARNER),
    "Ada cannot play without": lambda at: at.event.seat == ADA and cannot_play(at, ADA),
    "Ada scores {points}": lambda at: at.action.seat == ADA,
    "You score {points}": lambda at: at.action.seat == LEARNER,
    "{card} makes the count exactly 15": lambda at: makes(at, "fifteen"),
    "{card} makes exactly 31": lambda at: makes(at, "thirty-one"),
    "pairs the card before it": lambda at: makes(at, "a pair"),
    "{cards} is a run": lambda at: (
        makes(at, "a run") and len(at.values["cards"]) == at.values["points"]
    ),
    "that is a go, and the count starts again": lambda at: ends_count(at, is_last=False),
    "is the last card of the play": lambda at: ends_count(at, is_last=True),
    "Each five makes its own run": lambda at: (
        ranks(at.event.cards).count(FIVE) == held(at.event.cards)[0]["run"] == 2
    ),
    "would have scored {points}": lambda at: (
        show(at.values["cards"], at.event.starter)
        == at.values["points"]
        > show(at.event.cards, at.event.starter)
    ),
    "The dealer counts second. Four cards of one suit would have been": lambda at: (
        (at.event.seat, at.event.crib, is_flush(at.event.cards)) == (ADA, False, False)
    ),
    "ten-cards made most of it: bad luck": made_most_of_the_crib,
    "with the two cards that you gave her": lambda at: (
        set(at.game.discards[LEARNER]) < set(at.event.cards)
    ),
    "you have {mine} and Ada has {hers}. You would deal next": lambda at: (
        (at.values["mine"], at.values["hers"], LEARNER) == (*at.game.scores, at.game.dealer)
    ),
}
# The rest state rules, which do not depend on the cards.
GENERAL = (
    "Cribbage is a race to 121",
    "You score for cards that add up to 15",
    "An ace counts 1",
    "You keep four of your six cards",
    "The starter is turned up",
    "Now the play",
    "Look at the board",
    "Now the show",
    "Each fifteen scores 2",
    "In the play",
    "When nobody can play",
    "Making the count exactly 31",
    "One last way to score",
)


def every_path(moves=()):
    game = guided_game(moves)
    yield game
    for move in game.legal_actions(LEARNER):
        yield from every_path((*moves, move))


def spoken(remark, game, action=None, event=None):
    """A remark where it is said. ``game`` is the one before the action that it is about."""
    phrases = [remark.phrase, *filter(None, [remark.phrase.values.get("why")])]
    values = {name: value for phrase in phrases for name, value in phrase.values.items()}
    text = " ".join(phrase.text for phrase in phrases)
    return SimpleNamespace(
        remark=remark, text=text, values=values, game=game, action=action, event=event
    )


@pytest.fixture(scope="module")
def paths():
    """For each way to the end of the deal, all that is said; and every prompt on the way."""
    endings, prompts = [], []
    for game in every_path():
        prompts.append(spoken(teacher.prompt(game), game))
        if not game.waiting_for:
            events = [(g, action, event) for g, action, events in game.steps() for event in events]
            remarks = zip(teacher.commentary(game), events, strict=True)
            endings.append([spoken(remark, *where) for some, where in remarks for remark in some])
    assert len(endings) > 250
    return endings, prompts


@pytest.fixture(scope="module")
def said(paths):
    endings, prompts = paths
    return [*prompts, *(at for ending in endings for at in ending)]


def test_every_sentence_is_checked_or_states_a_rule():
    texts = [message.id for message in sentences(Path(teacher.__file__))]
    assert [text for text in texts if not any(w in text for w in (*CHECKS, *GENERAL))] == []


def is_true(words, at):
    try:
        return CHECKS[words](at)
    except (AttributeError, KeyError, ValueError, IndexError, AssertionError):
        return None


@pytest.mark.parametrize("words", CHECKS)
def test_a_sentence_is_true_wherever_it_is_said_and_not_everywhere(said, words):
    uses = [at for at in said if words in at.text]
    assert uses
    assert [at.game.history for at in uses if not CHECKS[words](at)] == []
    own = {name: getattr(uses[0], name) for name in ("remark", "values")}
    other = played(OTHER_DEAL, deals=1, dealer=None)
    steps = [(game, action, event) for game, action, events in other.steps() for event in events]
    places = (*said, *(spoken(uses[0].remark, *step) for step in steps))
    elsewhere = (SimpleNamespace(**vars(at) | own) for at in places)
    assert any(is_true(words, at) is False for at in elsewhere)


def test_every_path_teaches_every_rule_in_words_that_fit(paths, said):
    for ending in paths[0]:
        words = " ".join(at.text for at in ending)
        assert [rule for rule in RULES if rule not in words] == [], ending[-1].game.history
    for t in map(translator, LANGUAGES):
        assert max(len(t(phrase)) for phrase in {at.remark.phrase for at in said}) <= LONGEST_REMARK


def test_every_discard_that_the_coach_faults_is_questioned(paths):
    dealt = guided_game([])
    questioned = {at.action for ending in paths[0] for at in ending if at.remark.take_back}
    for move in dealt.legal_actions(LEARNER):
        assert (move in questioned) == (grade(dealt, move) not in SOUND)


def test_following_the_teacher_plays_the_worked_deal():
    moves, worked = [], read_record(WORKED_DEAL).game
    while (game := guided_game(moves)).waiting_for:
        advised = teacher.prompt(game).cards
        moves.append(Play(LEARNER, *advised) if moves else Discard(LEARNER, advised))

    def laid(game):
        events = (event for *_, events in game.steps() for event in events)
        return [(e.seat, e.card.rank, e.count) for e in events if isinstance(e, Laid)]

    assert laid(game) == laid(worked)
    assert game.scores == worked.scores == (17, 23)
    remarks = [str(remark.phrase) for some in teacher.commentary(game) for remark in some]
    assert [text for text in remarks if text[0].isdigit() or "go," in text] == [
        "8♥ makes the count exactly 15. Ada scores 2.",
        "7♠ 8♥ 6♦ is a run, whatever the order: 1 point a card. You score 3.",
        "7♠ 8♥ 6♦ 9♥ is a run, whatever the order: 1 point a card. Ada scores 4.",
        "Nobody can play after 9♥: that is a go, and the count starts again. Ada scores 1.",
        "10♠ makes the count exactly 15. Ada scores 2.",
    ]


def test_the_rules_still_hold_in_the_guided_deal():
    with pytest.raises(IllegalActionError):
        guided_game([Discard(LEARNER, TWO_TENS), Play(LEARNER, *cards("KD"))])
