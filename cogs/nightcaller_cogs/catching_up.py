"""Downtime: the clocks stop while a shard or a server is away, and what was missed is read afterwards."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime

import discord
from discord.ext import commands

from nightcaller._renamed import formerly
from nightcaller.engine import Refusal
from nightcaller.host.host import OFFLINE
from nightcaller.host.requests.commands import RequestHandler
from nightcaller.host.session import speaking
from nightcaller.host.session.record import Status
from nightcaller.host.table import ARRIVAL_SECONDS, Table
from nightcaller.host.updates import chat, moves, votes
from nightcaller.store.database import StoreError
from nightcaller.store.solo import is_solo
from nightcaller_cogs.lifeline import Lifeline
from nightcaller_cogs.listening import replied_to, text_of
from nightcaller_cogs.rate_limiter import Urgency
from nightcaller_cogs.transport import GONE, NETWORK_FAULTS, DiscordTransport

log = logging.getLogger(__name__)

MOST_MISSED_MESSAGES = 300
_PAGE = 100
_TRIES = 7
_ONE_TRY_SECONDS = 120
_UNNOTICED_SECONDS = 5


def shard_of(client: discord.Client, server: int) -> int:
    if is_solo(server):
        return 0  # Discord sends every DM to the first shard.
    return (server >> 22) % (client.shard_count or 1)


@formerly(handler="desk", transport="courier")
class CatchingUp(commands.Cog):
    def __init__(
        self, client: discord.AutoShardedClient, handler: RequestHandler, transport: DiscordTransport
    ) -> None:
        self._client, self._handler, self._transport = client, handler, transport
        self._connected: set[int] = set()
        self._behind: set[int] = set()
        """The shards that have begun a new session, and not yet read what the old one missed."""
        self._unavailable: set[int] = set()
        """The servers whose tables wait for an outage to end."""
        self._revivals: dict[int, asyncio.Task[None]] = {}
        self._lifelines: dict[int, Lifeline] = {}
        self._watches: dict[int, asyncio.Task[None]] = {}
        handler.services.hear_out = self._hear_out

    def _tables(self, shard: int) -> list[Table]:
        tables = self._handler.host.tables.values()
        return [table for table in tables if shard_of(self._client, table.session.server) == shard]

    def _tables_in(self, server: int) -> list[Table]:
        return [table for table in self._handler.host.tables.values() if table.session.server == server]

    async def _hear_out(self, server: int) -> None:
        shard = shard_of(self._client, server)
        if shard not in self._connected:
            # The table was opened after the shard had gone, as a game that deals itself again is.
            self._go_offline(shard)
        elif lifeline := self._lifelines.get(shard):
            await lifeline.hear_out()

    async def _watch(self, shard: int, lifeline: Lifeline) -> None:
        try:
            await lifeline.watch(lambda: self._tables(shard))
        except Exception:
            # Such as a discord.py whose insides have changed. No game may wait for a watch that has ended.
            self._lifelines.pop(shard).release()
            raise
        log.warning("Discord has gone silent on shard %d: its games wait while it reconnects", shard)
        del self._watches[shard]
        self._go_offline(shard, lifeline.silent_for)
        lifeline.hang_up()

    def _go_offline(self, shard: int, unnoticed_for: float = 0) -> None:
        self._connected.discard(shard)
        if not self._connected:
            self._handler.host.outbox.online.clear()
        for tasks in (self._revivals, self._watches):
            if task := tasks.pop(shard, None):
                task.cancel()
        for table in self._tables(shard):
            table.freeze(OFFLINE, table.clock - unnoticed_for)
        if lifeline := self._lifelines.pop(shard, None):
            lifeline.release()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._go_offline(shard)

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        """An outage of one server: the socket is sound, but nothing that its players do comes through."""
        self._unavailable.add(guild.id)
        for table in self._tables_in(guild.id):
            table.freeze(OFFLINE)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if guild.id not in self._unavailable:
            return
        self._unavailable.remove(guild.id)
        if guild.shard_id not in self._connected:
            self._behind.add(guild.shard_id)
            return
        for table in self._tables_in(guild.id):
            self._handler.host.tasks.spawn(self._revive(table, behind=True), "catching up")

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        self._behind.add(shard)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard: int) -> None:
        host = self._handler.host
        self._connected.add(shard)
        host.outbox.online.set()
        lifeline = Lifeline(self._client.shards[shard], host.services.durations.scale)
        if shard not in self._lifelines and lifeline.has_heartbeat:
            self._lifelines[shard] = lifeline
            self._watches[shard] = host.tasks.spawn(self._watch(shard, lifeline), "watching the gateway")
        if shard not in self._revivals:
            self._revivals[shard] = host.tasks.spawn(self._revive_all(shard), "catching up")

    async def _revive_all(self, shard: int) -> None:
        frozen = [table for table in self._tables(shard) if table.is_frozen(OFFLINE)]
        await asyncio.gather(*(self._revive(table, shard in self._behind) for table in frozen))
        self._behind.discard(shard)

    async def _revive(self, table: Table, behind: bool) -> None:
        guild = self._client.get_guild(table.session.server)
        if guild and guild.unavailable:
            self._unavailable.add(guild.id)
            return
        try:
            if guild is None and not table.session.solo:
                await self._handler.host.channel_lost(table)
            elif behind:
                await self._catch_up(table)
        except Exception:
            log.exception("game %s could not catch up, and goes on without", table.session.id)
        # The shard or the server may have gone again meanwhile.
        server = table.session.server
        if shard_of(self._client, server) in self._connected and server not in self._unavailable:
            await table.thaw(OFFLINE)

    async def _catch_up(self, table: Table) -> None:
        for read in (self._read_pin, self._read_talk):
            for attempt in range(_TRIES):
                try:
                    async with asyncio.timeout(_ONE_TRY_SECONDS):
                        await read(table)
                except (discord.DiscordServerError, StoreError, *NETWORK_FAULTS):
                    await asyncio.sleep(2**attempt * min(1, table.services.durations.scale))
                    continue
                except discord.HTTPException as error:
                    if error.code in GONE:
                        await self._handler.host.channel_lost(table)
                        return
                    log.warning("game %s may not read what it missed (code %d)", table.session.id, error.code)
                break

    async def _read_pin(self, table: Table) -> None:
        if table.session.solo:
            return  # Its ballot takes no reactions, and nobody can delete it.
        await table.pin_arrival()
        if not table.session.open or not table.session.pin or not (pinned := table.session.pin.message):
            return
        await self._transport.limiter.turn(Urgency.NEWS)
        try:
            message = await self._client.get_partial_messageable(table.session.channel).fetch_message(pinned)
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
                await self._transport.limiter.turn(Urgency.NEWS)
                # A whole page: the count is old by now, and a newcomer could push a voter off the list.
                users = [user.id async for user in reaction.users(type=kind, limit=reaction.count + _PAGE)]
                reactors.setdefault(str(reaction.emoji), set()).update(users)
        await table.attempt(lambda draft: votes.recount(draft, pinned, reactors, table.state_when_frozen))

    async def _read_talk(self, table: Table) -> None:
        if table.session.status is not Status.LIVE:
            return
        # The game's first message may have gone out just before the crash.
        await table.until(lambda: chat.CHANNEL in table.session.read, ARRIVAL_SECONDS)
        last_read = table.session.read.get(chat.CHANNEL, 0)
        if last_read:
            channel = self._client.get_partial_messageable(table.session.channel)
            for message in await self._since(channel, last_read):
                with suppress(Refusal):
                    await self._handler.overhear(
                        table, message.author.id, text_of(message, table), message.id, replied_to(message)
                    )
        if table.session.solo:
            return  # Its channel is the DM.
        for seat, user in table.session.humans().items():
            # One player's closed DMs are no reason to leave the others' unread.
            with suppress(Refusal, discord.Forbidden, discord.NotFound):
                if speaking.room_of(table.read(), seat) and self._handler.only_table_of(user) is table:
                    await self._read_direct(table, user, _went_away(table, last_read))

    async def _read_direct(self, table: Table, user: int, away: int) -> None:
        # Only what was written while the bot was away: an older DM may be for another game.
        direct = await self._transport.direct_channel(user)
        for message in await self._since(direct, max(table.session.read.get(user, 0), away)):
            await self._handler.relay(table, user, text_of(message, table), message.id, replied_to(message))

    async def _since(self, channel: discord.PartialMessageable, last_read: int) -> list[discord.Message]:
        await self._transport.limiter.turn(Urgency.NEWS)
        history = channel.history(after=discord.Object(last_read), limit=MOST_MISSED_MESSAGES)
        return [message async for message in history if not (message.author.bot or message.is_system())]


def _went_away(table: Table, last_read: int) -> int:
    """When a table's downtime began, as a message id."""
    now = table.services.now()
    left = table.frozen_since or now
    if left > now:
        # The system clock was wrong then or is now. The channel's last message has Discord's own time.
        return last_read
    return discord.utils.time_snowflake(datetime.fromtimestamp(left - _UNNOTICED_SECONDS, UTC))
