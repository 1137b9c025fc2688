"""A club night, and the season that it belongs to."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from pydantic_core import to_json

from fifteentwo.app.tournaments import Tournaments, Visit
from fifteentwo.protocol import tournaments as protocol
from fifteentwo.protocol.tables import Ticket
from fifteentwo.server.http import tournament_bodies as bodies
from fifteentwo.server.http.deps import Caller, Reader, TheApp, services_of
from fifteentwo.tournament.to_csv import night_csv, season_csv

router = APIRouter(prefix="/api")

_NIGHT = "/tournaments/{tournament}"
_CSV: dict[str, Any] = {
    "response_class": Response,
    "responses": {200: {"content": {"text/csv": {}}}},
}


async def _tournaments(request: Request) -> Tournaments:
    return services_of(request).tournaments


Nights = Annotated[Tournaments, Depends(_tournaments)]


async def _visit(tournament: str, caller: Caller, t: Reader, nights: Nights) -> Visit:
    return nights.visit(tournament, caller, t)


TheNight = Annotated[Visit, Depends(_visit)]


@router.post("/tournaments")
def create_night(
    body: bodies.NewNight, caller: Caller, t: Reader, nights: Nights
) -> protocol.NightTicket:
    """Draws the rotation. The token is the organiser's."""
    return nights.create(body.request, caller, t, body.follows)


@router.post("/tournaments/preview")
def preview_night(body: bodies.NewNight, t: Reader, nights: Nights) -> protocol.NightPreview:
    """The names as they are read, and what would be uneven in the draw. Nothing is stored."""
    return nights.preview(body.request, t)


@router.get(
    _NIGHT,
    response_model=protocol.Tournament,
    responses={204: {"description": "The night is still at the version given as `known`"}},
)
def read_night(night: TheNight, known: int | None = None) -> Response:
    view = night.view()
    if view["version"] == known:
        return Response(status_code=204)
    # FastAPI would validate every game again, for each phone in the room.
    return Response(to_json(view), media_type="application/json")


@router.delete(_NIGHT, status_code=204)
def delete_night(tournament: str, caller: Caller, nights: Nights) -> None:
    nights.delete(tournament, caller)


@router.get(f"{_NIGHT}/standings.csv", **_CSV)
def night_standings(night: TheNight) -> Response:
    return _download(night_csv(night.view()), "standings.csv")


@router.post(f"{_NIGHT}/results")
def report_score(body: bodies.Score, night: TheNight) -> protocol.Tournament:
    """By either player, or by the organiser, who can send it again to correct it."""
    return night.report(body.name, body.scores)


@router.post(f"{_NIGHT}/disputes")
def dispute_score(body: bodies.Dispute, night: TheNight) -> protocol.Tournament:
    return night.dispute(body.name, body.disputed)


@router.post(f"{_NIGHT}/tables")
async def sit_online(body: bodies.OfGame, request: Request, night: TheNight, app: TheApp) -> Ticket:
    """A seat at the game's online table, whose result becomes its score."""
    ticket = await asyncio.to_thread(night.sit, body.name)
    if joined := app.tables.cached(ticket["table"]):
        services_of(request).hub.publish(joined)
    return ticket


@router.put(f"{_NIGHT}/rounds")
def set_rounds(body: bodies.RoundCount, night: TheNight) -> protocol.Tournament:
    return night.set_rounds(body.rounds, body.preview)


@router.post(f"{_NIGHT}/players")
def add_player(body: bodies.Latecomer, night: TheNight) -> protocol.Tournament:
    return night.add_player(body.name, body.from_round, body.preview)


@router.patch(_NIGHT + "/players/{player}")
def change_player(player: int, body: bodies.PlayerChange, night: TheNight) -> protocol.Tournament:
    """Corrects a name, or says that the player has left or is back."""
    return night.change_player(player, body.name, body.left, body.from_round, body.preview)


@router.post(_NIGHT + "/players/{player}/claim")
def claim_name(player: int, night: TheNight, person: int = 1) -> protocol.PlayerTicket:
    """The player's token, for the first who asks. The second of a pair is `person` 2."""
    return night.claim(player, person - 1)


@router.delete(_NIGHT + "/players/{player}/claim")
def free_name(player: int, night: TheNight, person: int = 1) -> protocol.Tournament:
    return night.free_name(player, person - 1)


@router.put(f"{_NIGHT}/knockout")
def start_knockout(body: bodies.NewKnockout, night: TheNight) -> protocol.Tournament:
    return night.start_knockout(body.size, body.best_of, body.preview)


@router.delete(f"{_NIGHT}/knockout")
def cancel_knockout(night: TheNight) -> protocol.Tournament:
    return night.cancel_knockout()


@router.get("/seasons/{season}")
def read_season(season: str, nights: Nights) -> protocol.Season:
    return nights.season(season)


@router.get("/seasons/{season}/standings.csv", **_CSV)
def season_standings(season: str, nights: Nights) -> Response:
    return _download(season_csv(nights.season(season)), "season.csv")


def _download(text: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    # Without the byte order mark, Excel garbles accents.
    return Response(text.encode("utf-8-sig"), headers=headers, media_type="text/csv")
