"""The log of a game, and the one filter that turns it into what a seat may know."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Final, Literal

EVERYONE: Final = "everyone"
AFTER_GAME: Final = "after_game"
Audience = Literal["everyone", "after_game"] | tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened. `data` is JSON and names seats only; free text goes in `text`."""

    kind: str
    audience: Audience
    round: int
    data: dict[str, Any]
    text: str | None = None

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

    def extend(self, events: Iterable[Event]) -> None:
        self.events.extend(event for event in events if event.reaches(self.seat))


def view_of(log: Iterable[Event], seat: int | None) -> View:
    """A seat's view of a log; with None, a spectator's."""
    view = View(seat)
    view.extend(log)
    return view
