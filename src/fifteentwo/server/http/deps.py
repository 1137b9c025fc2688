"""What a route can ask for. Each is async, because FastAPI would give a plain one a thread."""

import asyncio
from typing import Annotated

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from fifteentwo.app import App
from fifteentwo.i18n import Translator
from fifteentwo.server.http.language import translator_for
from fifteentwo.server.http.rate_limits import client_of
from fifteentwo.server.http.request_values import headers_of, query_value
from fifteentwo.server.services import Services
from fifteentwo.server.workers.engine_pool import Queue
from fifteentwo.table import Credentials, profile_id
from fifteentwo.table.keys import read_as_seat


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def credentials_of(request: Request) -> Credentials:
    headers = headers_of(request.scope)
    scheme, _, token = headers.get("authorization", "").partition(" ")
    secret = headers.get("x-profile") or None
    if secret:
        profile_id(secret)
    as_seat = read_as_seat(query_value(request.scope, "as_seat"))
    return Credentials(token.strip() if scheme.lower() == "bearer" else None, secret, as_seat)


async def _translator(request: Request) -> Translator:
    return translator_for(request)


async def _app(request: Request) -> App:
    return services_of(request).app


async def _credentials(request: Request) -> Credentials:
    return credentials_of(request)


async def _profile(request: Request) -> str:
    profile = credentials_of(request).profile
    await asyncio.to_thread(services_of(request).links.check, profile)
    return profile


async def _analysis_queue(request: Request) -> Queue:
    return Queue(services_of(request).engine_pool, "analysis", client_of(request))


async def _review_queue(request: Request) -> Queue:
    return Queue(services_of(request).engine_pool, "review", client_of(request))


Reader = Annotated[Translator, Depends(_translator)]
TheApp = Annotated[App, Depends(_app)]
Caller = Annotated[Credentials, Depends(_credentials)]
Profile = Annotated[str, Depends(_profile)]
AnalysisQueue = Annotated[Queue, Depends(_analysis_queue)]
ReviewQueue = Annotated[Queue, Depends(_review_queue)]
