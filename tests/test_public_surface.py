"""What has been promised is still there, and what is public has been promised and documented."""

from pathlib import Path

import pytest

from scripts import public_surface

ROOT = Path(__file__).parent.parent
PROMISED = (ROOT / "tests" / "fixtures" / "public.txt").read_text(encoding="utf-8").splitlines()


@pytest.fixture(scope="module")
def surface():
    return public_surface.surface()


def manual(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


def test_nothing_promised_has_disappeared(surface):
    assert [fact for fact in PROMISED if fact not in surface] == []


def test_nothing_has_become_public_by_accident(surface):
    assert [fact for fact in surface if fact not in PROMISED] == []


def test_the_docs_name_all_that_is_public(surface):
    names = [name.rpartition(".")[2] for name, _ in public_surface.public_names()]
    assert [name for name in names if f"`{name}`" not in manual("api.md")] == []
    commands = [fact for fact in surface if fact.startswith("fifteentwo ") and "--" not in fact]
    assert [command for command in commands if f"`{command}`" not in manual("commands.md")] == []
    routes = [fact for fact in surface if not fact.startswith("fifteentwo")]
    assert [route for route in routes if route not in manual("http.md") + manual("club.md")] == []
