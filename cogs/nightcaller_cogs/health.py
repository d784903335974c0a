"""The optional endpoint for a health check and Prometheus. It shows counts, and nothing of any game."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from nightcaller.errors import UserError
from nightcaller.host.session.record import Status
from nightcaller_cogs.client import Nightcaller


def _metrics(bot: Nightcaller) -> str:
    statuses = [table.session.status for table in bot.host.tables.values()]
    readings = {
        "nightcaller_connected": int(bot.host.outbox.online.is_set()),
        "nightcaller_servers": len(bot.guilds),
        "nightcaller_lobbies": statuses.count(Status.LOBBY),
        "nightcaller_live_games": statuses.count(Status.LIVE),
        "nightcaller_frozen_games": sum(bool(table.frozen_since) for table in bot.host.tables.values()),
        "nightcaller_outbox_messages": bot.host.outbox.waiting,
        "nightcaller_discord_requests_total": bot.transport.limiter.requests,
        **bot.transport.limiter.readings(),
        "nightcaller_messages_given_up_total": bot.host.outbox.given_up,
        "process_cpu_seconds_total": time.process_time(),
    }
    return "".join(
        f"# TYPE {name} {'counter' if name.endswith('_total') else 'gauge'}\n{name} {value}\n"
        for name, value in readings.items()
    )


@asynccontextmanager
async def serve_health(bot: Nightcaller, address: str, port: int) -> AsyncIterator[None]:
    async def health(request: web.Request) -> web.Response:
        if bot.host.services.database.failure:
            return web.Response(status=503, text="the database cannot be written\n")
        if not bot.host.outbox.online.is_set():
            return web.Response(status=503, text="not connected to Discord\n")
        return web.Response(text="ok\n")

    async def metrics(request: web.Request) -> web.Response:
        return web.Response(text=_metrics(bot))

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, address, port).start()
        except OSError as error:
            raise UserError(
                f"NIGHTCALLER_HEALTH_PORT: cannot listen on {address}:{port} ({error.strerror})."
            ) from None
        yield
    finally:
        await runner.cleanup()
