"""What a route can ask for. Each is async, because FastAPI would give a plain one a thread."""

from typing import Annotated

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from fifteentwo.app import App
from fifteentwo.i18n import Translator
from fifteentwo.server.http.refusals import reader_of, spend
from fifteentwo.server.network import client_key
from fifteentwo.server.services import Services
from fifteentwo.server.workers.engine_pool import EnginePool
from fifteentwo.table import Credentials, profile_id


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def address_of(connection: HTTPConnection) -> str:
    return client_key(connection.client.host if connection.client else "")


def credentials_of(request: Request) -> Credentials:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    secret = request.headers.get("x-profile") or None
    if secret:
        profile_id(secret)
    return Credentials(token.strip() if scheme.lower() == "bearer" else None, secret)


async def _reader(request: Request) -> Translator:
    return reader_of(request)


async def _app(request: Request) -> App:
    return services_of(request).app


async def _credentials(request: Request) -> Credentials:
    return credentials_of(request)


async def _profile(request: Request) -> str:
    return credentials_of(request).profile


async def _for_analysis(request: Request) -> EnginePool:
    services = services_of(request)
    spend(services.analyses, address_of(request))
    return services.engine_pool


async def _for_review(request: Request) -> EnginePool:
    services = services_of(request)
    spend(services.reviews, address_of(request))
    return services.engine_pool


Reader = Annotated[Translator, Depends(_reader)]
TheApp = Annotated[App, Depends(_app)]
Caller = Annotated[Credentials, Depends(_credentials)]
Profile = Annotated[str, Depends(_profile)]
# The engine's pool, once the request has been counted against that limit.
ForAnalysis = Annotated[EnginePool, Depends(_for_analysis)]
ForReview = Annotated[EnginePool, Depends(_for_review)]
