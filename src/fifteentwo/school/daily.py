"""The daily deal: three deals that follow from the date alone, scored by the player's errors.

A profile keeps them among its finished lessons. Each choice adds a name such as
"daily 2026-12-25 2 JCKD7S", which holds all the cards chosen so far in that deal, and the last adds
"daily 2026-12-25". Names are only ever added, so two profiles merge without conflict.
"""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256

from fifteentwo.cards import Cards, codes
from fifteentwo.coach import Verdict, judge
from fifteentwo.coach.decision import cards_of
from fifteentwo.engine import Engine
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.fairness import checkable_shuffle
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Discard, Game, Laid, Phase, Play, View
from fifteentwo.school.drills import is_free

PREFIX = "daily "
PLAYER, OPPONENT = 0, 1
_OPPONENT_LEVEL = "expert"
# The least score of each deal: early, in the middle, and within two deals of the finish.
_STAGES = (0, 50, 92)
_SPREAD = 14
DEALS = len(_STAGES)
# Every time zone has begun the day, or ended it no more than a few hours ago.
_EARLIEST, _LATEST = timedelta(hours=-18), timedelta(hours=14)


@dataclass(frozen=True, slots=True)
class PlayedDeal:
    """A deal as far as the player has taken it. ``asks`` is their view, if it is not over."""

    verdicts: tuple[Verdict, ...]
    asks: View | None
    laid: tuple[Laid, ...]
    game: Game

    @property
    def chosen(self) -> Cards:
        return tuple(card for each in self.verdicts for card in cards_of(each.chosen.action))


def read_day(text: str, now: float) -> date:
    """The player's own date, which has to be today's somewhere."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        phrase = Phrase("“{text}” is not a date such as 2026-12-25.", text=quotable(text))
        raise CribbageError("day", phrase) from None
    moment = datetime.fromtimestamp(now, UTC)
    if not (moment + _EARLIEST).date() <= day <= (moment + _LATEST).date():
        phrase = Phrase("Only today’s deals can be played. Check your device’s date, and reload.")
        raise CribbageError("not-today", phrase)
    return day


def day_name(day: date) -> str:
    return f"{PREFIX}{day}"


def choice_name(day: date, deal: int, chosen: Cards) -> str:
    return f"{day_name(day)} {deal} {''.join(codes(chosen))}"


def streak(last: date, done: Set[str]) -> int:
    """The days finished in a row, up to and including that one."""
    days = 0
    while day_name(last - timedelta(days)) in done:
        days += 1
    return days


def play_deal(engine: Engine, day: date, deal: int, names: Iterable[str]) -> PlayedDeal:
    """Replays the stored choices of one deal, counted from 1. Forced cards lay themselves."""
    key, names = f"{day_name(day)} {deal}", sorted(names, key=lambda name: (-len(name), name))
    scores = [_STAGES[deal - 1] + byte % _SPREAD for byte in sha256(key.encode()).digest()[:2]]
    shuffle = checkable_shuffle(key, ())
    game, _ = Game.new(dealer=(day.toordinal() + deal) % 2, scores=scores).advance(shuffle)
    verdicts: list[Verdict] = []
    laid: list[Laid] = []
    while game.waiting_for:
        view = game.view(max(game.waiting_for))
        if view.seat == OPPONENT:
            move = engine.choose(_OPPONENT_LEVEL, view)
        elif is_free(view):
            so_far = PlayedDeal(tuple(verdicts), view, tuple(laid), game)
            stored = (
                action
                for name in names
                for action in view.actions
                if isinstance(action, Discard | Play)
                and name.startswith(choice_name(day, deal, so_far.chosen + cards_of(action)))
            )
            if (found := next(stored, None)) is None:
                return so_far
            move = found
            verdicts.append(judge(engine, view, move))
        else:
            move = view.actions[0]
        game, events = game.apply(move)
        laid += [event for event in events if isinstance(event, Laid)]
        if game.phase is Phase.STARTER:
            game, _ = game.advance(shuffle)
    return PlayedDeal(tuple(verdicts), None, tuple(laid), game)
