"""Each kind of reason in a few words, to be read at a glance after the name of the move."""

from collections.abc import Sequence

from fifteentwo.coach.reasons.contrast import Reason
from fifteentwo.i18n import Phrase

# Each is filled from the values of the full sentence. A kind that is short already has none.
_BRIEFS = {
    "holds": Phrase("It keeps {holding}."),
    "nobs": Phrase("It keeps the jack, for nobs."),
    "starters": Phrase("This hand grows more with the starter."),
    "builds": Phrase("It is richer for your crib than {other}."),
    "gives": Phrase("It gives their crib less than {other}."),
    "pegs-better": Phrase("This hand does better in the play."),
    "pegs": Phrase("It makes {made} for {points}."),
    "wins": Phrase("It wins the game."),
    "answer": Phrase("It keeps an answer ready: {answer}."),
    "finishes": Phrase("You may get to finish the count with {order}."),
    "alone": Phrase("Nobody else can play: lay {order}."),
    "forces-go": Phrase("They may have to say go."),
    "avoids-go": Phrase("It may save you from saying go."),
    "below-five": Phrase("It keeps fifteen out of reach."),
    "past-fifteen": Phrase("It takes the count past fifteen."),
    "no-room-to-pair": Phrase("It leaves no room for a pair."),
    "denies": Phrase("They cannot make {made} on it."),
    "less-likely": Phrase("They are less likely to make {made} on it."),
    "scarce": Phrase("Fewer cards can pair it."),
    "few-tens": Phrase("They probably hold no card worth ten."),
    "sheds-five": Phrase("A 5 left in hand may have to be led."),
    "two-fives": Phrase("You may have to lead a 5 later anyway."),
    "keeps-together": Phrase("It keeps {cards} together."),
    "saves-low": Phrase("It saves {other} for the end of the count."),
    "keeps-choice": Phrase("It leaves you a choice of answers."),
    "high-first": Phrase("Lay the high card while there is room."),
    "danger": Phrase("It makes them less likely to win at once."),
    "sure-out": Phrase("You count first, and this hand is enough."),
    "sure-of": Phrase("You need {need}: this hand is sure of {goal}."),
    "count-out": Phrase("You need {need}: this hand reaches {goal} more often."),
    "gamble": Phrase("The odds are against you: go for a big hand."),
    "steady": Phrase("The odds are with you: take the safer hand."),
    "peg-out": Phrase("You need only {need}: keep cards for the play."),
    "peg-first": Phrase("They count first: keep cards that peg."),
    "hold-them": Phrase("They need only {need}: give little away."),
    "enough": Phrase("Your hand is enough, so defend."),
    "short": Phrase("Your hand leaves you {short} short: peg."),
    "attack": Phrase("Attack: your own points matter most here."),
    "defend": Phrase("Defend: their points matter most here."),
    "skunks": Phrase("It skunks them more often."),
    "escapes": Phrase("You are skunked less often."),
    "sure-to-pass": Phrase("This hand is sure to pass the skunk line."),
    "poor-hand": Phrase("Points count against you: keep a poor hand."),
    "starves": Phrase("Your crib counts against you: starve it."),
    "feeds": Phrase("Their crib counts against them: feed it."),
    "shuns-points": Phrase("Points count against you, and {other} would score."),
    "shuns-go": Phrase("It is less likely to win you the go."),
    "pegs-more": Phrase("It pegs more in the long run."),
    "gives-less": Phrase("It gives less away in the long run."),
    "pegs-less": Phrase("You peg less in the long run."),
    "gives-more": Phrase("They must peg more in the long run."),
    "generic": Phrase("In the long run it does better than {other}."),
    "equal": Phrase("It is a close call with {other}."),
    "decided": Phrase("The game is as good as decided."),
}


def brief(reasons: Sequence[Reason]) -> Phrase:
    first = next(reason for reason in reasons if reason.kind != "book")
    if short := _BRIEFS.get(first.kind):
        return Phrase(short.text, **first.phrase.values)
    return first.phrase
