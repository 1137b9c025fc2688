"""A backup copy of the profile's secret, in a cookie that grants no access by itself.

Safari empties a site's local storage after a week without a visit, but leaves a cookie that the
server set. Only the page can read the copy back, and it must still send it in X-Profile.
"""

import asyncio

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from fifteentwo.protocol.server import ProfileCookie
from fifteentwo.server.http.deps import Caller, Profile, services_of
from fifteentwo.table.keys import SECRET

router = APIRouter(prefix="/api/profile/spare")

_MAX_AGE_SECONDS = 400 * 86_400  # the most that browsers allow


class NewSecret(BaseModel):
    secret: str = Field(pattern=f"^{SECRET.pattern}$")


def _cookie(request: Request) -> tuple[str, str]:
    """Its name and path. No other site of the same domain can plant a ``__Host-`` cookie."""
    return ("__Host-profile", "/") if request.url.is_secure else ("profile", router.prefix)


def set_cookie(request: Request, response: Response, *secrets: str) -> None:
    name, path = _cookie(request)
    response.set_cookie(
        name,
        ".".join(secrets),
        max_age=_MAX_AGE_SECONDS,
        path=path,
        secure=request.url.is_secure,
        httponly=True,
        samesite="strict",
    )


@router.put("", status_code=204)
async def set_profile_cookie(
    _: Profile, caller: Caller, request: Request, response: Response, body: NewSecret | None = None
) -> None:
    """The body has the secret that is about to replace the profile's, which is then kept too."""
    set_cookie(request, response, caller.needed_secret, *[body.secret] if body else [])


@router.get("")
async def read_profile_cookie(request: Request) -> ProfileCookie:
    old, _, new = request.cookies.get(_cookie(request)[0], "").partition(".")
    links = services_of(request).links
    is_replaced = await asyncio.to_thread(links.has_replaced, new, old) if new else False
    return {"secret": new if is_replaced else old or None}
