"""One game under simcord, a third party's emulator: a second opinion on our reading of Discord."""

import re

import discord
import simcord

from nightcaller.host import host
from nightcaller.host.delivery import outbox
from nightcaller.host.durations import Durations
from nightcaller.host.screens import status
from nightcaller.host.services import Services
from nightcaller.host.table import Table
from nightcaller.kits import GAMES, kit_for
from nightcaller.store.database import open_database
from nightcaller_cogs import countdowns
from nightcaller_cogs.client import Nightcaller
from tests.e2e.players import BALLOT_ROW, END, PATIENT

PACE = f"{PATIENT} witch=3600 shot=3600"


def controls(message, kind):
    return [item for row in message.components for item in row.children if isinstance(item, kind)]


def text_of(message):
    return "\n".join([message.content, *(embed.description for embed in message.embeds)])


def declare_waits(env, monkeypatch):
    """simcord waits for all of a bot's work to end, unless it is told what waits for the players."""
    until = Table.until

    async def declared(table, holds, seconds=None):
        if not holds():
            await env.external_wait(until(table, holds, seconds), reason="the table")

    monkeypatch.setattr(Table, "until", declared)


async def act(user, member, channel, message):
    """Do what a message asks of this player. Returns the kind of thing that was done."""
    menus, buttons = controls(message, discord.SelectMenu), controls(message, discord.Button)
    if message.guild is None:
        if menus:
            await user.select(message, [menus[0].options[-1].value], custom_id=menus[0].custom_id)
            return "menu"
    elif any(button.label == "Skip to the end" for button in buttons):
        await member.click(message, label="Skip to the end")
    elif member.mention in message.content and (rows := BALLOT_ROW.findall(text_of(message))):
        await member.react(
            message, next(emoji for emoji, label in rows if "Mara" not in label and "Tom" not in label)
        )
        return "reaction"
    elif member.mention in message.content and buttons and not menus:
        await member.send(channel, "I am a villager, and I have no idea yet")
        await member.click(message, custom_id=buttons[0].custom_id)
        return "talk"
    return None


async def test_a_game_is_played_under_simcord(monkeypatch):
    monkeypatch.setattr(host, "HEARTBEAT_SECONDS", 100_000)
    # simcord sits out every short wait in real time.
    monkeypatch.setattr(outbox, "GATHER_SECONDS", 0)
    monkeypatch.setattr(status, "GATHER_SECONDS", 0)
    monkeypatch.setattr(status, "SECONDS_BETWEEN_EDITS", 0)
    monkeypatch.setattr(countdowns, "_SETTLING_SECONDS", 0)
    async with open_database(None) as database:
        services = Services(
            database, {game: kit_for(game) for game in GAMES}, Durations(pauses=False), seed=1
        )
        bot = Nightcaller(services, rate_limit=100_000)
        async with simcord.run(bot, shard_count=1, settle_timeout=60) as env:
            services.now = lambda: env.now().timestamp()
            declare_waits(env, monkeypatch)
            guild = env.create_guild()
            channel = guild.create_text_channel("general")
            users = [env.create_user(name) for name in ("Mara", "Tom")]
            members = [guild.add_member(user) for user in users]

            await members[0].slash(channel, "werewolf start", board="1 wolf, 5 villagers", pace=PACE)
            lobby = next(m for m in channel.history() if controls(m, discord.Button))
            await members[1].click(lobby, label="Join")
            await members[0].click(lobby, label="Fill with AI and start")

            [table], handled, done = bot.host.tables.values(), set(), set()
            while table.session.open:
                before = len(handled)
                for user, member in zip(users, members, strict=True):
                    for message in [*user.dm_channel.history(), *channel.history()]:
                        if (user.id, message.id) not in handled:
                            handled.add((user.id, message.id))
                            done.add(await act(user, member, channel, message))
                if len(handled) == before:
                    await env.advance_time(3600)

            assert done >= {"menu", "reaction", "talk"}
            assert not any(chair.missed for chair in table.session.chairs)
            assert any("no idea yet" in (event.text or "") for event in table.log)
            assert all(
                re.search(rf"You are \*\*\d {u.name}", text_of(u.dm_channel.history()[0])) for u in users
            )
            assert any(message.webhook_id and "🤖" in message.author.name for message in channel.history())
            assert END.search(text_of(channel.last_message))
            assert "🏆" in text_of(channel.last_message)
            await bot.host.close()
