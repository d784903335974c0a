"""Erases what is no longer needed: old chat, and all that a server leaves behind when it removes the bot."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress

from nightcaller.host.services import Services, steady_time
from nightcaller.store import archive, pings, removals, solo
from nightcaller.store.database import StoreError

log = logging.getLogger(__name__)

TIDY_SECONDS = 3600
_DAY = 24 * 3600
_REMATCH_SECONDS = _DAY
LINK_DAYS = 7
"""How long after a game its link on the live page still shows the replay."""
SOLO_DAYS = 365
"""A DM without a game for this long counts as a server that has removed the bot."""


class Retention:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.has_bot: Callable[[int], bool | None] = lambda server: None
        """The front end's word on a server. While it is None, that server's data is left alone."""
        self._clock_offsets: deque[float] = deque(maxlen=_DAY // TIDY_SECONDS)
        self._turn = asyncio.Lock()

    async def tidy(self) -> None:
        """The hourly round. What a failing database leaves undone is done in the next."""
        services = self._services
        self._clock_offsets.append(services.now() - steady_time())
        now = self._cautious_now()
        with suppress(StoreError):
            await archive.expire(services.database, now - services.chat_days * _DAY, now - _REMATCH_SECONDS)
            await services.database.write(pings.expire(now))
        await self.review()

    def _cautious_now(self) -> float:
        """Erasing cannot be undone, so a clock that jumps ahead is believed only after a day."""
        earlier = [steady_time() + offset for offset in self._clock_offsets]
        return min([self._services.now(), *earlier])

    async def review(self, servers: Iterable[int] | None = None) -> None:
        """Note which of these servers (by default, all) have removed the bot, and erase those now due."""
        database = self._services.database
        with suppress(StoreError):
            async with self._turn:
                removed = await removals.read(database)
                if servers is None:
                    servers = await removals.servers_with_data(database) | set(removed)
                in_use = await solo.active_since(database, self._cautious_now() - SOLO_DAYS * _DAY)
                for server in servers:
                    has_bot = server in in_use if solo.is_solo(server) else self.has_bot(server)
                    await self._review_one(server, has_bot, removed.get(server))

    async def _review_one(self, server: int, has_bot: bool | None, removed_at: float | None) -> None:
        services = self._services
        if has_bot is None:
            return
        if has_bot:
            if removed_at is not None:
                await removals.withdraw(services.database, server)
        elif removed_at is None:
            await removals.note(services.database, server, services.now())
        elif self._cautious_now() - removed_at >= services.removal_days * _DAY:
            erased = await removals.erase(services.database, server)
            if erased and not solo.is_solo(server):
                log.info("server %d removed the bot, and its data is erased", server)
