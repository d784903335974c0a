"""Carries the outbox to Discord, and tells the outbox what a failure means."""

import asyncio
import io
import logging
from contextlib import suppress
from dataclasses import replace

import aiohttp
import discord

from nightcaller._renamed import formerly
from nightcaller.host.delivery.outbox import Trouble, Undelivered
from nightcaller.host.messages import Delivery, DeliveryKind, Message
from nightcaller.host.services import Services
from nightcaller.narration.words import Worded, Words
from nightcaller.store import archive, memos
from nightcaller.store.database import StoreError
from nightcaller.store.solo import is_solo
from nightcaller_cogs import layout, permissions, rendering
from nightcaller_cogs.rate_limiter import RateLimiter, Urgency
from nightcaller_cogs.webhooks import AI_MARK, Webhooks, name_of

log = logging.getLogger(__name__)

NETWORK_FAULTS = (aiohttp.ClientError, OSError, TimeoutError)
GONE = {10003, 10004}  # unknown channel, unknown server
_SHUT_OUT = {50001, 50013, 50083, 160005}  # no access, no permission, thread archived, thread locked
_FILTERED = {200000, 200001, 240000}
_NO_DECORATION = {20009, 40005, 50013, 400001}  # picture filtered or too big, no permission, uploads limited
_TOO_FAST = {20028, 20029, 40003}
_NOT_OUR_CHANNEL = {10003, 50001}
_UNKNOWN_MESSAGE = 10008
_NO_MUTUAL_SERVER = 50278
_DMS_CLOSED = {50007, _NO_MUTUAL_SERVER}
_UNKNOWN_MEMBER = 10007
_ONE_TRY_SECONDS = 45
"""A request that hangs is tried again. discord.py's own retries take 25."""
_CLOCK_SKEW_SECONDS = 10
_NONCE_SECONDS = 60
"""Discord promises to know a nonce for "a few minutes". Past this, the channel's history is asked."""


def _own_text(delivery: Delivery) -> str:
    """The text as the bot itself would post it."""
    message = delivery.message
    if not message.speaker:
        return message.text
    return Words(delivery.language)("ai-line", speaker=Worded(message.speaker), text=Worded(message.text))


def _shows(sent: discord.Message, delivery: Delivery) -> bool:
    if sent.webhook_id:
        # Without the Message Content intent, a webhook's words cannot be read back.
        return sent.author.name == name_of(delivery) and sent.content in ("", delivery.message.text.strip())
    due = layout.lines_of(_own_text(delivery))
    # The player's answer may follow.
    return layout.shown_lines(sent)[: len(due)] == due


@formerly(delivery="letter", limiter="pacer")
class DiscordTransport:
    def __init__(self, client: discord.Client, services: Services, limiter: RateLimiter) -> None:
        self._client, self._services = client, services
        self.limiter = limiter
        self._webhooks = Webhooks(client, self.limiter)

    async def deliver(self, delivery: Delivery, doubtful: bool) -> int | None:
        try:
            async with asyncio.timeout(_ONE_TRY_SECONDS):
                if delivery.kind in (DeliveryKind.POST, DeliveryKind.WHISPER):
                    return await self._send(delivery, doubtful)
                await self._tend(delivery)
        except discord.HTTPException as error:
            # A filtered edit leaves the message as it was, which serves better than none.
            if not (delivery.kind is DeliveryKind.EDIT and error.code in _FILTERED):
                raise Undelivered(await self._diagnose(delivery, error)) from error
        except (*NETWORK_FAULTS, StoreError) as error:
            raise Undelivered(Trouble.PASSING) from error
        return None

    async def _diagnose(self, delivery: Delivery, error: discord.HTTPException) -> Trouble:
        if error.status >= 500 or error.status in (401, 429) or error.code in _TOO_FAST:
            return Trouble.PASSING
        if delivery.kind is DeliveryKind.WHISPER and error.code in _NOT_OUR_CHANNEL:
            # The stored DM channel is another bot's, since the token was changed. A new one is opened.
            with suppress(StoreError):
                await memos.remember(self._services.database, f"dm:{delivery.user}", None)
            return Trouble.PASSING
        if delivery.kind is DeliveryKind.WHISPER:
            left = delivery.roll_call and error.code == _NO_MUTUAL_SERVER and await self._has_left(delivery)
            return Trouble.USER_LEFT if left else Trouble.REFUSED
        if error.code in GONE:
            return Trouble.GONE
        if delivery.kind is DeliveryKind.POST and error.code in _SHUT_OUT | _DMS_CLOSED:
            return Trouble.BLOCKED
        if error.status == 400:
            log.warning(
                "game %s: Discord refused a %s with code %d", delivery.game, delivery.kind, error.code
            )
        return Trouble.REFUSED

    async def _has_left(self, delivery: Delivery) -> bool:
        """Closed DMs give the same code as having left, and without a privileged intent nobody tells us."""
        await self.limiter.turn(Urgency.UPKEEP)
        try:
            await self._client.http.get_member(delivery.server, delivery.user)
        except (discord.HTTPException, *NETWORK_FAULTS) as error:
            return getattr(error, "code", None) == _UNKNOWN_MEMBER
        return False

    async def direct_channel(self, user: int) -> discord.PartialMessageable:
        """The id is stored, since discord.py keeps few of them and Discord minds if many are opened."""
        database = self._services.database
        if (channel := await memos.recall(database, f"dm:{user}")) is None:
            await self.limiter.turn(Urgency.NEWS)
            channel = int((await self._client.http.start_private_message(user))["id"])
            await memos.remember(database, f"dm:{user}", channel)
        return self._client.get_partial_messageable(channel)

    async def _send(self, delivery: Delivery, doubtful: bool) -> int:
        message, words = delivery.message, Words(delivery.language)
        if delivery.kind is DeliveryKind.WHISPER:
            channel = await self.direct_channel(delivery.user)
        else:
            channel = self._client.get_partial_messageable(delivery.channel)
        # If the system clock has been set back, the delivery may be of any age.
        age = self._services.now() - delivery.written
        beyond_nonce = message.speaker or not 0 <= age <= _NONCE_SECONDS
        if doubtful and beyond_nonce and (found := await self._already_sent(channel, delivery)):
            return found
        if message.speaker:
            if sent := await self._webhooks.speak(delivery):
                return sent
            message = replace(message, text=_own_text(delivery))
        try:
            return await self._post(channel, delivery, message)
        except discord.HTTPException as error:
            if error.code == _UNKNOWN_MESSAGE and delivery.pin:
                # It did arrive, and was deleted. The game cannot do without it.
                return await self._post(channel, replace(delivery, nonce=f"{delivery.nonce}+"), message)
            if error.code not in _FILTERED or message.speaker:
                raise
        # The words are lost, but the players still get their controls.
        return await self._post(channel, delivery, replace(message, text=words("filtered"), panels=()))

    async def _post(self, channel: discord.PartialMessageable, delivery: Delivery, message: Message) -> int:
        allowed = self._allowed(delivery)
        try:
            return await self._post_as(allowed, channel, delivery, message)
        except discord.HTTPException as error:
            decorated = allowed != layout.TEXT_ONLY and (message.panels or message.replay)
            if not (decorated and error.code in _NO_DECORATION):
                raise
        return await self._post_as(layout.TEXT_ONLY, channel, delivery, message)

    async def _post_as(
        self,
        allowed: layout.Allowed,
        channel: discord.PartialMessageable,
        delivery: Delivery,
        message: Message,
    ) -> int:
        laid = await self._lay_out(delivery, message, allowed)
        replay = await self._replay(delivery) if message.replay and allowed.files else []
        await self.limiter.turn(Urgency.CHATTER if message.speaker else Urgency.NEWS, delivery)
        sent = await channel.send(
            laid.content,
            embeds=laid.embeds,
            view=rendering.view(message.controls),
            files=[*laid.files, *replay],
            nonce=delivery.nonce,
            allowed_mentions=rendering.mentions(message),
        )
        self._client.dispatch("shown", delivery, sent)
        return sent.id

    def _allowed(self, delivery: Delivery) -> layout.Allowed:
        if delivery.kind is DeliveryKind.WHISPER or is_solo(delivery.server):
            return layout.Allowed()
        return layout.Allowed.by(permissions.held(self._client, delivery.channel))

    async def _lay_out(self, delivery: Delivery, message: Message, allowed: layout.Allowed) -> layout.Layout:
        counting = not self.limiter.is_busy()
        return await layout.lay_out(message, Words(delivery.language), allowed, counting=counting)

    async def _already_sent(self, channel: discord.PartialMessageable, delivery: Delivery) -> int | None:
        """A lane sends one delivery at a time, so if this one went out it is the bot's latest there."""
        await self.limiter.turn(Urgency.NEWS)
        written = min(delivery.written, self._services.now())
        # Without the history, a duplicate is better than a loss.
        with suppress(discord.Forbidden):
            async for earlier in channel.history(limit=100):
                if earlier.created_at.timestamp() < written - _CLOCK_SKEW_SECONDS:
                    break
                if self._is_a_letter(earlier):
                    if not _shows(earlier, delivery):
                        return None
                    self._client.dispatch("shown", delivery, earlier)
                    return earlier.id
        return None

    def _is_a_letter(self, message: discord.Message) -> bool:
        if message.interaction_metadata:
            return False
        return message.author == self._client.user or bool(
            message.webhook_id and message.author.name.endswith(AI_MARK)
        )

    async def _replay(self, delivery: Delivery) -> list[discord.File]:
        from nightcaller.reports.replay import replay_page

        game = await archive.read_finished(self._services.database, delivery.game)
        try:
            page = await asyncio.to_thread(replay_page, game) if game else None
        except Exception:
            log.exception("game %s: the replay page could not be made", delivery.game)
            return []
        return [discord.File(io.BytesIO(page.encode()), f"replay-{delivery.game}.html")] if page else []

    async def _tend(self, delivery: Delivery) -> None:
        """Edit, react or delete. What the bot may not do is not tried: Discord counts refusals."""
        held = permissions.held(self._client, delivery.channel) or discord.Permissions.all()
        allowed = {
            DeliveryKind.EDIT: held.view_channel or not delivery.is_status,
            DeliveryKind.DELETE: held.view_channel if delivery.is_status else held.manage_messages,
            DeliveryKind.REACT: held.add_reactions and held.read_message_history,
        }.get(delivery.kind, held.manage_messages)
        if not allowed:
            return
        message = delivery.message
        target = self._client.get_partial_messageable(delivery.channel).get_partial_message(delivery.target)
        await self.limiter.turn(Urgency.CHATTER if delivery.is_status else Urgency.UPKEEP, delivery)
        if delivery.kind is DeliveryKind.EDIT:
            laid = await self._lay_out(delivery, message, self._allowed(delivery))
            edited = await target.edit(
                content=laid.content,
                embeds=laid.embeds,
                attachments=laid.files,
                view=rendering.view(message.controls),
                allowed_mentions=discord.AllowedMentions.none(),
            )
            self._client.dispatch("shown", delivery, edited)
        elif delivery.kind is DeliveryKind.REACT:
            await target.add_reaction(message.text)
        elif delivery.kind is DeliveryKind.UNREACT:
            await target.remove_reaction(message.text, discord.Object(delivery.user))
        else:
            await target.delete()


DiscordCourier = DiscordTransport  # Its name in 0.1.0.
