"""Delivers the outbox: in order for each destination, again after a fault, and never for ever."""

import asyncio
import logging
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import count
from typing import Protocol

from nightcaller._renamed import formerly
from nightcaller.host.messages import Errand, Letter
from nightcaller.host.services import Services, Tasks, steady_time
from nightcaller.store import games
from nightcaller.store.database import StoreError

log = logging.getLogger(__name__)

BACKOFF_SECONDS = (1, 2, 4, 8, 15, 20)
"""Between tries. The last is repeated."""
FAILING_SECONDS = 5 * 60
"""How long one message is tried while the network or the service fails."""
BLOCKED_SECONDS = 10 * 60
"""How long a game waits for its channel to let the bot in again."""
GATHER_SECONDS = 0.4
"""An edit waits this long, so that its click is answered first and a run of votes makes one edit."""
_HICCUP_TRIES = 2
"""So many failures are no reason yet to stop a game's clock, or to give a message up."""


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


class Transport(Protocol):
    """A front end's way of sending."""

    async def deliver(self, letter: Letter, doubtful: bool) -> int | None:
        """Return the id of the new message, or raise `Undelivered`. A `doubtful` one may have been sent."""


Courier = Transport  # Its name in 0.1.0.


class Sender(Protocol):
    """The outbox's view of the games whose letters he carries."""

    def prepare(self, letter: Letter) -> Letter | None:
        """The letter as it should go out now, or None if it is no longer of use."""

    async def posted(self, letter: Letter, message: int | None) -> bool:
        """Note that a letter has arrived or been given up. True if that has purged its row too."""

    async def held_up(self, letter: Letter, trouble: Trouble | None) -> None:
        """A channel takes no messages for now; with None, that is over."""

    async def given_up(self, letter: Letter, trouble: Trouble) -> None:
        """A letter will never arrive."""


@dataclass(slots=True)
class _Lane:
    letters: deque[Letter] = field(default_factory=deque)
    nudge: asyncio.Event = field(default_factory=asyncio.Event)
    """Cuts short the wait before an edit, or between two tries."""
    held_up: bool = False
    blocked_since: dict[str, float] = field(default_factory=dict)
    """By game, so that the letters of one do not each wait the whole time."""


@formerly(transport="courier")
class Outbox:
    def __init__(self, services: Services, transport: Transport, sender: Sender) -> None:
        self._services, self._transport, self._sender = services, transport, sender
        self._lanes: dict[tuple[str, int], _Lane] = {}
        self._doubtful: set[int] = set()
        self._tasks = Tasks()
        self._last_id = 0
        self.given_up = 0
        self.online = asyncio.Event()
        """A front end clears this while it cannot send."""
        self.online.set()

    @property
    def waiting(self) -> int:
        return sum(len(lane.letters) for lane in self._lanes.values())

    def holds_up_news(self, letter: Letter) -> bool:
        """Whether a post that is more than an AI seat's line waits in this letter's lane."""
        letters = lane.letters if (lane := self._lanes.get(letter.lane)) else ()
        return any(other.errand is Errand.POST and not other.message.speaker for other in letters)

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
                self._lanes[letter.lane] = _Lane()
                self._tasks.spawn(self._walk(letter.lane), f"delivery for game {letter.game}")
            lane = self._lanes[letter.lane]
            if lane.letters and _is_urged_on(lane.letters[-1], letter):
                lane.nudge.set()
            lane.letters.append(letter)

    def cancel(self, game: str) -> None:
        for lane in self._lanes.values():
            for letter in [letter for letter in lane.letters if letter.game == game]:
                lane.letters.remove(letter)
                lane.nudge.set()

    async def _walk(self, name: tuple[str, int]) -> None:
        lane = self._lanes[name]
        try:
            while lane.letters:
                letter = lane.letters[0]
                if letter.errand is Errand.EDIT and len(lane.letters) == 1:
                    lane.nudge.clear()
                    # The system clock may have been set back since it was written.
                    age = max(0, self._services.now() - letter.written)
                    await self._rest(lane, GATHER_SECONDS * self._scale - age)
                try:
                    message = None if _is_superseded(letter, lane) else await self._deliver(letter, lane)
                except Exception:
                    log.exception("game %s: a message could not be sent", letter.game)
                    message = None
                await self._sign_off(letter, message)
                if lane.held_up:
                    lane.held_up = False
                    await self._sender.held_up(letter, None)
                if lane.letters and lane.letters[0] is letter:
                    lane.letters.popleft()
        finally:
            del self._lanes[name]

    async def _sign_off(self, letter: Letter, message: int | None) -> None:
        """The lane waits for the database: a restart doubts only its first letter."""
        self._doubtful.discard(letter.id)
        purged = await self._sender.posted(letter, message)
        while not purged:
            try:
                await self._services.database.write(games.purge([letter.id]))
                purged = True
            except StoreError:
                await asyncio.sleep(BACKOFF_SECONDS[1] * self._scale)

    @property
    def _scale(self) -> float:
        return min(1, self._services.tempo.scale)

    async def _deliver(self, letter: Letter, lane: _Lane) -> int | None:
        now, failing_since = steady_time, None
        for tries in count(1):
            await self.online.wait()
            lane.nudge.clear()
            if not (lane.letters and lane.letters[0] is letter and (ready := self._sender.prepare(letter))):
                break
            try:
                message = await self._transport.deliver(ready, letter.id in self._doubtful)
            except Undelivered as failure:
                trouble = failure.trouble
            else:
                if letter.errand is Errand.POST and not letter.message.speaker:
                    lane.blocked_since.clear()
                return message
            if trouble is Trouble.PASSING:
                self._doubtful.add(letter.id)
                failing_since = failing_since or now()
                patient = tries <= _HICCUP_TRIES or now() - failing_since < FAILING_SECONDS * self._scale
            elif trouble is Trouble.BLOCKED:
                blocked_for = now() - lane.blocked_since.setdefault(letter.game, now())
                patient = blocked_for < BLOCKED_SECONDS * self._scale
            else:
                patient = False
            if not patient:
                await self._give_up(letter, trouble)
                break
            if letter.lane[0] == "channel" and (trouble is Trouble.BLOCKED or tries >= _HICCUP_TRIES):
                lane.held_up = True
                await self._sender.held_up(letter, trouble)
            await self._rest(lane, BACKOFF_SECONDS[:tries][-1] * self._scale)
        return None

    async def _rest(self, lane: _Lane, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await lane.nudge.wait()

    async def _give_up(self, letter: Letter, trouble: Trouble) -> None:
        self.given_up += trouble is Trouble.PASSING
        # A whisper is logged without its user, who may be the only one with a prompt.
        level = logging.WARNING if trouble is Trouble.PASSING else logging.DEBUG
        log.log(level, "game %s: gave up a %s (%s)", letter.game, letter.errand.value, trouble.name.lower())
        await self._sender.given_up(letter, trouble)

    async def close(self) -> None:
        self.online.clear()
        await self._tasks.close()


Postman = Outbox  # Its name in 0.1.0.


def _is_urged_on(earlier: Letter, later: Letter) -> bool:
    return earlier.game != later.game or (earlier.errand is Errand.EDIT and later.errand is Errand.POST)


def _is_superseded(letter: Letter, lane: _Lane) -> bool:
    return letter.errand is Errand.EDIT and any(
        later is not letter and later.errand is Errand.EDIT and later.target == letter.target
        for later in lane.letters
    )
