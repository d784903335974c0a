"""All that the AI seats may see of their table, and do to it."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from nightcaller.engine import Event, State
from nightcaller.host.services import Services
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Session

T = TypeVar("T")


class TableAccess(Protocol):
    @property
    def services(self) -> Services: ...

    @property
    def session(self) -> Session: ...

    @property
    def state(self) -> State | None: ...

    @property
    def log(self) -> Sequence[Event]: ...

    @property
    def running(self) -> bool:
        """Whether the open stage's clock is ticking."""

    def read(self) -> Draft:
        """The table as it stands, to look at."""

    def deadline_of(self, step: int) -> float | None:
        """When that stage ends, if it is the open one and is not held."""

    async def until(self, holds: Callable[[], object], seconds: float | None = None) -> None:
        """Wait for something to be true of the table, or for that long."""

    async def submit(self, change: Callable[[Draft], T]) -> T:
        """Apply a change in its turn, or raise."""

    async def attempt(self, change: Callable[[Draft], object]) -> bool:
        """Apply a change as soon as it can be stored. False if it was not made."""
