"""Puts the live page together, and serves it: by itself, or beside the bot."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from nightcaller.errors import UserError
from nightcaller.host.host import Host
from nightcaller.host.services import Services, steady_time
from nightcaller.store.database import open_database
from nightcaller.userfiles import MEGABYTE
from nightcaller.web import discord_games
from nightcaller.web.access import Gate, Links
from nightcaller.web.audience import Audience
from nightcaller.web.discord_games import DiscordGames
from nightcaller.web.home import Home
from nightcaller.web.library import Library
from nightcaller.web.operator_pages import OperatorPages
from nightcaller.web.options import WebOptions, is_loopback
from nightcaller.web.own_games import OwnGames
from nightcaller.web.responses import Notice, add_headers, notice_page, read_form, redirect

log = logging.getLogger(__name__)

_LOGIN = "/login"
_MOST_REQUEST_BYTES = 2 * MEGABYTE
"""Room for the largest list of words."""
_BETWEEN_VISITORS_SECONDS = 0.005
_LONGEST_LINE_SECONDS = 10
_CLOSING_SECONDS = 0.1
_EVERY_ADDRESS = ("0.0.0.0", "::")


@dataclass(frozen=True, slots=True)
class Site:
    address: str
    """Where it is reached, with a slash at the end."""
    runner: web.AppRunner
    own: OwnGames
    audience: Audience


class _Door:
    """Every request passes here. A route is the operator's unless it is named as open."""

    def __init__(self, options: WebOptions) -> None:
        self._gate, self._has_secret = Gate(options), options.secret is not None
        self._free_from = 0.0

    async def _wait_in_line(self) -> None:
        """A crowd that follows one link comes in one by one, so that no click waits behind all of it."""
        wait = max(0, self._free_from - steady_time())
        if wait > _LONGEST_LINE_SECONDS:
            raise Notice(503, "starting")
        self._free_from = steady_time() + wait + _BETWEEN_VISITORS_SECONDS
        await asyncio.sleep(wait)

    @web.middleware
    async def guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        route = request.match_info.route.resource
        path = route.canonical if route else request.path
        is_open = path == _LOGIN or path.startswith(discord_games.PREFIX)
        if not is_open and not self._gate.admits(request):
            return self._turn_away(request)
        offer = None if is_open else "home"
        try:
            if is_open:
                await self._wait_in_line()
            return await handler(request)
        except Notice as notice:
            return notice_page(request, notice, offer=offer)
        except (web.HTTPNotFound, web.HTTPMethodNotAllowed) as error:
            return notice_page(request, Notice(error.status, "not-found"), offer=offer)
        except UserError as error:
            # The cause names files, which is for the operator alone.
            if is_open:
                return notice_page(request, Notice(503, "starting"))
            return notice_page(request, Notice(503, "trouble", cause=str(error)), offer=offer)

    def _turn_away(self, request: web.Request) -> web.Response:
        if self._gate.knows(request):
            return notice_page(request, Notice(403, "other-site"), offer="home")
        if self._has_secret:
            return notice_page(request, Notice(403, "secret"), offer="secret")
        return notice_page(request, Notice(403, "closed"))

    async def log_in(self, request: web.Request) -> web.Response:
        given = (await read_form(request)).get("secret")
        if not self._has_secret or self._gate.is_from_another_site(request):
            return self._turn_away(request)
        if not (isinstance(given, str) and self._gate.is_secret(given)):
            return notice_page(request, Notice(403, "wrong-secret"), offer="secret")
        response = redirect("./")
        self._gate.remember(request, response)
        return response


@asynccontextmanager
async def open_site(options: WebOptions, services: Services, bot: Host | None = None) -> AsyncIterator[Site]:
    """`services` are for the games that the page starts. With the bot's host, its games get links."""
    async with AsyncExitStack() as stack:
        own, audience = OwnGames(services, options.most_games), Audience(options.most_viewers)
        stack.push_async_callback(own.host.close)
        stack.push_async_callback(audience.close)
        await own.resume()
        library, door = Library(options, services.database), _Door(options)
        discord = DiscordGames(bot, await Links.of(bot.services.database), audience, library) if bot else None
        app = web.Application(middlewares=[door.guard], client_max_size=_MOST_REQUEST_BYTES)
        app.on_response_prepare.append(add_headers)
        app.add_routes([web.post(_LOGIN, door.log_in), *Home(own, library, discord).routes()])
        app.add_routes(OperatorPages(own, audience, library).routes())
        app.add_routes(discord.routes() if discord else [])
        # No access log, since a link is a secret. Cancelling frees a viewer's place as soon as it leaves.
        runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=_CLOSING_SECONDS
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        address = await _listen(runner, options)
        if bot and discord:
            bot.services.watch_link = lambda game_id: address + discord.path_of(game_id)
        yield Site(address, runner, own, audience)


async def _listen(runner: web.AppRunner, options: WebOptions) -> str:
    try:
        await web.TCPSite(runner, options.host, options.port).start()
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or "that is no address"
        raise UserError(
            f"The live page cannot listen on {options.host}:{options.port} ({cause}). "
            "Choose another with `serve --port`, NIGHTCALLER_WEB_PORT or NIGHTCALLER_WEB_HOST."
        ) from None
    if options.url:
        return str(URL(options.url).with_query(None).with_fragment(None)).rstrip("/") + "/"
    host = "localhost" if options.host in _EVERY_ADDRESS else options.host
    return str(URL.build(scheme="http", host=host, port=runner.addresses[0][1], path="/"))


@asynccontextmanager
async def beside_the_bot(options: WebOptions, bot: Host) -> AsyncIterator[Site]:
    """The page's own games share the bot's personas, models and budgets, but not its database."""
    async with open_database(options.own_database) as database:
        services = replace(bot.services, database=database, hears_chat=True, hear_out=None, watch_link=None)
        async with open_site(options, services, bot) as site:
            log.info("The live page is at %s", site.address)
            if is_loopback(URL(site.address).host):
                log.warning("Its links work on this machine only, unless NIGHTCALLER_WEB_URL is set.")
            yield site
