"""The application for tests, and games played straight at it."""

import os
import random
from collections import Counter

from fifteentwo.app import App
from fifteentwo.app.dependencies import LocalRunner, Randomness
from fifteentwo.engine import installed_engine
from fifteentwo.rules import Phase
from fifteentwo.table import Settings

_seeds_given = Counter()


def new_seed():
    """Different at each call, and the same each time that this test runs."""
    test = os.environ.get("PYTEST_CURRENT_TEST", "")
    _seeds_given[test] += 1
    return f"{test}/{_seeds_given[test]}"


def new_secret():
    return Randomness(new_seed()).token()


class FakeClock:
    """It moves on a millisecond at each reading, and further when a test says so."""

    now = 1_800_000_000.0

    def __call__(self):
        self.now += 0.001
        return self.now


def new_app(store, clock=None):
    engine = LocalRunner(installed_engine())
    return App(store, engine, clock or FakeClock(), Randomness(new_seed()))


def sit_down(tables, *seats, profiles=(None,) * 4, **options):
    """A full table, and the key of each person at it, by seat."""
    first = tables.open(Settings(seats=seats, **options), "Ana", profiles[0]).key
    others = zip(["Rui", "Eva", "Ivo"][: seats.count("human") - 1], profiles[1:], strict=False)
    keys = [first, *(tables.join(first.table, name, secret).key for name, secret in others)]
    return tables.read(first.table), {key.seat: key for key in keys}


def play_computers(tables, table):
    while table.computer_due:
        table = tables.play_computer(table)
    return table


def play(tables, table, keys, until=lambda table: False, seed=0):
    """Random moves, to the end of the game or until the condition holds."""
    rng = random.Random(seed)
    while (table := play_computers(tables, table)).stage != "over" and not until(table):
        seat = table.waiting_for[0]
        if table.stage == "cut":
            table = tables.ready(keys[seat], f"entropy-{seat}")
        else:
            moves = table.game.legal_actions(seat)
            low = moves[:8] if table.game.phase is Phase.CLAIM else moves
            table = tables.move(keys[seat], rng.choice(low))
    return table


def is_record_of(record, table):
    """A record keeps every action, but not the order of the throws."""
    same_actions = Counter(record.game.history) == Counter(table.game.history)
    return same_actions and record.game.board == table.game.board


def dealt(table):
    return table.stage == "playing"
