"""A small discord.py bot that the stand-in is proved against, in the test's process or in its own."""

import asyncio
import io
import os
from collections import defaultdict
from contextlib import asynccontextmanager, contextmanager
from types import SimpleNamespace
from typing import Literal
from unittest.mock import patch

import discord
import yarl
from discord import app_commands, ui
from discord.ext import commands

from tests.standins.discord import Discord


class Join(ui.DynamicItem[ui.Button], template="join"):
    def __init__(self):
        super().__init__(ui.Button(label="Join", emoji="🐺", custom_id="join"))

    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls()

    async def callback(self, interaction):
        content = f"{interaction.message.content} {interaction.user.mention}"
        await interaction.response.edit_message(content=content)


class Note(ui.Modal, title="Note"):
    old = ui.TextInput(label="In a row", max_length=10)
    new = ui.Label(text="In a label", component=ui.TextInput())

    async def on_submit(self, interaction):
        await interaction.response.send_message(
            f"{self.old.value}+{self.new.component.value}", ephemeral=True
        )


class Panel(ui.View):
    @ui.select(
        placeholder="Target", options=[discord.SelectOption(label=n, value=n[0]) for n in ("Ann", "Bo")]
    )
    async def target(self, interaction, menu):
        await interaction.response.edit_message(content=f"Chose {menu.values[0]}", view=None)

    @ui.button(label="Write")
    async def write(self, interaction, _):
        await interaction.response.send_modal(Note())

    @ui.button(label="Later")
    async def later(self, interaction, _):
        await interaction.response.defer()
        await interaction.followup.send("Done", ephemeral=True)


class Game(app_commands.Group):
    words = app_commands.Group(name="words", description="Word lists")

    @app_commands.command(description="Open a lobby")
    async def start(
        self, interaction, players: app_commands.Range[int, 4, 18], pace: Literal["fast", "slow"] = "fast"
    ):
        await interaction.response.send_message(f"{players} {pace}:", view=ui.View().add_item(Join()))

    @app_commands.command(description="Show a private panel")
    async def panel(self, interaction):
        await interaction.response.send_message("Secret", view=Panel(), ephemeral=True)

    @app_commands.command(description="Hand the interaction to the test")
    async def hold(
        self,
        interaction,
        who: discord.Member | None = None,
        role: discord.Role | None = None,
        channel: discord.TextChannel | None = None,
        flag: bool = False,
    ):
        interaction.client.events["held"].put_nowait((interaction, who, role, channel, flag))

    @words.command(name="import", description="Shout a file back")
    async def load(self, interaction, file: discord.Attachment, language: str = "en"):
        await interaction.response.defer(ephemeral=True)
        loud = discord.File(io.BytesIO((await file.read()).upper()), "词.txt")
        await interaction.edit_original_response(content=f"Read {file.filename}", attachments=[loud])

    @load.autocomplete("language")
    async def languages(self, interaction, typed: str):
        return [
            app_commands.Choice(name=name, value=name[:2])
            for name in ("english", "zhongwen")
            if typed in name
        ]


class Chinese(app_commands.Translator):
    async def translate(self, string, locale, context):
        return (
            {"game": "游戏", "start": "开始"}.get(string.message)
            if locale is discord.Locale.chinese
            else None
        )


class SampleBot(commands.AutoShardedBot):
    def __init__(self, *, message_content=True, reactions=True):
        intents = discord.Intents(
            guilds=True, messages=True, reactions=reactions, message_content=message_content
        )
        super().__init__(commands.when_mentioned, intents=intents, guild_ready_timeout=0.01)
        self.events = defaultdict(asyncio.Queue)

    async def setup_hook(self):
        self.add_dynamic_items(Join)
        in_guilds = app_commands.AppCommandContext(guild=True)
        self.tree.add_command(Game(name="game", description="Play", allowed_contexts=in_guilds))
        await self.tree.set_translator(Chinese())
        await self.tree.sync()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skip discord.py's five seconds between logins."""

    async def on_message(self, message):
        """There are no text commands."""

    def dispatch(self, event, /, *args, **kwargs):
        self.events[event].put_nowait(args[0] if args else None)
        super().dispatch(event, *args, **kwargs)

    async def next(self, event):
        return await asyncio.wait_for(self.events[event].get(), 20)


@contextmanager
def pointed_at(api_base, gateway_url):
    assert yarl.URL(api_base).host == yarl.URL(gateway_url).host == "127.0.0.1"
    with (
        patch.object(discord.http.Route, "BASE", api_base),
        patch.object(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(gateway_url)),
    ):
        yield


@asynccontextmanager
async def scene(*, bot_options=None, **options):
    """A server with a channel, the admin Mara, Tom, and the bot logged in. `room` is the bot's `channel`."""
    async with Discord(**options) as world:
        guild = world.guild()
        channel = guild.channel()
        mara, tom = guild.member("Mara", admin=True), guild.member("Tom")
        with pointed_at(world.api_base, world.gateway_url):
            async with SampleBot(**bot_options or {}) as bot:
                await bot.login(world.token)
                running = asyncio.create_task(bot.connect())
                await bot.next("ready")
                room = bot.get_channel(channel.id)
                yield SimpleNamespace(
                    world=world, guild=guild, channel=channel, mara=mara, tom=tom, bot=bot, room=room
                )
            await running


async def refusal(request):
    """The code with which Discord refuses a request."""
    try:
        await request
    except discord.HTTPException as error:
        return error.code
    return None


if __name__ == "__main__":
    print("settings:", *sorted(os.environ))
    with pointed_at(os.environ["DISCORD_API_BASE"], os.environ["DISCORD_GATEWAY_URL"]):
        SampleBot().run(os.environ["DISCORD_TOKEN"])
