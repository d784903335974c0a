"""Running the bot: starting, stopping, logs, backups, the health endpoint, and the day's logins."""

import asyncio
import re
import socket
import sqlite3
import sys
import time
from contextlib import closing

import aiohttp
import pytest

from nightcaller.store import memos
from nightcaller.store.database import open_database
from nightcaller_cogs.client import FREE_LOGINS, SECONDS_BETWEEN_LOGINS
from tests.e2e.mishaps import eventually
from tests.e2e.players import Human, running
from tests.e2e.venue import EN, Venue
from tests.standins.discord import BotProcess, Discord
from tests.standins.llm import Llm

CLEAN_EXIT = 1 if sys.platform == "win32" else 0


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


async def get(port, path):
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}/{path}") as reply:
        return reply.status, await reply.text()


async def health_becomes(port, status):
    async with asyncio.timeout(60):
        while (reply := await get(port, "health"))[0] != status:
            await asyncio.sleep(0.02)
    return reply[1]


async def run_beside(bot, *arguments):
    argv, env = [sys.executable, "-m", "nightcaller", *arguments], {"NIGHTCALLER_HEALTH_PORT": None}
    async with BotProcess(bot.discord, bot.folder, argv=argv, env=env) as other:
        return await other.wait(60), other.log


@pytest.mark.parametrize(("token", "cause"), [(None, "is not set"), ("wrong.token.here", "refuses")])
async def test_a_missing_or_wrong_token_gets_one_clear_line(tmp_path, token, cause):
    env = {"DISCORD_TOKEN": token, "NIGHTCALLER_LOG_LEVEL": "warning"}
    async with Discord() as discord, BotProcess(discord, tmp_path, env=env) as bot:
        assert await bot.wait(60) == 1
        [line] = bot.log.splitlines()
        assert all(part in line for part in ("DISCORD_TOKEN", cause, "Reset Token"))
        assert "wrong.token" not in line


async def test_a_day_in_the_life_of_an_operator(tmp_path, cold_starts):
    port = free_port()
    env = {"NIGHTCALLER_HEALTH_PORT": port, "NIGHTCALLER_LOG_LEVEL": "debug"}
    async with running(tmp_path, time_scale=0.05, env=env, patience=60) as (discord, bot, _, _):
        venue = Venue(discord, bot)
        party = await venue.party()
        await health_becomes(port, 200)
        metrics = (await get(port, "metrics"))[1]
        assert all(re.fullmatch(r"# TYPE \w+ (gauge|counter)|\w+ [\d.e-]+", x) for x in metrics.splitlines())
        assert {"nightcaller_live_games 1", "nightcaller_frozen_games 0"} <= set(metrics.splitlines())

        code, said = await run_beside(bot, "run")
        assert (code, said.count("\n")) == (1, 1)
        assert f"{bot.database} is in use by another Nightcaller" in said

        (code, _), _ = await asyncio.gather(run_beside(bot, "backup", "copy.db"), party.first_day())
        with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
            [(game, status)] = copy.execute("SELECT id, status FROM games")
            assert (code, status, *copy.execute("PRAGMA integrity_check")) == (0, "live", ("ok",))

        with closing(sqlite3.connect(bot.database, timeout=30)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert "database" in await health_becomes(port, 503)
        await health_becomes(port, 200)
        discord.gateway.invalidate()
        assert "Discord" in await health_becomes(port, 503)

        # At its worst: halfway through a login, and with the database locked.
        with closing(sqlite3.connect(bot.database, timeout=30)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert await bot.terminate(timeout=10) == CLEAN_EXIT
        assert f"game {game} (werewolf) is live" in bot.log
        hidden = [
            discord.token,
            *discord.interactions,
            *(user.name for user in party.users),
            "seer",
            "villager",
        ]
        assert [word for word in hidden if word.lower() in bot.log.replace(str(tmp_path), "").lower()] == []


async def test_a_clean_stop_lets_an_answer_go_out_and_gives_up_on_one_that_hangs(tmp_path):
    async with running(tmp_path, patience=60, deadline=60) as (discord, bot, guild, channel):
        slow = discord.fault("delay", path="^/interactions/", body="leaderboard", seconds=0.5)
        hanging = discord.fault("delay", path="^/interactions/", body="✅", seconds=600)
        user = guild.member("Mara")
        asked = asyncio.create_task(user.command(channel, "werewolf help"))
        opened = asyncio.create_task(user.command(channel, "werewolf start"))
        await asyncio.gather(slow.struck(timeout=60), hanging.struck(timeout=60))
        assert await bot.terminate(timeout=10) == CLEAN_EXIT
        assert "leaderboard" in (await asked).text
        assert bot.log.count("could not be answered") == 0
        opened.cancel()


async def test_stopping_a_game_while_the_model_is_being_asked_posts_nothing_more(tmp_path):
    async with Llm() as llm, running(tmp_path, time_scale=0.05, env=llm.env, patience=60) as world:
        llm.delay = 600
        venue = Venue(*world[:2])
        user = venue.admin
        await user.click(await venue.lobby([user], board="1 wolf, 7 villagers"), EN("button-fill"))
        playing = asyncio.create_task(Human(user, venue.channel).play())
        await eventually(lambda: llm.busy)
        await user.command(venue.channel, "werewolf stop")
        closing_message = await playing
        await eventually(lambda: not llm.busy)
        await eventually(lambda: not venue.stored("SELECT 1 FROM outbox"))
        assert venue.channel.messages[-1] is closing_message
        assert "🛑" in closing_message.text
        assert llm.key not in venue.bot.log


async def test_a_crash_loop_cannot_spend_the_days_logins(tmp_path):
    assert FREE_LOGINS + 24 * 3600 / SECONDS_BETWEEN_LOGINS < 1000
    async with Discord() as discord:
        bot, now = BotProcess(discord, tmp_path), round(time.time())
        async with open_database(bot.database) as database:
            await memos.remember(database, "logins", [now - 25 * 3600] * 50 + [now] * (FREE_LOGINS - 1))
        async with bot:
            await bot.ready()
            await bot.kill()
            await bot.start()
            await eventually(lambda: f"{FREE_LOGINS} logins in a day: waiting" in bot.log)
            assert await bot.terminate(timeout=10) == CLEAN_EXIT
            assert discord.gateway.identifies == 1
            assert "Traceback" not in bot.log
