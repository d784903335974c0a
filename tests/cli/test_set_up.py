"""`doctor`, and the first run at a keyboard, against the stand-ins."""

import asyncio
import os
import sqlite3
import sys

import pytest

from nightcaller.cli.doctor import doctor as run_doctor
from tests.standins.discord import BotProcess, Discord
from tests.standins.llm import Llm


async def doctor(discord, folder, **env):
    bot = BotProcess(discord, folder, env=env, argv=[sys.executable, "-m", "nightcaller", "doctor"])
    await bot.start()
    return await bot.wait(), bot.log


async def test_doctor_passes_a_sound_set_up_without_spending_a_login(tmp_path):
    async with Discord() as discord:
        code, said = await doctor(discord, tmp_path)
        assert (code, said.count("ok  "), discord.gateway.identifies) == (0, 4, 0)
        assert "oauth2/authorize" in said


async def test_doctor_names_each_problem_and_its_cure(tmp_path):
    (tmp_path / "nightcaller.db").write_text("not a database, but long enough to be read as one" * 9)
    async with Discord(message_content=False) as discord:
        code, said = await doctor(discord, tmp_path, LLM_PROVIDER="deepseek")
        assert code == 1
        assert all(cure in said for cure in ("Message Content", "Restore a backup", "DEEPSEEK_API_KEY"))
        code, said = await doctor(discord, tmp_path, DISCORD_TOKEN="wrong.token")
        assert "Reset Token" in said
        assert "wrong.token" not in said


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
async def test_a_first_run_at_a_keyboard_takes_the_token_and_starts(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=\nNIGHTCALLER_CHAT_DAYS=7\n")
    async with Discord() as discord:
        env = {name: str(value) for name, value in BotProcess(discord, tmp_path).env.items()}
        token = env.pop("DISCORD_TOKEN")
        keyboard, screen = os.openpty()
        bot = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "nightcaller", "run", "--welcome"),
            stdin=screen,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            cwd=tmp_path,
            env=env,
            start_new_session=True,
        )
        try:
            async with asyncio.timeout(90):
                for typed in ("wrong.token", token):
                    await bot.stdout.readuntil(b"play here: ")
                    os.write(keyboard, f"{typed}\n".encode())
                await bot.stdout.readuntil(b"Invite the bot")
        finally:
            bot.kill()
            await bot.communicate()
            os.close(keyboard)
            os.close(screen)
    assert (tmp_path / ".env").read_text() == f"DISCORD_TOKEN={token}\nNIGHTCALLER_CHAT_DAYS=7\n"


async def test_doctor_shows_what_is_in_force_and_names_misspelt_settings(tmp_path):
    async with Discord() as discord, Llm() as llm:
        code, said = await doctor(
            discord, tmp_path, **llm.env, OPENAI_MODEL="tiny", LLM_SERVER_BUDGET="12345"
        )
        assert code == 0 and "tiny" in said and "12,345" in said
        assert "Public Bot is on" in said and "LLM_SERVERS" in said
        misspelt = {"LLM_SERVER_BUDGT": "5", "NIGHTCALLER_CHAT_DAY": "7"}
        code, said = await doctor(discord, tmp_path, **llm.env, **misspelt, LLM_SERVERS="10")
        assert "Public Bot" not in said
        assert (
            code == 1 and "Rename it LLM_SERVER_BUDGET" in said and "Rename it NIGHTCALLER_CHAT_DAYS" in said
        )


def test_doctor_names_a_sqlite_that_is_too_old(monkeypatch, capsys):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    with pytest.raises(SystemExit):
        run_doctor()
    assert "3.27 or later is needed" in capsys.readouterr().out
