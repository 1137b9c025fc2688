"""The checks of Teach me's few words. Each must follow from a full reason that passes its own."""

from tests.coach.claims.position import Position
from tests.coach.claims.reading import check, claim, match, read_field


class Glance(Position):
    def __init__(self, engine, view, stakes, reasons, chosen=None, is_error=False):
        super().__init__(engine, view, stakes, chosen, is_error)
        self.reason = next(text for text in reasons if not text.startswith("The book says"))


# For each, words from the full reasons that imply it.
_FOLLOWS_FROM = {
    "It keeps {holding}.": ["The hand {keep} already holds"],
    "It keeps the jack, for nobs.": ["a jack in the hand"],
    "This hand grows more with the starter.": ["grows more with the starter"],
    "It is richer for your crib than {other}.": ["is a richer throw"],
    "It gives their crib less than {other}.": ["would give their crib"],
    "This hand does better in the play.": ["does better in the play"],
    "It makes {made} for {points}.": ["{card} makes {made} for {points}"],
    "It wins the game.": ["wins the game"],
    "It keeps an answer ready: {answer}.": ["{answer} makes", "you have {answer}"],
    "You may get to finish the count with {order}.": ["you lay {order}", "go on with {order}"],
    "Nobody else can play: lay {order}.": ["Nobody else can play"],
    "They may have to say go.": ["they must say go"],
    "It may save you from saying go.": ["you can still play"],
    "It keeps fifteen out of reach.": ["keeps fifteen out of reach"],
    "It takes the count past fifteen.": ["takes the count past fifteen"],
    "It leaves no room for a pair.": ["leaves no room"],
    "They cannot make {made} on it.": ["{card} does not.", "but not on {card}", "cannot make"],
    "They are less likely to make {made} on it.": ["after {card} it takes", "more often holds"],
    "Fewer cards can pair it.": ["can pair {card}"],
    "They probably hold no card worth ten.": ["hold a card worth ten only"],
    "A 5 left in hand may have to be led.": ["a 5 may have to open"],
    "You may have to lead a 5 later anyway.": ["lead one later"],
    "It keeps {cards} together.": ["keeps {cards} together"],
    "It saves {other} for the end of the count.": ["saves {other} for later"],
    "It leaves you a choice of answers.": ["a choice of answers"],
    "Lay the high card while there is room.": ["while there is room"],
    "It makes them less likely to win at once.": ["would win at once"],
    "You count first, and this hand is enough.": ["is enough whatever the starter"],
    "You need {need}: this hand is sure of {goal}.": ["is sure of {goal}"],
    "You need {need}: this hand reaches {goal} more often.": ["scores {goal} or more"],
    "The odds are against you: go for a big hand.": ["go for a big hand"],
    "The odds are with you: take the safer hand.": ["take the safer hand"],
    "You need only {need}: keep cards for the play.": ["so the play may win it"],
    "They count first: keep cards that peg.": ["your hand may never be counted"],
    "They need only {need}: give little away.": ["could win in the play"],
    "Your hand is enough, so defend.": ["is enough to win"],
    "Your hand leaves you {short} short: peg.": ["short of winning"],
    "Attack: your own points matter most here.": [": attack."],
    "Defend: their points matter most here.": [": defend."],
    "It skunks them more often.": ["you skunk them"],
    "You are skunked less often.": ["you are skunked"],
    "This hand is sure to pass the skunk line.": ["to pass the skunk line"],
    "Points count against you: keep a poor hand.": ["keep a poor hand"],
    "Your crib counts against you: starve it.": ["starve it"],
    "Their crib counts against them: feed it.": ["feed it"],
    "Points count against you, and {other} would score.": ["{card} pegs less."],
    "It is less likely to win you the go.": ["You do not want the go"],
    "It pegs more in the long run.": ["you peg {gain:.1f} more"],
    "It gives less away in the long run.": ["they peg {gain:.1f} less"],
    "You peg less in the long run.": ["you peg {gain:.1f} less"],
    "They must peg more in the long run.": ["they peg {gain:.1f} more"],
    "In the long run it does better than {other}.": ["better off", "does better than"],
    "The game is as good as decided.": ["as good as decided"],
}


@claim(*_FOLLOWS_FROM)
def _follows(at, said):
    message, fields = match(at.reason)
    assert any(words in message for words in _FOLLOWS_FROM[said.message])
    for name in vars(said).keys() - {"message"}:
        assert getattr(said, name) == read_field(fields[name])
    # Orders are checked against the banner, with the full reason.
    if "attack" not in message and "defend" not in message:
        check(at, message, fields)
