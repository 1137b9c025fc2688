"""Reading the file that moves a profile. Anyone may have written it."""

import json
from typing import Any, Final, cast

from fifteentwo.app.drills import MISTAKES_KEPT
from fifteentwo.app.shapes import first_fault
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.protocol.profile import ExportedGame, ExportedTable, ProfileFile
from fifteentwo.school.progress import Study
from fifteentwo.table.keys import TABLE_ID

FORMAT: Final = "fifteentwo profile 1"
MOST_BYTES = 30_000_000
MOST_GAMES = 10_000
MOST_POSITIONS = 20
_MOST_LESSONS = 100_000
# The widths of the database's columns.
_NAME_LENGTH = 32
_POSITION_LENGTH = 200
_LAST_TIME = 2**33


def read_profile_file(data: bytes) -> ProfileFile:
    if len(data) > MOST_BYTES:
        phrase = Phrase("A profile's file can have up to {most} MB.", most=MOST_BYTES // 10**6)
        raise CribbageError("too-large", phrase)
    found = _json_object(data)
    if not str(found.get("format")).startswith("fifteentwo profile "):
        phrase = Phrase("That is not a profile's file. Make one with “Export my profile”.")
        raise CribbageError("profile-file", phrase)
    if found["format"] != FORMAT:
        phrase = Phrase("That file is from a newer version of fifteentwo. Update this one first.")
        raise CribbageError("profile-file", phrase)
    file = cast(ProfileFile, found)
    if fault := first_fault(file, ProfileFile) or _first_bad_value(file):
        raise damaged(fault)
    if sum(len(table["games"]) for table in file["tables"]) > MOST_GAMES:
        phrase = Phrase("A profile's file can have up to {most} games.", most=MOST_GAMES)
        raise CribbageError("too-large", phrase)
    return file


def damaged(place: str) -> CribbageError:
    place = quotable(place.lstrip("."), 80)
    phrase = Phrase("That file is damaged at “{place}”, so nothing was imported.", place=place)
    return CribbageError("profile-file", phrase)


def usable_study(game: ExportedGame) -> dict[str, Any] | None:
    """Any other is left out, and the game is then studied again."""
    try:
        study: dict[str, Any] = json.loads(game["study"] or "")
    except (ValueError, RecursionError):
        return None
    if first_fault(study, Study) is not None:
        return None
    return study if len(study["names"]) == len(study["scores"]) == len(game["levels"]) else None


def _json_object(data: bytes) -> dict[str, Any]:
    try:
        found = json.loads(data)
    except (ValueError, RecursionError):
        if b"fifteentwo profile" in data[:100]:
            phrase = Phrase("That file is incomplete or damaged, so nothing was imported.")
            raise CribbageError("profile-file", phrase) from None
        return {}
    return found if isinstance(found, dict) else {}


def _first_bad_value(file: ProfileFile) -> str | None:
    results, mistakes, lessons = file["results"], file["mistakes"], file["lessons"]
    checks = {
        "tables": all(map(_is_sound, file["tables"])),
        "positions": len(file["positions"]) <= MOST_POSITIONS
        and all(TABLE_ID.fullmatch(each["table"]) for each in file["positions"]),
        "lessons": len(lessons) <= _MOST_LESSONS
        and all(len(name) <= _NAME_LENGTH for name in (*lessons, *results)),
        "results": len(results) <= 100
        and all(0 <= each["solved"] <= each["tried"] < 10**9 for each in results.values()),
        "mistakes": len(mistakes) <= MISTAKES_KEPT
        and all(
            len(each["position"]) <= _POSITION_LENGTH and 0 <= each["streak"] < 100
            for each in mistakes
        ),
    }
    return next((place for place, is_sound in checks.items() if not is_sound), None)


def _is_sound(table: ExportedTable) -> bool:
    games = table["games"]
    seats = len(games[0]["levels"]) if games else 0
    return (
        bool(TABLE_ID.fullmatch(table["table"]))
        and 1 <= table["seat"] <= seats
        and len({game["number"] for game in games}) == len(games)
        and all(
            len(game["levels"]) == len(game["practice"]) == seats
            and 0 < game["number"] < 10**9
            and 0 < game["finished"] < _LAST_TIME
            for game in games
        )
    )
