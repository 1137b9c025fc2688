"""The checks of what is said about the board, and about options that are equal or unexplained."""

from tests.coach.claims.position import moved
from tests.coach.claims.reading import CLAUSES, about, claim, is_percent
from tests.coach.second_scorer import ranks, show

CLAUSES["crib"] = {"your crib": lambda at: at.own_crib, "their crib": lambda at: not at.own_crib}
CLAUSES["outlook"] = {
    "the odds are with you": lambda win: win > 0.55,
    "it is close": lambda win: 0.4 < win < 0.6,
    "the odds are against you": lambda win: win < 0.45,
}


@claim("At {own} to {theirs}, with these cards and {crib}, {outlook}: {odds}% to win.")
def _outlook(at, said):
    target, win = at.view.rules.target, at.options[0].win
    assert (said.own, said.theirs) == (target - at.need, target - at.their_need)
    assert CLAUSES["crib"][said.crib](at)
    assert CLAUSES["outlook"][said.outlook](win)
    assert is_percent(said.odds, win)


@claim("You lead by {gap}.", "You trail the leader by {gap}.", "You share the lead.")
def _lead(at, said):
    sign = -1 if "trail" in said.message else 1
    assert at.their_need - at.need == sign * getattr(said, "gap", 0)


@claim(
    "Attack: points for you are worth more here than points kept from them.",
    "With {need} still to go, your own points matter more than what you give away.",
)
def _attack(at, said):
    own, theirs = at.worth_of_two_points
    assert own > theirs
    assert getattr(said, "need", at.need) == at.need


@claim(
    "Defend: points kept from them are worth more here than points for you.",
    "With them {need} from home, holding them back matters more than your own points.",
)
def _defend(at, said):
    own, theirs = at.worth_of_two_points
    assert own < theirs
    assert getattr(said, "need", at.their_need) == at.their_need


@claim("Play for points: yours and theirs weigh about the same here.")
def _balance(at, _):
    less, more = sorted(at.worth_of_two_points)
    assert more < 1.3 * less or more - less < 0.01


@claim("Take some risks to score.", "Play for points.", "Take few risks.")
def _rule_of_thumb(at, said):
    """Risks are for a side that is behind, or whose hand will leave it just short."""
    assert at.players > 2
    margin, view = at.their_need - at.need, at.view
    ahead, behind = margin >= 6, margin <= -6
    if view.starter and at.counts_first:
        keep = [*view.hand, *(card for seat, card in view.plays if seat == view.seat)]
        if (short := at.need - show(keep, view.starter)) <= 6:
            ahead, behind = short <= 0, short > 0
    assert ("few" in said.message, "some" in said.message) == (ahead, behind)


@claim(
    "Throwing {other} is just as good as {cards}.",
    "{other} is just as good as {cards}.",
    "{other} pegs less now, but over the whole play it does as well as {cards}.",
)
def _equal(at, said):
    assert at.option(said.cards) is at.advised
    assert at.option(said.other) is not at.advised
    assert at.is_equal(at.advised)
    assert at.is_equal(at.option(said.other))
    assert "pegs less" not in said.message or at.pegs(said.other) < at.pegs(said.cards)


def _cards_on_offer(at):
    return sorted(card for option in at.options for card in moved(option))


@claim("At this score, any throw is as good.", "{cards} are equally good here.")
def _all_equal(at, said):
    assert all(map(at.is_equal, at.options))
    assert "cards" not in vars(said) or list(said.cards) == _cards_on_offer(at)


@claim("The game is as good as decided, so this choice hardly matters.")
def _decided(at, _):
    assert all(map(at.is_equal, at.options))
    assert at.players == 2
    assert abs(at.options[0].win - 0.5) > 0.48


@claim("Suits do not count in the play, so it makes no difference.")
def _same_rank(at, _):
    assert at.view.starter
    assert len(set(ranks(_cards_on_offer(at)))) == 1


@claim("{card} is the only card that you can lay.")
def _forced(at, said):
    assert list(said.card) == [c for c in at.view.hand if at.view.count + c.value <= 31]


@claim("Over the whole deal, {cards} comes out about {gain:.1f} points ahead of {other}.")
def _more_points(at, said):
    better, worse = at.contrast(said.cards, said.other)
    assert said.gain
    assert about(said.gain, better.points - worse.points)


@claim("At this score, {cards} wins more often than {other}.")
def _wins_more(at, said):
    better, worse = at.contrast(said.cards, said.other)
    assert better.worth > worse.worth
    # With three or four players, the chance of winning is weighed only near the finish.
    assert at.players == 2 or min(at.need, at.their_need) <= 35


GAINS = ("+{loss:.1%} to win", "about {loss:.1f} points more")


@claim(*(f"Better: {verb} {{best}} ({gain})." for verb in ("throw", "lay") for gain in GAINS))
def _better(at, said):
    assert at.option(said.best) is at.options[0]
    assert not at.is_equal(at.chosen)
    loss = at.options[0].worth - at.chosen.worth
    assert about(said.loss, 100 * loss if "to win" in said.message else loss)
