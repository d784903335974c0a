"""A recorded game: what the players did. It has no field for an answer, so no answer can reach the engine."""

import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError

MOST_EVENTS = 5_000
LONGEST_SPEECH = 20_000


class BadRecord(Exception):
    """A record that cannot be read or breaks a rule. The message names the event and the cause."""


def _not_a_truth_value(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("a seat is a number, not true or false")
    return value


SeatNumber = Annotated[int, Field(ge=1, le=99), BeforeValidator(_not_a_truth_value)]
RoleName = Annotated[str, AfterValidator(lambda role: unicodedata.normalize("NFKC", role).strip().lower())]


class Night(BaseModel):
    type: Literal["night"]
    round: int | None = None
    kill: SeatNumber | None = None
    guard: SeatNumber | None = None
    heal: SeatNumber | None = None
    poison: SeatNumber | None = None
    check: SeatNumber | None = None


class Speech(BaseModel):
    type: Literal["speech"]
    seat: SeatNumber
    text: str = Field(max_length=LONGEST_SPEECH)
    runoff: bool = False


class Vote(BaseModel):
    type: Literal["vote"]
    ballots: dict[SeatNumber, SeatNumber | None]
    runoff: bool = False


class Shot(BaseModel):
    type: Literal["shot"]
    seat: SeatNumber
    target: SeatNumber | None = None


class Explode(BaseModel):
    type: Literal["explode"]
    seat: SeatNumber
    target: SeatNumber | None = None


Move = Night | Speech | Vote | Shot | Explode


class Record(BaseModel):
    roles: dict[SeatNumber, RoleName]
    pk_tied_vote: bool = False
    language: Literal["zh", "en"] = "zh"
    names: dict[SeatNumber, Annotated[str, Field(max_length=100)]] = {}
    events: list[Annotated[Move, Field(discriminator="type")]] = Field(max_length=MOST_EVENTS)

    @property
    def seat_names(self) -> dict[int, str]:
        """An entry for every seat, empty for one that goes by its number alone."""
        return {seat: self.names.get(seat, "") for seat in sorted(self.roles)}


def parse_record(data: Mapping[str, Any]) -> Record:
    """Raises `BadRecord`, naming the first value that does not fit the format."""
    try:
        return Record.model_validate({key: value for key, value in data.items() if value is not None})
    except ValidationError as invalid:
        error = invalid.errors()[0]
    path = [part for part in error["loc"] if part != "[key]"]
    where = []
    if len(path) > 1 and path[0] == "events":
        where = [f"event {int(path[1]) + 1}" + "".join(f" ({kind})" for kind in path[2:3])]
        path = path[3:]
    if path:
        where.append(".".join(str(part)[:40] for part in path))
    problem = {
        "missing": "missing",
        "union_tag_invalid": "`type` must be night, speech, vote, shot or explode",
        "union_tag_not_found": "it has no `type`",
    }.get(error["type"], error["msg"].removeprefix("Value error, "))
    raise BadRecord(": ".join([*where, problem]))
