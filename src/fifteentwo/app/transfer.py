"""Moving a whole profile between devices and servers, as one file.

An import only adds: it opens new tables, and never changes one that is there. A game is known by
its record, so it is added once, however many ways it has travelled.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple, cast

from fifteentwo.app.dependencies import Clock, Randomness
from fifteentwo.app.drills import keep_mistakes
from fifteentwo.app.profile_file import (
    FORMAT,
    MOST_POSITIONS,
    damaged,
    read_profile_file,
    usable_study,
)
from fifteentwo.app.profiles import REMATCH_SECONDS, Profiles
from fifteentwo.app.store import GameKey, LearningStore, Store, StoredMistake
from fifteentwo.app.table_requests import TableRequest, read_table_request
from fifteentwo.app.table_store import NoTableError, TableStore
from fifteentwo.app.tables import Tables
from fifteentwo.errors import CribbageError
from fifteentwo.protocol import profile as protocol
from fifteentwo.protocol.school import Drill
from fifteentwo.protocol.tables import Level
from fifteentwo.records import Record, write_record
from fifteentwo.rules import DEFAULT_VARIANT, Game, Phase
from fifteentwo.table import HUMAN, FinishedGame, Settings, Table, keys
from fifteentwo.table.entries import Opened
from fifteentwo.table.finished import record_of
from fifteentwo.table.given_deal import deal_unseen, game_at
from fifteentwo.table.settings import STAND_IN_LEVEL, Player


class _Import(NamedTuple):
    secret: str
    profile: str
    # By record, where the profile has each game.
    places: dict[str, GameKey]


class Transfer:
    def __init__(
        self,
        store: Store,
        stored: TableStore,
        tables: Tables,
        profiles: Profiles,
        clock: Clock,
        randomness: Randomness,
    ) -> None:
        self._store = store
        self._stored = stored
        self._tables = tables
        self._profiles = profiles
        self._clock = clock
        self._randomness = randomness

    def export(self, profile: str, online: protocol.ExportedOnline | None = None) -> bytes:
        with self._store.learning(profile) as learning:
            studies, results = learning.studies(), learning.results()
            lessons, mistakes = learning.lessons_done(), learning.mistakes()
        games: dict[tuple[str, int], list[protocol.ExportedGame]] = defaultdict(list)
        for game, seat in self._store.finished_games(profile):
            study = studies.get((game.table_id, game.number))
            games[game.table_id, seat].append(
                {
                    "number": game.number,
                    "finished": game.finished,
                    "record": game.record,
                    "levels": cast(list[Level | None], game.levels),
                    "practice": game.practice,
                    "same_cards": game.same_cards,
                    "study": json.dumps(study) if study else None,
                }
            )
        file = protocol.ProfileFile(
            format=FORMAT,
            tables=[
                {"table": table, "seat": seat + 1, "variant": self._variant(table), "games": played}
                for (table, seat), played in games.items()
            ],
            positions=list(self._positions(profile))[:MOST_POSITIONS],
            lessons=sorted(lessons),
            results={drill: {"tried": n[0], "solved": n[1]} for drill, n in results.items()},
            mistakes=[_mistake_json(mistake) for mistake in mistakes],
        )
        if online and any(online.values()):
            file["online"] = online
        return json.dumps(file, ensure_ascii=False, separators=(",", ":")).encode()

    def add(self, data: bytes, secret: str, language: str) -> protocol.Imported:
        """All is checked before any is stored. An import that is cut short can be repeated."""
        file, profile = read_profile_file(data), keys.profile_id(secret)
        try:
            settings = [_settings(table, language) for table in file["tables"]]
            requests = [self._request(position, language) for position in file["positions"]]
        except CribbageError as error:
            raise damaged(error.say(language)) from None
        own = self._store.finished_games(profile)
        job = _Import(secret, profile, {g.record: (g.table_id, g.number) for g, _ in own})
        positions = sum(
            self._add_position(job, position["table"], request)
            for position, request in zip(file["positions"], requests, strict=True)
        )
        games = sum(
            self._add_games(job, *each) for each in zip(file["tables"], settings, strict=True)
        )
        with self._store.learning(profile, write=True) as learning:
            _add_studies(learning, file, job.places)
            has_learnt = _add_learning(learning, file, job.places)
        return {"games": games, "positions": positions, "learning": has_learnt}

    def _variant(self, table_id: str) -> str:
        with suppress(NoTableError):
            return self._stored.settings(table_id).variant
        return DEFAULT_VARIANT

    def _positions(self, profile: str) -> Iterator[protocol.ExportedPosition]:
        for table, seat in self._profiles.waiting(profile):
            if table.alone and table.stage == "playing":
                game = _as_seen(table, seat, self._randomness.rng)
                headers = record_of(table).headers.items()
                public = {key: text for key, text in headers if key.startswith(("Level", "Match"))}
                yield {
                    "table": table.id,
                    "seat": seat + 1,
                    "name": table.players[seat].name or "",
                    "record": write_record(Record(game, public)),
                    "actions": len(game.history),
                }

    def _request(self, position: protocol.ExportedPosition, language: str) -> TableRequest:
        body = {"name": position["name"], "moment": position}
        return read_table_request(body, language, self._randomness.rng)

    def _add_position(self, job: _Import, table_id: str, request: TableRequest) -> bool:
        if table_id := self._free_id(job, table_id):
            self._tables.ready(self._tables.open_for(request, job.secret, table_id).key)
        return bool(table_id)

    def _add_games(self, job: _Import, table: protocol.ExportedTable, settings: Settings) -> int:
        new = list(
            {g["record"]: g for g in table["games"] if g["record"] not in job.places}.values()
        )
        table_id = new and self._free_id(job, keys.derived_id(table["table"], new[0]["record"]))
        if not table_id:
            return 0
        games = [_finished_game(table_id, game) for game in new]
        seat, key = table["seat"] - 1, keys.digest(keys.seat_token(table_id, job.secret))
        players = [
            Player(name="", key=key) if level == HUMAN else Player(level=level)
            for level in settings.seats
        ]
        opening = Opened(
            number=max(game.number for game in games) + 1,
            settings=settings,
            players=tuple(players),
            seed=self._randomness.token(),
        )
        # Long enough ago that the front page does not list it.
        at = self._clock() - REMATCH_SECONDS
        self._stored.create_with_games(table_id, opening, at, {seat: job.profile}, games)
        job.places.update({game.record: (table_id, game.number) for game in games})
        return len(games)

    def _free_id(self, job: _Import, wanted: str) -> str:
        """That id or, if it is another's, one made from it. Empty if the profile has the table."""
        for table_id in (wanted, keys.derived_id(wanted, job.secret)):
            if job.profile in self._store.profiles_at(table_id):
                return ""
            if not self._store.current_game(table_id):
                return table_id
        return self._randomness.table_id()


def _as_seen(table: Table, seat: int, rng: Random) -> Game:
    """The deal under way. Its seed, or the computer's cards, would let the player peek."""
    game = game_at(table.game, seat, len(table.game.history))
    # The game counts, as in any game that starts from a position.
    rules = replace(game.rules, counting="auto")
    if game.phase in (Phase.CUT, Phase.DEAL):
        return Game.new(rules, dealer=game.dealer, scores=game.scores)
    scores, actions = deal_unseen(game.view(seat), rng)
    seen = Game.new(rules, dealer=game.dealer, scores=scores)
    for action in actions:
        seen, _ = seen.apply(action)
    return seen


def _settings(table: protocol.ExportedTable, language: str) -> Settings:
    """For a table that holds finished games. Other people's seats go to computers."""
    levels = enumerate(table["games"][0]["levels"], 1)
    seats = tuple(
        HUMAN if seat == table["seat"] else level or STAND_IN_LEVEL for seat, level in levels
    )
    return Settings(seats=seats, variant=table["variant"], language=language)


def _finished_game(table_id: str, game: protocol.ExportedGame) -> FinishedGame:
    return FinishedGame(
        table_id=table_id,
        number=game["number"],
        finished=game["finished"],
        record=game["record"],
        levels=list(game["levels"]),
        practice=game["practice"],
        same_cards=game["same_cards"],
    )


def _mistake_json(mistake: StoredMistake) -> protocol.ExportedMistake:
    return {
        "position": mistake.position,
        "drill": cast(Drill, mistake.drill),
        "streak": mistake.streak,
        "due": mistake.due,
        "table": mistake.table_id,
        "game": mistake.number,
    }


def _add_studies(
    learning: LearningStore, file: protocol.ProfileFile, places: dict[str, GameKey]
) -> None:
    known = learning.studies()
    for table in file["tables"]:
        for game in table["games"]:
            place = places.get(game["record"])
            if place and place not in known and (study := usable_study(game)):
                learning.put_study(place, study)


def _add_learning(
    learning: LearningStore, file: protocol.ProfileFile, places: dict[str, GameKey]
) -> bool:
    """Whether any of it was new."""
    before = learning.lessons_done(), learning.results(), learning.mistakes()
    done, results, mistakes = before
    if lessons := set(file["lessons"]) - done:
        learning.finish_lesson(*lessons)
    # The larger of two counts stands, since a sum would grow with each import.
    for drill, result in file["results"].items():
        tried, solved = results.get(drill, (0, 0))
        if result["tried"] > tried:
            learning.add_result(drill, result["solved"] - solved, result["tried"] - tried)
    moved: dict[object, GameKey | None] = {
        (table["table"], game["number"]): places.get(game["record"])
        for table in file["tables"]
        for game in table["games"]
    }
    known = {mistake.position for mistake in mistakes}
    new = (
        StoredMistake(
            *(each["position"], each["drill"], each["streak"], each["due"]),
            *(moved.get((each["table"], each["game"])) or ()),
        )
        for each in file["mistakes"]
        if each["position"] not in known
    )
    keep_mistakes(learning, new)
    return before != (learning.lessons_done(), learning.results(), learning.mistakes())
