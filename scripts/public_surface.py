"""All that a program may rely on, one fact a line.

To promise something new: `python -m scripts.public_surface > tests/fixtures/public.txt`.
No line may ever leave that file.
"""

import dataclasses
import enum
import inspect
import re
import tempfile
from collections.abc import Iterator
from importlib import import_module

from fifteentwo.cli.main import COMMANDS, parser_for
from fifteentwo.i18n import translator
from fifteentwo.server.app import create_app
from fifteentwo.server.config import Config

MODULES = ("", ".engine", ".engine.levels", ".batch", ".arena", ".rl")

# The library makes these itself, so their fields are promised but not their constructors.
MADE_BY_US = "Analysis Board Counted Engine Event Game Match Option Result View CribbageError"

# Reachable, but there for the library's own use.
PRIVATE = {
    "Engine": "chance_before_deal chance_face_up has_tables_for opponent_hands tables deal_means "
    "throw_values",
    "Option": "skunk_worth",
    "Stakes": "game_points match_chances net_points skunk_counts worths",
    "Game": "cuts_made floors gone crib_from_deck suited dealt undealt stated_points from_scores "
    "for_last_due is_known keep_is_known ending restarted",
    "GameEnded": "rules",
    "Claimed": "with_go",
    "Pegged": "part",
    "Record": "suited",
    "Rules": "crib_from_deck title summary is_standard seating has_captain",
    "CribbageError": "phrase",
}


def public_names() -> Iterator[tuple[str, object]]:
    for module in (import_module(f"fifteentwo{suffix}") for suffix in MODULES):
        for name in module.__all__:
            yield f"{module.__name__}.{name}", getattr(module, name)


def python() -> Iterator[str]:
    for name, thing in public_names():
        yield name
        if inspect.isfunction(thing):
            yield from _arguments(name, thing)
        elif inspect.isclass(thing):
            yield from _members(name, thing)


def _members(name: str, kind: type) -> Iterator[str]:
    ours = [base for base in kind.__mro__ if base.__module__.startswith("fifteentwo")]
    members = {member for base in ours for member in vars(base) if member[0] != "_"}
    if dataclasses.is_dataclass(kind):
        members |= {field.name for field in dataclasses.fields(kind)}
    if issubclass(kind, enum.Enum):
        members = set(kind.__members__)
    elif not {base.__name__ for base in ours} & set(MADE_BY_US.split()):
        yield from _arguments(name, kind)
    private = " ".join(PRIVATE.get(base.__name__, "") for base in ours).split()
    for member in sorted(members.difference(private)):
        yield f"{name}.{member}"
        if inspect.isroutine(method := getattr(kind, member, None)) and callable(method):
            yield from _arguments(f"{name}.{member}", method)


def _arguments(name: str, function: object) -> Iterator[str]:
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    # A new argument must be optional, so the required ones are one fact.
    yield f"{name}({', '.join(p.name for p in parameters if p.default is p.empty)})"
    for place, parameter in enumerate(parameters, 1):
        if parameter.default is not parameter.empty:
            where = "" if parameter.kind is parameter.KEYWORD_ONLY else f", argument {place}"
            yield f"{name}({parameter.name}={parameter.default!r}{where})"


def commands() -> Iterator[str]:
    for name in COMMANDS:
        yield f"fifteentwo {name}"
        listing = parser_for(name, translator("en")).format_help()
        for entry in re.findall(r"^  (-.*?)(?:  |$)", listing, re.MULTILINE):
            for flag in sorted(set(re.findall(r"(?<!\S)-[\w-]+", entry)) - {"-h", "--help"}):
                yield f"fifteentwo {name} {flag}"


def routes() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Config(database=f"{folder}/games.sqlite"))
        app.state.services.database.close()
    description = app.openapi()
    for path, operations in description["paths"].items():
        for method, operation in operations.items():
            if "private" not in operation.get("tags", ()):
                yield f"{method.upper()} {path}"


def surface() -> list[str]:
    return [*python(), *commands(), *routes()]


if __name__ == "__main__":
    print(*surface(), sep="\n")
