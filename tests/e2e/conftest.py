"""One bot process for a module's tests, and a server of its own in it for each test."""

import pytest
import pytest_asyncio

from tests.e2e.players import running
from tests.e2e.venue import Venue
from tests.standins.discord import BotProcess
from tests.standins.discord.forking import CAN_FORK


@pytest.fixture(scope="module", autouse=True)
def quick_starts():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BotProcess, "forks", CAN_FORK)
        yield


@pytest.fixture
def cold_starts(monkeypatch):
    """For a test of `python -m nightcaller run` itself, or of what must load while games wait."""
    monkeypatch.setattr(BotProcess, "forks", False)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_bot(tmp_path_factory, quick_starts):
    async with running(tmp_path_factory.mktemp("bot")) as (discord, bot, _, _):
        yield discord, bot


@pytest_asyncio.fixture(loop_scope="module")
async def venue(shared_bot):
    """A module that uses this marks its tests with `asyncio(loop_scope="module")`."""
    discord, bot = shared_bot
    violations, logged = len(discord.violations), len(bot.log)
    venue = Venue(discord, bot)
    yield venue
    # This ends the server's games, which would otherwise play on under the next test.
    if venue.guild.has_bot:
        venue.guild.kick_bot()
    assert discord.violations[violations:] == []
    assert "Traceback" not in bot.log[logged:], bot.log[logged:]
