"""The live page on loopback, by itself or beside the harness's host, and ways to read it."""

import asyncio
import json
import re
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp

from nightcaller.host.services import Services
from nightcaller.kits import GAMES, kit_for
from nightcaller.store.database import open_database
from nightcaller.web.options import WebOptions
from nightcaller.web.server import beside_the_bot, open_site
from tests.host.harness import holding_the_clock

SMALL = {"game": "werewolf", "werewolf-players": "6"}


@asynccontextmanager
async def alone(folder, personas=(), models=None, **settings):
    """As `nightcaller serve` runs it."""
    options = WebOptions(**{"database": folder / "bot.db", "port": 0, "folder": folder} | settings)
    async with open_database(options.own_database) as database:
        services = Services(database, {game: kit_for(game) for game in GAMES}, personas=personas, seed=1)
        services.models = models
        async with open_site(options, services) as site:
            yield site


@asynccontextmanager
async def beside(club, folder, **settings):
    """On the skipping clock. The harness's database should be `folder / "bot.db"`."""
    stack, options = AsyncExitStack(), WebOptions(folder / "bot.db", 0, folder=folder, **settings)
    site = await holding_the_clock(stack.enter_async_context)(beside_the_bot(options, club.host))
    try:
        yield site
    finally:
        await site.runner.cleanup()  # This waits on the clock, and the rest on the database's thread.
        await holding_the_clock(stack.aclose)()


def client_of(site):
    """It talks to the socket that the site listens on, whatever address the site gives out."""
    port = site.runner.addresses[0][1]
    return aiohttp.ClientSession(f"http://127.0.0.1:{port}/", cookie_jar=aiohttp.CookieJar(unsafe=True))


async def fetch(site, path, method="GET", **request):
    """The status, and the text or where it redirects to."""
    async with (
        client_of(site) as client,
        client.request(method, path, allow_redirects=False, **request) as answer,
    ):
        return answer.status, answer.headers.get("Location") or await answer.text()


def link_in(club):
    """The path of the latest link that was posted."""
    return re.findall(r"<https?://[^>]*?/(watch/[^>]+)>", club.said())[-1]


def frames_in(stream):
    return [(kind, json.loads(data)) for kind, data in re.findall(r"event: (\w+)\ndata: (.*)\n\n", stream)]


class Viewer:
    """Notes every piece of an answer with its moment, below any library that might hide one."""

    def __init__(self, site, path, now):
        self.received = []
        self._reading = asyncio.create_task(self._read(site.runner.addresses[0][1], path, now))

    async def _read(self, port, path, now):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        try:
            writer.write(f"GET /{path} HTTP/1.0\r\nHost: localhost\r\n\r\n".encode())
            while piece := await reader.read(1 << 22):
                self.received.append((now(), re.sub(rb"Date: .*\r\n", b"", piece)))
        finally:
            writer.close()

    @property
    def text(self):
        return b"".join(piece for _, piece in self.received).decode()

    def leave(self):
        self._reading.cancel()


class Brake:
    """Holds the AI seats still after they have thought so many times, for a game that stays half played."""

    def __init__(self, monkeypatch, turns):
        self.holding, self._released = asyncio.Event(), asyncio.Event()
        turn_to_think, left = Services.turn_to_think, iter(range(turns))

        async def braked(services):
            if next(left, None) is None:
                self.holding.set()
                await self._released.wait()
            await turn_to_think(services)

        monkeypatch.setattr(Services, "turn_to_think", braked)

    def release(self):
        self._released.set()
