"""Delivers the outbox: in order for each destination, again after a fault, and never for ever."""

import asyncio
import logging
from collections import deque
from collections.abc import Iterable
from enum import Enum, auto
from typing import Protocol

from nightcaller.host.messages import Errand, Letter
from nightcaller.host.services import Services, Tasks
from nightcaller.store import games
from nightcaller.store.database import StoreError

log = logging.getLogger(__name__)

BACKOFF_SECONDS = (1, 2, 4, 8, 16, 30, 30)
BLOCKED_SECONDS = 10 * 60
"""How long a game waits for its channel to let the bot in again."""
_KNOCK_SECONDS = 20
_GATHER_SECONDS = 0.4
"""An edit waits this long, so that its click is answered first and a run of votes makes one edit."""


class Trouble(Enum):
    PASSING = auto()
    """A fault of the network or the service: try again."""
    REFUSED = auto()
    """This one will never arrive: closed DMs, a filter, a message that is gone."""
    USER_LEFT = auto()
    BLOCKED = auto()
    """The channel is there, but the bot may not write in it."""
    GONE = auto()


class Undelivered(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.name)
        self.trouble = trouble


class Courier(Protocol):
    """A front end's way of sending."""

    async def deliver(self, letter: Letter, doubtful: bool) -> int | None:
        """Return the id of the new message, or raise `Undelivered`. A `doubtful` one may have been sent."""


class Sender(Protocol):
    """The postman's view of the games whose letters he carries."""

    def prepare(self, letter: Letter) -> Letter | None:
        """The letter as it should go out now, or None if it is no longer of use."""

    async def posted(self, letter: Letter, message: int | None) -> bool:
        """Note that a letter has arrived or been given up. True if that has purged its row too."""

    async def troubled(self, letter: Letter, trouble: Trouble | None) -> None:
        """A letter met lasting trouble; with None, its blocked channel is open again."""


class Postman:
    def __init__(self, services: Services, courier: Courier, sender: Sender) -> None:
        self._services, self._courier, self._sender = services, courier, sender
        self._lanes: dict[tuple[str, int], deque[Letter]] = {}
        self._doubtful: set[int] = set()
        self._tasks = Tasks()
        self._last_id = 0
        self.given_up = 0

    @property
    def waiting(self) -> int:
        return sum(map(len, self._lanes.values()))

    def holds_up_news(self, letter: Letter) -> bool:
        """Whether a post that is more than an AI seat's line waits in this letter's lane."""
        lane = self._lanes.get(letter.lane, ())
        return any(other.errand is Errand.POST and not other.message.speaker for other in lane)

    def next_id(self) -> int:
        self._last_id += 1
        return self._last_id

    async def recover(self) -> None:
        """Take up the stored outbox. The first letter of each lane may have gone out before the crash."""
        for number, saved in await games.outbox(self._services.database):
            self._last_id = number
            try:
                letter = Letter.load(saved)
            except ValueError:
                log.error("outbox row %d is damaged, and is left alone", number)
                continue
            if letter.lane not in self._lanes:
                self._doubtful.add(letter.id)
            self.take([letter])

    def take(self, letters: Iterable[Letter]) -> None:
        for letter in letters:
            if letter.lane not in self._lanes:
                self._lanes[letter.lane] = deque()
                self._tasks.spawn(self._walk(letter.lane), f"delivery for game {letter.game}")
            self._lanes[letter.lane].append(letter)

    def cancel(self, game: str) -> None:
        for lane in self._lanes.values():
            for letter in [letter for letter in lane if letter.game == game]:
                lane.remove(letter)

    async def _walk(self, name: tuple[str, int]) -> None:
        lane = self._lanes[name]
        try:
            while lane:
                if len(lane) == 1 and lane[0].errand is Errand.EDIT:
                    await asyncio.sleep(_GATHER_SECONDS * min(1, self._services.tempo.scale))
                    if not lane:
                        break
                letter = lane[0]
                superseded = letter.errand is Errand.EDIT and any(
                    later.errand is Errand.EDIT and later.target == letter.target for later in list(lane)[1:]
                )
                message = None if superseded else await self._deliver(letter, lane)
                await self._sign_off(letter, message)
                if lane and lane[0] is letter:
                    lane.popleft()
        finally:
            del self._lanes[name]

    async def _sign_off(self, letter: Letter, message: int | None) -> None:
        self._doubtful.discard(letter.id)
        try:
            if not await self._sender.posted(letter, message):
                await self._services.database.write(games.purge([letter.id]))
        except StoreError as error:
            log.error("game %s: %s", letter.game, error)

    async def _deliver(self, letter: Letter, lane: deque[Letter]) -> int | None:
        backoff, blocked_since = iter(BACKOFF_SECONDS), None
        scale = min(1, self._services.tempo.scale)
        while lane and lane[0] is letter and (ready := self._sender.prepare(letter)):
            try:
                message = await self._courier.deliver(ready, letter.id in self._doubtful)
            except Undelivered as failure:
                trouble = failure.trouble
            except Exception:
                log.exception("game %s: a message could not be sent", letter.game)
                trouble = Trouble.REFUSED
            else:
                if blocked_since is not None:
                    await self._sender.troubled(letter, None)
                return message
            if trouble is Trouble.PASSING and (wait := next(backoff, None)):
                self._doubtful.add(letter.id)
                await asyncio.sleep(wait * scale)
                continue
            if trouble is Trouble.BLOCKED:
                blocked_since = blocked_since or self._services.now()
                if self._services.now() - blocked_since < BLOCKED_SECONDS * scale:
                    await self._sender.troubled(letter, trouble)
                    await asyncio.sleep(_KNOCK_SECONDS * scale)
                    continue
                trouble = Trouble.GONE
            elif blocked_since is not None:
                await self._sender.troubled(letter, None)
            self.given_up += trouble is Trouble.PASSING
            # A whisper is logged without its user, who may be the only one with a prompt.
            log.debug("game %s: gave up a %s (%s)", letter.game, letter.errand.value, trouble.name)
            await self._sender.troubled(letter, trouble)
            break
        return None

    async def close(self) -> None:
        await self._tasks.close()
