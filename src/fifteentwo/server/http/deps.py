"""What a route can ask for. Each is async, because FastAPI would give a plain one a thread."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, NamedTuple, TypeVar, TypeVarTuple

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from fifteentwo.host import FinishedGame, Host, Place, Table, profile_id
from fifteentwo.host.host import NOT_YOUR_SEAT
from fifteentwo.host.keys import seat_token
from fifteentwo.host.ledger import BUSY
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.rules import View
from fifteentwo.server.http.refusals import Refused, reader_of, spend
from fifteentwo.server.limits import counted
from fifteentwo.server.network import client_key
from fifteentwo.server.services import Services
from fifteentwo.server.workers.engine_pool import Bench
from fifteentwo.storage import Database

T = TypeVar("T")
Args = TypeVarTuple("Args")


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def address_of(connection: HTTPConnection) -> str:
    return client_key(connection.client.host) if connection.client else ""


class Caller(NamedTuple):
    """Either of these opens a seat: its own token, or the secret of the profile that took it."""

    token: str | None
    secret: str | None

    @classmethod
    def of(cls, request: Request) -> "Caller":
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        secret = request.headers.get("x-profile") or None
        if secret:
            profile_id(secret)
        return cls(token.strip() if scheme.lower() == "bearer" else None, secret)

    def find(self, table: Table) -> Place | None:
        by_token = table.place_for([self.token]) if self.token else None
        if by_token or not self.secret:
            return by_token
        return table.place_for([seat_token(table.id, self.secret)])

    def place(self, table: Table) -> Place | None:
        """None for a spectator, who is anyone that brings no token."""
        place = self.find(table)
        if place is None and self.token is not None:
            raise Refused(401, "not-your-seat", NOT_YOUR_SEAT)
        return place

    def seat(self, table: Table) -> Place:
        if place := self.place(table):
            return place
        raise Refused(401, "no-seat", Phrase("Only a player at this table can do that."))


class Sitting(NamedTuple):
    table: Table
    seat: int


@dataclass(frozen=True, slots=True)
class Analyser:
    """Runs a module-level function in another process; its arguments and result must pickle."""

    services: Services
    address: str

    async def __call__(self, job: Callable[[*Args], T], *args: *Args) -> T:
        return await self._run("quick", job, *args)

    async def slowly(self, job: Callable[[*Args], T], *args: *Args) -> T:
        """For work that takes seconds, such as a review."""
        return await self._run("slow", job, *args)

    async def _run(self, bench: Bench, job: Callable[[*Args], T], *args: *Args) -> T:
        services = self.services
        spend(services.analyses[bench], self.address)
        if services.analyses_waiting[bench] >= services.config.limits.analyses_waiting:
            raise Refused(503, "busy", BUSY)
        with counted(services.analyses_waiting, bench):
            # They queue here, so that a computer's move waits behind one of them at most.
            async with services.analysing[bench]:
                return await services.workshop.run(bench, job, *args)


async def read_table(request: Request, table: str) -> Table:
    return await asyncio.to_thread(services_of(request).host.table, table)


async def _reader(request: Request) -> Translator:
    return reader_of(request)


async def _host(request: Request) -> Host:
    return services_of(request).host


async def _database(request: Request) -> Database:
    return services_of(request).database


async def _profile(request: Request) -> str:
    if secret := Caller.of(request).secret:
        return profile_id(secret)
    raise Refused(401, "no-profile", Phrase("Send the secret of a profile in X-Profile."))


async def _seated(request: Request, table: str) -> Sitting:
    found = await read_table(request, table)
    return Sitting(found, Caller.of(request).seat(found).seat)


async def _teach_view(request: Request, table: str) -> View:
    found, seat = await _seated(request, table)
    if not found.teach:
        raise Refused(403, "no-teach", Phrase("This table was opened without Teach me."))
    return found.game.view(seat)


async def _finished(request: Request, table: str, game: int | None = None) -> FinishedGame:
    found = await read_table(request, table)
    place = Caller.of(request).place(found)
    finished_game = services_of(request).host.finished_game
    return await asyncio.to_thread(finished_game, found, game, place.seat if place else None)


async def _analyser(request: Request) -> Analyser:
    return Analyser(services_of(request), address_of(request))


Reader = Annotated[Translator, Depends(_reader)]
TheHost = Annotated[Host, Depends(_host)]
Db = Annotated[Database, Depends(_database)]
Profile = Annotated[str, Depends(_profile)]
Seated = Annotated[Sitting, Depends(_seated)]
TeachView = Annotated[View, Depends(_teach_view)]
Finished = Annotated[FinishedGame, Depends(_finished)]
Analyst = Annotated[Analyser, Depends(_analyser)]
