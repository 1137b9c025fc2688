"""Why the score makes one option better, even where the other averages more points."""

from collections.abc import Iterator

from fifteentwo.coach import words
from fifteentwo.coach.board_advice import lead_of
from fifteentwo.coach.reasons.contrast import Contrast, Reason
from fifteentwo.coach.reasons.keep import by_starter
from fifteentwo.coach.reasons.replies import believed, prospect, replier
from fifteentwo.i18n import Phrase
from fifteentwo.protocol.coach import Stance
from fifteentwo.scoring import score_hand, total

# Ending the game outweighs any number of points.
_DECISIVE = 100.0
# What a side may hope to peg in one play, and what a hand seldom passes.
_PEGS, _GOOD_HAND = 4, 12

# The kinds of reason that tell a player to attack or to defend.
URGES: dict[str, Stance] = {
    "attack": "attack",
    "short": "attack",
    "defend": "defend",
    "enough": "defend",
}


def _counts_first(contrast: Contrast) -> bool:
    view = contrast.view
    assert view.dealer is not None
    return view.rules.seats_after(view.dealer)[0] == contrast.seat


def discard_endings(contrast: Contrast) -> Iterator[Reason]:
    """Reasons that hold when this deal may well end the game."""
    (need, their_need), (keep, other) = contrast.needs, contrast.kept
    first = _counts_first(contrast)
    if first and need <= _GOOD_HAND + 2 * _PEGS:
        yield from _counting_out(contrast, need)
    if contrast.play_gain > 0 and need <= _PEGS:
        phrase = Phrase(
            "You need only {need}, so the play may win it before any hand is counted, and {keep} "
            "does better there than {other}.",
            need=words.points(need),
            keep=keep,
            other=other,
        )
        yield Reason("peg-out", "score", phrase, _DECISIVE / 4)
    elif contrast.better.pegs > contrast.worse.pegs and not first and their_need <= _GOOD_HAND / 2:
        phrase = Phrase(
            "They need only {need} and count first, so your hand may never be counted: {keep} "
            "pegs more in the play than {other}.",
            need=words.points(their_need),
            keep=keep,
            other=other,
        )
        if contrast.view.rules.players == 2:
            yield Reason("peg-first", "score", phrase, _DECISIVE / 4)
    elif contrast.better.opponent_pegs < contrast.worse.opponent_pegs and their_need <= _PEGS + 2:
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


def _lead(contrast: Contrast, goal: int) -> int:
    more, fewer = _reaching(contrast, goal)
    return more - fewer


def _counting_out(contrast: Contrast, need: int) -> Iterator[Reason]:
    (keep, other), starters = contrast.kept, len(contrast.view.unseen)
    goals = range(need, max(need - _PEGS, 0), -1)
    # The play will add a few points, so a hand a little short of the need may do.
    sure = _reaching(contrast, need)[0] == starters and _lead(contrast, need) > 0
    goal = need if sure else max(goals, key=lambda goal: _lead(contrast, goal))
    more, fewer = _reaching(contrast, goal)
    if more <= fewer:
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


def discard_stance(contrast: Contrast) -> Reason | None:
    """Why a keep wins more often than its mean points can explain."""
    win, (keep, other) = contrast.better.win, contrast.kept
    if win is None or lead_of(win) == "level":
        return _stance(contrast, *_own_and_their_gain(contrast))
    mean = round(contrast.better.hand)
    goals = range(mean + 1, 30) if win < 0.5 else range(mean, 0, -1)
    goal = max(goals, key=lambda goal: _lead(contrast, goal), default=0)
    more, fewer = _reaching(contrast, goal)
    if contrast.hand_gain <= max(contrast.crib_gain, contrast.play_gain, 0) and more > fewer + 2:
        values = {"keep": keep, "other": other, "goal": goal, "more": more, "fewer": fewer}
        if win < 0.5:
            phrase = Phrase(
                "You are behind, so go for a big hand: {more} starters take {keep} to {goal} or "
                "more, against {fewer} for {other}.",
                **values,
            )
            return Reason("gamble", "score", phrase)
        phrase = Phrase(
            "You are ahead, so take the steadier hand: {more} starters give {keep} at least "
            "{goal}, against {fewer} for {other}.",
            **values,
        )
        return Reason("steady", "score", phrase)
    return _stance(contrast, *_own_and_their_gain(contrast))


def _own_and_their_gain(contrast: Contrast) -> tuple[float, float]:
    """What the better option adds to the mover's points, and takes from the opponent's."""
    better, worse, crib = contrast.better, contrast.worse, contrast.crib_gain
    own = contrast.hand_gain + better.pegs - worse.pegs + crib * contrast.own_crib
    return own, contrast.points_gain - own


def _stance(contrast: Contrast, own: float, theirs: float) -> Reason | None:
    need, their_need = contrast.needs
    if theirs > 0 >= own:
        phrase = Phrase(
            "With them {need} from home, holding them back matters more than your own points.",
            need=words.points(their_need),
        )
        return Reason("defend", "score", phrase)
    if own > 0 >= theirs:
        phrase = Phrase(
            "With {need} still to go, your own points matter more than what you give away.",
            need=words.points(need),
        )
        return Reason("attack", "score", phrase)
    return None


def play_endings(contrast: Contrast) -> Iterator[Reason]:
    view, (need, their_need) = contrast.view, contrast.needs
    mine, other = (prospect(view, card) for card in contrast.laid)
    if total(mine.items) >= need > total(other.items):
        phrase = Phrase(
            "{card} makes {made} for {points} and wins the game.",
            card=mine.card,
            made=words.all_pegged(mine.items),
            points=total(mine.items),
        )
        yield Reason("wins", "score", phrase, _DECISIVE)
    seat = replier(view)
    if seat is None or view.rules.players > 2:
        return
    fatal, other_fatal = (
        {reply.rank for reply in seen.replies if reply.chance and total(reply.items) >= their_need}
        for seen in (mine, other)
    )
    odds, other_odds = (believed(view, seat).any_of(ranks) for ranks in (fatal, other_fatal))
    if words.percent(other_odds) > words.percent(odds):
        phrase = Phrase(
            "They need only {need}, and after {other} they would win with {ranks} ({other_odds}%); "
            "after {card} that risk is {odds}%.",
            need=words.points(their_need),
            card=mine.card,
            other=other.card,
            ranks=words.any_rank(other_fatal),
            odds=words.percent(odds),
            other_odds=words.percent(other_odds),
        )
        yield Reason("danger", "score", phrase, _DECISIVE * (other_odds - odds) / 4)


def play_stance(contrast: Contrast) -> Reason | None:
    """Why a card wins more often than its mean points can explain."""
    view, (need, _) = contrast.view, contrast.needs
    assert view.starter is not None
    hand = total(score_hand(view.keep, view.starter))
    own, theirs = _own_and_their_gain(contrast)
    if _counts_first(contrast) and hand >= need:
        phrase = Phrase(
            "You count first and your hand of {hand} is enough to win, so what matters is that "
            "they do not peg out before it is counted.",
            hand=hand,
        )
        return Reason("enough", "score", phrase)
    if _counts_first(contrast) and 0 < need - hand <= _PEGS + 2 and own > 0:
        phrase = Phrase(
            "Your hand of {hand} leaves you {short} short of winning, so you need to peg, even at "
            "a risk.",
            hand=hand,
            short=words.points(need - hand),
        )
        return Reason("short", "score", phrase)
    return _stance(contrast, own, theirs)
