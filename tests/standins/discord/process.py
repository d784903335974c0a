"""The real bot as a child process, pointed at the stand-in."""

import asyncio
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from tests.standins.discord.forking import ForkedBot

# Settings of the developer's own that could lead the bot off this machine or change how it plays.
UNWANTED = re.compile(
    r"(DISCORD|NIGHTCALLER|LLM|OPENAI|DEEPSEEK|OPENROUTER|OLLAMA)_.*|.*_(API_KEY|PROXY)", re.IGNORECASE
)


class BotProcess:
    """Use it as `async with BotProcess(discord, folder) as bot:`; leaving the block kills it.

    `env` adds to or replaces the settings; None as a value removes one.
    """

    forks = False
    """Whether a bot without an `argv` of its own is forked, already loaded, and not started from nothing."""

    def __init__(self, discord, folder, *, env=None, argv=None, time_scale=0.02):
        self.discord = discord
        self.folder = Path(folder).resolve()
        self.database = self.folder / "nightcaller.db"
        self.argv = argv or [sys.executable, "-m", "nightcaller", "run"]
        self._is_forked = self.forks and not argv
        self.env = {name: value for name, value in os.environ.items() if not UNWANTED.fullmatch(name)} | {
            "DISCORD_TOKEN": discord.token,
            "DISCORD_API_BASE": discord.api_base,
            "DISCORD_GATEWAY_URL": discord.gateway_url,
            "NIGHTCALLER_DATABASE": self.database,
            "NIGHTCALLER_TIME_SCALE": time_scale,
            "PYTHONUNBUFFERED": "1",
            "PYTHONIOENCODING": "utf-8",
            **(env or {}),
        }
        self._log_path = self.folder / f"bot-{discord.new_id()}.log"
        self._process = None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, _kind, error, _traceback):
        await self.kill()
        if error:
            error.add_note(f"The end of the bot's log:\n{self.log[-6000:]}")

    @property
    def running(self):
        return self._process is not None and self._process.returncode is None

    @property
    def pid(self):
        return self._process.pid

    @property
    def log(self):
        """Standard output and standard error, of every run so far."""
        return self._log_path.read_text(encoding="utf-8", errors="replace")

    @property
    def rss(self):
        """Resident memory in bytes, with that of the drawing process, or None on a system without /proc."""
        with suppress(FileNotFoundError):
            pids = [self.pid]
            for children in Path(f"/proc/{self.pid}/task").glob("*/children"):
                # A thread may end meanwhile.
                with suppress(FileNotFoundError, ProcessLookupError):
                    pids += children.read_text(encoding="ascii").split()
            pages = (Path(f"/proc/{pid}/statm").read_text(encoding="ascii").split()[1] for pid in pids)
            return sum(map(int, pages)) * os.sysconf("SC_PAGE_SIZE")
        return None

    async def start(self):
        assert not self.running, "the bot is running already"
        self.folder.mkdir(parents=True, exist_ok=True)
        self._identifies = self.discord.gateway.identifies
        env = {name: str(value) for name, value in self.env.items() if value is not None}
        self._process = await self._launch(env)
        self._exit = asyncio.create_task(self._process.wait())
        self._exit.add_done_callback(lambda _: self.discord.gateway.changed.fire())

    async def _launch(self, env):
        with self._log_path.open("ab") as log:
            if self._is_forked:
                return ForkedBot(self.folder, env, self._log_path)
            return await asyncio.create_subprocess_exec(
                *self.argv, cwd=self.folder, env=env, stdin=asyncio.subprocess.DEVNULL, stdout=log, stderr=log
            )

    async def ready(self, timeout=60):
        """Wait until this run has identified, been sent its servers, and has commands."""
        gateway = self.discord.gateway

        def logged_in():
            return gateway.identifies > self._identifies and gateway.connected and self.discord.commands

        with suppress(TimeoutError):
            await gateway.changed.until(lambda: not self.running or logged_in(), timeout)
        if not self.running:
            raise RuntimeError(f"The bot exited with {self._process.returncode}:\n{self.log[-6000:]}")
        if not logged_in():
            raise TimeoutError(f"The bot was not ready in {timeout} s:\n{self.log[-6000:]}")

    async def wait(self, timeout=30):
        """Wait for the bot to exit, and return its exit code."""
        return await asyncio.wait_for(asyncio.shield(self._exit), timeout)

    async def kill(self):
        """SIGKILL: the bot gets no chance to tidy up."""
        with suppress(ProcessLookupError):
            self._process.kill()
        return await self.wait()

    async def terminate(self, timeout=10):
        """SIGTERM, and return the exit code. On Windows this is the same as `kill`."""
        with suppress(ProcessLookupError):
            self._process.terminate()
        return await self.wait(timeout)

    async def restart(self):
        """Kill the bot if it is running, start it on the same database, and wait until it is ready."""
        await self.kill()
        await self.start()
        await self.ready()
