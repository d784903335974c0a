"""Buttons, menus and forms."""

from typing import Any, cast

import discord
from discord.ext import commands

from nightcaller._renamed import formerly
from nightcaller.host.messages import Reply
from nightcaller.host.requests.buttons import press
from nightcaller.host.requests.caller import Caller
from nightcaller.host.requests.commands import RequestHandler
from nightcaller_cogs import permissions, rendering, replies


def _value(data: dict[str, Any]) -> str | None:
    """A menu's choice, or the text in a form's one field, however that field is wrapped."""
    if data.get("values"):
        return str(data["values"][0])
    inner = data.get("component") or next(iter(data.get("components", ())), None)
    return _value(inner) if inner else data.get("value")


@formerly(handler="desk")
class Presses(commands.Cog):
    def __init__(self, handler: RequestHandler) -> None:
        self._handler = handler

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data = cast(dict[str, Any], interaction.data or {})
        custom_id: str = data.get("custom_id", "")
        if not custom_id.startswith(rendering.PREFIX):
            return
        control, on_screen = custom_id.removeprefix(rendering.PREFIX), replies.is_on_screen(interaction)
        table = self._handler.host.tables.get(control.partition(":")[0])
        words = replies.caller_of(interaction).words(table.session if table else None)

        async def work(caller: Caller) -> Reply:
            if control.endswith(":rematch"):
                # It opens a lobby, as `start` does, and the place may have been shut since the last game.
                await permissions.require_entry(interaction)
                permissions.check(interaction, words)
            return await press(self._handler, caller, control, _value(data), on_screen=on_screen)

        await replies.answer(interaction, work, words)
