"""A bot in its own process, killed and restarted."""

import sys
from pathlib import Path

import pytest

from tests.standins.discord import BotProcess, Discord, Unanswered

ARGV = [sys.executable, "-m", "tests.standins.discord_sample_bot"]
ENV = {"PYTHONPATH": Path(__file__).parents[2]}


async def test_a_button_outlives_a_kill(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    monkeypatch.setenv("https_proxy", "http://127.0.0.1:1")
    async with Discord() as discord, BotProcess(discord, tmp_path, argv=ARGV, env=ENV) as bot:
        guild = discord.guild()
        channel, mara = guild.channel(), guild.member("Mara")
        await bot.ready()
        lobby = (await mara.command(channel, "game start", players=6)).message
        assert sys.platform != "linux" or bot.rss > 10_000_000

        await bot.kill()
        discord.deadline = 0.05
        with pytest.raises(Unanswered):
            await mara.click(lobby, "Join")
        discord.deadline = 3
        await bot.restart()
        assert (await mara.click(lobby, "Join")).text == f"6 fast: {mara.mention}"

        await bot.terminate()
        assert not bot.running
        assert bot.log.count("NIGHTCALLER_DATABASE") == discord.gateway.identifies == 2
        assert "OPENAI_API_KEY" not in bot.log and "https_proxy" not in bot.log.lower()
        assert discord.violations == []


async def test_a_bot_that_exits_is_reported_with_its_log(tmp_path):
    argv = [sys.executable, "-c", "raise SystemExit('no token')"]
    async with Discord() as discord, BotProcess(discord, tmp_path, argv=argv) as bot:
        with pytest.raises(RuntimeError, match="exited with 1:\nno token"):
            await bot.ready()
