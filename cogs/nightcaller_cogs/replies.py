"""The one boundary between an interaction and the host: it answers in time, and turns errors into words."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from nightcaller.engine import Refusal
from nightcaller.host.messages import Confirmation, Message, Reply, TextForm, split
from nightcaller.host.requests.caller import Caller
from nightcaller.narration.words import Words
from nightcaller.store import solo
from nightcaller.store.database import StoreError
from nightcaller_cogs import layout, rendering
from nightcaller_cogs.transport import NETWORK_FAULTS
from nightcaller_data import language_for_locale

log = logging.getLogger(__name__)

_DEFER_AFTER_SECONDS = 1.5
"""Discord wants a first response within three."""
_MOST_CONTENT = 2000
_PICTURE_SECONDS = 0.5
_ANSWERING = "answering an interaction"

_worked_on: set[int] = set()


def caller_of(interaction: discord.Interaction) -> Caller:
    user = interaction.user
    return Caller(
        user.id,
        user.display_name,
        server=interaction.guild_id or solo.server_of(user.id),
        channel=interaction.channel_id or 0,
        parent=getattr(interaction.channel, "parent_id", None),
        language=language_for_locale(interaction.locale.value),
        admin=interaction.permissions.manage_guild or interaction.permissions.administrator,
        roles=frozenset(role.id for role in getattr(user, "roles", ())),
    )


def is_on_screen(interaction: discord.Interaction) -> bool:
    """Whether a press came from a message that only this user sees in a channel."""
    return interaction.message is not None and interaction.message.flags.ephemeral


def explain(error: Exception, words: Words) -> Message:
    if isinstance(error, Refusal):
        return Message(words.refusal(error))
    if isinstance(error, StoreError):
        log.error("%s", error)
        return Message(words("error-database"))
    log.error("a request failed", exc_info=error)
    return Message(words("error-unexpected"))


def people_are_waiting() -> bool:
    """For the bot's own work. The time that an answer spends on its way to Discord does not count."""
    return bool(_worked_on)


def under_way() -> list[asyncio.Task[Any]]:
    return [task for task in asyncio.all_tasks() if task.get_name() == _ANSWERING]


async def answer(
    interaction: discord.Interaction, work: Callable[[Caller], Awaitable[Reply]], words: Words | None = None
) -> None:
    if task := asyncio.current_task():
        task.set_name(_ANSWERING)
    caller = caller_of(interaction)
    words = words or caller.words()
    deferring: list[asyncio.Task[None]] = []
    timer = asyncio.get_running_loop().call_later(
        _DEFER_AFTER_SECONDS, lambda: deferring.append(asyncio.create_task(_acknowledge(interaction)))
    )
    _worked_on.add(interaction.id)
    try:
        reply, in_place = await work(caller), is_on_screen(interaction)
    except Exception as error:
        reply, in_place = explain(error, words), False
    finally:
        timer.cancel()
        _worked_on.discard(interaction.id)
    try:
        if deferring:
            await deferring[0]
        await _respond(interaction, reply, words, in_place)
    except (discord.HTTPException, *NETWORK_FAULTS) as error:
        # What was done is stored, and the user's own screen shows it.
        log.warning("an interaction could not be answered: %s", type(error).__name__)


async def _acknowledge(interaction: discord.Interaction) -> None:
    await interaction.response.defer(ephemeral=True, thinking=interaction.message is None)


async def _respond(interaction: discord.Interaction, reply: Reply, words: Words, in_place: bool) -> None:
    source = interaction.message
    if isinstance(reply, TextForm):
        await interaction.response.send_modal(rendering.modal(reply))
        return
    if reply is None and source:
        if not interaction.response.is_done():
            await _acknowledge(interaction)
        interaction.client.dispatch("acknowledged", interaction)
        return
    if isinstance(reply, Confirmation) and source and interaction.guild_id is None:
        # A prompt in a DM stays as a record, with the choice in place of its menu and deadline.
        settled = layout.without_deadline(source, reply.text)
        if len(settled.content) <= _MOST_CONTENT:
            interaction.client.dispatch("settled", source.id)
            view = rendering.view(reply.controls)
            await _edit(interaction, content=settled.content, embeds=settled.embeds, view=view)
            return
        in_place = False
    if not isinstance(reply, Message):
        reply = Message(reply.text, reply.controls) if reply else Message(words("done"))
    allowed = layout.Allowed.by(interaction.app_permissions) if interaction.guild_id else layout.Allowed()
    for number, part in enumerate(split(reply)):
        # Nothing would stop a countdown on a private screen, so that shows the time.
        laid = await layout.lay_out(part, words, allowed, counting=False, patience=_PICTURE_SECONDS)
        view = rendering.view(part.controls)
        is_thinking = interaction.response.is_done() and source is None
        if number == 0 and (in_place or is_thinking):
            await _edit(
                interaction, content=laid.content, embeds=laid.embeds, attachments=laid.files, view=view
            )
        else:
            send = (
                interaction.followup.send
                if interaction.response.is_done()
                else interaction.response.send_message
            )
            await send(laid.content, embeds=laid.embeds, files=laid.files, view=view, ephemeral=True)


async def _edit(interaction: discord.Interaction, **changes: Any) -> None:
    if interaction.response.is_done():
        await interaction.edit_original_response(**changes)
    else:
        await interaction.response.edit_message(**changes)
