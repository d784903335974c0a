"""The bot: a sharded client with the host behind it."""

import asyncio
import gc
import logging
from contextlib import suppress
from pathlib import Path

import discord
from discord.ext import commands

from nightcaller._renamed import formerly
from nightcaller.host.host import OFFLINE, Host
from nightcaller.host.requests.commands import RequestHandler
from nightcaller.host.services import Services
from nightcaller.host.session.record import Session
from nightcaller.host.table import Table
from nightcaller.reports import standings
from nightcaller.store import memos
from nightcaller.store.database import StoreError
from nightcaller_cogs import permissions, proxies, registering, replies
from nightcaller_cogs.catching_up import CatchingUp
from nightcaller_cogs.countdowns import Countdowns
from nightcaller_cogs.listening import Listening
from nightcaller_cogs.membership import Membership
from nightcaller_cogs.presses import Presses
from nightcaller_cogs.rate_limiter import USUAL_LIMIT, RateLimiter
from nightcaller_cogs.slash import Slash
from nightcaller_cogs.transport import DiscordTransport

log = logging.getLogger(__name__)

FREE_LOGINS = 200
SECONDS_BETWEEN_LOGINS = 120
"""Past the free ones. That makes at most 920 in a day; at 1,000 Discord resets the token."""
_LAST_ANSWERS_SECONDS = 2
_RESUMING_SECONDS = 60
"""A game that cannot resume, as in its server's outage, holds the commands up no longer than this."""
_GAMES_BETWEEN_COLLECTIONS = 20
_DAY = 24 * 3600


@formerly(handler="desk", transport="courier")
class Nightcaller(commands.AutoShardedBot):
    def __init__(
        self,
        services: Services,
        report_folder: Path | None = None,
        rate_limit: int = USUAL_LIMIT,
        proxy: str | None = None,
    ) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(
                guilds=True,
                guild_messages=True,
                guild_reactions=True,
                dm_messages=True,
                message_content=services.hears_chat,
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=0.5,
        )
        self._proxy = proxy
        self._services, self._report_folder = services, report_folder
        limiter = RateLimiter(rate_limit, lambda delivery: self.host.outbox.holds_up_news(delivery))
        services.requests_are_scarce = limiter.is_busy
        services.people_are_waiting = replies.people_are_waiting
        self.transport = DiscordTransport(self, services, limiter)
        self.host: Host = Host(services, self.transport)
        self.host.outbox.online.clear()
        self.handler = RequestHandler(self.host)
        self._counting = asyncio.Semaphore(2)
        self._games_ended = 0
        self._logins: list[int] = []
        self._registering: asyncio.Task[None] | None = None

    async def login(self, token: str) -> None:
        # A connector can be made only while the loop runs.
        self.http.connector = proxies.Connector(self._proxy)
        await super().login(token)

    async def setup_hook(self) -> None:
        self._logins = await memos.recall(self._services.database, "logins") or []
        # Before the socket is open, since Discord does not keep a silent one for long.
        await self._wait_for_a_login()
        self.host.after_game += [self._settle, self._free_ended_tables]
        await self.host.start()
        self.host.tasks.spawn(self._settle(None), "counting finished games")
        for cog in (
            Slash(self, self.handler),
            Presses(self.handler),
            Listening(self.handler, self.transport),
            CatchingUp(self, self.handler, self.transport),
            Membership(self, self.host),
            Countdowns(self, self.host, self.transport.limiter),
        ):
            await self.add_cog(cog)
        log.info("Invite the bot: %s", permissions.invite_link(self.application_id or 0))

    async def _register_commands(self) -> None:
        """After the games have resumed, since Discord may keep this call waiting for hours."""

        async def resumed(table: Table) -> None:
            await table.until(lambda: not table.is_frozen(OFFLINE), _RESUMING_SECONDS)

        await asyncio.gather(*map(resumed, self.host.tables.values()))
        await registering.register(self, self._services.database, self._services.durations.scale)

    async def _settle(self, ended: Session | None) -> None:
        """One count under way and one to follow take in every game that has ended."""
        if not self._counting.locked():
            async with self._counting:
                # What cannot be counted now is counted when the next game ends.
                with suppress(StoreError):
                    await standings.settle(self._services.database, self._report_folder)

    async def _free_ended_tables(self, ended: Session) -> None:
        """A table and its parts refer to each other, so only a full collection frees it. Those are rare."""
        self._games_ended += 1
        if self._games_ended % _GAMES_BETWEEN_COLLECTIONS == 0:
            gc.collect()

    async def stop_listening(self) -> None:
        """Take no more input, and give the answers that are under way a moment to go out."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_LAST_ANSWERS_SECONDS):
                await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
                await asyncio.gather(*replies.under_way(), return_exceptions=True)
        for task in replies.under_way():
            task.cancel()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """Logins are counted in the database, so a crash loop cannot spend the day's allowance."""
        await self._wait_for_a_login()
        self._logins.append(round(self._services.now()))
        # A database that fails now must not end the process. One that fails at the start allows no login.
        with suppress(StoreError):
            await memos.remember(self._services.database, "logins", self._logins)
        await super().before_identify_hook(shard_id, initial=initial)

    async def _wait_for_a_login(self) -> None:
        now = self._services.now()
        # A login from the future, by a clock that has been set back, must still grow old.
        logins = self._logins = [min(at, round(now)) for at in self._logins if at > now - _DAY]
        if len(logins) >= FREE_LOGINS and (wait := logins[-1] + SECONDS_BETWEEN_LOGINS - now) > 0:
            log.warning("%d logins in a day: waiting %d seconds before the next", len(logins), wait)
            await asyncio.sleep(min(wait, SECONDS_BETWEEN_LOGINS))

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_ready(self) -> None:
        if self._registering is None:
            self._registering = self.host.tasks.spawn(self._register_commands(), "registering the commands")
        log.info(
            "Ready as %s in %d servers, with %d open games",
            self.user,
            len(self.guilds),
            len(self.host.tables),
        )
