"""The checks of what is said about close calls, the book, and gaps that only figures explain."""

from tests.coach.claims.position import moved
from tests.coach.claims.reading import about, claim, is_percent
from tests.coach.second_scorer import FIVE, TENS, count, held, pegs, ranks


def _close(at, cards):
    other = at.option(cards)
    assert other is not at.advised
    assert at.is_equal(at.advised)
    assert at.is_equal(other)
    return other


@claim(
    "Throwing {other} is about as good.",
    "{other} is about as good.",
    "It is a close call with {other}.",
    "{other} pegs less now, but does about as well in the end.",
)
def _equal(at, said):
    _close(at, said.other)
    assert "pegs less" not in said.message or pegs(at.after(said.other)) < pegs(
        at.after(moved(at.advised))
    )


@claim("It is close, because {other} pegs {points} now.")
def _close_for_pegs(at, said):
    _close(at, said.other)
    assert said.points == pegs(at.after(said.other)) > pegs(at.after(moved(at.advised)))


@claim("It is close, because {other} already holds {points}, against {fewer}.")
def _close_for_points(at, said):
    _close(at, said.other)
    assert said.points == held(said.other)[1] > held(at.kept(at.advised))[1] == said.fewer


@claim("It is close, because {other} averages {more:.1f} more in the hand.")
def _close_for_hand(at, said):
    _close(at, said.other)
    assert about(said.more, at.mean(said.other) - at.mean(at.kept(at.advised)))


@claim(
    "It is close, because {other} adds {more:.1f} more to your crib.",
    "It is close, because {other} gives their crib {more:.1f} less.",
)
def _close_for_crib(at, said):
    more = _close(at, said.other).crib - at.advised.crib
    assert at.own_crib == ("your crib" in said.message)
    assert about(said.more, more if at.own_crib else -more)


def _cards_on_offer(at):
    return sorted({card for option in at.options for card in moved(option)})


@claim("{cards} are equally good here.")
def _all_equal(at, said):
    assert all(map(at.is_equal, at.options))
    assert list(said.cards) == _cards_on_offer(at)


@claim("The game is as good as decided, so this choice hardly matters.")
def _decided(at, _):
    assert at.options[0].worth - at.options[-1].worth < 0.006
    assert abs((at.options[0].win or 0) - 0.5) > 0.47
    assert at.options[0].win is not None


@claim("Suits do not count in the play.")
def _same_rank(at, _):
    assert at.view.starter
    assert len(set(ranks(_cards_on_offer(at)))) == 1


@claim("{card} is the only card that you can lay.")
def _forced(at, said):
    assert list(said.card) == [c for c in at.view.hand if at.view.count + c.value <= 31]


def _is_exception(at, breaks):
    """The advised move breaks the rule, and the one that it is weighed against need not."""
    assert at.view.rules.variant == "standard"
    assert breaks(moved(at.advised))
    others = [at.chosen] if at.is_error else at.options
    assert any(not breaks(moved(option)) for option in others)


@claim("The book says to take the points, but this is an exception.")
def _passes_points(at, _):
    assert at.view.starter
    _is_exception(at, lambda card: not pegs(at.after(card)))


@claim("The book says never to give them a 5, but this is an exception.")
def _gives_a_five(at, _):
    assert not at.view.starter
    assert not at.own_crib
    _is_exception(at, lambda thrown: FIVE in ranks(thrown))


@claim(
    "The book says never to lead a 5, but this is an exception.",
    "The book says never to make the count 5 or 21, but this is an exception.",
)
def _invites_a_ten(at, said):
    assert at.view.starter
    assert "lead" not in said.message or not at.pile
    _is_exception(at, lambda card: count(pile := at.after(card)) in (5, 21) and not pegs(pile))


@claim("Here they hold a card worth ten only {odds}% of the time.")
def _few_tens(at, said):
    assert count(at.after(moved(at.advised))) in (5, 21)
    assert is_percent(said.odds, at.chance(TENS))
    assert said.odds < 40


@claim("You hold more than one 5, so you may have to lead one later anyway.")
def _two_fives(at, _):
    assert at.view.starter
    assert ranks(at.view.hand).count(FIVE) > 1

    def must_lead_one(pile, hand, _):
        return not pile and set(hand) == {FIVE}

    others = (moved(option) for option in at.options if ranks(moved(option)) != [FIVE])
    assert any(at.can_happen(card, must_lead_one) for card in others)


@claim(
    *(
        f"Over the rest of the play, {who} peg {{gain:.1f}} {way} after {{cards}} than {{other}}."
        for who in ("you", "they")
        for way in ("more", "less")
    )
)
def _over_the_play(at, said):
    better, worse = at.contrast(said.cards, said.other)
    is_own, is_more = " you " in said.message, " more " in said.message
    more = better.pegs - worse.pegs if is_own else better.opponent_pegs - worse.opponent_pegs
    assert said.gain
    assert about(said.gain, more if is_more else -more)
    assert (is_own == is_more) != at.is_lowball


@claim("Over the whole deal, {cards} leaves you {gain:.1f} points better off than {other}.")
def _more_points(at, said):
    better, worse = (
        option.hand + option.crib * (1 if at.own_crib else -1) + option.play
        for option in at.contrast(said.cards, said.other)
    )
    assert said.gain
    assert about(said.gain, worse - better if at.is_lowball else better - worse)


@claim("At this score, {cards} does better than {other}.")
def _does_better(at, said):
    better, worse = at.contrast(said.cards, said.other)
    assert better.worth > worse.worth


GAINS = (
    "+{loss:.1%} to win",
    "by about {loss:.1f} points",
    "by {loss:.1%} of a win, skunks included",
)


@claim(*(f"Better: {verb} {{best}} ({gain})." for verb in ("throw", "lay") for gain in GAINS))
def _better(at, said):
    best = at.options[0]
    assert at.option(said.best) is best
    assert not at.is_equal(at.chosen)
    loss = best.win - at.chosen.win if "to win" in said.message else best.worth - at.chosen.worth
    assert about(said.loss, loss if "points" in said.message else 100 * loss)
