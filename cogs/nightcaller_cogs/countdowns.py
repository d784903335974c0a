"""Takes a countdown off its message once it is over. Discord would go on to show "Ends 3 minutes ago".

That takes one edit, which is free of the rate limit where a press on the message has left a token for it.
Where each countdown stands is stored, without the message's words, so that a restart leaves none running.
"""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, replace

import discord
from discord.ext import commands

from nightcaller.host.host import Host
from nightcaller.host.messages import Delivery, DeliveryKind, Message
from nightcaller.host.table import Table
from nightcaller.store import memos
from nightcaller.store.database import StoreError
from nightcaller.store.solo import is_solo
from nightcaller_cogs import layout, permissions
from nightcaller_cogs.rate_limiter import RateLimiter, Urgency
from nightcaller_cogs.transport import NETWORK_FAULTS

_SETTLING_SECONDS = 2
"""So that the next stage's news, and any last edit of the same message, go first."""
_MEMO = "countdown:"


@dataclass(slots=True)
class _Counting:
    delivery: Delivery
    sent: discord.Message | discord.PartialMessage
    """Partial if it is from before a restart."""
    press: discord.Interaction | None = None


class Countdowns(commands.Cog):
    def __init__(self, client: discord.Client, host: Host, limiter: RateLimiter) -> None:
        self._client, self._host, self._limiter = client, host, limiter
        self._counting: dict[int, _Counting] = {}
        self._settled: deque[int] = deque(maxlen=100)
        """A press can be here before the id of its message is."""

    @commands.Cog.listener()
    async def on_shown(self, delivery: Delivery, sent: discord.Message) -> None:
        """A message has been posted or edited."""
        if sent.id in self._settled or not layout.is_counting(sent):
            self._counting.pop(sent.id, None)
            return
        self._follow(_Counting(delivery, sent))

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Take up the countdowns that were running when the bot stopped."""
        with suppress(StoreError):
            for channel, message, saved in await memos.recall_all(self._host.services.database, _MEMO):
                if message not in self._counting:
                    sent = self._client.get_partial_messageable(channel).get_partial_message(message)
                    self._follow(_Counting(Delivery.load(saved), sent))

    def _follow(self, counting: _Counting) -> None:
        self._counting[counting.sent.id] = counting
        self._host.tasks.spawn(self._see_through(counting), f"a countdown in game {counting.delivery.game}")

    async def _see_through(self, counting: _Counting) -> None:
        database, delivery, sent = self._host.services.database, counting.delivery, counting.sent
        name = f"{_MEMO}{sent.id}"
        wordless = replace(delivery, message=Message("", deadline=delivery.message.deadline), user=0)
        with suppress(StoreError):
            await memos.remember(database, name, [sent.channel.id, sent.id, wordless.save()])
        # It is only tidying, and is not tried again.
        with suppress(discord.HTTPException, *NETWORK_FAULTS):
            await self._stop_when_over(counting)
        if self._is_latest(counting):
            del self._counting[sent.id]
        if sent.id not in self._counting:
            with suppress(StoreError):
                await memos.forget(database, name)

    @commands.Cog.listener()
    async def on_settled(self, message: int) -> None:
        """The answer to a press has taken the deadline off."""
        self._settled.append(message)
        self._counting.pop(message, None)

    @commands.Cog.listener()
    async def on_acknowledged(self, press: discord.Interaction) -> None:
        """A press has had no answer of its own, so its token can edit the message that was pressed."""
        if press.message and press.message.id in self._counting:
            self._counting[press.message.id].press = press

    def _is_latest(self, counting: _Counting) -> bool:
        return self._counting.get(counting.sent.id) is counting

    def _is_over(self, counting: _Counting, table: Table) -> bool:
        step = counting.delivery.step
        if not (table.session.open and self._is_latest(counting)):
            return True
        return step is not None and table.deadline_of(step) is None

    def _is_out_of_reach(self, delivery: Delivery) -> bool:
        """What the bot may not do is not tried: Discord counts refusals."""
        if delivery.kind is DeliveryKind.WHISPER or is_solo(delivery.server):
            return False
        held = permissions.held(self._client, delivery.channel)
        return not (held and held.view_channel)

    async def _stop_when_over(self, counting: _Counting) -> None:
        services, delivery = self._host.services, counting.delivery
        if table := self._host.tables.get(delivery.game):
            left = (delivery.message.deadline or 0) - services.now()
            await table.until(lambda: self._is_over(counting, table), max(0, left))
        await asyncio.sleep(_SETTLING_SECONDS * min(1, services.durations.scale))
        if not self._is_latest(counting) or self._is_out_of_reach(delivery):
            return
        sent = counting.sent
        if not isinstance(sent, discord.Message):
            await self._limiter.turn(Urgency.CHATTER)
            sent = await sent.fetch()
        press = counting.press if counting.press and not counting.press.is_expired() else None
        if press is None:
            await self._limiter.turn(Urgency.CHATTER)
        if self._is_latest(counting) and layout.is_counting(sent):
            stopped, nobody = layout.without_deadline(sent), discord.AllowedMentions.none()
            edit = press.edit_original_response if press else sent.edit
            await edit(content=stopped.content, embeds=stopped.embeds, allowed_mentions=nobody)
