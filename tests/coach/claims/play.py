"""The checks of what is said about a card."""

from tests.coach.claims.position import moved
from tests.coach.claims.reading import claim, is_percent, read_list, read_ranks
from tests.coach.second_scorer import FIVE, count, made, pegs, ranks, show, worth

GO_CLAUSE = "{points}, and 1 more for laying last"


def _check_made(pile, names, points):
    assert count(pile) <= 31
    assert (set(made(pile)), pegs(pile)) == (set(read_list(names)), points)


@claim(
    "{card} makes {made} for {points}; {other} pegs nothing.",
    "{card} makes {made} for {points}, while {other} pegs only {fewer}.",
)
def _pegs_more(at, said):
    at.contrast(said.card, said.other)
    _check_made(at.after(said.card), said.made, said.points)
    assert said.points > at.pegs(said.other) == getattr(said, "fewer", 0)


@claim("{card} makes {made}, so it pegs {points} just as {other} does.")
def _pegs_as_much(at, said):
    at.contrast(said.card, said.other)
    _check_made(at.after(said.card), said.made, said.points)
    assert said.points == at.pegs(said.card) == at.pegs(said.other)


@claim("{card} makes {made} for {points} and wins the game.")
def _wins(at, said):
    assert at.option(said.card) is at.advised
    _check_made(at.after(said.card), said.made, said.points)
    assert said.points >= at.need


@claim("{other} does peg {points} now, but that is not enough.")
def _concedes(at, said):
    at.rejected(said.other)
    assert at.need > said.points == at.pegs(said.other) > at.pegs(moved(at.advised))


def _check_invitation(at, card, name, said_ranks, said_odds):
    """Exactly these ranks make this on the card, and the next seat holds one this often."""
    making = at.replies(card, name)
    assert making
    assert read_ranks(said_ranks) == making
    assert is_percent(said_odds, at.chance(making))
    return making


def _only_the_other_invites(at, said, name):
    at.contrast(said.card, said.other)
    assert not at.replies(said.card, name)
    return _check_invitation(at, said.other, name, said.ranks, said.odds)


@claim(
    "{other} would let them make {made} with {ranks}, which they hold {odds}% of the time; {card} "
    "does not."
)
def _invites(at, said):
    _only_the_other_invites(at, said, said.made)


@claim(
    "{card} keeps fifteen out of reach; {other} would let them make it with {ranks}, which they "
    "hold {odds}% of the time.",
    "{card} takes the count past fifteen; {other} would let them make it with {ranks}, which they "
    "hold {odds}% of the time.",
)
def _avoids_fifteen(at, said):
    _only_the_other_invites(at, said, "fifteen")
    reached = count(at.after(said.card))
    assert count(at.pile) < 15 < reached if "past" in said.message else reached + 10 < 15


@claim(
    "{card} leaves no room under 31 for a pair; {other} would let them make one with {ranks}, "
    "which they hold {odds}% of the time."
)
def _no_room_to_pair(at, said):
    _only_the_other_invites(at, said, "a pair")
    assert count([*at.after(said.card), *ranks(said.card)]) > 31


@claim(
    "A good player who has laid {laid} often holds {ranks} ({odds}%), and would make {made} on "
    "{other}, but not on {card}."
)
def _often_holds(at, said):
    making = _only_the_other_invites(at, said, said.made)
    assert said.laid == at.laid_by_next()
    assert said.odds > 100 * at.chance_at_random(making) + 10


@claim(
    "{other} would let them make {made} with {other_ranks}, which they hold {other_odds}% of the "
    "time; after {card} it takes {ranks} ({odds}%).",
    "A good player who has laid {laid} more often holds {other_ranks} ({other_odds}%) than "
    "{ranks} ({odds}%), so {other} invites {made} more than {card} does.",
)
def _likelier(at, said):
    at.contrast(said.card, said.other)
    _check_invitation(at, said.card, said.made, said.ranks, said.odds)
    _check_invitation(at, said.other, said.made, said.other_ranks, said.other_odds)
    assert said.other_odds > said.odds
    assert "laid" not in vars(said) or said.laid == at.laid_by_next()


@claim(
    "Only {n} card that you have not seen can pair {card}, against {more} for {other}.",
    "Only {n} cards that you have not seen can pair {card}, against {more} for {other}.",
)
def _scarce(at, said):
    at.contrast(said.card, said.other)
    fewer, more = (
        sum(rank in at.replies(card, "a pair") for rank in ranks(at.unseen))
        for card in (said.card, said.other)
    )
    assert said.n == fewer < more == said.more


@claim(
    "Their go showed that they hold nothing below {floor}, so they cannot make {made} on {card}, "
    "as they might on {other}."
)
def _go_reveals(at, said):
    at.contrast(said.card, said.other)
    assert said.floor == at.floors[at.next] > 1
    assert not at.replies(said.card, said.made)
    assert at.replies(said.other, said.made)


def _piles_after_replies(at, card, said_ranks):
    """The pile after each reply that is named. Each must be possible, and not end the game."""
    assert at.players == 2
    assert read_ranks(said_ranks) <= at.replies(card)
    piles = [[*at.after(card), rank] for rank in read_ranks(said_ranks)]
    assert all(pegs(pile) < at.their_need for pile in piles)
    return piles


@claim(
    "{card} keeps an answer in reserve: if they make {made} with {ranks}, {answer} makes "
    "{answer_made} for {points}.",
    "If they follow {card} with {ranks}, you have {answer} to make {answer_made} for {points}.",
)
def _answers(at, said):
    assert at.option(said.card) is at.advised
    assert set(said.answer) <= set(at.kept(at.advised))
    for pile in _piles_after_replies(at, said.card, said.ranks):
        assert set(made(pile)) == (set(read_list(said.made)) if "made" in vars(said) else set())
        _check_made([*pile, *ranks(said.answer)], said.answer_made, said.points)


def _check_end_of_count(at, pile, laid, order, said_pegs):
    """The seat lays these cards, has no more that fit, and pegs this much in all."""
    at.after([*laid, *order])
    piles = [[*pile, *ranks(order[:size])] for size in range(1, len(order) + 1)]
    assert count(piles[-1]) <= 31
    assert not at.can_lay(piles[-1], [*laid, *order])
    points = sum(map(pegs, piles))
    assert said_pegs == (points if count(piles[-1]) == 31 else GO_CLAUSE.format(points=points))


@claim("If they follow {card} with {ranks} and then cannot play, you lay {order} and peg {pegs}.")
def _finishes(at, said):
    assert at.option(said.card) is at.advised
    for pile in _piles_after_replies(at, said.card, said.ranks):
        _check_end_of_count(at, pile, said.card, said.order, said.pegs)
        assert at.view.held[at.next] == 1 or count([*pile, *ranks(said.order[:1])]) > 21


@claim("If they cannot follow {card} ({odds}%), you go on with {order} and peg {pegs}.")
def _runs_on(at, said):
    assert at.option(said.card) is at.advised
    assert at.players == 2
    assert said.odds
    assert is_percent(said.odds, 1 - at.chance(at.replies(said.card)))
    _check_end_of_count(at, at.after(said.card), said.card, said.order, said.pegs)


@claim("Nobody else can play in this count, so the order is yours: {order} pegs {pegs}.")
def _alone(at, said):
    assert at.option(said.order[:1]) is at.advised
    others = [rank for seat in at.others for rank in ranks(at.possible(seat))]
    assert all(count([*at.pile, rank]) > 31 for rank in others)
    _check_end_of_count(at, at.pile, (), said.order, said.pegs)


@claim("{card} pushes the count to {count}, where they must say go {odds}% of the time.")
def _forces_go(at, said):
    assert at.option(said.card) is at.advised
    assert 21 < said.count == count(at.after(said.card)) < 31
    assert is_percent(said.odds, 1 - at.chance(at.replies(said.card)))


@claim("If they lay {ranks}, you can still play after {card}, but must say go after {other}.")
def _avoids_go(at, said):
    at.contrast(said.card, said.other)
    for pile in _piles_after_replies(at, said.card, said.ranks):
        assert at.can_lay(pile, said.card)
    for pile in _piles_after_replies(at, said.other, said.ranks):
        assert count(pile) < 31
        assert not at.can_lay(pile, said.other)


@claim(
    "They need only {need}, and after {other} they would win at once with {ranks} "
    "({other_odds}%); after {card} that risk is {odds}%."
)
def _danger(at, said):
    at.contrast(said.card, said.other)
    assert said.need == at.their_need

    def winning(card):
        piles = [[*at.after(card), rank] for rank in at.replies(card) if at.pegs(card) < at.need]
        return {
            pile[-1]
            for pile in piles
            if pegs(pile) + (count(pile) < 31 and not at.can_lay(pile, card)) >= at.their_need
        }

    assert read_ranks(said.ranks) == winning(said.other)
    assert is_percent(said.odds, at.chance(winning(said.card)))
    assert is_percent(said.other_odds, at.chance(winning(said.other)))
    assert said.odds < said.other_odds


def _left_after(at, said, cards):
    """The ranks of cards that are said to stay in hand."""
    assert at.option(said.card) is at.advised
    assert set(cards) <= set(at.kept(at.advised))
    return ranks(cards)


def _can_make(at, card, with_ranks, name):
    def makes(pile, hand, _):
        piles = [[*pile, rank] for rank in set(with_ranks) & set(hand)]
        return any(count(each) <= 31 and name in made(each) for each in piles)

    return at.can_happen(card, makes)


@claim("{card} keeps {cards} together: a pair in hand may peg later on.")
def _keeps_pair(at, said):
    pair = _left_after(at, said, said.cards)
    assert pair == [pair[0]] * 2
    assert any(_can_make(at, said.card, pair, name) for name in ("a pair", "three of a kind"))


@claim("{card} keeps {cards} together: cards close in rank can make a run later on.")
def _keeps_close(at, said):
    low, high = _left_after(at, said, said.cards)
    assert 0 < high - low <= 2
    assert _can_make(at, said.card, [low, high], "a run")


@claim("{card} leaves you {cards}: different ranks give you a choice of answers.")
def _keeps_choice(at, said):
    left = _left_after(at, said, said.cards)
    assert len(left) == len(at.view.hand) - 1
    assert len(set(left)) == len(set(ranks(at.view.hand))) > 1
    assert any(at.view.held[seat] for seat in at.others)


@claim("Lay {card} now: left in hand, a 5 may have to open a count and invite fifteen.")
def _sheds_five(at, said):
    assert at.option(said.card) is at.advised
    assert ranks(said.card) == [FIVE]
    assert FIVE not in ranks(at.kept(at.advised))
    others = [at.chosen] if at.is_error else [o for o in at.options if o is not at.advised]

    def must_lead_it(pile, hand, theirs):
        return not pile and hand == [FIVE] and any(worth(rank) == 10 for rank in theirs)

    assert any(at.can_happen(moved(option), must_lead_it) for option in others)


@claim("{card} saves {other} for later, when a low card may win the go or make 31.")
def _saves_low(at, said):
    at.contrast(said.card, said.other)
    [low] = ranks(said.other)
    assert worth(low) < min(5, count(ranks(said.card)))

    def ends_the_count(pile, hand, theirs):
        room = 31 - count([*pile, low])
        return low in hand and room >= 0 and all(worth(rank) > room for rank in theirs)

    assert at.can_happen(said.card, ends_the_count)


@claim("Lay {card} while there is room: {other} is lower, and will fit under 31 more easily.")
def _high_first(at, said):
    at.contrast(said.card, said.other)
    [high], [low] = ranks(said.card), ranks(said.other)
    assert worth(low) < worth(high)
    assert at.can_happen(
        said.other, lambda pile, hand, _: high in hand and count([*pile, high]) > 31
    )


def _own_hand(at, said):
    assert at.counts_first
    assert said.hand == show(at.keep, at.view.starter)


@claim(
    "You count first and your hand of {hand} is enough to win, so what matters is that they do "
    "not peg out before it is counted."
)
def _enough(at, said):
    _own_hand(at, said)
    assert said.hand >= at.need


@claim(
    "Your hand of {hand} leaves you {short} short of winning, so you need to peg, even at a risk."
)
def _short(at, said):
    _own_hand(at, said)
    assert said.short == at.need - said.hand > 0
    assert at.players > 2 or at.worth_of_two_points[0] > at.worth_of_two_points[1]
