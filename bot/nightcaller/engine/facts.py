"""Typed facts, on top of events.

An event is stored as a kind and JSON data, and that form never changes. A fact is a class that says what
the data of one kind holds, so that mypy checks both ends: rules call `game.tell(Checked(...), audience)`,
and readers `match event.fact`. A field that was added later has a default, which is also what is left out
of the data. A field called `text` is the event's free text, which is stored apart and may be erased.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import MISSING, dataclass, fields
from typing import Any, ClassVar, dataclass_transform

TEXT = "text"

_BY_KIND: defaultdict[str, list[type["Fact"]]] = defaultdict(list)


@dataclass_transform(frozen_default=True)
class Fact:
    """Subclass it as `class Checked(Fact, kind="checked")`, with fields as in a frozen dataclass."""

    kind: ClassVar[str]
    _defaults: ClassVar[dict[str, Any]]
    _required: ClassVar[frozenset[str]]

    def __init_subclass__(cls, kind: str) -> None:
        as_dataclass: Any = dataclass(frozen=True)(cls)
        cls.kind = kind
        cls._defaults = {field.name: field.default for field in fields(as_dataclass)}
        cls._required = frozenset(name for name, default in cls._defaults.items() if default is MISSING)
        _BY_KIND[kind].append(cls)

    def to_data(self) -> dict[str, Any]:
        data = {}
        for name, default in self._defaults.items():
            value = getattr(self, name)
            if name != TEXT and value != default:
                data[name] = list(value) if isinstance(value, tuple) else value
        return data


def read_fact(kind: str, data: Mapping[str, Any], text: str | None) -> Fact | None:
    """None for an event that no class describes. Where two games share a kind, its keys tell which it is."""
    given = {**data, TEXT: text}
    for fact in _BY_KIND.get(kind, ()):
        if fact._required <= given.keys():
            return fact(**{name: given[name] for name in fact._defaults if name in given})
    return None


class Started(Fact, kind="started"):
    game: str
    board: str
    roles: Sequence[str]
    """In the board's order, which says nothing of the seats."""
    options: Mapping[str, str]


class Deal(Fact, kind="deal"):
    """For after the game: each seat's role and side as they were dealt."""

    roles: Sequence[str]
    sides: Sequence[str]


class StageOpened(Fact, kind="stage"):
    """The event also holds the stage's `info`."""

    id: int
    name: str
    actors: Sequence[int]
    occasion: str | None = None


class TimedOut(Fact, kind="timed_out"):
    seat: int
    prompt: str
    repeated: bool


class Tally(Fact, kind="tally"):
    ballot: str
    runoff: bool
    ballots: Sequence[Sequence[Any]]
    """Each is a voter and their target, which is None for an abstention."""
    totals: Sequence[Sequence[Any]]
    """Each is a seat and its votes, the most first."""
    weighted: Sequence[Sequence[Any]] = ()
    """Each is a voter whose vote did not count as one, and what it counted."""
    marked: Sequence[int] = ()
    """A seat for each vote in the totals that no voter cast."""


class Runoff(Fact, kind="runoff"):
    seats: Sequence[int]


class NoExile(Fact, kind="no_exile"):
    reason: str


class Out(Fact, kind="out"):
    """A seat has left the game, with as much as the table is told of it."""

    seat: int
    cause: str | None = None
    role: str | None = None
    side: str | None = None


class Departed(Fact, kind="departed"):
    seat: int


class SideChanged(Fact, kind="side_changed"):
    """Told to that seat alone: the role and side that it has from now on."""

    seat: int
    role: str
    side: str


class Ended(Fact, kind="ended"):
    winner: str
    winners: Sequence[int]
