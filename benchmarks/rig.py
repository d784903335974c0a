"""What the benchmarks of the running bot share: the process, its readings, and the verdict."""

import os
import re
import socket
import subprocess
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp

from nightcaller.narration.words import Words
from tests.e2e.players import open_lobby
from tests.standins.discord import BotProcess

MB = 1_000_000
UNPACED = {"DISCORD_RATE_LIMIT": 100_000}
CHAT = {
    "en": (
        "im just a villager, who do you suspect?",
        "{seat} has been very quiet",
        "i think {seat} is a wolf",
        "i trust {seat} for now",
        "{seat}, why did you say that?",
        "lets vote {seat}",
        "hmm, no idea yet",
        "anyone got a check?",
    ),
    "zh": ("我是平民", "{seat}号像狼", "我觉得{seat}号是好人", "{seat}号你怎么看？", "投{seat}号", "先听听"),
}


def chat_line(dice, language, seats):
    return dice.choice(CHAT[language]).format(seat=dice.randint(1, seats))


@asynccontextmanager
async def started(discord, env=None, dotenv=None, **options):
    """The bot's process on a new database, logged in to the stand-in. `dotenv` goes in its `.env` file."""
    with tempfile.TemporaryDirectory() as folder:
        if dotenv:
            lines = [f"{name}={value}\n" for name, value in dotenv.items()]
            Path(folder, ".env").write_text("".join(lines), encoding="utf-8")
        async with BotProcess(discord, folder, env={"NIGHTCALLER_SEED": 1, **(env or {})}, **options) as bot:
            await bot.ready()
            yield bot


async def deal(channel, users, game="werewolf", language="en", **options):
    """Open a lobby for the users, and fill it with AI seats. Returns the lobby's message."""
    lobby = await open_lobby(channel, users, game, language, **options)
    await users[0].click(lobby, Words(language)("button-fill"))
    return lobby


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


async def metrics(bot):
    address = f"http://127.0.0.1:{bot.env['NIGHTCALLER_HEALTH_PORT']}/metrics"
    async with aiohttp.ClientSession() as session, session.get(address) as response:
        text = await response.text()
    return {name: float(value) for name, value in re.findall(r"^(\w+) (\S+)$", text, re.MULTILINE)}


def peak_memory(bot):
    """With the processes that the bot has started, such as the one that draws pictures."""
    listed = subprocess.run(["pgrep", "-P", str(bot.pid)], capture_output=True, text=True, check=False)
    pids = [bot.pid, *listed.stdout.split()]
    statuses = [Path(f"/proc/{pid}/status").read_text(encoding="ascii") for pid in pids]
    return sum(1024 * int(re.search(r"VmHWM:\s+(\d+)", status)[1]) for status in statuses)


def cpu_seconds(bot):
    fields = Path(f"/proc/{bot.pid}/stat").read_text(encoding="ascii").rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Verdict:
    """Prints each figure beside its target, and gives the exit status."""

    def __init__(self):
        self._missed = False

    def check(self, figure, target, met):
        self._missed |= not met
        print(f"{'ok    ' if met else 'MISSED'} {figure} (target: {target})")

    def check_clean(self, discord, bot):
        errors = bot.log.count("Traceback")
        self.check(
            f"{len(discord.violations)} invalid requests, {errors} errors in the log",
            "none",
            not (discord.violations or errors),
        )
        for violation in discord.violations[:5]:
            print(violation)
        if errors:
            print(bot.log[bot.log.index("Traceback") :][:3000])

    def status(self):
        print(f"{os.cpu_count()} cores, load average {os.getloadavg()[1]:.1f} over the last five minutes")
        return int(self._missed)
