"""Downtime: the clocks stop while a shard is away, and what it missed is read when it is back."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime

import discord
from discord.ext import commands

from nightcaller.engine import Refusal
from nightcaller.host import ballot, moves, talk
from nightcaller.host.desk import Desk
from nightcaller.host.host import OFFLINE
from nightcaller.host.sitting import Status
from nightcaller.host.table import ARRIVAL_SECONDS, Table
from nightcaller.store.database import StoreError
from nightcaller_cogs.courier import GONE, NETWORK_FAULTS, DiscordCourier
from nightcaller_cogs.listening import text_of
from nightcaller_cogs.pacer import Urgency

log = logging.getLogger(__name__)

MOST_MISSED_MESSAGES = 300
_PAGE = 100
_TRIES = 7
_ONE_TRY_SECONDS = 120
_UNNOTICED_SECONDS = 5


class CatchingUp(commands.Cog):
    def __init__(self, client: discord.AutoShardedClient, desk: Desk, courier: DiscordCourier) -> None:
        self._client, self._desk, self._courier = client, desk, courier
        self._connected: set[int] = set()
        self._behind: set[int] = set()
        """The shards that have begun a new session, and not yet read what the old one missed."""
        self._revivals: dict[int, asyncio.Task[None]] = {}

    def _tables(self, shard: int) -> list[Table]:
        shards = self._client.shard_count or 1
        return [t for t in self._desk.host.tables.values() if (t.sitting.server >> 22) % shards == shard]

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._connected.discard(shard)
        if not self._connected:
            self._desk.host.postman.online.clear()
        if revival := self._revivals.pop(shard, None):
            revival.cancel()
        for table in self._tables(shard):
            table.freeze(OFFLINE)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        self._behind.add(shard)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard: int) -> None:
        host = self._desk.host
        self._connected.add(shard)
        host.postman.online.set()
        if shard not in self._revivals:
            self._revivals[shard] = host.tasks.spawn(self._revive_all(shard), "catching up")

    async def _revive_all(self, shard: int) -> None:
        frozen = [table for table in self._tables(shard) if table.is_frozen(OFFLINE)]
        await asyncio.gather(*(self._revive(table, shard in self._behind) for table in frozen))
        self._behind.discard(shard)

    async def _revive(self, table: Table, behind: bool) -> None:
        try:
            if self._client.get_guild(table.sitting.server) is None:
                await self._desk.host.channel_lost(table)
            elif behind:
                await self._catch_up(table)
        except Exception:
            log.exception("game %s could not catch up, and goes on without", table.sitting.id)
        await table.thaw(OFFLINE)

    async def _catch_up(self, table: Table) -> None:
        for read in (self._read_pin, self._read_talk):
            for attempt in range(_TRIES):
                try:
                    async with asyncio.timeout(_ONE_TRY_SECONDS):
                        await read(table)
                except (discord.DiscordServerError, StoreError, *NETWORK_FAULTS):
                    await asyncio.sleep(2**attempt * min(1, table.services.tempo.scale))
                    continue
                except discord.HTTPException as error:
                    if error.code in GONE:
                        await self._desk.host.channel_lost(table)
                        return
                    log.warning("game %s may not read what it missed (code %d)", table.sitting.id, error.code)
                break

    async def _read_pin(self, table: Table) -> None:
        await table.pin_arrival()
        if not table.sitting.open or not table.sitting.pin or not (pinned := table.sitting.pin.message):
            return
        await self._courier.pacer.turn(Urgency.NEWS)
        try:
            message = await self._client.get_partial_messageable(table.sitting.channel).fetch_message(pinned)
        except discord.NotFound as error:
            if error.code in GONE:
                raise
            await table.attempt(lambda draft: moves.message_deleted(draft, pinned))
            return
        reactors: dict[str, set[int]] = {}
        for reaction in message.reactions:
            counts = {
                discord.ReactionType.normal: reaction.normal_count - reaction.me,
                discord.ReactionType.burst: reaction.burst_count,
            }
            for kind in (kind for kind, count in counts.items() if count > 0):
                await self._courier.pacer.turn(Urgency.NEWS)
                # A whole page: the count is old by now, and a newcomer could push a voter off the list.
                users = [user.id async for user in reaction.users(type=kind, limit=reaction.count + _PAGE)]
                reactors.setdefault(str(reaction.emoji), set()).update(users)
        await table.attempt(lambda draft: ballot.recount(draft, pinned, reactors, table.state_when_frozen))

    async def _read_talk(self, table: Table) -> None:
        if table.sitting.status is not Status.LIVE:
            return
        # The game's first message may have gone out just before the crash.
        await table.until(lambda: talk.CHANNEL in table.sitting.read, ARRIVAL_SECONDS)
        if last_read := table.sitting.read.get(talk.CHANNEL):
            channel = self._client.get_partial_messageable(table.sitting.channel)
            for message in await self._since(channel, last_read):
                with suppress(Refusal):
                    await self._desk.overhear(table, message.author.id, text_of(message, table), message.id)
        for seat, user in table.sitting.humans().items():
            # One player's closed DMs are no reason to leave the others' unread.
            with suppress(Refusal, discord.Forbidden, discord.NotFound):
                if talk.room_of(table.read(), seat) and self._desk.only_table_of(user) is table:
                    await self._read_direct(table, user)

    async def _read_direct(self, table: Table, user: int) -> None:
        # Only what was written while the bot was away: an older DM may be for another game.
        left = (table.frozen_since or table.services.now()) - _UNNOTICED_SECONDS
        away = discord.utils.time_snowflake(datetime.fromtimestamp(left, UTC))
        direct = await self._courier.direct_channel(user)
        for message in await self._since(direct, max(table.sitting.read.get(user, 0), away)):
            await self._desk.relay(table, user, text_of(message, table), message.id)

    async def _since(self, channel: discord.PartialMessageable, last_read: int) -> list[discord.Message]:
        await self._courier.pacer.turn(Urgency.NEWS)
        history = channel.history(after=discord.Object(last_read), limit=MOST_MISSED_MESSAGES)
        return [message async for message in history if not (message.author.bot or message.is_system())]
