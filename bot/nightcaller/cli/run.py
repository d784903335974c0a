"""`nightcaller run`."""

import asyncio
import ctypes
import gc
import logging
import platform
import signal
import sys
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from functools import partial
from typing import Annotated

from cyclopts import Parameter

from nightcaller.cli.logs import start_logging
from nightcaller.cli.settings import HOW_TO_GET_A_TOKEN, Settings, read_settings
from nightcaller.cli.wiring import open_services
from nightcaller.errors import UserError
from nightcaller.host.host import Host
from nightcaller.kits import GAMES

log = logging.getLogger("nightcaller")

_M_ARENA_MAX = -8


def run(*, welcome: Annotated[bool, Parameter(negative=())] = False) -> None:
    """Run the Discord bot, with the settings in the environment or in .env.

    Parameters
    ----------
    welcome
        Without a token, offer to take one or deal a game in the terminal, instead of failing.
    """
    settings = read_settings()
    if welcome and settings.discord_token is None:
        from nightcaller.cli.welcome import welcome_newcomer

        if not welcome_newcomer():
            return
        settings = read_settings()
    token = settings.token
    start_logging(settings.nightcaller_log_level)
    _share_one_heap()
    asyncio.run(_run(settings, token))


def _share_one_heap() -> None:
    """glibc gives each thread a heap, and what a lexicon's build has freed there is lost to the games."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def stop_on_signals(stop: asyncio.Event) -> None:
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))


def _live_page(settings: Settings) -> Callable[[Host], AbstractAsyncContextManager[object]] | None:
    """Unless it is switched on, none of it is even imported."""
    if settings.nightcaller_web_port is None:
        return None
    from nightcaller.cli.serve import web_options
    from nightcaller.web.server import beside_the_bot

    return partial(beside_the_bot, web_options(settings, settings.nightcaller_web_port))


def _put_clicks_first() -> None:
    """Shorten the pauses that Python itself makes, during which every click waits."""
    # Else each full collection walks all that was imported.
    gc.freeze()
    # Nearly all garbage is freed by its count. At Python's own thresholds, looking for the rest takes a
    # tenth of a busy bot's time.
    gc.set_threshold(5000, 5, 30)
    # While a thread works, as on a lexicon or a replay, the loop waits this long after each system call.
    sys.setswitchinterval(0.0005)


async def _run(settings: Settings, token: str) -> None:
    from nightcaller_cogs.launch import Launch, TokenRefused, point_at, serve

    stop = asyncio.Event()
    stop_on_signals(stop)
    point_at(settings.discord_api_base, settings.discord_gateway_url)
    port = settings.nightcaller_health_port
    launch = Launch(
        token,
        settings.nightcaller_reports,
        (settings.nightcaller_health_host, port) if port else None,
        settings.discord_rate_limit,
        settings.discord_proxy,
        _live_page(settings),
    )
    async with open_services(settings, settings.nightcaller_database, GAMES) as services:
        log.info("The database is %s", services.database.path)
        log.info("Model provider: %s", services.models.provider if services.models else "none")
        if services.seed is not None:
            log.warning("NIGHTCALLER_SEED is set, so every deal can be predicted. Unset it for real games.")
        _put_clicks_first()
        try:
            await serve(services, launch, stop)
        except TokenRefused:
            raise UserError(f"Discord refuses DISCORD_TOKEN. {HOW_TO_GET_A_TOKEN}") from None
    log.info("Stopped. Games go on at the next start.")
