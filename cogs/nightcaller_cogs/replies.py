"""The one boundary between an interaction and the host: it answers in time, and turns errors into words."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from nightcaller.engine import Refusal
from nightcaller.host.messages import Confirmation, Message, Reply, TextForm, split
from nightcaller.host.requests.caller import Caller
from nightcaller.narration.words import Words
from nightcaller.store import solo
from nightcaller.store.database import StoreError
from nightcaller_cogs import rendering
from nightcaller_cogs.transport import NETWORK_FAULTS
from nightcaller_data import language_for_locale

log = logging.getLogger(__name__)

_DEFER_AFTER_SECONDS = 1.5
"""Discord wants a first response within three."""
_MOST_CONTENT = 2000
_DEADLINE = re.compile(rendering.FOOTER + r".*<t:\d+:R>.*\Z")
_ANSWERING = "answering an interaction"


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
    try:
        reply, in_place = await work(caller), is_on_screen(interaction)
    except Exception as error:
        reply, in_place = explain(error, words), False
    finally:
        timer.cancel()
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
        return
    if isinstance(reply, Confirmation) and source and interaction.guild_id is None:
        # A prompt in a DM stays as a record, with the choice in place of its menu and deadline.
        settled = f"{_DEADLINE.sub('', source.content)}\n{reply.text}"
        in_place = len(settled) <= _MOST_CONTENT
        reply = Message(settled if in_place else reply.text)
    elif not isinstance(reply, Message):
        reply = Message(reply.text if reply else words("done"))
    first, *others = split(reply)
    await _first_response(
        interaction, rendering.content(first, words), rendering.view(first.controls), in_place
    )
    for part in others:
        await interaction.followup.send(
            rendering.content(part, words), view=rendering.view(part.controls), ephemeral=True
        )


async def _first_response(
    interaction: discord.Interaction, content: str, view: discord.ui.View, in_place: bool
) -> None:
    response = interaction.response
    if not response.is_done():
        if in_place:
            await response.edit_message(content=content, view=view)
        else:
            await response.send_message(content, view=view, ephemeral=True)
    elif in_place or interaction.message is None:
        await interaction.edit_original_response(content=content, view=view)
    else:
        await interaction.followup.send(content, view=view, ephemeral=True)
