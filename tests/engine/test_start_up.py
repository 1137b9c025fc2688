"""What a new process loads, and when."""

import json
import subprocess
import sys
from pathlib import Path

from fifteentwo.engine import warm_up

PROGRAM = """
import json, sys
from fifteentwo import Rules
from fifteentwo.arena import compare
from fifteentwo.engine import installed_engine
from tests.games import random_game

for level in ("beginner", "casual"):
    compare(level, "club", pairs=1, scores=(100, 100))
found = {"numba for the weak levels": "numba" in sys.modules}

from numba.core.event import install_recorder

engine = installed_engine()
with install_recorder("numba:compile") as warming:
    engine.warm_up()
# Numba takes this lock to read a kernel from the cache, as well as to compile one.
with install_recorder("numba:compiler_lock") as playing:
    for rules in (Rules(players=players) for players in (2, 3, 4)):
        for game in random_game(rules, 6, scores=[95] * rules.sides):
            if engine.has_tables_for(rules):
                engine.chance_face_up(game)
            for seat in game.waiting_for:
                engine.choose("expert", game.view(seat))
                engine.choose("master", game.view(seat))
print(json.dumps(found | {"compiled": len(warming.buffer), "loaded late": len(playing.buffer)}))
"""


def test_a_new_process_loads_the_kernels_only_at_warming_up_and_compiles_none():
    warm_up()
    root = Path(__file__).parents[2]
    found = json.loads(subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=root))
    assert found == {"numba for the weak levels": False, "compiled": 0, "loaded late": 0}
