"""What the server is sent."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, GetPydanticSchema, StrictBool, StrictInt, WithJsonSchema
from pydantic_core.core_schema import literal_schema

from fifteentwo.app.table_requests import LONGEST_MATCH
from fifteentwo.cards import RANKS, SUITS
from fifteentwo.engine.levels import Level
from fifteentwo.rules import DEFAULT_VARIANT, VARIANTS, Counting, MatchScoring
from fifteentwo.table.names import NAME_LENGTH

_TARGETS = sorted({target for variant in VARIANTS.values() for target in variant.targets})

Target = Annotated[
    int,
    GetPydanticSchema(lambda *_: literal_schema(_TARGETS)),
    WithJsonSchema({"type": "integer", "examples": _TARGETS}),
]
CardCode = Annotated[str, Field(pattern=f"^[{RANKS}][{SUITS}]$", examples=["5H"])]
SeatNumber = Annotated[StrictInt, Field(ge=1, le=4)]
Entropy = Annotated[str, Field(max_length=1024, description="Your share of the shuffle.")]
Name = Annotated[str, Field(description=f"Up to {NAME_LENGTH} characters.", examples=["Ana"])]
RequestId = Annotated[
    str,
    Field(min_length=1, max_length=1024, description="The same id again changes nothing."),
]


class Moment(BaseModel):
    record: str
    seat: SeatNumber
    actions: StrictInt = Field(ge=0, description="How many of the game's actions have been made.")


class NewTable(BaseModel):
    """`scores`, `dealer`, `position` and `moment` each make the game practice."""

    name: Name = ""
    seats: list[Literal["human", Level]] | None = Field(
        None, min_length=2, max_length=4, examples=[["human", "club"]]
    )
    level: Level | None = Field(None, description="In place of `seats`: the computers' level.")
    variant: str = Field(DEFAULT_VARIANT, description=f"One of {', '.join(VARIANTS)}.")
    target: Target | None = Field(None, description="The variant's own, unless it is given.")
    counting: Counting = "auto"
    match_to: StrictInt = Field(1, ge=1, le=LONGEST_MATCH)
    match_scoring: MatchScoring = "skunks"
    teach: StrictBool = False
    seconds_per_move: StrictInt | None = Field(None, description="A clock: 5 or more.")
    shared: StrictBool = Field(False, description="All the people play on the caller's device.")
    other_names: list[Name] = Field(
        [], max_length=3, description="Those of the other people there."
    )
    scores: list[StrictInt] | None = Field(None, max_length=3, description="By side.")
    dealer: SeatNumber | None = None
    position: str | None = Field(None, description="The query of an address of /analysis.")
    typed: StrictBool = Field(False, description="`position` has cards in the reader's language.")
    moment: Moment | None = None


class NewSeat(BaseModel):
    name: Name = ""
    seat: SeatNumber | None = None


class Begin(BaseModel):
    kind: Literal["cut", "ready"]
    entropy: Entropy | None = None


class Discard(BaseModel):
    kind: Literal["discard"]
    cards: list[CardCode]


class Play(BaseModel):
    kind: Literal["play"]
    card: CardCode


class Claim(BaseModel):
    kind: Literal["claim"]
    points: StrictInt


class Muggins(BaseModel):
    kind: Literal["muggins"]
    call: StrictBool


class Once(BaseModel):
    id: RequestId | None = None


class Act(BaseModel):
    id: RequestId
    action: Annotated[Begin | Discard | Play | Claim | Muggins, Field(discriminator="kind")]
    entropy: Entropy | None = None


class Rematch(Once):
    same_cards: StrictBool = False


class Say(Once):
    phrase: str = Field(examples=["hello"])


class StandIn(Once):
    seat: SeatNumber


class QrText(BaseModel):
    text: str = Field(min_length=1, max_length=500)
