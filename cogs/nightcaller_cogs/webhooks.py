"""AI seats speak under their own names, through one webhook a channel, where the bot may have one."""

from collections import OrderedDict

import discord

from nightcaller.host.messages import Letter
from nightcaller.narration.markup import plain
from nightcaller_cogs import permissions
from nightcaller_cogs.pacer import Pacer, Urgency

_NAME = "Nightcaller"
_CHANNELS_REMEMBERED = 2000
_UNKNOWN_WEBHOOK = 10015


class Webhooks:
    def __init__(self, client: discord.Client, pacer: Pacer) -> None:
        self._client, self._pacer = client, pacer
        self._known: OrderedDict[int, discord.Webhook | None] = OrderedDict()

    async def speak(self, letter: Letter) -> int | None:
        """Post an AI seat's line. None if it has to go as the bot's own message instead."""
        held, channel = (
            permissions.held(self._client, letter.channel),
            self._client.get_channel(letter.channel),
        )
        home = channel.parent if isinstance(channel, discord.Thread) else channel
        if not (
            held
            and held.manage_webhooks
            and isinstance(home, discord.TextChannel | discord.VoiceChannel | discord.ForumChannel)
        ):
            return None
        try:
            if (webhook := await self._find(home)) is None:
                return None
            await self._pacer.turn(Urgency.CHATTER, letter)
            sent = await webhook.send(
                letter.message.text,
                username=f"{plain(letter.message.speaker or '')} 🤖",
                thread=channel if isinstance(channel, discord.Thread) else discord.utils.MISSING,
                allowed_mentions=discord.AllowedMentions.none(),
                wait=True,
            )
        except discord.HTTPException as error:
            if error.status >= 500 or error.status == 429:
                raise
            if error.code == _UNKNOWN_WEBHOOK:
                self._known.pop(home.id, None)
            return None
        return sent.id

    async def _find(
        self, channel: discord.TextChannel | discord.VoiceChannel | discord.ForumChannel
    ) -> discord.Webhook | None:
        if channel.id not in self._known:
            # A channel that refuses one, such as one with fifteen already, is not asked for every line.
            self._known[channel.id] = None
            if len(self._known) > _CHANNELS_REMEMBERED:
                self._known.popitem(last=False)
            await self._pacer.turn(Urgency.NEWS)
            own = [hook for hook in await channel.webhooks() if hook.token and hook.user == self._client.user]
            if not own:
                await self._pacer.turn(Urgency.NEWS)
                own.append(await channel.create_webhook(name=_NAME))
            self._known[channel.id] = own[0]
        return self._known[channel.id]
