"""Why the score makes one option better, even where the other averages more points."""

from collections.abc import Iterator

from fifteentwo.coach import words
from fifteentwo.coach.board_advice import place_in_words
from fifteentwo.coach.decision import counts_first, needs, short_after_hand
from fifteentwo.coach.lookahead import Prospect
from fifteentwo.coach.reasons.contrast import Contrast, Reason
from fifteentwo.coach.reasons.keep import by_starter
from fifteentwo.i18n import Phrase
from fifteentwo.scoring import total

# Ending the game outweighs any number of points.
_DECISIVE = 100.0
# For each card kept: what a side may hope to peg in one play, and what a poor hand scores.
_PEGS, _POOR_HAND = 1, 1.5
# A smaller gap in mean points is not worth a reason.
_LEAST_GAP = 0.02


def discard_endings(contrast: Contrast) -> Iterator[Reason]:
    """Reasons that hold when this deal may well end the game."""
    (need, their_need), (keep, other) = needs(contrast.view), contrast.kept
    first, stance = counts_first(contrast.view), contrast.decision.stance_by_holes
    pegs = _PEGS * len(keep)
    more_pegged = contrast.better.pegs - contrast.worse.pegs
    less_given = contrast.worse.opponent_pegs - contrast.better.opponent_pegs
    if first:
        yield from _counting_out(contrast, need, pegs)
    if contrast.play_gain > _LEAST_GAP and need <= pegs and stance != "defend":
        phrase = Phrase(
            "You need only {need}, so the play may win it before any hand is counted, and {keep} "
            "does better there than {other}.",
            need=words.points(need),
            keep=keep,
            other=other,
        )
        yield Reason("peg-out", "score", phrase, _DECISIVE / 4)
    elif more_pegged > _LEAST_GAP and not first and their_need <= _POOR_HAND * len(keep):
        phrase = Phrase(
            "They need only {need} and count first, so your hand may never be counted: {keep} "
            "pegs more in the play than {other}.",
            need=words.points(their_need),
            keep=keep,
            other=other,
        )
        if contrast.view.rules.players == 2 and stance != "defend":
            yield Reason("peg-first", "score", phrase, _DECISIVE / 4)
    elif less_given > _LEAST_GAP and their_need <= pegs + 2 and stance != "attack":
        phrase = Phrase(
            "They need only {need} and could win in the play: {keep} gives away less there than "
            "{other}.",
            need=words.points(their_need),
            keep=keep,
            other=other,
        )
        yield Reason("hold-them", "score", phrase, _DECISIVE / 4)


def _reaching(contrast: Contrast, goal: int) -> tuple[int, int]:
    """For each keep, the starters with which it scores at least the goal."""
    keep, other = (by_starter(kept, contrast.view.unseen).values() for kept in contrast.kept)
    return sum(score >= goal for score in keep), sum(score >= goal for score in other)


def _more_starters(contrast: Contrast, goal: int) -> int:
    more, fewer = _reaching(contrast, goal)
    return more - fewer


def _counting_out(contrast: Contrast, need: int, pegs: int) -> Iterator[Reason]:
    (keep, other), starters = contrast.kept, len(contrast.view.unseen)
    goals = range(need, max(need - pegs, 0), -1)
    # The play will add a few points, so a hand a little short of the need may do.
    sure = _reaching(contrast, need)[0] == starters and _more_starters(contrast, need) > 0
    goal = need if sure else max(goals, key=lambda goal: _more_starters(contrast, goal))
    more, fewer = _reaching(contrast, goal)
    if more <= fewer or (not sure and contrast.decision.stance_by_holes == "defend"):
        return
    weight = _DECISIVE * (more - fewer) / starters / 4
    if sure:
        phrase = Phrase(
            "You need {need} and count first: {keep} is enough whatever the starter, and {other} "
            "is not.",
            need=words.points(need),
            keep=keep,
            other=other,
        )
        yield Reason("sure-out", "score", phrase, _DECISIVE)
    elif more == starters:
        phrase = Phrase(
            "You need {need} and count first: unlike {other}, {keep} is sure of {goal}, and the "
            "play may bring the rest.",
            need=words.points(need),
            keep=keep,
            other=other,
            goal=goal,
        )
        yield Reason("sure-of", "score", phrase, weight)
    else:
        phrase = Phrase(
            "You need {need} and count first: {keep} scores {goal} or more with {more} of the "
            "{starters} possible starters, against {fewer} for {other}.",
            need=words.points(need),
            keep=keep,
            other=other,
            goal=goal,
            more=more,
            fewer=fewer,
            starters=starters,
        )
        yield Reason("count-out", "score", phrase, weight)


def spread_reason(contrast: Contrast) -> Reason | None:
    """Why a keep wins more often than its mean can explain: its scores vary more, or less."""
    lead, (keep, other) = contrast.decision.lead, contrast.kept
    if contrast.better.win is None or lead == "level":
        return None
    if contrast.decision.stance_by_holes == ("defend" if lead == "behind" else "attack"):
        return None
    mean, highest = round(contrast.better.hand), contrast.view.rules.highest_count
    goals = range(mean + 1, highest + 1) if lead == "behind" else range(mean, 0, -1)
    goal = max(goals, key=lambda goal: _more_starters(contrast, goal), default=0)
    more, fewer = _reaching(contrast, goal)
    if contrast.hand_gain > max(contrast.crib_gain, contrast.play_gain, 0) or more <= fewer + 2:
        return None
    values = {"keep": keep, "other": other, "goal": goal, "more": more, "fewer": fewer}
    if lead == "behind":
        phrase = Phrase(
            "The odds are against you, so go for a big hand: {more} starters take {keep} to "
            "{goal} or more, against {fewer} for {other}.",
            **values,
        )
        return Reason("gamble", "score", phrase)
    phrase = Phrase(
        "The odds are with you, so take the safer hand: {more} starters give {keep} at least "
        "{goal}, against {fewer} for {other}.",
        **values,
    )
    return Reason("steady", "score", phrase)


def stance_reason(contrast: Contrast) -> Reason | None:
    """Why an option wins more often than its mean can explain: it suits the board's stance."""
    view, better, worse = contrast.view, contrast.better, contrast.worse
    need, short = contrast.decision.need, short_after_hand(view)
    # What the better option adds to the mover's points, and takes from the opponent's.
    own = (
        contrast.hand_gain + better.pegs - worse.pegs + contrast.crib_gain * contrast.view.own_crib
    )
    theirs = contrast.points_gain - own
    if short is not None and short <= 0 and contrast.decision.stance == "defend":
        phrase = Phrase(
            "You count first and your hand of {hand} is enough to win, so what matters is that "
            "they do not peg out before it is counted.",
            hand=need - short,
        )
        return Reason("enough", "score", phrase)
    if (
        short
        and 0 < short <= _PEGS * len(view.keep) + 2
        and own > 0
        and contrast.decision.stance == "attack"
    ):
        phrase = Phrase(
            "Your hand of {hand} leaves you {short} short of winning, so you need to peg, even at "
            "a risk.",
            hand=need - short,
            short=words.points(short),
        )
        return Reason("short", "score", phrase)
    if theirs > 0 >= own and contrast.decision.stance == "defend":
        return _by_the_holes(contrast, attack=False)
    if own > 0 >= theirs and contrast.decision.stance == "attack":
        return _by_the_holes(contrast, attack=True)
    return None


def _by_the_holes(contrast: Contrast, *, attack: bool) -> Reason | None:
    """The place of the side whose points matter, as the board advice gives it."""
    decision, race = contrast.decision, contrast.decision.race
    if race is None or decision.skunk_race:
        return None
    own_or_theirs = race.own if attack else race.theirs
    if not own_or_theirs.par or own_or_theirs.need <= 0:
        need = words.points(decision.need if attack else decision.their_need)
        if attack:
            phrase = Phrase("You need {need}, and your own points matter most: attack.", need=need)
        else:
            phrase = Phrase("They need {need}, and their points matter most: defend.", need=need)
    else:
        place = place_in_words(own_or_theirs, contrast.view.rules.target)
        if attack:
            phrase = Phrase(
                "You should start the next deal {place}, and each point of yours counts: attack.",
                place=place,
            )
        else:
            phrase = Phrase(
                "They should start the next deal {place}, and each point of theirs counts: defend.",
                place=place,
            )
    return Reason("attack" if attack else "defend", "score", phrase)


def play_endings(contrast: Contrast) -> Iterator[Reason]:
    (need, their_need), (mine, other) = needs(contrast.view), contrast.prospects
    if total(mine.items) >= need > other.points:
        phrase = Phrase(
            "{card} makes {made} for {points} and wins the game.",
            card=mine.card,
            made=words.all_pegged(mine.items),
            points=total(mine.items),
        )
        yield Reason("wins", "score", phrase, _DECISIVE)
    lookahead = contrast.lookahead
    if lookahead.replier is None or contrast.view.rules.players > 2 or other.points >= need:
        return
    fatal, other_fatal = (_winning_replies(each, their_need) for each in (mine, other))
    odds, other_odds = lookahead.holdings.any_of(fatal), lookahead.holdings.any_of(other_fatal)
    if words.percent(other_odds) > words.percent(odds) and mine.points < need:
        phrase = Phrase(
            "They need only {need}, and after {other} they would win at once with {ranks} "
            "({other_odds}%); after {card} that risk is {odds}%.",
            need=words.points(their_need),
            card=mine.card,
            other=other.card,
            ranks=words.any_rank(other_fatal),
            odds=words.percent(odds),
            other_odds=words.percent(other_odds),
        )
        yield Reason("danger", "score", phrase, _DECISIVE * (other_odds - odds) / 4)


def _winning_replies(prospect: Prospect, their_need: int) -> set[int]:
    replies = (reply for reply in prospect.replies if reply.chance)
    return {r.card.rank for r in replies if total(r.items) + r.forces_go >= their_need}
