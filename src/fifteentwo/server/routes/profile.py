"""Taking one's games away, or deleting them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from fastapi import APIRouter, Response

from fifteentwo.server.http.deps import Profile, TheHost

router = APIRouter(prefix="/api/profile")


@router.get(
    "/games", response_class=Response, responses={200: {"content": {"application/zip": {}}}}
)
def export_games(profile: Profile, host: TheHost) -> Response:
    """The record of every finished game of the profile, one to a file."""
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for game in host.finished_games(profile):
            archive.writestr(f"{game.finished:%Y-%m-%d}-{game.table}-{game.game}.txt", game.text)
    headers = {"Content-Disposition": 'attachment; filename="fifteentwo-games.zip"'}
    return Response(packed.getvalue(), media_type="application/zip", headers=headers)


@router.delete("", status_code=204)
def delete_profile(profile: Profile, host: TheHost) -> None:
    """Deletes the profile with its games. Other people keep the games that they played in."""
    host.forget(profile)
