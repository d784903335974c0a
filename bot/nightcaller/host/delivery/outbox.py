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
from nightcaller.host.messages import Delivery, DeliveryKind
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

    async def deliver(self, delivery: Delivery, doubtful: bool) -> int | None:
        """Return the id of the new message, or raise `Undelivered`. A `doubtful` one may have been sent."""


Courier = Transport  # Its name in 0.1.0.


class Sender(Protocol):
    """The outbox's view of the games whose messages it sends."""

    def prepare(self, delivery: Delivery) -> Delivery | None:
        """The delivery as it should go out now, or None if it is no longer of use."""

    async def posted(self, delivery: Delivery, message: int | None) -> bool:
        """Note that a delivery has arrived or been given up. True if that has purged its row too."""

    async def held_up(self, delivery: Delivery, trouble: Trouble | None) -> None:
        """A channel takes no messages for now; with None, that is over."""

    async def given_up(self, delivery: Delivery, trouble: Trouble) -> None:
        """A delivery will never arrive."""


@dataclass(slots=True)
class _Lane:
    deliveries: deque[Delivery] = field(default_factory=deque)
    nudge: asyncio.Event = field(default_factory=asyncio.Event)
    """Cuts short the wait before an edit, or between two tries."""
    held_up: bool = False
    blocked_since: dict[str, float] = field(default_factory=dict)
    """By game, so that the deliveries of one do not each wait the whole time."""

    def is_next(self, delivery: Delivery) -> bool:
        return bool(self.deliveries) and self.deliveries[0] is delivery


@formerly(transport="courier", delivery="letter", deliveries="letters")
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
        return sum(len(lane.deliveries) for lane in self._lanes.values())

    def holds_up_news(self, delivery: Delivery) -> bool:
        """Whether a post that is more than an AI seat's line waits in this delivery's lane."""
        deliveries = lane.deliveries if (lane := self._lanes.get(delivery.lane)) else ()
        return any(other.kind is DeliveryKind.POST and not other.message.speaker for other in deliveries)

    def has_to_post(self, game: str, pin: str) -> bool:
        """Whether a game's message of that name has neither arrived nor been given up."""
        waiting = (delivery for lane in self._lanes.values() for delivery in lane.deliveries)
        return any(delivery.game == game and delivery.pin == pin for delivery in waiting)

    def next_id(self) -> int:
        self._last_id += 1
        return self._last_id

    async def recover(self) -> None:
        """Take up the stored outbox. The first delivery of each lane may have gone out before the crash."""
        for number, saved in await games.outbox(self._services.database):
            self._last_id = number
            try:
                delivery = Delivery.load(saved)
            except ValueError:
                log.error("outbox row %d is damaged, and is left alone", number)
                continue
            if delivery.lane not in self._lanes:
                self._doubtful.add(delivery.id)
            self.take([delivery])

    def take(self, deliveries: Iterable[Delivery]) -> None:
        for delivery in deliveries:
            if delivery.lane not in self._lanes:
                self._lanes[delivery.lane] = _Lane()
                self._tasks.spawn(self._send_lane(delivery.lane), f"delivery for game {delivery.game}")
            lane = self._lanes[delivery.lane]
            if lane.deliveries and _is_urged_on(lane.deliveries[-1], delivery):
                lane.nudge.set()
            lane.deliveries.append(delivery)

    def cancel(self, game: str) -> None:
        for lane in self._lanes.values():
            for delivery in [delivery for delivery in lane.deliveries if delivery.game == game]:
                lane.deliveries.remove(delivery)
                lane.nudge.set()

    async def _send_lane(self, name: tuple[str, int]) -> None:
        lane = self._lanes[name]
        try:
            while lane.deliveries:
                delivery = lane.deliveries[0]
                if delivery.kind is DeliveryKind.EDIT and len(lane.deliveries) == 1:
                    lane.nudge.clear()
                    # The system clock may have been set back since it was written.
                    age = max(0, self._services.now() - delivery.written)
                    await self._rest(lane, GATHER_SECONDS * self._scale - age)
                try:
                    message = None if _is_superseded(delivery, lane) else await self._deliver(delivery, lane)
                except Exception:
                    log.exception("game %s: a message could not be sent", delivery.game)
                    message = None
                await self._sign_off(delivery, message)
                if lane.held_up:
                    lane.held_up = False
                    await self._sender.held_up(delivery, None)
                if lane.is_next(delivery):
                    lane.deliveries.popleft()
        finally:
            del self._lanes[name]

    async def _sign_off(self, delivery: Delivery, message: int | None) -> None:
        """The lane waits for the database: a restart doubts only its first delivery."""
        self._doubtful.discard(delivery.id)
        purged = await self._sender.posted(delivery, message)
        while not purged:
            try:
                await self._services.database.write(games.purge([delivery.id]))
                purged = True
            except StoreError:
                await asyncio.sleep(BACKOFF_SECONDS[1] * self._scale)

    @property
    def _scale(self) -> float:
        return min(1, self._services.durations.scale)

    async def _deliver(self, delivery: Delivery, lane: _Lane) -> int | None:
        failing_since = None
        for tries in count(1):
            await self.online.wait()
            lane.nudge.clear()
            if not lane.is_next(delivery):
                break  # It was cancelled meanwhile.
            ready = self._sender.prepare(delivery)
            if ready is None:
                break
            try:
                message = await self._transport.deliver(ready, delivery.id in self._doubtful)
            except Undelivered as failure:
                trouble = failure.trouble
            else:
                if delivery.kind is DeliveryKind.POST and not delivery.message.speaker:
                    lane.blocked_since.clear()
                return message
            if trouble is Trouble.PASSING:
                self._doubtful.add(delivery.id)
                failing_since = failing_since or steady_time()
                patient = (
                    tries <= _HICCUP_TRIES or steady_time() - failing_since < FAILING_SECONDS * self._scale
                )
            elif trouble is Trouble.BLOCKED:
                blocked_for = steady_time() - lane.blocked_since.setdefault(delivery.game, steady_time())
                patient = blocked_for < BLOCKED_SECONDS * self._scale
            else:
                patient = False
            if not patient:
                if lane.is_next(delivery):
                    lane.deliveries.popleft()  # At once, so that nothing goes on waiting for it.
                await self._give_up(delivery, trouble)
                break
            if delivery.lane[0] == "channel" and (trouble is Trouble.BLOCKED or tries >= _HICCUP_TRIES):
                lane.held_up = True
                await self._sender.held_up(delivery, trouble)
            await self._rest(lane, BACKOFF_SECONDS[:tries][-1] * self._scale)
        return None

    async def _rest(self, lane: _Lane, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await lane.nudge.wait()

    async def _give_up(self, delivery: Delivery, trouble: Trouble) -> None:
        if trouble is Trouble.PASSING:
            self.given_up += 1
        # A whisper is logged without its user, who may be the only one with a prompt.
        level = logging.WARNING if trouble is Trouble.PASSING else logging.DEBUG
        log.log(level, "game %s: gave up a %s (%s)", delivery.game, delivery.kind.value, trouble.name.lower())
        await self._sender.given_up(delivery, trouble)

    async def close(self) -> None:
        self.online.clear()
        await self._tasks.close()


Postman = Outbox  # Its name in 0.1.0.


def _is_urged_on(earlier: Delivery, later: Delivery) -> bool:
    return earlier.game != later.game or (
        earlier.kind is DeliveryKind.EDIT and later.kind is DeliveryKind.POST
    )


def _is_superseded(delivery: Delivery, lane: _Lane) -> bool:
    return delivery.kind is DeliveryKind.EDIT and any(
        later is not delivery and later.kind is DeliveryKind.EDIT and later.target == delivery.target
        for later in lane.deliveries
    )
