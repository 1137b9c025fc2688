"""The checks of what a review says of the whole game, and of each deal in its few lines."""

import re

from fifteentwo import Claim, Deal, Discard, Play, Shown, Starter
from fifteentwo.coach import verdicts
from fifteentwo.coach.rating import performance
from tests.coach.claims.played import NAMES
from tests.coach.claims.reading import about, claim, is_percent, read_field
from tests.coach.second_scorer import count, pegs, ranks, show

GAPS = ("{n} over par", "{n} under par", "just par")
LEVELS = {"Beginner": "beginner", "Casual": "casual", "Club player": "club"}
LEVELS |= {"Expert": "expert", "Master": "master"}
# The check's model of the play is rougher than the coach's.
SLACK = 0.08


@claim(
    *(f"Good cards for {who}: about {{gap}} better than average." for who in ("you", "{name}")),
    *(f"Poor cards for {who}: about {{gap}} worse than average." for who in ("you", "{name}")),
)
def _dealt(at, said):
    luck = at.luck_of_deals[at.side(said)]
    assert abs(said.gap - (luck if "Good" in said.message else -luck)) < 0.53


@claim(
    "You keep {keep} and throw {thrown}.",
    "{name} keeps {keep} and throws {thrown}.",
    "You throw {thrown}.",
    "{name} throws {thrown}.",
)
def _discarded(at, said):
    [(game, move)] = [(g, m) for g, m in at.actions(Discard) if m.seat == at.named_seat(said)]
    assert said.thrown == move.cards
    assert "keep" not in vars(said) or set(game.hands[move.seat]) == {*said.keep, *said.thrown}


@claim(
    "You lay {card} on {count}.",
    "{name} lays {card} on {count}.",
    "You lead {card}.",
    "{name} leads {card}.",
)
def _laid(at, said):
    laid = [(m.seat, (m.card,), count(ranks(g.pile))) for g, m in at.actions(Play)]
    assert (at.named_seat(said), said.card, getattr(said, "count", 0)) in laid


@claim("Starter: {card}.")
def _starter(at, said):
    assert [said.card] == [(starter.card,) for _, starter in at.actions(Starter)]


@claim("The play: {cards}.")
def _play(at, said):
    assert isinstance(said.cards, str | tuple)
    if isinstance(said.cards, tuple):
        assert said.cards == tuple(move.card for _, move in at.actions(Play))
        return
    counts = [re.findall(r"(\w+[♣♦♥♠])(?:\s\(\+(\d+)\))?", part) for part in said.cards.split("/")]
    cards = [read_field(card)[0] for laid in counts for card, _ in laid]
    assert cards == [move.card for _, move in at.actions(Play)]
    is_over = any(isinstance(event, Shown) for event in at.events)
    for laid in filter(None, counts if at.rules.counting == "auto" else ()):
        pile = ranks(read_field(card)[0] for card, _ in laid)
        due = [pegs(pile[: size + 1]) for size in range(len(pile))]
        go = int(laid[-1][1] or 0) - due[-1]
        assert [int(points or 0) for _, points in laid[:-1]] == due[:-1]
        assert go == (count(pile) < 31) or (go == 0 and not is_over and laid is counts[-1])


@claim("The show: {counts}.")
def _show(at, said):
    shows = [event for event in at.events if isinstance(event, Shown)]
    counted = [part.rsplit(" +", 1) for part in said.counts.split(", ")]
    names = ["the crib" if e.crib else "you" if e.seat == at.you else NAMES[e.seat] for e in shows]
    assert [name for name, _ in counted] == names
    for (_, points), shown in zip(counted, shows, strict=True):
        due = show(shown.cards, shown.starter, shown.crib)
        assert int(points) == due or (int(points) < due and at.rules.counting == "muggins")


@claim(
    *(
        f"{who} made {{points}}{crib}, {{gap}}."
        for who in ("You", "{name}")
        for crib in ("", " with the crib")
    )
)
def _against_par(at, said):
    side, [(game, _)] = at.side(said), at.actions(Deal)
    deals = at.rules.side_of(game.dealer) == side
    assert deals == ("crib" in said.message)
    assert said.points == at.points[side]
    is_usual = (at.rules.variant, at.rules.players) == ("standard", 2)
    # Published: 16.2 for the dealer and 10.1 for the pone.
    par = (10, 16)[deals] if is_usual else round(at.engine.deal_means(at.rules, game.dealer)[side])
    over = at.points[side] - par
    assert said.gap == GAPS[0 if over > 0 else 1 if over else 2].format(n=abs(over))


@claim(*(f"{whose} chance went from {{before}}% to {{after}}%." for whose in ("Your", "{name}'s")))
def _turning_point(at, said):
    before, after = at.chances(at.side(said))
    assert is_percent(said.before, before)
    assert is_percent(said.after, after)
    assert abs(after - before) > 0.1


def cause_named(at, text):
    acts = {"choices": "choices", "resignation": "resigning", "unclaimed": "unclaimed"}
    for word, kind in acts.items():
        if word in text:
            return kind, next((s for s in (0, 1) if NAMES[s] in text), at.you)
    return text


@claim("Main cause: {cause}.")
def _main_cause(at, said):
    before, after = at.chances(0)
    causes = at.causes(side=int(after < before))
    assert causes.get(cause_named(at, said.cause), 0) > max(max(causes.values()) - SLACK, 0)


def _luck(at, side):
    return {cause: n for cause, n in at.causes(side).items() if isinstance(cause, str)}


@claim(*(f"The luck was with {who}, above all in {{cause}}." for who in ("you", "{name}")))
def _lucky(at, said):
    luck = _luck(at, at.side(said))
    assert sum(luck.values()) > 0.14
    assert luck.get(said.cause, 0) > max(max(luck.values()) - SLACK, 0)


@claim("The luck was about even.")
def _even_luck(at, _):
    assert (at.rules.variant, at.rules.players) == ("standard", 2)
    assert at.actions(Starter)
    assert abs(sum(_luck(at, 0).values())) < 0.16


@claim(
    *(f"The cards favoured {who}, by about {{lead}}." for who in ("you", "{name}")),
    *(f"The cards were hardest on {who}, by about {{lag}}." for who in ("you", "{name}")),
)
def _luck_in_points(at, said):
    sign, gap = (1, said.lead) if "lead" in vars(said) else (-1, said.lag)
    others = [sign * luck for luck in at.luck]
    own = others.pop(at.side(said))
    assert abs(own - max(others) - gap) < 0.53


@claim("The cards fell about evenly.")
def _even_cards(at, _):
    assert max(at.luck) - min(at.luck) < 5


@claim(
    *(
        f"{whose} choices {what}."
        for whose in ("Your", "{name}'s")
        for what in (
            "cost {loss:.1%} of a win",
            "gave nothing away",
            "cost about {loss:.1f} points",
        )
    )
)
def _cost(at, said):
    seat, in_points = at.named_seat(said), "points" in said.message
    assert in_points == (at.rules.players > 2 or at.rules.variant != "standard")
    assert any(move.seat == seat for _, move in at.actions(Discard))
    loss = at.loss(seat) * (1 if in_points else 100)
    assert about(said.loss, loss) if "loss" in vars(said) else loss < 0.1


@claim("Level: {level}.")
def _level(at, said):
    """The ladder defines a level, and has tests of its own."""
    rating = performance(verdicts(at.engine, at.game, at.seat))
    level, *ends = map(LEVELS.get, re.split(r" \(anywhere from | to ", said.level.rstrip(")")))
    assert [level, *(ends or [level] * 2)] == [rating.level, rating.low, rating.high]


@claim("The record stops at {score}.")
def _stops(at, said):
    assert at.game.winner is None
    assert tuple(map(int, said.score.split("–"))) == at.game.scores


@claim("No cards were dealt, so there is nothing to review.")
def _no_cards(at, _):
    assert not at.actions(Deal)


@claim("Your short counts gave up {points}.", "The short counts of {name} gave up {points}.")
def _short_counts(at, said):
    assert at.rules.counting == "muggins"
    lost = 0
    for game, move in at.actions(Claim):
        *cards, last = game.counting.cards
        if game.counting.source == "play":
            due = pegs(ranks([*cards, last]))
        else:
            due = show(cards, last, game.counting.source == "crib")
        side = at.rules.side_of(move.seat)
        wins = game.scores[side] + move.points >= at.rules.targets[side]
        if side == at.side(said) and not (wins and move.points <= due):
            lost += max(due - move.points, 0)
    assert said.points == lost
