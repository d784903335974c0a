"""The records that are added to a game's log beside the engine's events. They never touch the state.

Statements are kept as `Statement.to_data` gives them; `Statement(*data)` reads one back.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from sys import intern
from typing import Any

from nightcaller.agents.brain import Decision
from nightcaller.agents.levels import EXPERT
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.reading import Reading
from nightcaller.engine import AFTER_GAME, EVERYONE, Event, Fact, all_of

TABLE, TEAM, DEAD = "table", "team", "dead"
_shared_data = lru_cache(maxsize=1024)(Statement.to_data)
_THOUSANDTHS = {number / 1000: number / 1000 for number in range(1001)}
"""A live game's log holds hundreds of statements and beliefs, so equal ones share an object."""


class Spoke(Fact, kind="said"):
    """A line of talk, in the room of the table, the team or the dead."""

    id: int | None
    """Lines at the table are numbered from 1. The others have no number."""
    seat: int
    room: str
    text: str | None
    statements: Sequence[Sequence[Any]] = ()
    """Of a private line. Those of a public line follow as `Heard`."""


class Heard(Fact, kind="heard"):
    """What a public line asserts. A later one for the same line adds to the earlier."""

    ref: int
    """The line's `id`."""
    seat: int
    statements: Sequence[Sequence[Any]]
    source: str
    """patterns, plan (an AI's line), model or menu."""


class Understood(Fact, kind="understood"):
    """What a line does in the conversation. A later one for the same line replaces the earlier."""

    ref: int | None
    """The line's `id`; None for the private line just before."""
    seat: int
    reading: Mapping[str, Any]
    """As `Reading.to_data` gives it."""
    answerers: Sequence[int] = ()
    """The AI seats that are to answer."""
    answers: bool = False
    """Whether the line is an answer that was owed."""

    @cached_property
    def meaning(self) -> Reading:
        """`reading`, typed. It is made once, however many seats have heard the line."""
        return Reading.from_data(self.reading)


class Struck(Fact, kind="struck"):
    """A speaker's denial of something misheard."""

    ref: int
    seat: int
    statement: Sequence[Any]


class Reasoned(Fact, kind="reasoned"):
    """Why an AI acted, for after the game."""

    seat: int
    prompt: str
    choice: str
    reasons: Sequence[Sequence[Any]]
    """Each is a code and its details."""
    beliefs: Mapping[str, float]
    """By seat number, as text."""


class PlayedAt(Fact, kind="played_at"):
    """The level at which an AI plays these seats, if one does. The top level leaves no record."""

    level: str
    seats: Sequence[int]


def played_at(round: int, levels: Mapping[int, str]) -> list[Event]:
    """For a game that has just been dealt. `levels` is by seat."""
    events = []
    for level in sorted(set(levels.values()) - {EXPERT.name}):
        seats = [seat for seat in levels if levels[seat] == level]
        events.append(Event.of(PlayedAt(level, seats), AFTER_GAME, round))
    return events


def level_of(log: Iterable[Event], seat: int) -> str:
    return next((record.level for record in all_of(log, PlayedAt) if seat in record.seats), EXPERT.name)


def heard(ref: int, round: int, seat: int, statements: Iterable[Statement], source: str) -> Event:
    return Event.of(Heard(ref, seat, _stored(statements), source), EVERYONE, round)


def understood(
    line: Event, reading: Reading, answerers: Iterable[int] = (), *, answers: bool = False
) -> Event:
    """For the same listeners as the `said` event `line`."""
    fact = Understood(line.data["id"], line.data["seat"], reading.to_data(), tuple(answerers), answers)
    return Event.of(fact, line.audience, line.round)


def struck(ref: int, round: int, seat: int, statement: Statement) -> Event:
    return Event.of(Struck(ref, seat, statement.to_data()), EVERYONE, round)


def reasoned(round: int, seat: int, prompt: str, decision: Decision) -> Event:
    reasons = [[reason.code, reason.details] for reason in decision.reasons]
    beliefs = {intern(str(other)): _round_off(chance) for other, chance in decision.beliefs.items()}
    return Event.of(Reasoned(seat, prompt, decision.choice, reasons, beliefs), AFTER_GAME, round)


def _round_off(probability: float) -> float:
    rounded = round(float(probability), 3)
    return _THOUSANDTHS.get(rounded, rounded)


def table_talk(
    ref: int, round: int, seat: int, text: str, statements: Sequence[Statement], source: str
) -> list[Event]:
    """A public line with what was heard in it."""
    line = Event.of(Spoke(ref, seat, TABLE, text), EVERYONE, round)
    if not statements:
        return [line]
    return [line, heard(ref, round, seat, statements, source)]


def private_talk(
    round: int, seat: int, text: str, room: str, listeners: Iterable[int], statements: Iterable[Statement]
) -> Event:
    """A line in the team's or the dead's chat."""
    return Event.of(Spoke(None, seat, room, text, _stored(statements)), tuple(listeners), round)


def _stored(statements: Iterable[Statement]) -> list[list[Any]]:
    return list(map(_shared_data, statements))
