"""Logging in, staying up, and stopping cleanly."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import aiohttp
import discord
from yarl import URL

from nightcaller.errors import UserError
from nightcaller.host.host import Host
from nightcaller.host.services import Services
from nightcaller_cogs import permissions, proxies
from nightcaller_cogs.client import Nightcaller
from nightcaller_cogs.rate_limiter import USUAL_LIMIT
from nightcaller_cogs.transport import NETWORK_FAULTS

log = logging.getLogger(__name__)

HOW_TO_HEAR = (
    "The Message Content intent is off, so AI seats cannot hear the channel and players must use "
    "/werewolf say. Switch it on at https://discord.com/developers/applications (Bot page), and restart."
)
HOW_TO_TRUST = (
    "With Python from python.org on macOS, run Install Certificates.command in its folder under "
    "Applications. Otherwise check this machine's date, or set SSL_CERT_FILE to the certificates to trust."
)
_CLOSING_SECONDS = 2
_AUTHENTICATION_FAILED = 4004


class TokenRefused(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Launch:
    token: str = field(repr=False)
    report_folder: Path | None = None
    health: tuple[str, int] | None = None
    rate_limit: int = USUAL_LIMIT
    proxy: str | None = field(default=None, repr=False)
    beside: Callable[[Host], AbstractAsyncContextManager[object]] | None = None
    """What runs for as long as the bot does, such as the live page."""


@dataclass(frozen=True, slots=True)
class Application:
    name: str
    hears_chat: bool
    invite: str
    public: bool
    """Whether anyone may add the bot to a server."""


def point_at(api_base: str | None, gateway_url: str | None) -> None:
    """Use a relay or a stand-in in place of Discord."""
    if api_base:
        discord.http.Route.BASE = api_base.rstrip("/")
    if gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway_url)


@contextmanager
def _explained(proxy: str | None) -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise TokenRefused from None
    except discord.ConnectionClosed as closed:
        if closed.code == _AUTHENTICATION_FAILED:
            raise TokenRefused from None
        raise UserError(f"Discord closed the connection for good, with code {closed.code}.") from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise UserError(f"The certificate of {error.host} cannot be verified. {HOW_TO_TRUST}") from None
    except (discord.HTTPException, discord.GatewayNotFound, *NETWORK_FAULTS) as error:
        base = discord.http.Route.BASE
        advice = proxies.advice(URL(base), proxy)
        raise UserError(f"Discord cannot be reached at {base}: {error}. {advice}") from None


async def inspect_application(token: str, proxy: str | None = None) -> tuple[str, bool, str]:
    """The bot's name, whether it may read chat, and its invite link."""
    application = await read_application(token, proxy)
    return application.name, application.hears_chat, application.invite


async def read_application(token: str, proxy: str | None = None) -> Application:
    """This spends no gateway login."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents.none(), connector=proxies.Connector(proxy)) as client:
        with _explained(proxy):
            await client.login(token)
        flags = client.application_flags
        hears_chat = flags.gateway_message_content or flags.gateway_message_content_limited
        invite = permissions.invite_link(client.application_id or 0)
        public = client.application is not None and client.application.bot_public
        return Application(str(client.user), hears_chat, invite, public)


async def serve(services: Services, launch: Launch, stop: asyncio.Event) -> None:
    """Run the bot until `stop` is set."""
    try:
        await _serve(services, launch, stop)
    except discord.PrivilegedIntentsRequired:
        log.warning(HOW_TO_HEAR)
        # The library would add a warning of its own, about prefix commands.
        logging.getLogger("discord.ext.commands.bot").setLevel(logging.ERROR)
        services.hears_chat = False
        await _serve(services, launch, stop)


async def _serve(services: Services, launch: Launch, stop: asyncio.Event) -> None:
    bot = Nightcaller(services, launch.report_folder, launch.rate_limit, launch.proxy)
    async with AsyncExitStack() as stack:
        if launch.health:
            from nightcaller_cogs.health import serve_health

            await stack.enter_async_context(serve_health(bot, *launch.health))
        if launch.beside:
            await stack.enter_async_context(launch.beside(bot.host))
        running, stopping = asyncio.create_task(bot.start(launch.token)), asyncio.create_task(stop.wait())
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        ended_by_itself = running.done()
        stopping.cancel()
        # It may still be loading games, or waiting to log in.
        running.cancel()
        await bot.stop_listening()
        await bot.host.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.close(), _CLOSING_SECONDS)
        await bot.http.close()
        if ended_by_itself:
            with _explained(launch.proxy):
                running.result()
