"""Starts the bot as a fork of a process that has its code and texts loaded, which saves most of a start."""

import asyncio
import multiprocessing
import sys
from importlib import import_module

CAN_FORK = sys.platform == "linux"
_PRELOADED = "tests.standins.discord.preloaded"


def _run(*arguments):
    # By name, or the tests' own process would load it all too.
    import_module(_PRELOADED).run_bot(*arguments)


class ForkedBot:
    """As much of `asyncio.subprocess.Process` as `BotProcess` uses."""

    def __init__(self, folder, env, log_path):
        context = multiprocessing.get_context("forkserver")
        # A child imports the script that its parent runs.
        context.set_forkserver_preload(["pytest", _PRELOADED])
        self._process = context.Process(target=_run, args=(folder, env, log_path))
        self._process.start()
        self.pid, self.kill, self.terminate = self._process.pid, self._process.kill, self._process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    async def wait(self):
        loop, ended = asyncio.get_running_loop(), asyncio.Event()
        loop.add_reader(self._process.sentinel, ended.set)
        try:
            await ended.wait()
        finally:
            loop.remove_reader(self._process.sentinel)
        return self.returncode
