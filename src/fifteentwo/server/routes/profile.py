"""Exporting a profile's games, and deleting the profile."""

from fastapi import APIRouter, Response

from fifteentwo.server.http.deps import Profile, TheApp

router = APIRouter(prefix="/api/profile")


@router.get(
    "/games", response_class=Response, responses={200: {"content": {"application/zip": {}}}}
)
def export_games(profile: Profile, app: TheApp) -> Response:
    """The record of every finished game of the profile, one to a file."""
    headers = {"Content-Disposition": 'attachment; filename="fifteentwo-games.zip"'}
    return Response(app.profiles.export(profile), media_type="application/zip", headers=headers)


@router.delete("", status_code=204)
def delete_profile(profile: Profile, app: TheApp) -> None:
    """Deletes the profile with its games. Other people keep the games that they played in."""
    app.profiles.delete(profile)
