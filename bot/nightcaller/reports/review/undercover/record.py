"""A recorded game of Undercover: the words, the deal, and what the players said and cast."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StringConstraints, ValidationError

from nightcaller.games.undercover import UNDERCOVER
from nightcaller.reports.review.record import BadRecord, RoleName, SeatNumber, first_problem
from nightcaller_data import DEFAULT_LANGUAGE, LanguageCode

MOST_CLUES = 300
MOST_VOTES = 48
"""With the clues, enough for the most rounds that the largest table can play."""
MOST_UNDERCOVERS = 4

Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]


class Words(BaseModel):
    civilian: Word
    undercover: Word


class Rules(BaseModel):
    victory: Literal["parity", "outnumber", "last_three"] = "parity"


class Clue(BaseModel):
    type: Literal["clue"]
    seat: SeatNumber
    text: str | None


class Vote(BaseModel):
    type: Literal["vote"]
    ballots: dict[SeatNumber, SeatNumber | None]
    runoff: bool = False


class Record(BaseModel):
    words: Words
    roles: dict[SeatNumber, RoleName]
    language: LanguageCode = DEFAULT_LANGUAGE
    rules: Rules = Rules()
    names: dict[SeatNumber, Annotated[str, Field(max_length=100)]] = {}
    events: list[Annotated[Clue | Vote, Field(discriminator="type")]] = Field(
        max_length=MOST_CLUES + MOST_VOTES
    )

    def word_of(self, seat: int) -> str | None:
        return {"civilian": self.words.civilian, "undercover": self.words.undercover}.get(self.roles[seat])


def parse_record(data: Mapping[str, Any]) -> Record:
    """Raises `BadRecord`, naming the first value that does not fit the format."""
    try:
        record = Record.model_validate({key: value for key, value in data.items() if value is not None})
    except ValidationError as invalid:
        raise BadRecord(first_problem(invalid, types="clue or vote")) from None
    _check_deal(record.roles)
    _check_events(record)
    return record


def _check_deal(roles: Mapping[int, str]) -> None:
    sizes, dealt = UNDERCOVER.sizes, list(roles.values())
    if len(roles) not in sizes:
        raise BadRecord(f"roles: a table has {sizes[0]} to {sizes[-1]} seats, not {len(roles)}")
    if max(roles) != len(roles):
        raise BadRecord(f"roles: the seats must be numbered from 1 to {len(roles)}")
    for seat, role in roles.items():
        if role not in UNDERCOVER.role_sides:
            raise BadRecord(f"roles.{seat}: {role[:40]!r} is none of {', '.join(UNDERCOVER.role_sides)}")
    if not 1 <= dealt.count("undercover") <= MOST_UNDERCOVERS:
        raise BadRecord(f"roles: there must be 1 to {MOST_UNDERCOVERS} undercovers")
    if dealt.count("blank") > 1 or "civilian" not in dealt:
        raise BadRecord("roles: there must be a civilian, and at most one blank")


def _check_events(record: Record) -> None:
    if sum(isinstance(event, Vote) for event in record.events) > MOST_VOTES:
        raise BadRecord(f"a game may have at most {MOST_VOTES} votes")
    for number, event in enumerate(record.events, 1):
        named = [event.seat] if isinstance(event, Clue) else [*event.ballots, *event.ballots.values()]
        for seat in named:
            if seat is not None and seat not in record.roles:
                raise BadRecord(f"event {number} ({event.type}): there is no seat {seat}")
