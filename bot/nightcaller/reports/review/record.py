"""A recorded game: what the players did. It has no field for an answer, so no answer can reach the engine."""

import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError

from nightcaller_data import LanguageCode, read_yaml

MOST_EVENTS = 5_000
LONGEST_SPEECH = 20_000
MOST_SPEECHES = 1_000
MOST_SPOKEN = 200_000
"""Characters in all the speeches of a game."""
MOST_SPEECHES_TIMES_VOTES = 5_000
"""At each vote, every good seat goes through all that was said before it."""


class BadRecord(Exception):
    """A record that cannot be read or breaks a rule. The message names the event and the cause."""


def _not_a_truth_value(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("a seat is a number, not true or false")
    return value


SeatNumber = Annotated[int, Field(ge=1, le=99), BeforeValidator(_not_a_truth_value)]
HouseRule = Literal["victory", "self_save", "reveal", "tied_vote"]
RoleName = Annotated[str, AfterValidator(lambda role: unicodedata.normalize("NFKC", role).strip().lower())]


class NightAction(BaseModel):
    seat: SeatNumber
    power: str = Field(max_length=40)
    targets: list[SeatNumber] = Field(max_length=2)


class Night(BaseModel):
    type: Literal["night"]
    round: int | None = None
    kill: SeatNumber | None = None
    guard: SeatNumber | None = None
    heal: SeatNumber | None = None
    poison: SeatNumber | None = None
    check: SeatNumber | None = None
    actions: list[NightAction] = Field(default=[], max_length=100)


class Speech(BaseModel):
    type: Literal["speech"]
    seat: SeatNumber
    text: str = Field(max_length=LONGEST_SPEECH)
    runoff: bool = False
    to: SeatNumber | None = None
    """The seat that it was sent as a Reply to."""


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


class Reveal(BaseModel):
    type: Literal["reveal"]
    seat: SeatNumber


Move = Night | Speech | Vote | Shot | Explode | Reveal


class Record(BaseModel):
    roles: dict[SeatNumber, RoleName]
    pk_tied_vote: bool = False
    rules: dict[HouseRule, Annotated[str, Field(max_length=40)]] = {}
    language: LanguageCode = read_yaml("review.yaml")["language"]
    names: dict[SeatNumber, Annotated[str, Field(max_length=100)]] = {}
    events: list[Annotated[Move, Field(discriminator="type")]] = Field(max_length=MOST_EVENTS)

    @property
    def seat_names(self) -> dict[int, str]:
        """An entry for every seat, empty for one that goes by its number alone."""
        return {seat: self.names.get(seat, "") for seat in sorted(self.roles)}


def parse_record(data: Mapping[str, Any]) -> Record:
    """Raises `BadRecord`, naming the first value that does not fit the format."""
    try:
        record = Record.model_validate({key: value for key, value in data.items() if value is not None})
    except ValidationError as invalid:
        raise BadRecord(first_problem(invalid)) from None
    _limit_talk(record.events)
    return record


def _limit_talk(events: list[Move]) -> None:
    speeches = [move.text for move in events if isinstance(move, Speech)]
    votes = [move for move in events if isinstance(move, Vote) and not move.runoff]
    if len(speeches) > MOST_SPEECHES:
        raise BadRecord(f"a game may have at most {MOST_SPEECHES:,} speeches")
    if len(speeches) * len(votes) > MOST_SPEECHES_TIMES_VOTES:
        most = MOST_SPEECHES_TIMES_VOTES // len(votes)
        raise BadRecord(f"a game of {len(votes)} votes may have at most {most:,} speeches")
    spoken = 0
    for speech in speeches:
        # Hearing writes ligatures out, and one character may become eighteen.
        spoken += len(unicodedata.normalize("NFKC", speech))
        if spoken > MOST_SPOKEN:
            raise BadRecord(f"the speeches of a game may have at most {MOST_SPOKEN:,} characters in all")


def first_problem(
    invalid: ValidationError, types: str = "night, speech, vote, shot, explode or reveal"
) -> str:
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
        "union_tag_invalid": f"`type` must be {types}",
        "union_tag_not_found": "it has no `type`",
    }.get(error["type"], error["msg"].removeprefix("Value error, "))
    return ": ".join([*where, problem])
