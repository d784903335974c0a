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
from nightcaller.host.table import Table
from nightcaller_cogs.courier import NETWORK_FAULTS, DiscordCourier
from nightcaller_cogs.listening import text_of
from nightcaller_cogs.pacer import Urgency

log = logging.getLogger(__name__)

MOST_MISSED_MESSAGES = 300
_TRIES = 3
_PIN_ARRIVAL_SECONDS = 10


class CatchingUp(commands.Cog):
    def __init__(self, client: discord.AutoShardedClient, desk: Desk, courier: DiscordCourier) -> None:
        self._client, self._desk, self._courier = client, desk, courier
        self._connected: set[int] = set()
        self._one_at_a_time: dict[int, asyncio.Lock] = {}

    def _tables(self, shard: int) -> list[Table]:
        shards = self._client.shard_count or 1
        return [t for t in self._desk.host.tables.values() if (t.sitting.server >> 22) % shards == shard]

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._connected.discard(shard)
        if not self._connected:
            self._courier.online.clear()
        for table in self._tables(shard):
            table.freeze(OFFLINE)

    @commands.Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        await self._back(shard, replayed=True)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        await self._back(shard, replayed=False)

    async def _back(self, shard: int, *, replayed: bool) -> None:
        self._connected.add(shard)
        self._courier.online.set()
        async with self._one_at_a_time.setdefault(shard, asyncio.Lock()):
            frozen = [table for table in self._tables(shard) if table.is_frozen(OFFLINE)]
            await asyncio.gather(*(self._revive(table, shard, replayed) for table in frozen))

    async def _revive(self, table: Table, shard: int, replayed: bool) -> None:
        try:
            if self._client.get_guild(table.sitting.server) is None:
                await self._desk.host.channel_lost(table)
            elif not replayed:
                await self._catch_up(table)
        except Exception:
            log.exception("game %s could not catch up, and goes on without", table.sitting.id)
        if shard in self._connected:
            await table.thaw(OFFLINE)

    async def _catch_up(self, table: Table) -> None:
        for read in (self._read_pin, self._read_talk):
            for attempt in range(_TRIES):
                try:
                    await read(table)
                except (discord.DiscordServerError, *NETWORK_FAULTS):
                    await asyncio.sleep(2**attempt * min(1, table.services.tempo.scale))
                    continue
                except discord.HTTPException as error:
                    log.warning("game %s may not read what it missed (code %d)", table.sitting.id, error.code)
                break

    async def _read_pin(self, table: Table) -> None:
        await table.until(lambda: not table.sitting.pin or table.sitting.pin.message, _PIN_ARRIVAL_SECONDS)
        if not table.sitting.open or not table.sitting.pin or not (pinned := table.sitting.pin.message):
            return
        await self._courier.pacer.turn(Urgency.NEWS)
        try:
            message = await self._client.get_partial_messageable(table.sitting.channel).fetch_message(pinned)
        except discord.NotFound:
            await table.submit(lambda draft: moves.message_deleted(draft, pinned))
            return
        reactors: dict[str, set[int]] = {}
        for reaction in message.reactions:
            counts = {
                discord.ReactionType.normal: reaction.normal_count - reaction.me,
                discord.ReactionType.burst: reaction.burst_count,
            }
            for kind in (kind for kind, count in counts.items() if count > 0):
                await self._courier.pacer.turn(Urgency.NEWS)
                users = [user.id async for user in reaction.users(type=kind)]
                reactors.setdefault(str(reaction.emoji), set()).update(users)
        await table.submit(lambda draft: ballot.recount(draft, pinned, reactors))

    async def _read_talk(self, table: Table) -> None:
        sitting = table.sitting
        if sitting.status is not Status.LIVE or not (last_read := sitting.read.get(talk.CHANNEL)):
            return
        for message in await self._since(self._client.get_partial_messageable(sitting.channel), last_read):
            with suppress(Refusal):
                await self._desk.overhear(table, message.author.id, text_of(message, table), message.id)
        for seat, user in sitting.humans().items():
            with suppress(Refusal):
                if not talk.room_of(table.read(), seat) or self._desk.only_table_of(user) is not table:
                    continue
                # Only what was written while the bot was away: an older DM may be for another game.
                away = discord.utils.time_snowflake(datetime.fromtimestamp(table.frozen_since - 5, UTC))
                direct = await self._courier.direct_channel(user)
                for message in await self._since(direct, max(sitting.read.get(user, 0), away)):
                    await self._desk.relay(table, user, text_of(message, table), message.id)

    async def _since(self, channel: discord.PartialMessageable, last_read: int) -> list[discord.Message]:
        await self._courier.pacer.turn(Urgency.NEWS)
        history = channel.history(after=discord.Object(last_read), limit=MOST_MISSED_MESSAGES)
        return [message async for message in history if not message.author.bot]
