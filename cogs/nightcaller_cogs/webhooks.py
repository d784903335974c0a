"""AI seats speak under their own names, through one webhook a channel, where the bot may have one."""

from collections import OrderedDict

import discord

from nightcaller._renamed import formerly
from nightcaller.host.messages import Delivery
from nightcaller.narration.markup import plain
from nightcaller_cogs import permissions
from nightcaller_cogs.avatars import Avatars
from nightcaller_cogs.rate_limiter import RateLimiter, Urgency

Home = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel

_NAME = "Nightcaller"
_CHANNELS_REMEMBERED = 2000
_LOST_WEBHOOK = {10015, 50027}  # deleted, or its token is void
AI_MARK = "🤖"


@formerly(delivery="letter")
def name_of(delivery: Delivery) -> str:
    return f"{plain(delivery.message.speaker or '')} {AI_MARK}"


@formerly(delivery="letter", limiter="pacer")
class Webhooks:
    def __init__(self, client: discord.Client, limiter: RateLimiter) -> None:
        self._client, self._limiter = client, limiter
        self._avatars = Avatars(client, limiter)
        self._known: OrderedDict[int, discord.Webhook | None] = OrderedDict()

    async def speak(self, delivery: Delivery) -> int | None:
        """Post an AI seat's line. None if it has to go as the bot's own message instead."""
        held, channel = (
            permissions.held(self._client, delivery.channel),
            self._client.get_channel(delivery.channel),
        )
        home = channel.parent if isinstance(channel, discord.Thread) else channel
        if not (held and held.manage_webhooks and isinstance(home, Home)):
            return None
        try:
            if (webhook := await self._find(home)) is None:
                return None
            face = delivery.message.face
            avatar = await self._avatars.address(face) if face else None
            await self._limiter.turn(Urgency.CHATTER, delivery)
            sent = await webhook.send(
                delivery.message.text,
                username=name_of(delivery),
                avatar_url=avatar,
                thread=channel if isinstance(channel, discord.Thread) else discord.utils.MISSING,
                allowed_mentions=discord.AllowedMentions.none(),
                wait=True,
            )
        except discord.HTTPException as error:
            if error.status >= 500 or error.status == 429:
                raise
            if error.code in _LOST_WEBHOOK:
                self._known.pop(home.id, None)
            return None
        return sent.id

    async def _find(self, channel: Home) -> discord.Webhook | None:
        if channel.id not in self._known:
            try:
                webhook = await self._own_webhook(channel)
            except discord.HTTPException as error:
                if error.status != 400:
                    raise
                # A channel that refuses one, such as one with fifteen already, is not asked for every line.
                webhook = None
            self._known[channel.id] = webhook
            if len(self._known) > _CHANNELS_REMEMBERED:
                self._known.popitem(last=False)
        return self._known[channel.id]

    async def _own_webhook(self, channel: Home) -> discord.Webhook:
        await self._limiter.turn(Urgency.NEWS)
        for webhook in await channel.webhooks():
            if webhook.token and webhook.user == self._client.user:
                return webhook
        await self._limiter.turn(Urgency.NEWS)
        return await channel.create_webhook(name=_NAME)
