"""The daily deal: a profile's choices in the day's deals, and its streak."""

from collections.abc import Sequence, Set
from datetime import date, timedelta

from fifteentwo.app.dependencies import Clock, EngineRunner
from fifteentwo.app.drills import keep_mistakes
from fifteentwo.app.store import Store, StoredMistake
from fifteentwo.cards import Card, Cards
from fifteentwo.coach import SOUND, judge
from fifteentwo.coach.to_json import verdict_json
from fifteentwo.engine import Engine
from fifteentwo.errors import IllegalActionError
from fifteentwo.i18n import Phrase, Translator, translator
from fifteentwo.protocol import daily as protocol
from fifteentwo.school import daily
from fifteentwo.school.choices import move_of
from fifteentwo.school.daily_json import day_json
from fifteentwo.school.repetition import GAPS
from fifteentwo.school.study import worth_repeating


class Daily:
    """``day`` is the player's own date, as in "2026-12-25"."""

    def __init__(self, store: Store, engine: EngineRunner, clock: Clock) -> None:
        self._store = store
        self._engine = engine
        self._clock = clock

    def state(self, profile: str, day: str, t: Translator) -> protocol.DailyDeal:
        today = daily.read_day(day, self._clock())
        names, before = self._stored(profile, today)
        state = self._engine.run("analysis", _state, today, names, before, t.language)
        # An import can bring together deals that were played on different devices.
        if state["score"] and daily.day_name(today) not in names:
            with self._store.learning(profile, write=True) as learning:
                learning.finish_lesson(daily.day_name(today))
        return state

    def choose(
        self, profile: str, day: str, deal: int, turn: int, cards: Sequence[str], t: Translator
    ) -> protocol.DailyAnswer:
        """The first answer stands: a later one to the same question gets the same reply."""
        today = daily.read_day(day, self._clock())
        asked = deal, turn, tuple(map(Card, cards))
        while True:
            names, before = self._stored(profile, today)
            answer, added, mistakes = self._engine.run(
                "analysis", _choose, today, names, before, *asked, t.language
            )
            due = self._clock() + GAPS[0].total_seconds()
            with self._store.learning(profile, write=True) as learning:
                if _of_day(learning.lessons_done(), today) != names:
                    # Another tab answered while the engine was thinking.
                    continue
                for name in added:
                    learning.finish_lesson(name)
                keep_mistakes(learning, (StoredMistake(*each, 0, due) for each in mistakes))
            return answer

    def _stored(self, profile: str, day: date) -> tuple[set[str], int]:
        """The day's names, and the streak that ended the day before."""
        with self._store.learning(profile) as learning:
            done = learning.lessons_done()
        return _of_day(done, day), daily.streak(day - timedelta(1), done)


def _of_day(done: Set[str], day: date) -> set[str]:
    return {name for name in done if name.startswith(daily.day_name(day))}


def _deals(engine: Engine, day: date, names: Set[str]) -> list[daily.PlayedDeal]:
    return [daily.play_deal(engine, day, n, names) for n in range(1, daily.DEALS + 1)]


def _json(
    day: date, deals: Sequence[daily.PlayedDeal], before: int, language: str
) -> protocol.DailyDeal:
    finished = not any(deal.asks for deal in deals)
    return day_json(day, deals, before + finished, translator(language))


def _state(
    engine: Engine, day: date, names: Set[str], before: int, language: str
) -> protocol.DailyDeal:
    return _json(day, _deals(engine, day, names), before, language)


def _choose(
    engine: Engine,
    day: date,
    names: Set[str],
    before: int,
    number: int,
    turn: int,
    cards: Cards,
    language: str,
) -> tuple[protocol.DailyAnswer, list[str], list[tuple[str, str]]]:
    """The reply, the names to store, and the position and drill of any new mistake."""
    deals = _deals(engine, day, names)
    deal = deals[number - 1] if 1 <= number <= len(deals) else None
    if deal is None or not 0 <= turn < len(deal.verdicts) + bool(deal.asks):
        raise IllegalActionError("no-decision", Phrase("That is not the choice that is due."))
    added, mistakes = [], []
    if deal.asks and turn == len(deal.verdicts):
        made = judge(engine, deal.asks, move_of(cards))
        added = [daily.choice_name(day, number, (*deal.chosen, *sorted(cards)))]
        mistakes = [(each.position, each.drill) for each in worth_repeating([made])]
        deal = deals[number - 1] = daily.play_deal(engine, day, number, added)
    verdict, state = deal.verdicts[turn], _json(day, deals, before, language)
    answer: protocol.DailyAnswer = {
        "right": verdict.grade in SOUND,
        "verdict": verdict_json(verdict, translator(language)),
        "daily": state,
    }
    return answer, added + [daily.day_name(day)] * bool(state["score"]), mistakes
