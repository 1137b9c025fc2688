"""What the site stored, and a profile that it exported, open whole."""

import json
from pathlib import Path

import pytest

from fifteentwo.app.dependencies import LocalRunner
from fifteentwo.device.service import Device
from fifteentwo.device.store import TextsInMemory
from fifteentwo.engine import installed_engine

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize("fixture", ["device-1.json", "profile-1.json"])
def test_format_1(fixture):
    texts, stored = TextsInMemory(), (FIXTURES / fixture).read_bytes()
    device = Device(texts, LocalRunner(installed_engine()), seed=fixture)
    if fixture.startswith("device"):
        texts.texts.update(json.loads(stored))
    else:
        device.answer("POST", "/api/profile/import", "en", stored)

    def get(address):
        return json.loads(device.answer("GET", f"/api/{address}", "en").content)

    [under_way] = get("tables")["tables"]
    assert get(f"tables/{under_way['table']}")["hand"] == ["AD", "3C", "5H"]
    assert get("school/course")["done"] == ["counting"]
    assert get("school/drills")["count"]["tried"] == 1
    games = get("school/progress")["history"]
    reviews = [get(f"tables/{game['table']}/review") for game in games]
    assert [review["record"].split()[-1] for review in reviews] == ["7S", "AC"]
