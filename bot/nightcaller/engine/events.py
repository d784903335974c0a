"""The log of a game, and the one filter that turns it into what a seat may know."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Final, Literal, TypeVar

from nightcaller.engine.facts import TEXT, Fact, read_fact

F = TypeVar("F", bound=Fact)

EVERYONE: Final = "everyone"
AFTER_GAME: Final = "after_game"
Audience = Literal["everyone", "after_game"] | tuple[int, ...]


class _Typed:
    """Gives an event its `fact`. A `cached_property` would cost each event of each live game a `__dict__`."""

    __slots__ = ("fact",)
    fact: Fact | None
    """The same, typed. It is read once, however many views hold the event."""

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            """Python comes here only while the slot is empty."""
            if name != "fact":
                raise AttributeError(f"An event has no {name}.")
            fact = read_fact(self.kind, self.data, self.text)
            object.__setattr__(self, name, fact)
            return fact


@dataclass(frozen=True, slots=True)
class Event(_Typed):
    """Something that happened. `data` is JSON and names seats only; free text goes in `text`."""

    kind: str
    audience: Audience
    round: int
    data: dict[str, Any]
    text: str | None = None

    @staticmethod
    def of(fact: Fact, audience: Audience, round: int) -> "Event":
        return Event(fact.kind, audience, round, fact.to_data(), getattr(fact, TEXT, None))

    def reaches(self, seat: int | None) -> bool:
        """Whether a seat, or with None a spectator, may know this while the game runs."""
        if isinstance(self.audience, tuple):
            return seat in self.audience
        return self.audience == EVERYONE


@dataclass(slots=True)
class View:
    """All that one seat may know. It only ever grows, so a reader may remember how far it has read."""

    seat: int | None
    events: list[Event] = field(default_factory=list)
    bookmarks: dict[type, Any] = field(default_factory=dict, compare=False, repr=False)
    """Where a reader leaves what it has worked out, for the next. Only views of one seat share these."""

    def extend(self, events: Iterable[Event]) -> None:
        self.events.extend(event for event in events if event.reaches(self.seat))


def view_of(log: Iterable[Event], seat: int | None) -> View:
    """A seat's view of a log; with None, a spectator's."""
    view = View(seat)
    view.extend(log)
    return view


def all_of(log: Iterable[Event], fact: type[F]) -> list[F]:
    """The facts of one class, in order."""
    return [event.fact for event in log if event.kind == fact.kind and isinstance(event.fact, fact)]


def first_of(log: Iterable[Event], fact: type[F]) -> F:
    for event in log:
        if event.kind == fact.kind and isinstance(event.fact, fact):
            return event.fact
    raise LookupError(f"The log has no {fact.kind} event.")
