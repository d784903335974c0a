"""All that the AI seats may see of their table, and do to it."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from nightcaller.engine import Event, Stage, State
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


def live_state(table: TableAccess) -> State:
    assert table.state is not None
    return table.state


def open_stage(table: TableAccess) -> Stage:
    """There is always one while an AI seat is at work, since its work ends with its stage."""
    stage = live_state(table).stage
    assert stage is not None
    return stage
