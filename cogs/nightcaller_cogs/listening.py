"""Chat, DMs and reactions, and things that vanish under a game."""

import math
import re
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord
from discord.ext import commands

from nightcaller._renamed import formerly
from nightcaller.engine import Refusal
from nightcaller.host.host import OFFLINE
from nightcaller.host.requests.commands import RequestHandler
from nightcaller.host.services import steady_time
from nightcaller.host.session.clock import UNSAVED
from nightcaller.host.table import Table
from nightcaller.host.updates import moves
from nightcaller.narration.words import Words
from nightcaller.store.database import StoreError
from nightcaller_cogs import replies
from nightcaller_cogs.rate_limiter import Urgency
from nightcaller_cogs.transport import NETWORK_FAULTS, DiscordTransport
from nightcaller_data import DEFAULT_LANGUAGE

_SECONDS_BETWEEN_REFUSALS = 60
_REFUSALS_REMEMBERED = 1000
_DISCORD_MARKUP = re.compile(r"<(?:@&|#|a?(?P<emoji>:\w{1,32}:))\d{1,20}>")


def text_of(message: discord.Message, table: Table) -> str:
    """The words of a message. A mention of a player becomes their seat's name, and no id is kept."""
    text = message.content
    for user in message.raw_mentions:
        seat = table.session.seat_of(user)
        name = f"@{table.session.chair(seat).name}" if seat else "@?"
        text = text.replace(f"<@{user}>", name).replace(f"<@!{user}>", name)
    return _DISCORD_MARKUP.sub(lambda found: found["emoji"] or "", text)


def replied_to(message: discord.Message) -> int | None:
    """The message that this one was sent as a Reply to. A forwarded message has a reference too."""
    if message.type is discord.MessageType.reply and message.reference:
        return message.reference.message_id
    return None


async def _in_its_turn(table: Table, work: Callable[[], Awaitable[None]]) -> None:
    """After what was missed during downtime, and once the database works: nobody would say it again."""
    while True:
        await table.until(
            lambda: not (table.is_frozen(OFFLINE) or table.is_frozen(UNSAVED)) or not table.session.open
        )
        try:
            return await work()
        except StoreError:
            if not (table.is_frozen(UNSAVED) and table.session.open):
                raise


async def _pass_on(
    message: discord.Message,
    table: Table,
    hear: Callable[[Table, int, str, int, int | None], Awaitable[None]],
) -> None:
    text = text_of(message, table)
    await _in_its_turn(table, partial(hear, table, message.author.id, text, message.id, replied_to(message)))


@formerly(handler="desk", transport="courier")
class Listening(commands.Cog):
    def __init__(self, handler: RequestHandler, transport: DiscordTransport) -> None:
        self._handler, self._host, self._transport = handler, handler.host, transport
        self._refused: OrderedDict[tuple[int, str], float] = OrderedDict()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot or message.is_system():
            return
        table = self._host.table_in(message.channel.id)
        try:
            hear = self._handler.overhear
            if message.guild is None and table is None:
                table, hear = self._handler.only_table_of(message.author.id), self._handler.relay
            if table:
                await _pass_on(message, table, hear)
        except (Refusal, StoreError) as error:
            await self._refuse(message.author.id, error, table)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        message, table = event.message, self._host.table_in(event.channel_id)
        # A link's preview and a pin come as updates too, but leave no time of editing.
        if table is None or message.author.bot or message.edited_at is None:
            return
        try:
            await _pass_on(message, table, self._handler.edit)
        except (Refusal, StoreError) as error:
            await self._refuse(message.author.id, error, table)

    async def _refuse(self, user: int, error: Refusal | StoreError, table: Table | None) -> None:
        """By DM, and once a minute for one reason, so that a flood earns no flood of replies."""
        table = table or next(iter(self._host.tables_of(user)), None)
        text = replies.explain(error, table.read().words if table else Words(DEFAULT_LANGUAGE)).text
        now = steady_time()
        if now - self._refused.get((user, text), -math.inf) < _SECONDS_BETWEEN_REFUSALS:
            return
        self._refused[user, text] = now
        if len(self._refused) > _REFUSALS_REMEMBERED:
            self._refused.popitem(last=False)
        with suppress(discord.HTTPException, StoreError, *NETWORK_FAULTS):
            channel = await self._transport.direct_channel(user)
            await self._transport.limiter.turn(Urgency.CHATTER)
            await channel.send(text)

    @commands.Cog.listener("on_raw_reaction_add")
    @commands.Cog.listener("on_raw_reaction_remove")
    async def on_reaction_change(self, event: discord.RawReactionActionEvent) -> None:
        if table := self._host.table_in(event.channel_id):
            added = event.event_type == "REACTION_ADD"
            react = partial(self._handler.react, table, event.message_id, event.user_id, str(event.emoji))
            try:
                await _in_its_turn(table, partial(react, added=added))
            except (Refusal, StoreError) as error:
                await self._refuse(event.user_id, error, table)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_ids)

    async def _deleted(self, channel: int, messages: set[int]) -> None:
        if (table := self._host.table_in(channel)) is None:
            return
        await table.pin_arrival()
        for kept in (table.session.pin, table.session.status_post):
            if kept and kept.message in messages:
                await table.attempt(partial(moves.message_deleted, message=kept.message))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose(lambda table: table.session.channel == channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lose(lambda table: table.session.channel == event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._lose(lambda table: table.session.server == guild.id)

    async def _lose(self, affected: Callable[[Table], bool]) -> None:
        for table in list(filter(affected, self._host.tables.values())):
            await self._host.channel_lost(table)
