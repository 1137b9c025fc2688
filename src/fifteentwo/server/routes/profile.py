"""Exporting, importing and deleting a profile, and replacing its private link."""

import asyncio

from fastapi import APIRouter, Request, Response

from fifteentwo.protocol.profile import ExportedOnline, Imported, ProfileFile, Replaced
from fifteentwo.server.http.deps import Caller, Profile, Reader, TheApp, services_of
from fifteentwo.server.routes.profile_cookie import NewSecret, set_cookie
from fifteentwo.storage.own_profile import note_replacement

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
def export_profile(request: Request, profile: Profile, t: Reader, app: TheApp) -> Response:
    """The profile's games and learning as one file, for `/import` here or on another device."""
    headers = {"Content-Disposition": 'attachment; filename="fifteentwo-profile.json"'}
    ratings, blocks = services_of(request).ratings, services_of(request).blocks
    own = ratings.own(profile, t)
    online = ExportedOnline(
        ratings=own["ratings"],
        rated_games=ratings.history(profile),
        listed_as=own["listed_as"],
        blocks=blocks.of_profile(profile),
        reports=blocks.reports_of(profile),
    )
    return Response(
        app.transfer.export(profile, online), media_type="application/json", headers=headers
    )


@router.post("/import", openapi_extra=_FILE_BODY)
async def import_profile(
    request: Request, _: Profile, caller: Caller, t: Reader, app: TheApp
) -> Imported:
    """Adds what the profile lacks of the exported file that is the body."""
    return await asyncio.to_thread(
        app.transfer.add, await request.body(), caller.needed_secret, t.language
    )


@router.post("/link")
def replace_link(body: NewSecret, request: Request, response: Response, caller: Caller) -> Replaced:
    """Gives the profile a new secret of the caller's making, and ends the old. Safe to repeat."""
    old_secret = caller.needed_secret
    note_replacement(old_secret, body.secret)
    replaced = services_of(request).links.replace(old_secret, body.secret)
    set_cookie(request, response, body.secret)
    return replaced


@router.delete("", status_code=204)
def delete_profile(profile: Profile, app: TheApp) -> None:
    """Deletes the profile with its games. Other people keep the games that they played in."""
    app.profiles.delete(profile)
