"""A backup copy of the profile's secret, in a cookie that grants no access by itself.

Safari empties a site's local storage after a week without a visit, but leaves a cookie that the
server set. Only the page can read the copy back, and it must still send it in X-Profile.
"""

from fastapi import APIRouter, Request, Response

from fifteentwo.protocol.server import ProfileCookie
from fifteentwo.server.http.deps import Profile

router = APIRouter(prefix="/api/profile/spare")

_MAX_AGE_SECONDS = 400 * 86_400  # the most that browsers allow


def _cookie(request: Request) -> tuple[str, str]:
    """Its name and path. No other site of the same domain can plant a ``__Host-`` cookie."""
    return ("__Host-profile", "/") if request.url.is_secure else ("profile", router.prefix)


@router.put("", status_code=204)
async def set_profile_cookie(_: Profile, request: Request, response: Response) -> None:
    name, path = _cookie(request)
    response.set_cookie(
        name,
        request.headers["x-profile"],
        max_age=_MAX_AGE_SECONDS,
        path=path,
        secure=request.url.is_secure,
        httponly=True,
        samesite="strict",
    )


@router.get("")
async def read_profile_cookie(request: Request) -> ProfileCookie:
    return {"secret": request.cookies.get(_cookie(request)[0])}
