"""Exporting, importing and deleting a profile."""

import asyncio

from fastapi import APIRouter, Request, Response

from fifteentwo.protocol.profile import Imported, ProfileFile
from fifteentwo.server.http.deps import Caller, Profile, Reader, TheApp

router = APIRouter(prefix="/api/profile")

_JSON = {"application/json": {"schema": {"type": "object"}}}
_FILE_BODY = {"requestBody": {"required": True, "content": _JSON}}


@router.get(
    "/games", response_class=Response, responses={200: {"content": {"application/zip": {}}}}
)
def export_games(profile: Profile, app: TheApp) -> Response:
    """The record of every finished game of the profile, one to a file."""
    headers = {"Content-Disposition": 'attachment; filename="fifteentwo-games.zip"'}
    return Response(app.profiles.export(profile), media_type="application/zip", headers=headers)


@router.get("/export", response_model=ProfileFile)
def export_profile(profile: Profile, app: TheApp) -> Response:
    """The profile's games and learning as one file, for `/import` here or on another device."""
    headers = {"Content-Disposition": 'attachment; filename="fifteentwo-profile.json"'}
    return Response(app.transfer.export(profile), media_type="application/json", headers=headers)


@router.post("/import", openapi_extra=_FILE_BODY)
async def import_profile(
    request: Request, _: Profile, caller: Caller, t: Reader, app: TheApp
) -> Imported:
    """Adds what the profile lacks of the exported file that is the body."""
    assert caller.secret
    return await asyncio.to_thread(
        app.transfer.add, await request.body(), caller.secret, t.language
    )


@router.delete("", status_code=204)
def delete_profile(profile: Profile, app: TheApp) -> None:
    """Deletes the profile with its games. Other people keep the games that they played in."""
    app.profiles.delete(profile)
