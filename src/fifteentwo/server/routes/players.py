"""Ratings, the leaderboard, blocks and reports."""

from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import BaseModel, Field

from fifteentwo.app.blocks import NOTE_LENGTH
from fifteentwo.protocol import players as protocol
from fifteentwo.rules import DEFAULT_VARIANT
from fifteentwo.server.http.bodies import Name, SeatNumber
from fifteentwo.server.http.deps import Caller, Profile, Reader, TheApp, services_of
from fifteentwo.table.keys import TABLE_ID

router = APIRouter(prefix="/api")


class Listing(BaseModel):
    name: Name


class NewBlock(BaseModel):
    seat: SeatNumber


class NewReport(NewBlock):
    reason: protocol.ReportReason
    note: str = Field("", description=f"Up to {NOTE_LENGTH} characters.")


@router.get("/tables/{table}/rating")
def read_table_rating(
    table: str, request: Request, caller: Caller, t: Reader, app: TheApp
) -> protocol.TableRating:
    """Whether the current game is rated, with each player's rating and, at the end, its change."""
    found = app.tables.read(table)
    return services_of(request).ratings.at_table(found, found.reader(caller), t)


@router.get("/profile/ratings")
def read_ratings(request: Request, profile: Profile, t: Reader) -> protocol.OwnRatings:
    return services_of(request).ratings.own(profile, t)


@router.put("/profile/listing", status_code=204)
def join_leaderboard(body: Listing, request: Request, profile: Profile) -> None:
    """Shows the profile on the leaderboard, under that name."""
    services_of(request).ratings.join_leaderboard(profile, body.name)


@router.delete("/profile/listing", status_code=204)
def leave_leaderboard(request: Request, profile: Profile) -> None:
    services_of(request).ratings.leave_leaderboard(profile)


@router.get("/leaderboard")
def read_leaderboard(
    request: Request, caller: Caller, t: Reader, variant: str = DEFAULT_VARIANT
) -> protocol.Leaderboard:
    reader = caller.profile if caller.secret else None
    return services_of(request).ratings.leaderboard(variant, reader, t)


@router.get("/tables/{table}/players")
def read_other_players(
    table: str, request: Request, caller: Caller, profile: Profile, app: TheApp
) -> protocol.OtherPlayers:
    """The other people at the caller's table, and whether the caller has blocked each."""
    found = app.tables.read(table)
    return services_of(request).blocks.others(found, found.player(caller), profile)


@router.post("/tables/{table}/blocks", status_code=204)
def block_player(
    table: str,
    body: NewBlock,
    request: Request,
    caller: Caller,
    profile: Profile,
    t: Reader,
    app: TheApp,
) -> None:
    """The player in that seat is never matched with the caller, nor heard. They are not told."""
    found = app.tables.read(table)
    services_of(request).blocks.block(found, found.player(caller), profile, body.seat - 1, t)


@router.post("/tables/{table}/reports", status_code=204)
def report_player(
    table: str, body: NewReport, request: Request, caller: Caller, profile: Profile, app: TheApp
) -> None:
    """Tells whoever runs the server about the player in that seat."""
    found, blocks = app.tables.read(table), services_of(request).blocks
    blocks.report(found, found.player(caller), profile, body.seat - 1, body.reason, body.note)


@router.get("/profile/blocks")
def read_blocks(request: Request, profile: Profile) -> protocol.Blocks:
    return {"blocks": services_of(request).blocks.of_profile(profile)}


@router.delete("/profile/blocks/{block}", status_code=204)
def unblock(
    block: Annotated[str, Path(pattern=f"^{TABLE_ID.pattern}$")], request: Request, profile: Profile
) -> None:
    services_of(request).blocks.unblock(profile, block)
