"""What the service worker saves, so that the page opens without a network."""

import hashlib
from functools import cache
from pathlib import Path

from fastapi import APIRouter
from pydantic import BaseModel

from fifteentwo import i18n
from fifteentwo.server.http.pages import STATIC

router = APIRouter(prefix="/api", include_in_schema=False)

CATALOGUES = Path(i18n.__file__).parent / "catalogues"


class PageFiles(BaseModel):
    version: str
    paths: list[str]


@router.get("/kitchen/files")
def page_files() -> PageFiles:
    return list_files(STATIC, CATALOGUES)


def _is_used(path: Path) -> bool:
    """Not the types, nor what only the serverless site runs."""
    return path.suffix != ".ts" and not {"device", "site"} & {path.parent.name, path.stem}


@cache
def list_files(static: Path, catalogues: Path) -> PageFiles:
    """The version follows the contents, so that every machine of one release gives the same."""
    files = sorted(path for path in static.rglob("*") if path.is_file() and _is_used(path))
    digest = hashlib.sha256()
    for path in [*files, *sorted(catalogues.rglob("*.po"))]:
        digest.update(path.read_bytes())
    paths = [f"/{path.relative_to(static).as_posix()}" for path in files]
    paths += [f"/catalogues/{language}.json" for language in i18n.LANGUAGES if language != "en"]
    return PageFiles(version=digest.hexdigest(), paths=["/", *paths])
