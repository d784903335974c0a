"""`nightcaller serve`."""

import asyncio
from typing import Annotated

from cyclopts import Parameter, validators

from nightcaller.cli.logs import start_logging
from nightcaller.cli.run import stop_on_signals
from nightcaller.cli.settings import Settings, read_settings
from nightcaller.cli.wiring import open_services
from nightcaller.errors import UserError
from nightcaller.kits import GAMES
from nightcaller.web.options import WebOptions
from nightcaller.web.server import open_site

USUAL_PORT = 8765


def serve(
    *, port: Annotated[int | None, Parameter(validator=validators.Number(gte=0, lte=65535))] = None
) -> None:
    """Watch AI games live in a browser, and look through finished games, reports and tournaments.

    Parameters
    ----------
    port
        NIGHTCALLER_WEB_PORT, or else 8765, unless given. 0 takes any free one.
    """
    settings = read_settings()
    if port is None:
        port = settings.nightcaller_web_port or USUAL_PORT
    options = web_options(settings, port)
    if not options.is_local and not options.secret:
        raise UserError(
            "With NIGHTCALLER_WEB_HOST or NIGHTCALLER_WEB_URL beyond this machine, the page needs a secret. "
            "Set NIGHTCALLER_WEB_SECRET to at least 16 characters."
        )
    start_logging(settings.nightcaller_log_level)
    asyncio.run(_serve(settings, options))


def web_options(settings: Settings, port: int) -> WebOptions:
    url, secret = settings.nightcaller_web_url, settings.nightcaller_web_secret
    return WebOptions(
        database=settings.nightcaller_database,
        port=port,
        host=settings.nightcaller_web_host,
        url=str(url) if url else None,
        secret=secret.get_secret_value() if secret else None,
        most_viewers=settings.nightcaller_web_viewers,
        most_games=settings.nightcaller_web_games,
        folder=settings.nightcaller_web_folder,
    )


async def _serve(settings: Settings, options: WebOptions) -> None:
    stop = asyncio.Event()
    stop_on_signals(stop)
    async with (
        open_services(settings, options.own_database, GAMES) as services,
        open_site(options, services) as site,
    ):
        print(f"Open {site.address} in a browser. Ctrl+C stops the server.", flush=True)
        await stop.wait()
