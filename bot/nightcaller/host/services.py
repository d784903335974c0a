"""What all the tables of one process share."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from nightcaller._renamed import formerly
from nightcaller.agents.brain import Persona
from nightcaller.agents.faults import OnFault
from nightcaller.agents.guest import TIME_LIMIT
from nightcaller.host.durations import Durations
from nightcaller.host.kit import Kit
from nightcaller.llm import Models
from nightcaller.store.database import Database

log = logging.getLogger(__name__)

_GIVE_WAY_SECONDS = 0.1
"""A request that takes longer is waiting for something other than the processor."""
_LOOK_AGAIN_SECONDS = 0.003


def steady_time() -> float:
    """For how long something has taken. Unlike `Services.now`, it never jumps, and is never stored."""
    return asyncio.get_running_loop().time()


class WorkingMemory:
    """Bounds what the AI seats of all tables keep of their thinking.

    It is most of a table's memory, and all of it follows from the log. So the tables that were asked least
    lately let go of it, and spend a few milliseconds on working it out again, as they would after a restart.
    """

    def __init__(self, room: int = 2500) -> None:
        """A table takes the square of its seats. The usual room holds 30 tables of nine, in about 25 MB."""
        self._room = room
        self._sizes: dict[Callable[[], None], int] = {}

    def use(self, forget: Callable[[], None], seats: int) -> None:
        """Make room for a table, which is known by the function that makes it forget."""
        self._sizes.pop(forget, None)
        while self._sizes and sum(self._sizes.values()) + seats**2 > self._room:
            self.release(next(iter(self._sizes)))
        self._sizes[forget] = seats**2

    def release(self, forget: Callable[[], None]) -> None:
        self._sizes.pop(forget, None)
        forget()


@formerly(durations="tempo")
@dataclass(slots=True)
class Services:
    database: Database
    kits: Mapping[str, Kit]
    durations: Durations = field(default_factory=Durations)
    models: Models | None = None
    personas: Sequence[Persona] = ()
    """The operator's own."""
    seed: int | None = None
    """Makes every deal predictable: for tests and demonstrations only."""
    chat_days: float = 30
    hears_chat: bool = True
    """False if the front end cannot read the channel, so that players must speak by command."""
    alert: Callable[[int, str, str], None] = lambda server, game, code: None
    """Where the models report trouble. The host takes this up when it is made."""
    now: Callable[[], float] = time.time
    hear_out: Callable[[int], Awaitable[None]] | None = None
    """From a front end that can go deaf unawares. It returns once all that a server's players have done
    so far has come in, or else once it has frozen their tables."""
    removal_days: float = 30
    """How long the data of a server that has removed the bot is kept, in case that was a mistake."""
    contact: str | None = None
    """How players reach the operator."""
    time_limit: float = TIME_LIMIT
    """The seconds for one call of a `module:Class`. A stage's timer may cut it shorter."""
    on_fault: OnFault | None = None
    """For games without people: it is told of each fault of a brain at once, with the traceback."""
    most_solo_games: int = 50
    """In DMs, at once. With 0 there are none."""
    watch_link: Callable[[str], str] | None = None
    """From the live page, if it is on: the address at which the game of this id can be watched."""
    requests_are_scarce: Callable[[], bool] = lambda: False
    """From a front end with a rate limit. While they are, the status message is edited less often."""
    people_are_waiting: Callable[[], bool] = lambda: False
    """From a front end: whether a click or a command is being worked on."""
    working_memory: WorkingMemory = field(default_factory=WorkingMemory, repr=False, compare=False)
    _thinkers: asyncio.Lock = field(default_factory=asyncio.Lock, init=False, repr=False, compare=False)

    async def turn_to_think(self) -> None:
        """An AI seat waits here before it thinks, since thinking holds up every table and every click.

        The seats of all tables pass one at a time, and between any two the event loop attends to the rest.
        Writes and clicks go first: each takes many turns of the loop, and could meet a thinker in every one.
        """
        async with self._thinkers:
            await asyncio.sleep(0)
            await self.database.catch_up()
            latest = steady_time() + _GIVE_WAY_SECONDS
            while self.people_are_waiting() and steady_time() < latest:
                await asyncio.sleep(_LOOK_AGAIN_SECONDS)

    def models_for(self, server: int) -> Models | None:
        """The provider, if the operator lets this server use it."""
        return self.models if self.models and self.models.allows(server) else None


class Tasks:
    """Background work that is not lost to the garbage collector, fails aloud, and can be stopped."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._closed = False

    def spawn(self, work: Coroutine[Any, Any, Any], name: str) -> asyncio.Task[Any]:
        task = asyncio.create_task(work, name=name)
        self._running.add(task)
        task.add_done_callback(self._done)
        if self._closed:
            task.cancel()
        return task

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        # A SystemExit is no failure, and ends the loop by itself.
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            log.error("%s failed", task.get_name(), exc_info=error)

    def cancel(self) -> None:
        for task in self._running:
            task.cancel()

    async def close(self) -> None:
        """Work that is spawned after this never starts."""
        self._closed = True
        self.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
